// The settings and key bindings screens, with no window.
#include "ui/screens/settings/settings.h"

#include "core/os/file.h"
#include "support/desk.h"

typedef struct {
    char *folder;
    Settings settings;
    Actions actions;
    Problems problems;
    Bindings *bindings;
    SettingsScreen screen;
    bool closed;
    Desk *desk;
} Rig;

static void show(Ui *ui, void *user) {
    Rig *rig = user;
    if (!rig->closed) rig->closed = !settings_screen(ui, &rig->screen, &rig->settings, rig->bindings);
}

static void rig_init(Rig *rig, const char *file) {
    static const Action ACTIONS[] = {
        {"player.jump", .inputs = "key.space pad.a"},
        {"player.drop", .inputs = "key.q key.z"},
        {"game.menu", .inputs = "key.escape pad.start"},
        {"magic.action.cast", .inputs = "key.q", .mod = "Magic", .title = "Cast"},
    };
    *rig = (Rig){.folder = test_folder_create()};
    test_write(rig->folder, "plain", "");
    char *path = text_join(rig->folder, "/", file);
    settings_init(&rig->settings, path, &rig->problems);
    free(path);
    for (size_t i = 0; i < COUNT_OF(ACTIONS); i++) actions_add(&rig->actions, &ACTIONS[i], NULL);
    rig->bindings =
        bindings_create(&(BindingsDesc){&rig->actions, .settings = &rig->settings}, &rig->problems);
    rig->desk = desk_create(NULL, "en", show, rig);
}

static void rig_deinit(Rig *rig) {
    desk_destroy(rig->desk);
    bindings_destroy(rig->bindings);
    actions_deinit(&rig->actions);
    settings_deinit(&rig->settings);
    problems_deinit(&rig->problems);
    test_folder_destroy(rig->folder);
}

static void click(Rig *rig, const char *label) { desk_click(rig->desk, label), desk_frame(rig->desk); }
static void tap(Rig *rig, Input input) { desk_tap(rig->desk, input), desk_frame(rig->desk); }

static bool is_saved(const Rig *rig, const char *part) {
    Text text = {0};
    bool found =
        file_read(rig->settings.path, 1 << 16, &text, &(Error){0}) && strstr(text_string(&text), part);
    array_deinit(&text);
    return found;
}

TEST(a_slider_applies_as_it_is_dragged_and_is_saved_when_let_go) {
    Rig rig;
    rig_init(&rig, "settings.json");
    desk_point(rig.desk, "Field of view");
    desk_send(rig.desk, EVENT_PRESS, INPUT_MOUSE_LEFT);
    desk_move(rig.desk, 1270, 10);
    desk_frame(rig.desk);
    assert_true(rig.settings.fov == 110 && !is_saved(&rig, "fov"));
    desk_send(rig.desk, EVENT_RELEASE, INPUT_MOUSE_LEFT);
    desk_frame(rig.desk);
    assert_true(is_saved(&rig, "\"video.fov\": 110"));
    click(&rig, "Defaults"), click(&rig, "Reset");
    assert_true(rig.settings.fov == 72 && !is_saved(&rig, "fov") && !rig.closed);
    rig_deinit(&rig);
}

TEST(a_pad_reaches_every_row_and_each_changes_a_setting) {
    static const char SWITCHES[] =
        "Full screen, Vertical sync, Clouds, View bobbing, Subtitles, Inverted look, Hints, "
        "Hotbar and health, Technical details, Sun shadows, Smooth edges";
    static const int ROWS[] = {12, 6, 7, 5};
    Rig rig;
    rig_init(&rig, "settings.json");
    for (size_t tab = 0; tab < COUNT_OF(ROWS); tab++) {
        for (int row = 0; row < ROWS[tab]; row++) {
            if (row) tap(&rig, INPUT_PAD_DPAD_DOWN);
            if (text_equal(desk_focus(rig.desk), "Keys and buttons")) continue;
            size_t before = rig.settings.changed.entries.count;
            tap(&rig, strstr(SWITCHES, desk_focus(rig.desk)) ? INPUT_PAD_A : INPUT_PAD_DPAD_LEFT);
            if (text_equal(desk_focus(rig.desk), "Quality")) { // It changes five of those below it.
                assert_true(rig.settings.changed.entries.count == 5 && rig.settings.shadows);
                map_deinit_freeing(&rig.settings.changed);
                continue;
            }
            check(rig.settings.changed.entries.count == before + 1, "%s changed nothing",
                  desk_focus(rig.desk));
        }
        tap(&rig, INPUT_PAD_RIGHT_BUMPER);
    }
    assert_int_equal(rig.settings.changed.entries.count, 28);
    assert_true(is_saved(&rig, "\"ui.language\": \"ru\"") && is_saved(&rig, "\"sound.music\": 0.55"));
    tap(&rig, INPUT_PAD_B);
    assert_true(rig.closed);
    rig_deinit(&rig);
}

