// The engine's actions, with their default bindings.
#include "app/action.h"
#include "app/editor/editor.h"
#include "client/feel/feel.h"
#include "client/forms.h"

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
ACTION(respawn) { client_send(client_of(user), (Command){.kind = COMMAND_RESPAWN}); }
ACTION(next_view) { client_next_view(client_of(user)); }
ACTION(take_screenshot) { ((App *)user)->wants_screenshot = ((App *)user)->window != NULL; }
ACTION(toggle_hud) { ((App *)user)->settings.hud ^= true; }
ACTION(toggle_overlay) { ((App *)user)->settings.debug ^= true; }
ACTION(browse) { console_view_browse(&((App *)user)->console, (ConsoleBrowse)argument); }

ACTION(show_console) {
    App *app = user;
    app->console.open = argument;
    app->console.prompt = NULL;
    bindings_release_inputs(app->bindings);
}

// Alone there is nobody to talk to, so it opens the console.
ACTION(show_chat) {
    App *app = user;
    show_console(app, true, true);
    if (app_is_shared(app)) app->console.prompt = "chat.prompt";
}

ACTION(submit_line) {
    App *app = user;
    char *line = console_view_take_line(&app->console);
    bool chats = app->console.prompt;
    if (chats) show_console(app, false, true);
    if (!chats && text_equal(line, "cancel")) app_ask_simulation(app, line); // It cannot wait its turn.
    else if (!chats || *line == '/') runner_add(&app->typed, line + chats);
    else if (*line) client_send(client_of(app), (Command){.kind = COMMAND_CHAT, .line = mem_copy_text(line)});
    free(line);
}

ACTION(complete_word) {
    App *app = user;
    if (app->console.prompt) return;
    char *before = console_view_words_before(&app->console);
    TextList candidates = commands_candidates(app, before);
    console_view_complete(&app->console, &candidates);
    text_list_deinit(&candidates);
    free(before);
}

ACTION(toggle_inventory) {
    App *app = user;
    hud_note_action(&app->stay.hud, "player.inventory");
    app->stay.map_open = app->stay.journal_open = false;
    if (client_form_is_open(client_of(app))) client_form_close(client_of(app));
    else if (!client_of(app)->mirror.condition.dead) client_form_open_inventory(client_of(app));
}

ACTION(toggle_map) {
    App *app = user;
    hud_note_action(&app->stay.hud, "game.map");
    if (client_form_is_open(client_of(app))) client_form_close(client_of(app));
    app->stay.map_open = !app->stay.map_open && app->window;
}

ACTION(toggle_journal) {
    App *app = user;
    hud_note_action(&app->stay.hud, "game.journal");
    if (client_form_is_open(client_of(app))) client_form_close(client_of(app));
    app->stay.journal_open = !app->stay.journal_open && app->window;
    app->stay.journal = (JournalScreen){0};
    app->stay.map_open = false;
}

// It closes whatever is open, and otherwise pauses.
ACTION(toggle_menu) {
    App *app = user;
    if (menus_screen(app->menus)) menus_show(app->menus, app->stay.dead ? SCREEN_DEATH : SCREEN_NONE);
    else if (client_of(app)->working) app_ask_simulation(app, "cancel");
    else if (app->stay.panel.open) app->stay.panel.open = false;
    else if (app->stay.map_open) app->stay.map_open = false;
    else if (app->stay.journal_open) app->stay.journal_open = false;
    else if (client_is_talking(client_of(app))) client_tales_ask(client_of(app), TALE_LEAVE, 0, 0);
    else if (client_form_is_open(client_of(app))) client_form_close(client_of(app));
    else if (app->menus) menus_show(app->menus, SCREEN_PAUSE);
}

ACTION(toggle_fullscreen) {
    App *app = user;
    Error err;
    if (!settings_set(&app->settings, "video.fullscreen", app->settings.fullscreen ? "false" : "true", true,
                      &err) ||
        !settings_save(&app->settings, &err))
        log_line("%s", err.message);
}

// clang-format off
#define HELD(id, inputs, ...) {id, inputs, control, __VA_ARGS__, .held = true}
#define SLOT(number) {"hotbar.select." #number, "key." #number, select_slot, .argument = (number) - 1}
#define IN_CONSOLE(id, inputs, run, argument) {id, inputs, run, argument, CONTEXT_CONSOLE, .repeats = true}

