#include "support/desk.h"

enum { ROWS = 1000 };

typedef struct {
    int lefts, rights, deletions, backs, submissions, tab, choice, row, rows_visited;
    bool on, asking, elsewhere;
    float volume;
    TextEdit name;
    UiScroll scroll;
} Menu;

static void show_list(Ui *ui, Rect area, Menu *menu) {
    menu->rows_visited = 0;
    for (UiList list = ui_list(ui, area, &menu->scroll, ROWS, UI_ROW); ui_list_next(ui, &list);) {
        const char *label = ui_print(ui, "row %d", list.index);
        if (ui_entry(ui, list.row, menu->row == list.index).clicked) menu->row = list.index;
        ui_name(ui, label);
        menu->rows_visited++;
    }
}

static void show_menu(Ui *ui, void *user) {
    static const char *const WORDS[] = {"one", "two", "three"};
    Menu *menu = user;
    ui_screen(ui, menu->elsewhere ? "elsewhere" : "menu");
    Rect area = ui_window(ui, "Menu", 240, 280), row = ui_row(&area);
    if (menu->elsewhere) {
        menu->elsewhere = !ui_button(ui, row, "Return");
        return;
    }
    menu->lefts += ui_button(ui, rect_column(row, 0, 2, UI_GAP), "Left");
    menu->rights += ui_button(ui, rect_column(row, 1, 2, UI_GAP), "Right");
    row = ui_row(&area);
    menu->asking |= ui_button(ui, rect_column(row, 0, 2, UI_GAP), "Delete");
    menu->elsewhere |= ui_button(ui, rect_column(row, 1, 2, UI_GAP), "Leave");
    ui_disable(ui, true);
    assert_false(ui_button(ui, ui_row(&area), "Never"));
    ui_disable(ui, false);
    ui_toggle(ui, ui_row(&area), "Toggle", &menu->on);
    ui_slider(ui, ui_row(&area), "Volume", &menu->volume, (UiRange){0, 10, 1});
    ui_choice(ui, ui_row(&area), WORDS, 3, &menu->choice);
    menu->submissions += ui_field(ui, ui_row(&area), &menu->name, "Name").submitted;
    ui_tabs(ui, ui_row(&area), (const char *[]){"A", "B", "C"}, 3, &menu->tab);
    show_list(ui, area, menu);
    if (menu->asking) {
        UiAnswer answer = ui_question(ui, &(UiQuestion){.text = "Sure?", .yes = "Yes", .danger = true});
        menu->asking = answer == ANSWER_NONE;
        menu->deletions += answer == ANSWER_YES;
    }
    menu->backs += ui_back(ui);
}

static Desk *open_menu(Menu *menu) { return desk_create(NULL, "en", show_menu, menu); }

static void close_menu(Desk *desk) {
    text_edit_deinit(&((Menu *)desk->user)->name);
    desk_destroy(desk);
}

static void taps(Desk *desk, Input input, int count) {
    while (count--) desk_tap(desk, input);
}

TEST(every_click_within_one_frame_counts_at_any_size_of_screen) {
    static const int SIZES[][2] = {{640, 360}, {1280, 720}, {1920, 1080}, {2561, 1441}};
    Random random = test_seeded();
    for (size_t size = 0; size < COUNT_OF(SIZES); size++) {
        Menu menu = {0};
        Desk *desk = open_menu(&menu);
        desk->width = SIZES[size][0], desk->height = SIZES[size][1];
        desk_frame(desk);
        Rect left = desk_find(desk, "Left")->rect, right = desk_find(desk, "Right")->rect;
        int lefts = 0, rights = 0;
        for (int i = 0; i < 200; i++) { // Round the corners where the two meet.
            int x = random_between(&random, rect_right(left) - 3, right.x + 2);
            int y = random_between(&random, left.y - 3, left.y + 3);
            desk_move(desk, x, y);
            desk_tap(desk, INPUT_MOUSE_LEFT);
            lefts += rect_has(left, x, y), rights += rect_has(right, x, y);
        }
        desk_frame(desk);
        assert_true(lefts > 0 && rights > 0);
        assert_int_equal(menu.lefts, lefts);
        assert_int_equal(menu.rights, rights);
        close_menu(desk);
    }
}

