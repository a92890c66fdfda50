// Starting and stopping. app_boot, at the bottom, is the order.
#include <stdio.h>

#include "app/app.h"
#include "core/os/file.h"

bool app_load_settings(App *app, Error *err) {
    char *path = text_format("%s/settings.json", app->user_folder);
    Problems ignored = {0}; // --check is about mods.
    settings_init(&app->settings, path, app->options->check ? &ignored : &app->problems);
    problems_deinit(&ignored);
    free(path);
    bool ok = true;
    for (size_t i = 0; ok && i < app->options->settings.count; i++) {
        char *key = mem_copy_text(app->options->settings.items[i]), *equals = key + strcspn(key, "=");
        *equals = '\0';
        ok = settings_set(&app->settings, key, equals + 1, false, err) ||
             error_set(err, "--set: %s", err->message);
        free(key);
    }
    return ok;
}

static bool open_script(App *app, Error *err) {
    const char *path = app->options->exec ? app->options->exec : app->options->headless ? "-" : NULL;
    return !path || (app->script = line_reader_create(path, err));
}

static bool open_window(App *app, Error *err) {
    if (app->options->headless) return true;
    app->window = window_create("Ninefold", app->settings.size[0], app->settings.size[1], err);
    if (app->window) window_set_vsync(app->window, app->settings.vsync);
    return app->window != NULL;
}

static bool mount_own(App *app, const char *mount, const char *name, Error *err) {
    char *folder = text_format("%s/%s", app->game_folder, name);
    bool ok = resources_mount(app->resources, mount, folder_source_create(folder), &app->problems);
    free(folder);
    return ok || error_set(err, "the game's own files are incomplete; install it again");
}

static bool start_resources(App *app, Error *err) {
    app->resources = resources_create();
    return mount_own(app, ENGINE_MOUNT, "assets", err) && mount_own(app, SHADER_MOUNT, "shaders", err);
}

void app_find_folders(App *app) {
    app->assets = text_format("%s/assets", app->game_folder);
    array_push(&app->mod_folders, text_format("%s/mods", app->game_folder));
    array_push(&app->mod_folders, text_format("%s/mods", app->user_folder));
    for (size_t i = 0; i < app->options->mods.count; i++)
        array_push(&app->mod_folders, mem_copy_text(app->options->mods.items[i]));
}

static bool start_renderer(App *app, Error *err) {
    if (!app->window) return true;
    app->renderer =
        renderer_create(&(RendererDesc){.resources = app->resources, .load_gl = window_gl_loader()}, err);
    Image font = {0};
    bool ok =
        app->renderer &&
        resources_image(app->resources, resources_find(app->resources, ENGINE_MOUNT, "textures/font.png"),
                        &font, err) &&
        font_init(&app->font, &font, err);
    image_deinit(&font);
    return ok;
}

static bool enter_game(App *app, Error *err) {
    const Options *options = app->options;
    char *mods = text_format("%s/mods", app->user_folder), *saves = text_format("%s/saves", app->user_folder);
    char *path = text_format("%s/%s.db", saves, options->save ? options->save : "default");
    if (folder_make(saves, err) && folder_make(mods, err))
        app->game =
            game_context_open(&(GameDesc){.path = path,
                                          .seed = options->seed,
                                          .preset = options->preset,
                                          .difficulty = options->difficulty,
                                          .creative = !options->mode || text_equal(options->mode, "creative"),
                                          .player = app->player_name,
                                          .assets = app->assets,
                                          .mod_folders = &app->mod_folders,
                                          .workers = app->settings.workers,
                                          .cell_radius = app->settings.cell_radius});
    free(mods), free(saves), free(path);
    if (!app->game) return false;
    app_bind_actions(app, app->game->mods.content, &app->game->problems);
    app_report(app, &app->game->problems, NULL, true);
    return game_context_start(app->game, app->renderer, err);
}

bool app_boot(App *app, Error *err) {
    if (!open_script(app, err)) return false;
    if (!open_window(app, err)) return false;
    if (!start_resources(app, err)) return false;
    if (!start_renderer(app, err)) return false;
    app->player_name = profile_name(app->user_folder, app->options->name, &app->problems);
    resources_drop_bytes(app->resources);
    app_report(app, &app->problems, NULL, true);
    bool entered = enter_game(app, err);
    resources_drop_bytes(app->resources);
    return entered;
}

bool app_check(App *app, Error *err) {
    ModSet mods;
    bool loaded =
        modset_init(&mods, &(ModSetDesc){app->assets, &app->mod_folders, .check = true}, &app->problems, err);
    if (loaded) app_bind_actions(app, mods.content, &app->problems);
    app_report(app, &app->problems, NULL, true);
    size_t mod_count = loaded ? mods.content->mods.count : 0;
    modset_deinit(&mods);
    size_t count = 0;
    for (size_t i = 0; i < problems_count(&app->problems); i++)
        count += problems_severity(&app->problems, i) != PROBLEM_NOTE;
    if (!loaded) return false;
    if (count) return error_set(err, "found %zu problem%s", count, count == 1 ? "" : "s");
    printf("No problems in %zu mod%s.\n", mod_count, mod_count == 1 ? "" : "s");
    return true;
}

bool app_shut_down(App *app, Error *err) {
    bool saved = game_context_close(app->game, err);
    bindings_destroy(app->bindings);
    actions_deinit(&app->actions);

    runner_deinit(&app->scripted);
    runner_deinit(&app->typed);
    console_view_deinit(&app->console);
    array_deinit(&app->overlay);
    renderer_destroy(app->renderer);
    resources_destroy(app->resources);
    window_destroy(app->window);
    line_reader_destroy(app->script);
    problems_deinit(&app->problems);
    settings_deinit(&app->settings);
    text_list_deinit(&app->mod_folders);
    free(app->assets);
    free(app->player_name);
    free(app->user_folder);
    free(app->game_folder);
    return saved;
}