static const Action ACTIONS[] = {
    HELD("player.move.forward", "key.w key.up", CONTROL_FORWARD),
    HELD("player.move.back", "key.s key.down", CONTROL_BACK),
    HELD("player.move.left", "key.a key.left", CONTROL_LEFT),
    HELD("player.move.right", "key.d key.right", CONTROL_RIGHT),
    HELD("player.jump", "key.space pad.a", CONTROL_JUMP),
    HELD("player.sneak", "key.left_shift pad.b", CONTROL_SNEAK, .toggled_by = "input.toggle_sneak"),
    HELD("player.sprint", "key.left_control double.key.w pad.left_stick", CONTROL_SPRINT,
         .toggled_by = "input.toggle_sprint"),
    HELD("player.attack", "mouse.left pad.right_trigger", CONTROL_ATTACK),
    HELD("player.use", "mouse.right pad.left_trigger", CONTROL_USE),
    {"player.fly", "key.f double.key.space double.pad.a", .run = fly},
    {"player.pick_block", "mouse.middle pad.right_stick", .run = pick_block},
    {"player.drop", "key.q pad.down", drop, 1, .repeats = true},
    {"player.drop_stack", "key.g pad.right", drop, .argument = STACK_MAX},
    {"player.inventory", "key.e pad.y", .run = toggle_inventory},
    {"player.view", "key.f5 pad.up", .run = next_view},
    {"player.respawn", "", .run = respawn},
    SLOT(1), SLOT(2), SLOT(3), SLOT(4), SLOT(5), SLOT(6), SLOT(7), SLOT(8), SLOT(9),
    {"hotbar.next", "wheel.down pad.right_bumper", step_slot, .argument = 1},
    {"hotbar.previous", "wheel.up pad.left_bumper", step_slot, .argument = -1},
    {"hotbar.next_row", "key.x pad.x", .run = next_row},
    {"game.menu", "key.escape pad.start", .run = toggle_menu},
    {"game.map", "key.m pad.back", .run = toggle_map},
    {"game.journal", "key.j pad.left", .run = toggle_journal},
    {"game.hud", "key.f1", .run = toggle_hud},
    {"game.screenshot", "key.f2", .run = take_screenshot},
    {"game.overlay", "key.f3", .run = toggle_overlay},
    {"game.fullscreen", "key.f11", .run = toggle_fullscreen},
    {"chat.open", "key.t", .run = show_chat},
    {"console.open", "key.slash key.grave", show_console, .argument = true},
    // No key that types may close it: the one that opens it is also ~, which paths need.
    IN_CONSOLE("console.close", "key.escape pad.b", show_console, false),
    IN_CONSOLE("console.submit", "key.enter key.kp_enter", submit_line, 0),
    IN_CONSOLE("console.complete", "key.tab", complete_word, 0),
    IN_CONSOLE("console.history.older", "key.up", browse, BROWSE_OLDER),
    IN_CONSOLE("console.history.newer", "key.down", browse, BROWSE_NEWER),
    IN_CONSOLE("console.scroll.up", "key.page_up wheel.up", browse, BROWSE_SCROLL_UP),
    IN_CONSOLE("console.scroll.down", "key.page_down wheel.down", browse, BROWSE_SCROLL_DOWN),
};

// clang-format on

ACTION(of_a_mod) {
    App *app = user;
    hud_note_action(&app->stay.hud,
                    content_definition(app->game->mods.content, KIND_ACTION, (StateId)argument)->id);
    client_send(client_of(user), (Command){.kind = COMMAND_ACTION, .action = {(StateId)argument, down}});
}

static void run_bound_line(void *user, const char *line) { runner_add(&((App *)user)->typed, line); }

void app_bind_actions(App *app, const Content *content, Problems *problems) {
    actions_deinit(&app->actions);
    for (size_t i = 0; i < COUNT_OF(ACTIONS); i++) actions_add(&app->actions, &ACTIONS[i], app);
    editor_add_actions(app);
    for (size_t i = 0; content && i < registry_count(&content->registries[KIND_ACTION]); i++) {
        const ModAction *action = registry_at(&content->registries[KIND_ACTION], i);
        const Definition *definition = &action->definition;
        actions_add(&app->actions,
                    &(Action){definition->id, action->inputs, of_a_mod, (int)definition->first_state,
                              .held = true, .mod = definition->mod, .title = action->title},
                    app);
    }
    BindingsDesc desc = {&app->actions, &app->settings, run_bound_line, app};
    if (app->bindings) bindings_refresh(app->bindings, problems);
    else app->bindings = bindings_create(&desc, problems);
}

bool action_needs_game(const Action *action) {
    return action->run != take_screenshot && action->run != toggle_fullscreen;
}