TEST(a_change_that_cannot_be_saved_still_applies_and_says_so) {
    Rig rig;
    rig_init(&rig, "plain/settings.json");
    click(&rig, "Clouds");
    assert_false(rig.settings.clouds);
    click(&rig, "OK"), click(&rig, "Done");
    assert_true(rig.closed);
    rig_deinit(&rig);
}

#define check_bound(rig, input, target)                                                                      \
    assert_string_equal(bindings_get((rig)->bindings, input, &(Error){0}), target)

TEST(any_key_can_be_bound_and_one_in_use_is_taken_only_after_a_question) {
    Rig rig;
    rig_init(&rig, "settings.json");
    click(&rig, "Controls"), click(&rig, "Keys and buttons");
    click(&rig, "Drop one 1: Q"), tap(&rig, INPUT_KEY_TAB);
    assert_true(desk_find(rig.desk, "Drop one 1: Tab") && desk_find(rig.desk, "Drop one 2: Z"));
    check_bound(&rig, "key.q", "");
    click(&rig, "Cast 1: "), tap(&rig, INPUT_KEY_SPACE), click(&rig, "Cancel");
    check_bound(&rig, "key.space", "player.jump");
    click(&rig, "Cast 1: "), tap(&rig, INPUT_KEY_SPACE), click(&rig, "Use it");
    assert_true(is_saved(&rig, "\"bind.game.key.space\": \"magic.action.cast\""));
    click(&rig, "Cast 2: "), tap(&rig, INPUT_MOUSE_LEFT);
    check_bound(&rig, "mouse.left", "magic.action.cast");
    click(&rig, "Cast 3: "), tap(&rig, INPUT_PAD_B);
    check_bound(&rig, "pad.b", "magic.action.cast");

    click(&rig, "Cast 3: B"), tap(&rig, INPUT_KEY_ESCAPE);
    desk_point(rig.desk, "Cast 3: B"), tap(&rig, INPUT_MOUSE_RIGHT);
    check_bound(&rig, "pad.b", "");
    assert_true(desk_find(rig.desk, "Pause menu 1: Esc")->disabled);
    click(&rig, "Defaults"), click(&rig, "Reset");
    assert_false(is_saved(&rig, "bind."));
    tap(&rig, INPUT_KEY_ESCAPE);
    assert_true(desk_find(rig.desk, "Mouse sensitivity") && !rig.closed);
    rig_deinit(&rig);
}

TEST(a_click_lands_under_the_pointer_on_a_display_at_150_or_200_percent) {
    for (int percent = 150; percent <= 200; percent += 50) {
        Rig rig;
        rig_init(&rig, "settings.json");
        const int units[] = {1280, 720}, pixels[] = {1280 * percent / 100, 720 * percent / 100};
        rig.desk->width = pixels[0], rig.desk->height = pixels[1];
        desk_frame(rig.desk);
        Rect target = desk_find(rig.desk, "Clouds")->rect;
        InputEvent event = {.x = (float)(target.x + 4) * 100 / (float)percent,
                            .y = (float)(target.y + 4) * 100 / (float)percent};
        event_to_pixels(&event, units, pixels);
        desk_move(rig.desk, (int)event.x, (int)event.y), tap(&rig, INPUT_MOUSE_LEFT);
        assert_true(!rig.settings.clouds && rig.settings.changed.entries.count == 1);
        rig_deinit(&rig);
    }
}

TEST(every_input_has_a_name_for_players) {
    Desk *desk = desk_create(NULL, "en", NULL, NULL);
    for (Input input = 0; input < INPUT_COUNT; input++)
        check(lang_find(desk->lang, INPUT_NAMES[input]), "%s has none", INPUT_NAMES[input]);
    desk_destroy(desk);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_slider_applies_as_it_is_dragged_and_is_saved_when_let_go),
        cmocka_unit_test(a_pad_reaches_every_row_and_each_changes_a_setting),
        cmocka_unit_test(a_change_that_cannot_be_saved_still_applies_and_says_so),
        cmocka_unit_test(any_key_can_be_bound_and_one_in_use_is_taken_only_after_a_question),
        cmocka_unit_test(a_click_lands_under_the_pointer_on_a_display_at_150_or_200_percent),
        cmocka_unit_test(every_input_has_a_name_for_players),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
