#include "input/bindings.h"
#include "support/test.h"
#include "ui/screens/settings/keys_table.h"

typedef struct {
    char *folder;
    Actions actions;
    Settings settings;
    Problems problems;
    Bindings *bindings;
    Text heard; // An action's letter with + or -, or a command in brackets.
    double seconds;
} Desk;

static void hear_action(void *user, int letter, bool down) {
    text_print(&((Desk *)user)->heard, "%c%c", letter, down ? '+' : '-');
}

static void hear_command(void *user, const char *line) { text_print(&((Desk *)user)->heard, "(%s)", line); }

static void load(Desk *desk) {
    char *path = text_format("%s/settings.json", desk->folder);
    settings_init(&desk->settings, path, &desk->problems);
    desk->bindings = bindings_create(&(BindingsDesc){&desk->actions, &desk->settings, hear_command, desk},
                                     &desk->problems);
    free(path);
}

static void unload(Desk *desk) {
    bindings_destroy(desk->bindings);
    settings_deinit(&desk->settings);
}

static void desk_init(Desk *desk, const char *settings) {
    static const Action ACTIONS[] = {
        {"walk", "key.w key.up", hear_action, 'w', .held = true},
        {"fly", "double.key.space", hear_action, .argument = 'f'},
        {"drop", "key.q", hear_action, 'd', .repeats = true},
        {"older", "key.up", hear_action, 'o', .context = CONTEXT_CONSOLE},
        {"run", "key.r pad.left_stick double.key.r", hear_action, 'r', .held = true,
         .toggled_by = "input.toggle_sprint"},
        {"magic.action.cast", "key.q pad.x", hear_action, 'c', .mod = "Magic"},
    };
    *desk = (Desk){.folder = test_folder_create()};
    for (size_t i = 0; i < COUNT_OF(ACTIONS); i++) actions_add(&desk->actions, &ACTIONS[i], desk);
    test_write(desk->folder, "settings.json", settings);
    load(desk);
}

static void desk_deinit(Desk *desk) {
    unload(desk);
    actions_deinit(&desk->actions);
    problems_deinit(&desk->problems);
    array_deinit(&desk->heard);
    test_folder_destroy(desk->folder);
}

static void feed(Desk *desk, ActionContext context, InputEventKind kind, Input input) {
    bindings_handle(desk->bindings, context,
                    &(InputEvent){.kind = kind, .input = input, .seconds = desk->seconds});
}

static void tap(Desk *desk, Input input, double pause) {
    desk->seconds += pause;
    feed(desk, CONTEXT_GAME, EVENT_PRESS, input);
    feed(desk, CONTEXT_GAME, EVENT_RELEASE, input);
}

#define check_heard(desk, text) assert_string_equal(text_string(&(desk)->heard), text)

TEST(an_action_is_let_go_only_by_the_last_thing_that_holds_it) {
    Desk desk;
    desk_init(&desk, "{}");
    const Action *walk = actions_at(&desk.actions, 0);
    feed(&desk, CONTEXT_GAME, EVENT_PRESS, INPUT_KEY_W);
    tap(&desk, INPUT_KEY_UP, 1);
    bindings_hold(desk.bindings, walk, true);
    bindings_release_inputs(desk.bindings);
    check_heard(&desk, "w+w+w+");
    bindings_hold(desk.bindings, walk, false);
    check_heard(&desk, "w+w+w+w-");
    desk_deinit(&desk);
}

TEST(a_release_reaches_the_action_that_was_pressed) {
    Desk desk;
    desk_init(&desk, "{}");
    feed(&desk, CONTEXT_GAME, EVENT_PRESS, INPUT_KEY_UP);
    assert_true(bindings_set(desk.bindings, "key.up", "drop", &(Error){0}));
    feed(&desk, CONTEXT_CONSOLE, EVENT_RELEASE, INPUT_KEY_UP);
    feed(&desk, CONTEXT_CONSOLE, EVENT_PRESS, INPUT_KEY_UP);
    feed(&desk, CONTEXT_CONSOLE, EVENT_PRESS, INPUT_KEY_W);
    check_heard(&desk, "w+w-o+");
    desk_deinit(&desk);
}

