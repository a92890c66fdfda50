#include "support/desk.h"
#include "ui/portrait.h"
#include "ui/text/fold.h"

enum { LIMIT = 12 };

// The oracle holds whole characters, so it cannot split one.
typedef struct {
    uint32_t letters[LIMIT];
    int count, cursor, anchor;
} Plain;

static void plain_replace(Plain *plain, uint32_t letter) { // 0 only deletes.
    int from = MIN(plain->cursor, plain->anchor), to = MAX(plain->cursor, plain->anchor);
    Plain fresh = {0};
    for (int i = 0; i < from; i++) fresh.letters[fresh.count++] = plain->letters[i];
    if (letter && plain->count - (to - from) < LIMIT) fresh.letters[fresh.count++] = letter;
    fresh.cursor = fresh.anchor = fresh.count;
    for (int i = to; i < plain->count; i++) fresh.letters[fresh.count++] = plain->letters[i];
    *plain = fresh;
}

static int plain_step(const Plain *plain, int by, bool word) {
    int at = plain->cursor, end = by < 0 ? 0 : plain->count;
    if (!word) return at == end ? at : at + by;
    while (at != end && plain->letters[at - (by < 0)] == ' ') at += by;
    while (at != end && plain->letters[at - (by < 0)] != ' ') at += by;
    return at;
}

static void plain_key(Plain *plain, Input key, unsigned modifiers) {
    bool selected = plain->cursor != plain->anchor;
    int by = key == INPUT_KEY_LEFT || key == INPUT_KEY_BACKSPACE || key == INPUT_KEY_HOME ? -1 : 1;
    int next = plain_step(plain, by, modifiers & MODIFIER_CONTROL);
    if (key == INPUT_KEY_BACKSPACE || key == INPUT_KEY_DELETE) {
        if (!selected) plain->cursor = next;
        plain_replace(plain, 0);
        return;
    }
    if (key == INPUT_KEY_HOME || key == INPUT_KEY_END) plain->cursor = by < 0 ? 0 : plain->count;
    else if (!selected || modifiers) plain->cursor = next;
    else if ((plain->anchor - plain->cursor) * by > 0) plain->cursor = plain->anchor;
    if (!(modifiers & MODIFIER_SHIFT)) plain->anchor = plain->cursor;
}

static void check_same(const TextEdit *edit, const Plain *plain) {
    Text text = {0};
    for (int i = 0; i <= plain->count; i++) {
        if (i == plain->cursor) assert_int_equal(edit->cursor, text.count);
        if (i == plain->anchor) assert_int_equal(edit->anchor, text.count);
        if (i < plain->count) text_add_code_point(&text, plain->letters[i]);
    }
    assert_string_equal(text_edit_string(edit), text_string(&text));
    array_deinit(&text);
}

TEST(editing_agrees_with_an_array_of_characters) {
    static const uint32_t LETTERS[] = {'a', ' ', 0x44F, 0x4E16, 0x1F332};
    static const Input KEYS[] = {INPUT_KEY_LEFT, INPUT_KEY_RIGHT,     INPUT_KEY_HOME,
                                 INPUT_KEY_END,  INPUT_KEY_BACKSPACE, INPUT_KEY_DELETE};
    Random random = test_seeded();
    TextEdit edit = {.limit = LIMIT};
    Plain plain = {0};
    for (int i = 0; i < 20000; i++) {
        InputEvent event = {.kind = random_between(&random, 0, 2) ? EVENT_TEXT : EVENT_PRESS,
                            .input = KEYS[random_next(&random) % COUNT_OF(KEYS)],
                            .code_point = LETTERS[random_next(&random) % COUNT_OF(LETTERS)],
                            .modifiers = (unsigned)random_between(&random, 0, 3)};
        assert_true(text_edit_event(&edit, &event, &(Clipboard){0}));
        if (event.kind == EVENT_TEXT) plain_replace(&plain, event.code_point);
        else plain_key(&plain, event.input, event.modifiers);
        check_same(&edit, &plain);
    }
    text_edit_deinit(&edit);
}

TEST(what_is_pasted_becomes_one_line_of_valid_text) {
    TextEdit edit = {0};
    text_edit_insert(&edit, "a\r\nb\tc\x1f\x7f%s\xff\n");
    assert_string_equal(text_edit_string(&edit), "a b c%s\xEF\xBF\xBD");
    text_edit_deinit(&edit);
}

TEST(folding_evens_out_case_and_accents) {
    Text folded = {0};
    text_add_folded(&folded, "ЁЛКА Ї Łódź_ÉÆ ΩMEGA 世");
    assert_string_equal(folded.items, "елка ї lodz eæ ωmega 世");
    array_deinit(&folded);
}

static bool is_box(const Font *font, uint32_t code_point) {
    Rect source = font_glyph(font, code_point).source, box = font_glyph(font, 127).source;
    return source.x == box.x && source.y == box.y;
}

static int inked_pixels(const Font *font, uint32_t code_point) {
    Rect source = font_glyph(font, code_point).source;
    int count = 0;
    for (int y = source.y; y < rect_bottom(source); y++)
        for (int x = source.x; x < rect_right(source); x++) {
            uint8_t alpha = image_at(&font_picture(font)->image, x, y)->a;
            check(alpha == 0 || alpha == 255, "U+%04X is blurred", code_point);
            count += alpha != 0;
        }
    return count;
}

