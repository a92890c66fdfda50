// Maps, text, coordinates, settings and the line reader.
#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#include "core/os/file.h"
#include "core/os/lines.h"
#include "core/settings.h"
#include "support/land.h"

TEST(a_map_agrees_with_a_plain_array) {
    enum { KEYS = 700 };
    Random random = test_seeded();
    size_t values[KEYS] = {0}, count = 0;
    Map map = {0};
    for (size_t step = 1; step < 60000; step++) {
        int key = random_between(&random, 0, step < 20000 ? 12 : KEYS - 1);
        const MapEntry *found = map_find(&map, VALUE_KEY(key));
        assert_int_equal(found ? found->number : 0, values[key]);
        count -= values[key] != 0;
        if (random_between(&random, 0, 1))
            map_insert(&map, VALUE_KEY(key))->number = values[key] = step, count++;
        else assert_int_equal(map_remove(&map, VALUE_KEY(key)), values[key] != 0), values[key] = 0;
        assert_int_equal(map.entries.count, count);
    }
    for (size_t i = 0; i < count; i++)
        assert_int_equal(map.entries.items[i].number, values[*(int *)map.entries.items[i].key]);
    map_deinit(&map);
}

#define check_decodes(literal, expected) check_decoded(literal, sizeof(literal) - 1, expected)
static void check_decoded(const char *bytes, size_t size, const char *expected) {
    char *text = text_decode(bytes, size);
    assert_string_equal(text, expected);
    free(text);
}

TEST(text_from_any_editor_decodes_to_utf8_with_plain_line_endings) {
    check_decodes("", "");
    check_decodes("\xEF\xBB\xBFx\r\ny\rz\n\n", "x\ny\nz\n\n");
    check_decodes("caf\xE9", "café");
    check_decodes("\xFF\xFEx\0\x3D\xD8\x00\xDE\r\0\n\0", "x😀\n");
    check_decodes("\xFE\xFF\0x\x04\x2F", "xЯ");
    check_decodes("\xFF\xFE\x3D\xD8x\0y", "\uFFFDx\uFFFD");
    const char *cursor = "\xF0\x9F\x98\x80\xC0\xE2\x82";
    static const uint32_t READ[] = {0x1F600, UTF8_INVALID, UTF8_INVALID, UTF8_INVALID, 0, 0};
    for (size_t i = 0; i < COUNT_OF(READ); i++) assert_int_equal(utf8_next(&cursor), READ[i]);
}

TEST(a_number_is_the_whole_text_and_nothing_else) {
    static const char *const NEITHER[] = {"", " 1", "1 ", "1x", "0x10", "nan", "inf", "1e999", "-", "1,5"};
    int64_t whole = 0;
    double number = 0;
    for (size_t i = 0; i < COUNT_OF(NEITHER); i++)
        check(!text_to_integer(NEITHER[i], &whole) && !text_to_number(NEITHER[i], &number), "\"%s\"",
              NEITHER[i]);
    assert_false(text_to_integer("9223372036854775808", &whole) || text_to_integer("1.5", &whole));
    assert_true(text_to_integer("-100000000000", &whole) && whole == -FAR_AWAY);
    assert_true(text_to_number("-2.5e1", &number) && number == -25);
}

TEST(every_block_has_one_cell_and_any_point_in_it_stays_in_it) {
    for (int64_t home = -FAR_AWAY; home <= FAR_AWAY; home += FAR_AWAY)
        for (int64_t x = -200, cell = -2; x <= 200; cell += ++x == cell * CELL_EDGE + CELL_HALF) {
            BlockPos at = {home + x, x, home + x};
            ColumnPos column = column_of(at), again = cell_column(cell_of(column), column_in_cell(column));
            assert_int_equal(cell_of(column).x, home / CELL_EDGE + cell);
            assert_true(again.x == column.x && again.z == column.z);
            assert_true(block_equal(position_block(position_at(at, glms_vec3_zero())), at));
            assert_true(block_equal(position_block(position_at(at, glms_vec3_broadcast(0.99999994F))), at));
        }
}

static void check_file_has(const char *path, const char *part) {
    Text text = {0};
    assert_true(file_read(path, 1 << 20, &text, &(Error){0}));
    check_contains(text_string(&text), part);
    array_deinit(&text);
}

TEST(a_bad_setting_falls_back_alone_and_saving_keeps_the_rest_of_the_file) {
    char *folder = test_folder_create(), *path = text_format("%s/settings.json", folder);
    test_write(folder, "settings.json",
               "{\"video\": {\"fov\": 900, \"size\": \"640x480\"},\n\"video.vsinc\": false}");
    Settings settings;
    Problems problems = {0};
    Error err;
    settings_init(&settings, path, &problems);
    assert_true(settings.fov == 72 && settings.size[1] == 480 && settings.vsync &&
                problems_count(&problems) == 2);
    check_contains(problems_message(&problems, 0), "settings.json:1:19: video.fov takes a number from");
    check_contains(problems_message(&problems, 1), "did you mean \"video.vsync\"");
    assert_false(settings_set(&settings, "video.size", "800x", true, &err));
    assert_true(settings_set(&settings, "video.fov", "85.5", true, &err));
    assert_true(settings_set(&settings, "video.hud", "false", false, &err));
    assert_true(settings_set(&settings, "bind.game.key.t", "\"time 12:00\"", true, &err));
    assert_true(settings_save(&settings, &err));
    settings_deinit(&settings);
    settings_init(&settings, path, &problems);
    assert_true(settings.fov == 85.5F && settings.size[0] == 640 && settings.hud);
    assert_string_equal(map_get(&settings.bindings, TEXT_KEY("bind.game.key.t")), "\"time 12:00\"");
    check_file_has(path, "video.vsinc");
    settings_deinit(&settings);
    problems_deinit(&problems);
    free(path);
    test_folder_destroy(folder);
}