TEST(only_some_actions_repeat) {
    Desk desk;
    desk_init(&desk, "{}");
    for (InputEventKind kind = EVENT_PRESS; kind <= EVENT_RELEASE; kind++) {
        feed(&desk, CONTEXT_GAME, kind, INPUT_KEY_W);
        feed(&desk, CONTEXT_GAME, kind, INPUT_KEY_Q);
    }
    check_heard(&desk, "w+d+d+w-");
    desk_deinit(&desk);
}

TEST(a_double_press_is_two_quick_ones_with_nothing_between) {
    Desk desk;
    desk_init(&desk, "{}");
    tap(&desk, INPUT_KEY_SPACE, 0.1);
    tap(&desk, INPUT_KEY_SPACE, 0.5);
    tap(&desk, INPUT_KEY_X, 0.1);
    tap(&desk, INPUT_KEY_SPACE, 0.1);
    check_heard(&desk, "");
    tap(&desk, INPUT_KEY_SPACE, 0.1);
    tap(&desk, INPUT_KEY_SPACE, 0.1);
    check_heard(&desk, "f+");
    desk_deinit(&desk);
}

TEST(bindings_and_unbindings_are_kept_and_a_bad_one_is_passed_over) {
    Desk desk;
    desk_init(&desk, "{\"bind.game.key.qq\": \"fly\", \"bind.game.wheel.up\": \"drop\"}");
    check_contains(problems_message(&desk.problems, 1), "did you mean \"key.q\"");
    assert_true(bindings_set(desk.bindings, "key.w", "", &(Error){0}));
    assert_true(bindings_set(desk.bindings, "Mouse.Left", "give \"a b\"", &(Error){0}));
    unload(&desk);
    load(&desk);
    tap(&desk, INPUT_KEY_W, 1);
    tap(&desk, INPUT_MOUSE_LEFT, 1);
    tap(&desk, INPUT_WHEEL_UP, 1);
    check_heard(&desk, "(give \"a b\")d+");
    assert_string_equal(bindings_prompt(desk.bindings, "walk"), "key.up");
    desk_deinit(&desk);
}

static void notice(Desk *desk, InputEvent event) { bindings_notice(desk->bindings, &event); }

TEST(a_toggled_action_lasts_until_its_next_press_or_until_toggling_is_turned_off) {
    Desk desk;
    desk_init(&desk, "{\"input.toggle_sprint\": true}");
    tap(&desk, INPUT_KEY_R, 1);
    bindings_release_inputs(desk.bindings);
    check_heard(&desk, "r+");
    tap(&desk, INPUT_KEY_R, 1);
    tap(&desk, INPUT_KEY_R, 1);
    check_heard(&desk, "r+r-r+");
    settings_reset(&desk.settings, "input.toggle_sprint");
    notice(&desk, (InputEvent){.kind = EVENT_MOTION});
    tap(&desk, INPUT_KEY_R, 1);
    check_heard(&desk, "r+r-r+r-r+r-");
    desk_deinit(&desk);
}

TEST(a_click_of_the_left_stick_lasts_until_it_comes_to_rest_or_is_unplugged) {
    Desk desk;
    desk_init(&desk, "{}");
    tap(&desk, INPUT_PAD_LEFT_THUMB, 1);
    notice(&desk, (InputEvent){EVENT_STICK, .stick = STICK_LEFT, .dy = -0.5F});
    notice(&desk, (InputEvent){EVENT_STICK, .stick = STICK_RIGHT});
    check_heard(&desk, "r+");
    notice(&desk, (InputEvent){EVENT_STICK, .stick = STICK_LEFT});
    tap(&desk, INPUT_PAD_LEFT_THUMB, 1);
    notice(&desk, (InputEvent){.kind = EVENT_PAD_REMOVED});
    check_heard(&desk, "r+r-r+r-");
    desk_deinit(&desk);
}

TEST(losing_the_focus_lets_go_of_held_keys) {
    Desk desk;
    desk_init(&desk, "{}");
    feed(&desk, CONTEXT_GAME, EVENT_PRESS, INPUT_KEY_W);
    notice(&desk, (InputEvent){.kind = EVENT_FOCUS_LOST});
    check_heard(&desk, "w+w-");
    desk_deinit(&desk);
}

