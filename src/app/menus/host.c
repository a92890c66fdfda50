// The table of what the menus may ask of the program, and the answers that need no file of their own.
#include <stdio.h>

#include "app/menus/menus.h"
#include "core/os/file.h"
#include "platform/folders.h"
#include "save/library.h"

// A running game takes the look at once, and the name when it is next entered.
static bool set_profile(void *user, const char *name, Look look, Error *err) {
    App *app = user;
    if (!player_name_check(name, err)) return false;
    app->profile = (Profile){.look = look, .seed = app->profile.seed, .known = true};
    snprintf(app->profile.name, sizeof app->profile.name, "%s", name);
    if (app->game) client_dress(app->game->client, look);
    return profile_save(&app->profile, app->user_folder, err);
}

static bool show_mods_folder(void *user, Error *err) {
    const char *folder = ((App *)user)->mods_folder;
    return folder_make(folder, err) && folders_show(folder, err);
}

static void set_mode(void *user, bool creative) {
    app_ask_simulation(user, creative ? "mode creative" : "mode survival");
}

static void set_difficulty(void *user, Difficulty difficulty) {
    char *line = text_format("difficulty %s", DIFFICULTY_NAMES[difficulty]);
    app_ask_simulation(user, line);
    free(line);
}

static void respawn(void *user) {
    client_send(((App *)user)->game->client, (Command){.kind = COMMAND_RESPAWN});
}
static void leave(void *user) { app_leave(user); }
static void quit(void *user) { ((App *)user)->quitting = true; }

MenuHost app_menu_host(App *app) {
    return (MenuHost){.user = app,
                      .profile = &app->profile,
                      .set_profile = set_profile,
                      .list_saves = host_list_saves,
                      .read_picture = host_read_picture,
                      .list_presets = host_list_presets,
                      .create_save = host_create_save,
                      .play_save = host_play_save,
                      .rename_save = library_rename,
                      .copy_save = library_copy,
                      .delete_save = library_delete,
                      .list_backups = host_list_backups,
                      .restore_save = library_restore,
                      .list_mods = host_list_mods,
                      .read_choices = host_read_choices,
                      .write_choices = host_write_choices,
                      .install_mod = host_install_mod,
                      .show_mods_folder = show_mods_folder,
                      .list_servers = host_list_servers,
                      .search = host_search,
                      .has_found_more = host_has_found_more,
                      .spell_address = host_spell_address,
                      .keep_server = host_keep_server,
                      .join = host_join,
                      .wish_hosting = host_wish_hosting,
                      .kick = host_kick,
                      .set_mode = set_mode,
                      .set_difficulty = set_difficulty,
                      .respawn = respawn,
                      .leave = leave,
                      .quit = quit};
}