TEST(a_press_that_slides_off_or_loses_the_window_is_no_click) {
    Menu menu = {0};
    Desk *desk = open_menu(&menu);
    desk_point(desk, "Left");
    desk_send(desk, EVENT_PRESS, INPUT_MOUSE_LEFT);
    desk_point(desk, "Right");
    desk_send(desk, EVENT_RELEASE, INPUT_MOUSE_LEFT);
    desk_send(desk, EVENT_PRESS, INPUT_MOUSE_LEFT);
    desk_send(desk, EVENT_FOCUS_LOST, 0);
    desk_send(desk, EVENT_RELEASE, INPUT_MOUSE_LEFT);
    desk_click(desk, "Never");
    desk_frame(desk);
    assert_int_equal(menu.lefts + menu.rights, 0);
    close_menu(desk);
}

TEST(the_keys_the_d_pad_and_the_stick_each_work_every_control) {
    static const struct {
        Input down, left, right, press, back;
    } HANDS[] = {{INPUT_KEY_DOWN, INPUT_KEY_LEFT, INPUT_KEY_RIGHT, INPUT_KEY_ENTER, INPUT_KEY_ESCAPE},
                 {INPUT_PAD_DPAD_DOWN, INPUT_PAD_DPAD_LEFT, INPUT_PAD_DPAD_RIGHT, INPUT_PAD_A, INPUT_PAD_B},
                 {INPUT_PAD_LEFT_STICK_DOWN, INPUT_PAD_LEFT_STICK_LEFT, INPUT_PAD_LEFT_STICK_RIGHT,
                  INPUT_PAD_A, INPUT_PAD_B}};
    for (size_t i = 0; i < COUNT_OF(HANDS); i++) {
        Menu menu = {0};
        Desk *desk = open_menu(&menu);
        desk_tap(desk, HANDS[i].down);
        check_focus(desk, "Left");
        desk_tap(desk, HANDS[i].right), desk_tap(desk, HANDS[i].press), desk_tap(desk, HANDS[i].down);
        check_focus(desk, "Leave");
        desk_tap(desk, HANDS[i].down), desk_tap(desk, HANDS[i].press);
        desk_tap(desk, HANDS[i].down), taps(desk, HANDS[i].right, 12), desk_tap(desk, HANDS[i].left);
        desk_tap(desk, HANDS[i].down), desk_tap(desk, HANDS[i].left);
        taps(desk, HANDS[i].down, 2), desk_tap(desk, HANDS[i].right);
        taps(desk, HANDS[i].down, 40), desk_tap(desk, HANDS[i].press), desk_tap(desk, HANDS[i].back);
        check_focus(desk, "row 39");
        assert_true(menu.rights == 1 && menu.on && menu.volume == 9 && menu.choice == 2 && menu.tab == 1);
        assert_true(menu.row == 39 && menu.backs == 1);
        close_menu(desk);
    }
}

TEST(tab_goes_in_order_and_bumpers_turn_the_tabs_from_anywhere) {
    Menu menu = {0};
    Desk *desk = open_menu(&menu);
    taps(desk, INPUT_KEY_TAB, 5);
    check_focus(desk, "Toggle");
    desk->modifiers = MODIFIER_SHIFT;
    desk_tap(desk, INPUT_KEY_TAB);
    desk_tap(desk, INPUT_PAD_LEFT_BUMPER);
    check_focus(desk, "Leave");
    assert_int_equal(menu.tab, 2);
    close_menu(desk);
}