TEST(a_prompt_names_the_key_as_printed_or_the_button_once_the_pad_is_used) {
    Desk desk;
    desk_init(&desk, "{}");
    bindings_set_labels(desk.bindings, &(KeyLabels){.printed[INPUT_KEY_R] = "К"});
    assert_string_equal(bindings_prompt(desk.bindings, "run"), "К");
    tap(&desk, INPUT_PAD_Y, 1);
    assert_string_equal(bindings_prompt(desk.bindings, "run"), "pad.left_stick");
    assert_string_equal(bindings_prompt(desk.bindings, "walk"), "key.w");
    assert_string_equal(bindings_prompt(desk.bindings, "nothing"), "");
    desk_deinit(&desk);
}

static KeySlots slots_of(const Desk *desk, const char *id) {
    return keys_slots(desk->bindings, actions_find(&desk->actions, id, &(Error){0}),
                      (uint8_t[INPUT_COUNT]){0});
}

TEST(a_mods_action_is_listed_under_its_mod_and_shows_the_key_that_it_could_not_have) {
    Desk desk;
    desk_init(&desk, "{}");
    KeysLines lines = keys_lines(&desk.actions);
    assert_true(!lines.items[0].action && lines.items[0].of_a_mod &&
                text_equal(lines.items[0].heading, "Magic"));
    assert_false(bindings_are_changed(desk.bindings, lines.items[1].action));
    KeySlots cast = slots_of(&desk, lines.items[1].action->id);
    assert_true(cast.slots[0].state == SLOT_TAKEN && cast.slots[0].trigger.input == INPUT_KEY_Q);
    assert_true(cast.slots[PAD_COLUMN].state == SLOT_BOUND &&
                cast.slots[PAD_COLUMN].trigger.input == INPUT_PAD_X);
    assert_true(bindings_set(desk.bindings, "key.q", "magic.action.cast", &(Error){0}));
    assert_true(slots_of(&desk, "magic.action.cast").slots[0].state == SLOT_BOUND);
    assert_true(slots_of(&desk, "drop").slots[0].state == SLOT_TAKEN);
    array_deinit(&lines);
    desk_deinit(&desk);
}

TEST(a_reset_takes_back_its_defaults_and_leaves_the_rest) {
    Desk desk;
    desk_init(&desk,
              "{\"bind.game.key.w\": \"drop\", \"bind.game.key.i\": \"walk\", \"bind.game.key.j\": \"drop\","
              " \"bind.game.key.k\": \"save\"}");
    assert_true(bindings_are_changed(desk.bindings, actions_at(&desk.actions, 0)));
    assert_true(bindings_reset(desk.bindings, actions_at(&desk.actions, 0), &(Error){0}));
    unload(&desk), load(&desk);
    assert_false(bindings_are_changed(desk.bindings, actions_at(&desk.actions, 0)));
    for (Input input = INPUT_KEY_I; input <= INPUT_KEY_K; input++) tap(&desk, input, 1);
    check_heard(&desk, "d+(save)");
    assert_true(bindings_reset(desk.bindings, NULL, &(Error){0}));
    for (Input input = INPUT_KEY_I; input <= INPUT_KEY_K; input++) tap(&desk, input, 1);
    check_heard(&desk, "d+(save)(save)");
    desk_deinit(&desk);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_action_is_let_go_only_by_the_last_thing_that_holds_it),
        cmocka_unit_test(a_release_reaches_the_action_that_was_pressed),
        cmocka_unit_test(only_some_actions_repeat),
        cmocka_unit_test(a_double_press_is_two_quick_ones_with_nothing_between),
        cmocka_unit_test(bindings_and_unbindings_are_kept_and_a_bad_one_is_passed_over),
        cmocka_unit_test(a_toggled_action_lasts_until_its_next_press_or_until_toggling_is_turned_off),
        cmocka_unit_test(a_click_of_the_left_stick_lasts_until_it_comes_to_rest_or_is_unplugged),
        cmocka_unit_test(losing_the_focus_lets_go_of_held_keys),
        cmocka_unit_test(a_prompt_names_the_key_as_printed_or_the_button_once_the_pad_is_used),
        cmocka_unit_test(a_mods_action_is_listed_under_its_mod_and_shows_the_key_that_it_could_not_have),
        cmocka_unit_test(a_reset_takes_back_its_defaults_and_leaves_the_rest),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
