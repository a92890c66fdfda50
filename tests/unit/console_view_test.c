#include "support/desk.h"
#include "ui/console_view.h"

#define check_line(view, text) assert_string_equal(text_edit_string(&(view)->line), text)

static void type(ConsoleView *view, const char *text) {
    while (*text)
        console_view_event(view, &(InputEvent){.kind = EVENT_TEXT, .code_point = utf8_next(&text)},
                           &(Clipboard){0});
}

static void strike(ConsoleView *view, Input key) {
    assert_true(console_view_event(view, &(InputEvent){.kind = EVENT_PRESS, .input = key}, &(Clipboard){0}));
}

static void submit(ConsoleView *view, const char *text) {
    type(view, text);
    free(console_view_take_line(view));
}

TEST(editing_goes_by_characters_and_stops_at_the_ends) {
    ConsoleView view = {0};
    for (ConsoleBrowse step = BROWSE_OLDER; step <= BROWSE_SCROLL_DOWN; step++)
        console_view_browse(&view, step);
    strike(&view, INPUT_KEY_LEFT), strike(&view, INPUT_KEY_BACKSPACE), strike(&view, INPUT_KEY_DELETE);
    type(&view, "aé€\nz");
    strike(&view, INPUT_KEY_RIGHT);
    strike(&view, INPUT_KEY_LEFT);
    strike(&view, INPUT_KEY_BACKSPACE);
    type(&view, "x");
    check_line(&view, "aéxz");
    strike(&view, INPUT_KEY_HOME);
    strike(&view, INPUT_KEY_BACKSPACE);
    strike(&view, INPUT_KEY_RIGHT);
    strike(&view, INPUT_KEY_DELETE);
    strike(&view, INPUT_KEY_END);
    strike(&view, INPUT_KEY_DELETE);
    type(&view, "!");
    check_line(&view, "axz!");
    console_view_deinit(&view);
}

TEST(history_skips_repeats_and_gives_the_draft_back) {
    ConsoleView view = {0};
    submit(&view, "one");
    submit(&view, "two");
    submit(&view, "two");
    submit(&view, "");
    type(&view, "thr");
    static const struct {
        ConsoleBrowse edit;
        const char *line;
    } STEPS[] = {{BROWSE_OLDER, "two"}, {BROWSE_OLDER, "one"}, {BROWSE_OLDER, "one"},
                 {BROWSE_NEWER, "two"}, {BROWSE_NEWER, "thr"}, {BROWSE_NEWER, "thr"}};
    for (size_t i = 0; i < COUNT_OF(STEPS); i++) {
        console_view_browse(&view, STEPS[i].edit);
        check_line(&view, STEPS[i].line);
    }
    console_view_deinit(&view);
}

TEST(completion_goes_as_far_as_the_candidates_agree) {
    static const char *const CASES[][2] = {
        {"set ba", "set base.block.s"},
        {"set base.block.sa", "set base.block.sand "},
        {"set sto", "set base.block.stone"},
        {"set ore", "set ore"},
        {"set x", "set x"},
    };
    char *ids[] = {"base.block.stone", "base.block.sand", "base.block.stone_slab", "tin.block.ore",
                   "zinc.block.ore"};
    for (size_t i = 0; i < COUNT_OF(CASES); i++) {
        ConsoleView view = {0};
        type(&view, CASES[i][0]);
        console_view_complete(&view, &(TextList){ids, COUNT_OF(ids), COUNT_OF(ids)});
        check_line(&view, CASES[i][1]);
        if (i == 3) check_contains(view.log.items[0].text, "tin.block.ore  zinc.block.ore");
        console_view_deinit(&view);
    }
}

// The number of letters drawn, all of which must be on the screen.
static size_t paint(const ConsoleView *view) {
    Desk *desk = desk_create(NULL, "en", NULL, NULL);
    DrawList list = {0};
    Painter painter = painter_begin(&list, &desk->font, 320, 180);
    console_view_paint(view, &painter, NULL);
    size_t glyphs = 0;
    for (const DrawQuad *quad = list.items; quad && quad < list.items + list.count; quad++) {
        if (quad->ink != INK_PICTURE) continue;
        assert_true(quad->corners[0][1] >= 0 && quad->corners[2][0] <= 320 && quad->corners[2][1] <= 180);
        glyphs++;
    }
    array_deinit(&list);
    desk_destroy(desk);
    return glyphs / 2; // Each has a shadow.
}

TEST(long_text_stays_on_the_screen_and_old_text_fades) {
    ConsoleView view = {0};
    char *digits = text_format("%0100d", 0);
    console_view_log(&view, TONE_OUTPUT, digits);
    assert_int_equal(paint(&view), 100);
    view.seconds = 60;
    assert_int_equal(paint(&view), 0);
    view.open = true;
    assert_int_equal(paint(&view), 100 + strlen(">"));
    type(&view, digits);
    assert_in_range(paint(&view), 150, 153); // A line has room for about 50 digits.
    console_view_log(&view, TONE_ERROR, "read while it was open");
    view.open = false;
    assert_int_equal(paint(&view), 0);
    free(digits);
    console_view_deinit(&view);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(editing_goes_by_characters_and_stops_at_the_ends),
        cmocka_unit_test(history_skips_repeats_and_gives_the_draft_back),
        cmocka_unit_test(completion_goes_as_far_as_the_candidates_agree),
        cmocka_unit_test(long_text_stays_on_the_screen_and_old_text_fades),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
