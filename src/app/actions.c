// The engine's actions with their default bindings, and the way from the window's events to them.
#include "app/app.h"
#include "core/os/file.h"
#include "core/os/system.h"

static const float DEGREES_PER_COUNT = 0.12F;

// Every action has these parameters, and few need them all.
#define ACTION(name)                                                                                         \
    static void name(void *user, __attribute__((unused)) int argument, __attribute__((unused)) bool down)

static Client *client_of(void *user) { return ((App *)user)->game->client; }

ACTION(control) { client_control(client_of(user), (Control)argument, down); }
ACTION(fly) { client_toggle_flight(client_of(user)); }
ACTION(pick_block) { client_pick_block(client_of(user)); }
ACTION(drop) { client_send(client_of(user), (Command){.kind = COMMAND_DROP, .count = argument}); }
ACTION(select_slot) { client_select(client_of(user), argument); }
ACTION(next_row) { client_send(client_of(user), (Command){.kind = COMMAND_NEXT_ROW}); }
ACTION(step_slot) {
    client_select(client_of(user),
                  (client_of(user)->mirror.inventory.selected + argument + HOTBAR_SLOTS) % HOTBAR_SLOTS);
}
ACTION(toggle_menu) { ((App *)user)->mouse_free ^= true; }
ACTION(toggle_hud) { ((App *)user)->settings.hud ^= true; }
ACTION(toggle_overlay) { ((App *)user)->settings.debug ^= true; }
ACTION(edit_line) { console_view_edit(&((App *)user)->console, (ConsoleEdit)argument); }

ACTION(show_console) {
    App *app = user;
    app->console.open = argument;
    bindings_release_inputs(app->bindings);
}

ACTION(submit_line) {
    App *app = user;
    char *line = console_view_take_line(&app->console);
    runner_add(&app->typed, line);
    free(line);
}

ACTION(complete_word) {
    App *app = user;
    char *before = console_view_words_before(&app->console);
    TextList candidates = commands_candidates(app, before);
    console_view_complete(&app->console, &candidates);
    text_list_deinit(&candidates);
    free(before);
}

ACTION(take_screenshot) {
    App *app = user;
    char date[32], *path = NULL;
    clock_format_date(date, sizeof date);
    for (int number = 1; !path || file_kind(path) != FILE_MISSING; number++) {
        free(path);
        path = text_format("%s/screenshots/%s_%d.png", app->user_folder, date, number);
    }
    Text line = {0};
    words_join(&(Words){.items = {"screenshot", path}, .count = 2}, 0, &line);
    runner_add(&app->typed, line.items);
    array_deinit(&line);
    free(path);
}

// clang-format off
#define HELD(id, inputs, which) {id, inputs, control, which, .held = true}
#define SLOT(number) {"hotbar.select." #number, "key." #number, select_slot, .argument = (number) - 1}
#define IN_CONSOLE(id, inputs, run, argument) {id, inputs, run, argument, CONTEXT_CONSOLE, .repeats = true}