TEST(a_screen_that_is_come_back_to_has_its_focus) {
    Menu menu = {0};
    Desk *desk = open_menu(&menu);
    taps(desk, INPUT_KEY_TAB, 4), desk_tap(desk, INPUT_KEY_ENTER);
    check_focus(desk, "Return");
    desk_tap(desk, INPUT_KEY_ENTER);
    check_focus(desk, "Leave");
    close_menu(desk);
}

TEST(a_question_keeps_input_from_the_screen_from_the_very_click_that_opens_it) {
    Menu menu = {0};
    Desk *desk = open_menu(&menu);
    desk_click(desk, "Delete"), desk_click(desk, "Left");
    desk_frame(desk);
    assert_null(desk_find(desk, "Left"));
    desk_tap(desk, INPUT_KEY_ESCAPE);
    check_focus(desk, "Delete");
    taps(desk, INPUT_KEY_ENTER, 3); // The safe answer has the focus.
    check_focus(desk, "Cancel");
    assert_int_equal(menu.lefts + menu.backs + menu.deletions, 0);
    desk_click(desk, "Yes");
    desk_frame(desk);
    assert_true(menu.deletions == 1 && !menu.asking);
    close_menu(desk);
}

TEST(a_list_visits_only_its_rows_in_sight_and_scrolls_by_wheel_and_bar) {
    Menu menu = {0};
    Desk *desk = open_menu(&menu);
    Rect first = desk_find(desk, "row 0")->rect;
    desk_point(desk, "row 0"), taps(desk, INPUT_WHEEL_DOWN, 5), desk_tap(desk, INPUT_MOUSE_LEFT);
    desk_frame(desk);
    assert_int_equal(menu.row, 6);
    assert_in_range(menu.rows_visited, 5, 8);
    desk_move(desk, rect_right(first) + UI_SCROLLBAR, first.y + 8);
    desk_send(desk, EVENT_PRESS, INPUT_MOUSE_LEFT);
    desk_move(desk, 0, 5000);
    desk_frame(desk);
    assert_non_null(desk_find(desk, "row 999"));
    close_menu(desk);
}

TEST(a_slider_follows_a_drag_beyond_its_ends) {
    Menu menu = {0};
    Desk *desk = open_menu(&menu);
    desk_point(desk, "Volume"), desk_send(desk, EVENT_PRESS, INPUT_MOUSE_LEFT);
    desk_frame(desk);
    assert_true(menu.volume == 5);
    desk_move(desk, 9000, 0), desk_send(desk, EVENT_RELEASE, INPUT_MOUSE_LEFT), desk_move(desk, 0, 0);
    desk_frame(desk);
    assert_true(menu.volume == 10);
    close_menu(desk);
}

TEST(a_field_selects_by_drag_and_double_click_and_uses_the_clipboard) {
    Menu menu = {.name.limit = 12};
    Desk *desk = open_menu(&menu);
    Rect field = desk_find(desk, "Name")->rect;
    desk_click(desk, "Name"), desk_type(desk, "мой 世界"), desk_tap(desk, INPUT_KEY_SPACE);
    desk_frame(desk);
    assert_true(ui_is_typing(desk->ui));
    desk_move(desk, field.x + 20, field.y + 9), taps(desk, INPUT_MOUSE_LEFT, 2), desk_shortcut(desk, 'c');
    desk_frame(desk);
    assert_string_equal(text_string(&desk->clipboard), "мой");
    int gap = field.x + 2 * (5 + font_width(&desk->font, TEXT_KEY("мой")));
    desk_move(desk, gap, field.y + 9), desk_send(desk, EVENT_PRESS, INPUT_MOUSE_LEFT);
    desk_move(desk, 2000, 0), desk_send(desk, EVENT_RELEASE, INPUT_MOUSE_LEFT), desk_shortcut(desk, 'x');
    for (int i = 0; i < 5; i++) desk_shortcut(desk, 'v');
    desk_tap(desk, INPUT_KEY_ENTER);
    desk_frame(desk);
    assert_string_equal(text_edit_string(&menu.name), "мой 世界 世界 世界");
    assert_int_equal(menu.submissions, 1);
    close_menu(desk);
}

