// The console's words, object paths and replies.
#include "content/commands.h"
#include "protocol/path.h"
#include "protocol/reply.h"
#include "support/land.h"

TEST(a_line_splits_at_spaces_outside_quotes_up_to_a_comment) {
    static const char *const EXPECTED[] = {"bind", "a#b", "say \"hi\" # \\", "", "C:\\x"};
    Words words;
    Error err;
    assert_true(words_init(&words, "  bind\ta#b \"say \\\"hi\\\" # \\\\\" \"\" C:\\x # \"rest", &err));
    assert_int_equal(words.count, COUNT_OF(EXPECTED));
    for (size_t i = 0; i < COUNT_OF(EXPECTED); i++) assert_string_equal(words.items[i], EXPECTED[i]);
    words_deinit(&words);
    assert_false(words_init(&words, "say \"oops", &err));
    check_contains(err.message, "closing double quote");
    words_deinit(&words);
    char many[2 * COMMAND_MAX_WORDS + 1] = "";
    for (size_t i = 0; i < COMMAND_MAX_WORDS; i++) many[2 * i] = 'a', many[2 * i + 1] = ' ';
    assert_false(words_init(&words, many, &err));
    check_contains(err.message, "at most 127 words");
    words_deinit(&words);
}

TEST(joined_words_split_the_same_way_again) {
    Random random = test_seeded();
    for (int round = 0; round < 3000; round++) {
        char letters[4][5] = {0};
        Words words = {.items = {letters[0], letters[1], letters[2], letters[3]}, .count = 4}, again;
        for (int i = 0; i < 16; i++) letters[i / 4][i % 4] = "ab \t\"\\#"[random_between(&random, 0, 7)];
        Text line = {0};
        words_join(&words, 0, &line);
        check(words_init(&again, text_string(&line), &(Error){0}) && again.count == 4, "%s",
              text_string(&line));
        for (int i = 0; i < 4; i++) assert_string_equal(again.items[i], letters[i]);
        words_deinit(&again);
        array_deinit(&line);
    }
}

TEST(the_wrong_number_of_arguments_says_what_was_expected) {
    const CommandInfo give = {"give", "ITEM [COUNT]", ""}, as = {"as", "NAME COMMAND...", ""};
    Error err;
    for (size_t count = 1; count <= 5; count++) {
        assert_int_equal(command_check(&as, &(Words){.count = count}, &err), count >= 3);
        assert_int_equal(command_check(&give, &(Words){.count = count}, &err), count == 2 || count == 3);
    }
    assert_string_equal(err.message, "expected: give ITEM [COUNT]");
}

static ObjectPath parsed(const char *text) {
    ObjectPath path;
    Error err;
    check(path_parse(text, position_at((BlockPos){FAR_AWAY, 10, -1}, vec3_of(0.25F, 0, 0.5F)), &path, &err),
          "%s", err.message);
    return path;
}

TEST(a_place_is_a_whole_block_and_a_fraction_however_far_out) {
    static const struct {
        const char *text;
        BlockPos block;
        float within[3];
    } CASES[] = {
        {"10,64,-3", {10, 64, -3}, {0, 0, 0}},
        {"-0.25, .5, +1e2", {-1, 0, 100}, {0.75F, 0.5F, 0}},
        {"100000000000.001,0,-100000000000.25", {FAR_AWAY, 0, -FAR_AWAY - 1}, {0.001F, 0, 0.75F}},
        {"~", {FAR_AWAY, 10, -1}, {0.25F, 0, 0.5F}},
        {"~-0.5,~-1,~3", {FAR_AWAY - 1, 9, 2}, {0.75F, 0, 0.5F}},
        {"-0.000000001,0,0", {-1, 0, 0}, {0.99999994F, 0, 0}},
    };
    for (size_t i = 0; i < COUNT_OF(CASES); i++) {
        ObjectPath path = parsed(CASES[i].text);
        check(block_equal(path.block, CASES[i].block) && !*path.ref && !*path.world, "%s", CASES[i].text);
        for (int axis = 0; axis < 3; axis++)
            check(path.within.raw[axis] == CASES[i].within[axis], "%s", CASES[i].text);
    }
}

TEST(a_full_path_reads_back_as_it_was_written) {
    const char *world = "/base.dimension.overworld/surface";
    BlockPos at = {-WORLD_LIMIT, -5, FAR_AWAY + 1};
    char *of_block = path_of_block(world, at), *of_entity = path_of_entity(world, "item_7");
    ObjectPath block = parsed(of_block), entity = parsed(of_entity);
    assert_true(block_equal(block.block, at) && text_equal(block.world, world));
    assert_true(text_equal(entity.ref, "item_7") && text_equal(entity.world, world));
    free(of_block), free(of_entity);
}

TEST(a_wrong_path_says_what_was_expected) {
    static const char *const WRONG[] = {
        "",        "1,2",    "1,2,3,4", "1,,3",     "1,2,",      "a,b,c",
        "nan,0,0", "~~,0,0", "~3",      "0,9000,0", "1e300,0,0", "99999999999999999999,0,0",
        "/",       "/a/b",   "/a/b/",   "/a/b/c/d", "///1,2,3",  "/a//x"};
    for (size_t i = 0; i < COUNT_OF(WRONG); i++) {
        Error err;
        ObjectPath path;
        check(!path_parse(WRONG[i], (Position){0}, &path, &err), "accepted %s", WRONG[i]);
        check_contains(err.message, "expected");
    }
}

TEST(a_failure_replaces_a_half_written_reply) {
    static const char *const EXPECTED[] = {"{\"ok\":true,\"changed\":3}",
                                           "{\"ok\":false,\"error\":\"no \\\"x\\\"\\u000a\"}"};
    for (int fails = 0; fails < 2; fails++) {
        JsonWriter reply = reply_begin();
        json_write_integer(&reply, "changed", 3);
        char *line = reply_finish(&reply, fails ? &(Error){"no \"x\"\n"} : NULL);
        assert_string_equal(line, EXPECTED[fails]);
        free(line);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_line_splits_at_spaces_outside_quotes_up_to_a_comment),
        cmocka_unit_test(joined_words_split_the_same_way_again),
        cmocka_unit_test(the_wrong_number_of_arguments_says_what_was_expected),
        cmocka_unit_test(a_place_is_a_whole_block_and_a_fraction_however_far_out),
        cmocka_unit_test(a_full_path_reads_back_as_it_was_written),
        cmocka_unit_test(a_wrong_path_says_what_was_expected),
        cmocka_unit_test(a_failure_replaces_a_half_written_reply),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