static const Action ACTIONS[] = {
    HELD("player.move.forward", "key.w key.up", CONTROL_FORWARD),
    HELD("player.move.back", "key.s key.down", CONTROL_BACK),
    HELD("player.move.left", "key.a key.left", CONTROL_LEFT),
    HELD("player.move.right", "key.d key.right", CONTROL_RIGHT),
    HELD("player.jump", "key.space", CONTROL_JUMP),
    HELD("player.sneak", "key.left_shift", CONTROL_SNEAK),
    HELD("player.sprint", "key.left_control double.key.w", CONTROL_SPRINT),
    HELD("player.attack", "mouse.left", CONTROL_ATTACK),
    HELD("player.use", "mouse.right", CONTROL_USE),
    {"player.fly", "key.f double.key.space", .run = fly},
    {"player.pick_block", "mouse.middle", .run = pick_block},
    {"player.drop", "key.q", drop, 1, .repeats = true},
    {"player.drop_stack", "key.g", drop, .argument = STACK_MAX},
    SLOT(1), SLOT(2), SLOT(3), SLOT(4), SLOT(5), SLOT(6), SLOT(7), SLOT(8), SLOT(9),
    {"hotbar.next", "wheel.down", step_slot, .argument = 1},
    {"hotbar.previous", "wheel.up", step_slot, .argument = -1},
    {"hotbar.next_row", "key.e", .run = next_row},
    {"game.menu", "key.escape", .run = toggle_menu},
    {"game.hud", "key.f1", .run = toggle_hud},
    {"game.screenshot", "key.f2", .run = take_screenshot},
    {"game.overlay", "key.f3", .run = toggle_overlay},
    {"console.open", "key.t key.slash key.grave", show_console, .argument = true},
    // No key that types may close it: the one that opens it is also ~, which paths need.
    IN_CONSOLE("console.close", "key.escape", show_console, false),
    IN_CONSOLE("console.submit", "key.enter key.kp_enter", submit_line, 0),
    IN_CONSOLE("console.complete", "key.tab", complete_word, 0),
    IN_CONSOLE("console.history.older", "key.up", edit_line, EDIT_OLDER),
    IN_CONSOLE("console.history.newer", "key.down", edit_line, EDIT_NEWER),
    IN_CONSOLE("console.cursor.left", "key.left", edit_line, EDIT_LEFT),
    IN_CONSOLE("console.cursor.right", "key.right", edit_line, EDIT_RIGHT),
    IN_CONSOLE("console.cursor.home", "key.home", edit_line, EDIT_HOME),
    IN_CONSOLE("console.cursor.end", "key.end", edit_line, EDIT_END),
    IN_CONSOLE("console.backspace", "key.backspace", edit_line, EDIT_BACKSPACE),
    IN_CONSOLE("console.delete", "key.delete", edit_line, EDIT_DELETE),
    IN_CONSOLE("console.scroll.up", "key.page_up wheel.up", edit_line, EDIT_SCROLL_UP),
    IN_CONSOLE("console.scroll.down", "key.page_down wheel.down", edit_line, EDIT_SCROLL_DOWN),
};

// clang-format on

ACTION(of_a_mod) {
    client_send(client_of(user), (Command){.kind = COMMAND_ACTION, .action = {(StateId)argument, down}});
}

static void run_bound_line(void *user, const char *line) { runner_add(&((App *)user)->typed, line); }

void app_bind_actions(App *app, const Content *content, Problems *problems) {
    actions_deinit(&app->actions);
    for (size_t i = 0; i < COUNT_OF(ACTIONS); i++) actions_add(&app->actions, &ACTIONS[i], app);
    for (size_t i = 0; content && i < registry_count(&content->registries[KIND_ACTION]); i++) {
        const ModAction *action = registry_at(&content->registries[KIND_ACTION], i);
        const Definition *definition = &action->definition;
        actions_add(
            &app->actions,
            &(Action){definition->id, action->inputs, of_a_mod, (int)definition->first_state, .held = true},
            app);
    }
    BindingsDesc desc = {&app->actions, &app->settings, run_bound_line, app};
    if (app->bindings) bindings_refresh(app->bindings, problems);
    else app->bindings = bindings_create(&desc, problems);
}

static void turn(App *app, const InputEvent *motion) {
    float speed = DEGREES_PER_COUNT * app->settings.sensitivity;
    Pose pose = app->game->client->pose;
    client_look(app->game->client, pose.yaw + motion->dx * speed,
                pose.pitch + motion->dy * (app->settings.invert_look ? speed : -speed));
}

static void handle_button(App *app, const InputEvent *event) {
    bool clicked = event->kind == EVENT_PRESS && text_starts_with(INPUT_NAMES[event->input], "mouse.");
    if (clicked && app->mouse_free && !app->console.open)
        app->mouse_free = false; // And does not dig as well.
    else bindings_handle(app->bindings, app->console.open ? CONTEXT_CONSOLE : CONTEXT_GAME, event);
}

void app_handle_input(App *app) {
    size_t count = 0;
    const InputEvent *events = window_poll(app->window, &count);
    bool opened_by_last_key = false; // The character that it types is not meant for the console.
    for (size_t i = 0; i < count; i++) {
        const InputEvent *event = &events[i];
        bool was_open = app->console.open;
        if (event->kind == EVENT_MOTION) turn(app, event);
        else if (event->kind == EVENT_FOCUS_LOST) {
            app->mouse_free |= !app->script; // The list of keys would get into a script's screenshots.
            bindings_release_inputs(app->bindings);
        } else if (event->kind != EVENT_TEXT) handle_button(app, event);
        else if (was_open && !opened_by_last_key) console_view_type(&app->console, event->code_point);
        opened_by_last_key = app->console.open && !was_open;
    }
    window_capture_mouse(app->window, !app->mouse_free && !app->console.open);
    app->quitting |= window_wants_to_close(app->window);
}
