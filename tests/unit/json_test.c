// JSON as people write it, and what they are told when it is wrong.
#include <math.h>

#include "core/json/fields.h"
#include "core/json/writer.h"
#include "support/test.h"

static char *rewritten(const void *bytes, size_t size) {
    Error err;
    JsonDocument *document = json_parse("f", bytes, size, &err);
    check(document, "%s", err.message);
    JsonWriter writer = {0};
    json_write_value(&writer, NULL, json_root(document));
    json_destroy(document);
    return text_take(&writer.text);
}

#define BYTES(literal)                                                                                       \
    { literal, sizeof(literal) - 1 }

TEST(any_encoding_comments_and_trailing_commas_read_the_same) {
    static const struct {
        const void *bytes;
        size_t size;
    } FILES[] = {
        BYTES("\xEF\xBB\xBF{\r\n\"a\": [\"é//,]\"]\r\n}\r\n"),
        BYTES("{\"a\": [\"\xE9//,]\"]}"),
        BYTES("// It's \"quoted\n{/* , */ \"a\": [\"\\u00e9//,]\", /* x */ ], // y\n} // end"),
        {u"\uFEFF{\"a\":\r\n[\"é//,]\"]}", 2 * 18},
        {u"{\"a\":[\"é//,]\"]}", 2 * 15},
    };
    for (size_t i = 0; i < COUNT_OF(FILES); i++) {
        char *text = rewritten(FILES[i].bytes, FILES[i].size);
        assert_string_equal(text, "{\"a\":[\"é//,]\"]}");
        free(text);
    }
}

TEST(a_mistake_is_named_with_its_line_column_and_cause) {
    static const char *const CASES[][3] = {
        {"{\n  \"a\": 1\n  \"b\": 2\n}", "f:3:3:", "comma"},
        {"{\r\n  \"é\": [1 2]\r\n}", "f:2:11:", "comma"},
        {"{\"a\": \"x\" \"b\": 2}", "f:1:11:", "comma"},
        {"{\"a\": {} \"b\": 2}", "f:1:10:", "comma"},
        {"{\n  hardness: 1\n}", "f:2:3:", "double quotes"},
        {"{\"a\": 1, b: 2}", "f:1:10:", "double quotes"},
        {"{a: 1}", "f:1:2:", "double quotes"},
        {"{'a': 1}", "f:1:2:", "double quotes"},
        {"{\"a\": 'x'}", "f:1:7:", "double quotes"},
        {"{\"a\": stone}", "f:1:7:", "double quotes"},
        {"{\"a\": “x”}", "f:1:7:", "double quotes"},
        {"{\"a\": True}", "f:1:7:", "value"},
        {"{\"a\": }", "f:1:7:", "value"},
        {"{\"a\" 1}", "f:1:6:", "colon"},
        {"{\"a\" = 1}", "f:1:6:", "colon"},
        {"{\"a\": 1,, \"b\": 2}", "f:1:9:", "key"},
        {"{\"a\": 1; \"b\": 2}", "f:1:8:", "comma"},
        {"{\"a\": 1.5f}", "f:1:7:", "1.5f: expected a value"},
        {"{\"a\": [1, 2}", "f:1:12:", "]"},
        {"{\n  \"a\": {\"b\": 1\n}\n", "f:1:1:", "never closed"},
        {"{\"a\": 1,", "f:1:1:", "never closed"},
        {"{\"a\": 1}}", "f:1:9:", "closes nothing"},
        {"{\"a\": 1} x", "f:1:10:", "after the end"},
        {"{\"a\": 1},", "f:1:9:", "after the end"},
        {"{\"a\": \"C:\\mods\"}", "f:1:10:", "escape"},
        {"{\"a\\q\": 1}", "f:1:4:", "escape"},
        {"{\"a\": \"x,\n\"b\": 1}", "f:1:7:", "closing quote"},
        {"{\"a\": \"C:\\\"\n}", "f:1:7:", "closing quote"},
        {"{} /* x", "f:1:4:", "comment"},
        {"{\"a\": 1,\n \"a\": 2}", "f:2:2:", "twice"},
        {"", "f:1:1:", "empty"},
        {"// only this\n", "f:1:1:", "empty"},
    };
    int wrong = 0;
    for (size_t i = 0; i < COUNT_OF(CASES); i++) {
        Error err;
        check(!json_parse("f", TEXT_KEY(CASES[i][0]), &err), "accepted %s", CASES[i][0]);
        if (text_starts_with(err.message, CASES[i][1]) && strstr(err.message, CASES[i][2])) continue;
        print_error("%s\n  expected %s %s, not %s\n", CASES[i][0], CASES[i][1], CASES[i][2], err.message);
        wrong++;
    }
    assert_int_equal(wrong, 0);
}

TEST(random_damage_either_parses_or_is_placed) {
    static const char GOOD[] =
        "{\"a\": [1, -2.5e3, {\"b\": null}], // c\n \"d\": \"e\\n\", /* f */ \"g\": true}";
    static const char NOISE[] = "{}[]\",:\\/* \n\tx0\xff\x01";
    Random random = test_seeded();
    for (int round = 0; round < 20000; round++) {
        char text[sizeof GOOD];
        memcpy(text, GOOD, sizeof text);
        for (int i = 0; i <= round % 3; i++)
            text[random_between(&random, 0, sizeof GOOD - 2)] =
                NOISE[random_between(&random, 0, sizeof NOISE - 1)];
        Error err;
        JsonDocument *document =
            json_parse("f", text, sizeof GOOD - 1 - (size_t)(round % 5 ? 0 : round % 67), &err);
        check(document || text_starts_with(err.message, "f:"), "%s", err.message);
        json_destroy(document);
    }
    char deep[1000];
    Error err;
    assert_null(json_parse("f", memset(deep, '[', sizeof deep), sizeof deep, &err));
    check_contains(err.message, "f:1:65: nested");
}