TEST(a_damaged_settings_file_gives_the_defaults_and_is_kept) {
    char *folder = test_folder_create(), *path = text_format("%s/settings.json", folder),
         *aside = text_format("%s.damaged", path);
    test_write(folder, "settings.json", "{\"video.fov\": 80 precious");
    Settings settings;
    Problems problems = {0};
    Error err;
    settings_init(&settings, path, &problems);
    assert_true(settings.fov == 72 && settings.size[0] == 1280 && problems_count(&problems) == 1);
    assert_true(settings_set(&settings, "video.max_fps", "0", true, &err) && settings_save(&settings, &err));
    check_file_has(aside, "precious");
    check_file_has(path, "\"video.max_fps\": 0");
    settings_deinit(&settings);
    problems_deinit(&problems);
    free(path), free(aside);
    test_folder_destroy(folder);
}

TEST(a_file_with_one_bad_value_is_kept_too_and_never_over_an_earlier_one) {
    char *folder = test_folder_create(), *path = text_format("%s/settings.json", folder);
    char *earlier = text_format("%s.damaged", path), *aside = text_format("%s.damaged.2", path);
    test_write(folder, "settings.json.damaged", "older");
    test_write(folder, "settings.json", "{\"ui.language\": \"../x\", \"sound.music\": 0.25}");
    Settings settings;
    Problems problems = {0};
    Error err;
    settings_init(&settings, path, &problems);
    assert_true(text_equal(settings.language, "en") && settings.volume.music == 0.25F);
    check_contains(problems_message(&problems, 0), "settings.json:1:17: ui.language takes");
    assert_true(settings_set(&settings, "ui.language", "sixteen_letters_", false, &(Error){0}));
    assert_false(settings_set(&settings, "ui.language", "seventeen_letters", false, &(Error){0}));
    assert_string_equal(settings.language, "sixteen_letters_");
    assert_true(settings_set(&settings, "ui.hints", "false", true, &err) && settings_save(&settings, &err));
    check_file_has(earlier, "older");
    check_file_has(aside, "../x");
    settings_deinit(&settings);
    settings_init(&settings, path, &problems);
    assert_true(settings.volume.music == 0.25F && !settings.hints && problems_count(&problems) == 1);
    settings_deinit(&settings);
    problems_deinit(&problems);
    free(path), free(earlier), free(aside);
    test_folder_destroy(folder);
}

static void check_next(LineReader *reader, LineResult expected, const char *text) {
    const char *line = NULL;
    assert_int_equal(line_reader_next(reader, 0, &line), expected);
    if (text) assert_string_equal(line, text);
}

TEST(a_script_reads_line_by_line_and_an_overlong_line_spoils_only_itself) {
    char *folder = test_folder_create(), *path = text_format("%s/script", folder);
    char *script = text_format("\xEF\xBB\xBFone\r\n\n%*s\nlast", LINE_MAX_BYTES + 1, "x");
    Error err;
    assert_null(line_reader_create(path, &err));
    check_contains(err.message, path);
    test_write(folder, "script", script);
    LineReader *reader = line_reader_create(path, &err);
    check_next(reader, LINE_READ, "one");
    check_next(reader, LINE_READ, "");
    check_next(reader, LINE_TOO_LONG, NULL);
    check_next(reader, LINE_READ, "last");
    check_next(reader, LINE_END, NULL);
    line_reader_destroy(reader);
    free(script), free(path);
    test_folder_destroy(folder);
}

static void send_text(int pipe, const char *text) {
    assert_int_equal(write(pipe, text, strlen(text)), strlen(text));
}

TEST(a_pipe_gives_each_line_once_it_is_whole) {
    char *folder = test_folder_create(), *path = text_format("%s/pipe", folder),
         *flood = text_format("%*s", 5000, "");
    assert_int_equal(mkfifo(path, 0600), 0);
    int pipe = open(path, O_RDWR);
    LineReader *reader = line_reader_create(path, &(Error){0});
    check_next(reader, LINE_NOT_YET, NULL);
    send_text(pipe, "ha");
    check_next(reader, LINE_NOT_YET, NULL);
    send_text(pipe, "lf\r\n");
    check_next(reader, LINE_READ, "half");
    for (int i = 0; i < 3; i++) send_text(pipe, flood), check_next(reader, LINE_NOT_YET, NULL);
    send_text(pipe, "tail\nend");
    check_next(reader, LINE_TOO_LONG, NULL);
    close(pipe);
    check_next(reader, LINE_READ, "end");
    check_next(reader, LINE_END, NULL);
    line_reader_destroy(reader);
    free(flood), free(path);
    test_folder_destroy(folder);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_map_agrees_with_a_plain_array),
        cmocka_unit_test(text_from_any_editor_decodes_to_utf8_with_plain_line_endings),
        cmocka_unit_test(a_number_is_the_whole_text_and_nothing_else),
        cmocka_unit_test(every_block_has_one_cell_and_any_point_in_it_stays_in_it),
        cmocka_unit_test(a_bad_setting_falls_back_alone_and_saving_keeps_the_rest_of_the_file),
        cmocka_unit_test(a_damaged_settings_file_gives_the_defaults_and_is_kept),
        cmocka_unit_test(a_file_with_one_bad_value_is_kept_too_and_never_over_an_earlier_one),
        cmocka_unit_test(a_script_reads_line_by_line_and_an_overlong_line_spoils_only_itself),
        cmocka_unit_test(a_pipe_gives_each_line_once_it_is_whole),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
