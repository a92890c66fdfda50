// What the running game means for the interface, and the interface for it.
#include "app/editor/editor.h"
#include "client/forms.h"

void app_ask_simulation(App *app, const char *line) {
    array_push(&app->stay.unheeded, client_give_line(app->game->client, mem_copy_text(line)));
}

void app_say(App *app, Tone tone, const char *phrase) {
    enum { MOST_HEARD = 100 };
    char *words = lang_phrase(app->lang, phrase), *text = text_printable(words, SIZE_MAX, "\n\t");
    TextList *heard = &app->stay.heard;
    if (app->game && heard->count == MOST_HEARD) {
        free(heard->items[0]);
        array_remove(heard, 0);
    }
    if (app->game) array_push(heard, mem_copy_text(text));
    free(words);
    if (app->window) console_view_log(&app->console, tone, text);
    else if (tone != TONE_ERROR) log_line("%s", text); // Errors are on standard error already.
    free(text);
}

bool app_is_shared(const App *app) { return app->game && (app->game->link || app->game->server); }

const char *app_screen(const App *app) {
    ShownForm shown;
    if (menus_screen(app->menus)) return menus_screen_name(app->menus);
    if (app->stay.map_open) return "map";
    if (app->stay.journal_open) return "journal";
    if (app->stay.panel.open) return "editor";
    if (app->game && client_is_talking(app->game->client)) return "talk";
    return app->game && client_form(app->game->client, &shown) ? shown.counter.form->definition.id : NULL;
}

bool app_is_covered(const App *app) {
    return menus_are_open(app->menus) || app->stay.map_open || app->stay.journal_open ||
           app->stay.panel.open ||
           (app->ui && app->game &&
            (client_form_is_open(app->game->client) || client_is_talking(app->game->client)));
}

static void read_messages(App *app, Client *client) {
    for (size_t i = 0; i < client->notices.count; i++) app_say(app, TONE_ERROR, client->notices.items[i]);
    for (size_t i = 0; i < client->messages.count; i++) app_say(app, TONE_OUTPUT, client->messages.items[i]);
    for (size_t i = 0; i < client->chat.count; i++) app_say(app, TONE_CHAT, client->chat.items[i]);
    text_list_deinit(&client->notices);
    text_list_deinit(&client->messages);
    text_list_deinit(&client->chat);
    app->mods_changed |= client->reload_asked;
    client->reload_asked = false;
    while (app->stay.unheeded.count) {
        char *reply = client_take_reply(client, app->stay.unheeded.items[0]);
        if (!reply) break;
        free(reply);
        array_remove(&app->stay.unheeded, 0);
    }
}

static void follow_death(App *app, const Client *client) {
    if (app->phase != PHASE_PLAYING || client->mirror.condition.dead == app->stay.dead) return;
    app->stay.dead = client->mirror.condition.dead;
    if (app->stay.dead) bindings_release_toggles(app->bindings);
    app->stay.map_open = app->stay.journal_open = app->console.open = false;
    if (app->menus) menus_show(app->menus, app->stay.dead ? SCREEN_DEATH : SCREEN_NONE);
}

// The land has to load behind the loading screen, and time goes on over a death.
static void follow_pause(App *app, Client *client) {
    Screen screen = menus_screen(app->menus);
    bool stops = app->phase == PHASE_LEAVING ||
                 (app->phase == PHASE_PLAYING &&
                  ((menus_are_open(app->menus) && screen != SCREEN_DEATH) || app_is_minimised(app)));
    stops &= !app_is_shared(app);
    if (stops == app->stay.paused) return;
    app->stay.paused = stops;
    client_send(client, (Command){.kind = COMMAND_PAUSE, .paused = stops});
    if (screen == SCREEN_PAUSE) app_save_thumbnail(app);
}

void app_follow_game(App *app) {
    if (!app->game) return;
    editor_follow(app);
    read_messages(app, app->game->client);
    follow_death(app, app->game->client);
    follow_pause(app, app->game->client);
}