typedef struct {
    int light[3], draw;
    float hardness;
    Json name;
} Sample;

TEST(fields_report_type_range_and_spelling_at_their_place) {
    static const char *const DRAWS[] = {"opaque", "cutout", NULL};
    static const Field TABLE[] = {{FIELD(Sample, light, FIELD_INT), .max = 15, .count = 3},
                                  {FIELD(Sample, draw, FIELD_CHOICE), .choices = DRAWS},
                                  {FIELD(Sample, hardness, FIELD_FLOAT), .max = 9},
                                  {FIELD(Sample, name, FIELD_TEXT), .required = true},
                                  {0}};
    static const char TEXT[] =
        "{\"comment\": {\"x:\": [[], {}, \"a\\\"\"]}, /* é */\n\"light\": [1, 16, 2],\n"
        "\"draw\": 3, \"hardnes\": 1,\n\"hardness\": 1e999}";
    static const char *const EXPECTED[] = {"f:2:14: \"light\" takes a whole number from 0 to 15",
                                           "f:3:9: \"draw\" must be one of \"opaque\", \"cutout\"",
                                           "f:3:12: unknown field \"hardnes\" (did you mean \"hardness\"?)",
                                           "f:4:13: \"hardness\" takes a number from 0 to 9",
                                           "f:1:1: \"name\" is missing"};
    JsonDocument *document = json_parse("f", TEXT_KEY(TEXT), &(Error){0});
    Problems problems = {0};
    assert_false(fields_read(json_root(document), TABLE, &(Sample){0}, &problems));
    assert_int_equal(problems_count(&problems), COUNT_OF(EXPECTED));
    for (size_t i = 0; i < COUNT_OF(EXPECTED); i++)
        assert_string_equal(problems_message(&problems, i), EXPECTED[i]);
    assert_int_equal(problems.errors, 4);
    problems_deinit(&problems);
    json_destroy(document);
}

TEST(what_is_written_is_one_line_and_reads_back_exactly) {
    Random random = test_seeded();
    for (int round = 0; round < 500; round++) {
        double number = (double)(int64_t)random_next(&random) / (double)(UINT64_C(1) << round % 64) / 3;
        Text word = {0};
        for (int i = 0; i < 8; i++)
            text_add_code_point(&word, (uint32_t)random_between(&random, 1, i % 4 ? 127 : 0x10FFFF));
        JsonWriter writer = {0};
        json_begin_object(&writer, NULL);
        json_write_string(&writer, word.items, word.items);
        json_write_number(&writer, "n", number);
        json_write_integer(&writer, "i", INT64_MIN);
        json_end_object(&writer);
        assert_null(strchr(writer.text.items, '\n'));
        check_contains(writer.text.items, "-9223372036854775808");
        JsonDocument *document = json_parse("f", writer.text.items, writer.text.count, &(Error){0});
        assert_string_equal(json_string(json_get(json_root(document), word.items)), word.items);
        assert_true(json_number(json_get(json_root(document), "n")) == number);
        json_destroy(document);
        array_deinit(&writer.text), array_deinit(&word);
    }
}

TEST(a_number_with_few_places_is_written_as_printf_would) {
    Random random = test_seeded();
    for (int round = 0; round < 5000; round++) {
        double number = random_between(&random, -(1 << round % 31), 1 << round % 31) / pow(10, round % 6);
        JsonWriter writer = {0};
        json_write_number(&writer, NULL, number);
        char *expected = text_format("%.15g", number);
        assert_string_equal(writer.text.items, expected);
        array_deinit(&writer.text), free(expected);
    }
}

// Placing each by a search from the top of the file would take this past the time that a test is given.
TEST(each_of_very_many_problems_is_placed) {
    enum { MEMBERS = 100000, ROW = 1000, WIDTH = 15 };
    Text text = {0};
    text_print(&text, "{\n");
    for (int i = 1; i <= MEMBERS; i++) text_print(&text, "\"é%06d\":[{}],%s", i, i % ROW ? "" : "\n");
    text_print(&text, "}");
    JsonDocument *document = json_parse("f", text.items, text.count, &(Error){0});
    int index = 0;
    JSON_EACH(member, json_root(document)) {
        Problems problems = {0};
        int column = 1 + index % ROW * WIDTH, line = 2 + index++ / ROW;
        json_report_key(member, &problems, PROBLEM_ERROR, "key");
        json_report(json_first(member), &problems, PROBLEM_ERROR, "inner");
        char *key = text_format("f:%d:%d: key", line, column),
             *inner = text_format("f:%d:%d: inner", line, column + 11);
        assert_string_equal(problems_message(&problems, 0), key);
        assert_string_equal(problems_message(&problems, 1), inner);
        free(key), free(inner), problems_deinit(&problems);
    }
    assert_int_equal(index, MEMBERS);
    json_destroy(document), array_deinit(&text);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(any_encoding_comments_and_trailing_commas_read_the_same),
        cmocka_unit_test(a_mistake_is_named_with_its_line_column_and_cause),
        cmocka_unit_test(random_damage_either_parses_or_is_placed),
        cmocka_unit_test(fields_report_type_range_and_spelling_at_their_place),
        cmocka_unit_test(a_number_with_few_places_is_written_as_printf_would),
        cmocka_unit_test(each_of_very_many_problems_is_placed),
        cmocka_unit_test(what_is_written_is_one_line_and_reads_back_exactly),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
