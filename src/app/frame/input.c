// The way from a device's events to a screen, the console or the actions.
#include "app/editor/editor.h"
#include "client/forms.h"

static const float DEGREES_PER_COUNT = 0.12F;

static void turn(Client *client, float yaw, float pitch) {
    if (yaw != 0 || pitch != 0) client_look(client, client->pose.yaw + yaw, client->pose.pitch + pitch);
}

// What was held when a screen opened would otherwise stay held behind it.
static void follow_cover(App *app) {
    bool covered = app_is_covered(app);
    if (covered && !app->covered) {
        app->console.open = false;
        bindings_release_inputs(app->bindings);
        app_label_keys(app);
    }
    app->covered = covered;
}

void app_steer(App *app, float seconds) {
    Steer steer = steering_advance(&app->steering, &app->settings, seconds);
    follow_cover(app);
    if (!app->game) return;
    if (app->covered || app->console.open) steer = (Steer){0};
    Client *client = app->game->client;
    client->stick[0] = steer.forward, client->stick[1] = steer.right;
    turn(client, steer.yaw, steer.pitch);
}

// The few actions that work over a screen. Any key that could type or steer is left to the widgets.
static bool take_shortcut(App *app, const InputEvent *event) {
    if (event->kind != EVENT_PRESS || menus_want_every_key(app->menus)) return false;
    const char *target = bindings_target(app->bindings, CONTEXT_GAME, (Trigger){event->input, PRESS_SINGLE});
    if (!target) return false;
    bool is_spare = event->input >= INPUT_KEY_F1 && event->input <= INPUT_KEY_F12;
    is_spare |= event->input == INPUT_KEY_PRINT_SCREEN;
    bool anywhere = text_equal(target, "game.screenshot") || text_equal(target, "game.fullscreen");
    if (!is_spare || !anywhere) return false;
    bindings_fire(app->bindings, actions_find(&app->actions, target, &(Error){0}));
    return true;
}

static void give_to_screen(App *app, const InputEvent *event) {
    bindings_notice(app->bindings, event);
    if (take_shortcut(app, event)) return;
    ui_event(app->ui, event);
    if (event_is_button(event))
        app_paint(app); // It may close the screen, and the next be meant for the game.
}

static ActionContext context_of(const App *app) {
    if (app->console.open) return CONTEXT_CONSOLE;
    return app->stay.toolkit.open ? CONTEXT_EDITOR : CONTEXT_GAME;
}

static void give_to_game(App *app, const InputEvent *event) {
    if (app->ui) ui_notice(app->ui, event);
    float speed = DEGREES_PER_COUNT * app->settings.sensitivity;
    if (event->kind == EVENT_MOTION && !app->console.open)
        turn(app->game->client, event->dx * speed, event->dy * (app->settings.invert_look ? speed : -speed));
    if (app->console.open && console_view_event(&app->console, event, &app->clipboard))
        bindings_notice(app->bindings, event);
    else bindings_handle(app->bindings, context_of(app), event);
}

static void follow_window(App *app, const InputEvent *event) {
    if (event->kind == EVENT_FOCUS_GAINED) app_label_keys(app);
    if (event->kind == EVENT_FOCUS_GAINED || event->kind == EVENT_PRESS) app->away = false;
    if (event->kind == EVENT_FOCUS_GAINED || event->kind == EVENT_RESIZE) app->drawn = 0;
    if (event->kind == EVENT_DROP && app->stay.toolkit.open && !mods_is_zip(event->path))
        editor_take_file(app, event->path);
    else if (event->kind == EVENT_DROP && app->menus) menus_take_file(app->menus, event->path);
    bool left = event->kind == EVENT_FOCUS_LOST || event->kind == EVENT_PAD_REMOVED;
    if (!left || !app->window || app->script) return;
    app->away |= event->kind == EVENT_FOCUS_LOST;
    if (app->phase == PHASE_PLAYING && !menus_screen(app->menus) && !app->console.open)
        menus_show(app->menus, SCREEN_PAUSE);
}

void app_handle_events(App *app, const InputEvent *events, size_t count) {
    bool just_opened = false; // The character that the last key types is then not meant for what it opened.
    for (size_t i = 0; i < count; i++) {
        const InputEvent *event = &events[i];
        steering_event(&app->steering, event);
        follow_window(app, event);
        follow_cover(app);
        bool was_open = app->covered || app->console.open;
        if (event->kind == EVENT_TEXT && just_opened) continue;
        if (app->covered) give_to_screen(app, event);
        else if (app->game) give_to_game(app, event);
        just_opened = !was_open && (app_is_covered(app) || app->console.open);
    }
}