TEST(a_pad_types_on_the_keyboard_of_the_screen) {
    Menu menu = {0};
    Desk *desk = desk_create(NULL, "ru", show_menu, &menu);
    taps(desk, INPUT_PAD_DPAD_DOWN, 6), desk_tap(desk, INPUT_PAD_A);
    check_focus(desk, "й");
    desk_tap(desk, INPUT_PAD_LEFT_BUMPER), taps(desk, INPUT_PAD_A, 2), desk_tap(desk, INPUT_PAD_X);
    desk_tap(desk, INPUT_PAD_Y), desk_tap(desk, INPUT_PAD_RIGHT_BUMPER), desk_tap(desk, INPUT_PAD_DPAD_RIGHT);
    desk_tap(desk, INPUT_PAD_A), desk_tap(desk, INPUT_PAD_START);
    check_focus(desk, "Name");
    assert_string_equal(text_edit_string(&menu.name), "Й W");
    assert_true(menu.submissions == 1 && menu.tab == 0);
    close_menu(desk);
}

TEST(random_input_on_random_screens_leaves_every_value_in_its_range) {
    Random random = test_seeded();
    Menu menu = {.name.limit = 5};
    Desk *desk = open_menu(&menu);
    for (int i = 0; i < 4000; i++) {
        int roll = random_between(&random, 0, 99);
        desk->modifiers = (unsigned)random_between(&random, 0, 3);
        if (roll < 20)
            desk_move(desk, random_between(&random, 0, desk->width),
                      random_between(&random, 0, desk->height));
        else if (roll < 40) desk_send(desk, roll % 2 ? EVENT_PRESS : EVENT_RELEASE, INPUT_MOUSE_LEFT);
        else if (roll < 45) desk_type(desk, "я");
        else if (roll < 65) desk_tap(desk, (Input)random_between(&random, INPUT_KEY_ESCAPE, INPUT_KEY_END));
        else if (roll < 90) desk_tap(desk, (Input)random_between(&random, INPUT_PAD_A, INPUT_COUNT - 1));
        else if (roll < 99) desk_frame(desk);
        else desk->width = random_between(&random, 0, 1400), desk->height = random_between(&random, 0, 900);
        assert_true(menu.volume >= 0 && menu.volume <= 10 && text_edit_length(&menu.name) <= 5);
        assert_true(menu.tab >= 0 && menu.tab < 3 && menu.choice >= 0 && menu.choice < 3);
        assert_in_range(menu.scroll.offset, 0, ROWS * UI_ROW + 300);
    }
    close_menu(desk);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_click_within_one_frame_counts_at_any_size_of_screen),
        cmocka_unit_test(a_press_that_slides_off_or_loses_the_window_is_no_click),
        cmocka_unit_test(the_keys_the_d_pad_and_the_stick_each_work_every_control),
        cmocka_unit_test(tab_goes_in_order_and_bumpers_turn_the_tabs_from_anywhere),
        cmocka_unit_test(a_screen_that_is_come_back_to_has_its_focus),
        cmocka_unit_test(a_question_keeps_input_from_the_screen_from_the_very_click_that_opens_it),
        cmocka_unit_test(a_list_visits_only_its_rows_in_sight_and_scrolls_by_wheel_and_bar),
        cmocka_unit_test(a_slider_follows_a_drag_beyond_its_ends),
        cmocka_unit_test(a_field_selects_by_drag_and_double_click_and_uses_the_clipboard),
        cmocka_unit_test(a_pad_types_on_the_keyboard_of_the_screen),
        cmocka_unit_test(random_input_on_random_screens_leaves_every_value_in_its_range),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