TEST(other_scripts_come_sharp_from_unifont_and_change_the_picture_once) {
    Desk *desk = desk_create(NULL, "en", NULL, NULL);
    font_begin_frame(&desk->font, 2);
    uint64_t before = font_picture(&desk->font)->revision;
    assert_false(is_box(&desk->font, 0x4E16));
    uint64_t after = font_picture(&desk->font)->revision;
    assert_in_range(inked_pixels(&desk->font, 0x4E16), 30, 120);
    assert_true(before != after && after == font_picture(&desk->font)->revision);
    assert_true(is_box(&desk->font, 0x10FFFF));
    desk_destroy(desk);
}

TEST(without_unifont_latin_and_cyrillic_still_show_and_the_rest_is_boxes) {
    Desk *desk = desk_create(NULL, "en", NULL, NULL);
    font_set_fallback(&desk->font, "assets/no such font");
    for (uint32_t letter = 0x400; letter < 0x460; letter++)
        check(!is_box(&desk->font, letter), "U+%04X", letter);
    for (const char *at = "AzéßŁčőğį№—…«€"; *at;) assert_false(is_box(&desk->font, utf8_next(&at)));
    assert_true(is_box(&desk->font, 0x4E16));
    desk_destroy(desk);
}

TEST(a_full_cache_keeps_this_frames_glyphs_and_makes_room_in_the_next) {
    Desk *desk = desk_create(NULL, "en", NULL, NULL);
    font_begin_frame(&desk->font, 2);
    int first = inked_pixels(&desk->font, 0x4E00);
    uint32_t letter = 0x4E00;
    while (!is_box(&desk->font, letter)) letter++;
    assert_in_range(letter - 0x4E00, 1000, 4000);
    assert_int_equal(inked_pixels(&desk->font, 0x4E00), first);
    font_begin_frame(&desk->font, 2);
    assert_false(is_box(&desk->font, letter));
    desk_destroy(desk);
}

TEST(rows_break_at_spaces_and_newlines_and_always_advance) {
    Desk *desk = desk_create(NULL, "en", NULL, NULL);
    const Font *font = &desk->font;
    int width = font_width(font, TEXT_KEY("one two"));
    assert_int_equal(font_row(font, "one two three", width), strlen("one two "));
    assert_int_equal(font_row(font, "one two three", width - 1), strlen("one "));
    assert_int_equal(font_row(font, "a\nb", width), 2);
    assert_int_equal(font_rows(font, "слово", 0), 5);
    assert_int_equal(font_rows(font, "a\n\nb", width), 3);
    desk_destroy(desk);
}

static bool covers(const DrawQuad *quad, float x, float y) {
    bool left = false, right = false;
    for (int i = 0; i < 4; i++) {
        const float *a = quad->corners[i], *b = quad->corners[(i + 1) % 4];
        float side = (b[0] - a[0]) * (y - a[1]) - (b[1] - a[1]) * (x - a[0]);
        left |= side<0, right |= side> 0;
    }
    return left != right;
}

TEST(a_clipped_quad_covers_just_what_it_did_within_the_clip) {
    Random random = test_seeded();
    DrawList list = {0};
    Painter painter = {.list = &list, .scale = 1, .clipped = true, .clip = {10, 10, 12, 12}};
    for (int round = 0; round < 300; round++, list.count = 0) {
        float x = random_unit(&random) * 32, y = random_unit(&random) * 32, r = 3 + random_unit(&random) * 12;
        DrawQuad diamond = {.corners = {{x - r, y}, {x, y + r}, {x + r, y}, {x, y - r}}};
        memcpy(diamond.uv, diamond.corners, sizeof diamond.uv);
        paint_quad(&painter, &diamond);
        for (size_t i = 0; i < list.count * 8; i++)
            assert_float_equal(list.items[i / 8].uv[i / 2 % 4][i % 2],
                               list.items[i / 8].corners[i / 2 % 4][i % 2], 1e-3);
        for (int i = 0; i < 50; i++) {
            float at_x = random_unit(&random) * 32, at_y = random_unit(&random) * 32;
            int times = 0;
            for (size_t k = 0; k < list.count; k++) times += covers(&list.items[k], at_x, at_y);
            assert_int_equal(times,
                             covers(&diamond, at_x, at_y) && rect_has(painter.clip, (int)at_x, (int)at_y));
        }
    }
    array_deinit(&list);
}

TEST(a_portrait_in_a_scroll_area_keeps_within_it) {
    DrawList list = {0};
    Painter painter = {.list = &list, .scale = 1, .clipped = true, .clip = {0, 30, 64, 40}};
    paint_portrait(&painter, 0, 0, 64, 96, &(Portrait){0});
    assert_true(list.count > 0);
    for (size_t i = 0; i < list.count; i++)
        for (int corner = 0; corner < 4; corner++) {
            float y = list.items[i].corners[corner][1];
            check(y >= 30 && y <= 70, "a corner is at y = %.1f", y);
        }
    array_deinit(&list);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(editing_agrees_with_an_array_of_characters),
        cmocka_unit_test(what_is_pasted_becomes_one_line_of_valid_text),
        cmocka_unit_test(folding_evens_out_case_and_accents),
        cmocka_unit_test(other_scripts_come_sharp_from_unifont_and_change_the_picture_once),
        cmocka_unit_test(without_unifont_latin_and_cyrillic_still_show_and_the_rest_is_boxes),
        cmocka_unit_test(a_full_cache_keeps_this_frames_glyphs_and_makes_room_in_the_next),
        cmocka_unit_test(rows_break_at_spaces_and_newlines_and_always_advance),
        cmocka_unit_test(a_clipped_quad_covers_just_what_it_did_within_the_clip),
        cmocka_unit_test(a_portrait_in_a_scroll_area_keeps_within_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
