// Finding mods, ordering them, and skipping those that cannot load.
#include "support/workshop.h"

TEST(mods_load_after_those_they_name_and_otherwise_by_id) {
    Workshop shop;
    workshop_init(
        &shop,
        FILES("1/mod.json", "{\"id\": \"zinc\", \"version\": \"1.2\", \"optional\": {\"alloy\": \"*\"}}",
              "2/mod.json", "{\"id\": \"alloy\", \"depends\": {\"zinc\": \"^1\", \"base\": \"*\"}}",
              "3/mod.json", "{\"id\": \"cart\", \"optional\": {\"rail\": \"*\", \"absent\": \"*\"}}",
              "4/mod.json", "{\"id\": \"rail\"}"));
    check_silent(&shop);
    check_order(&shop, "zinc base alloy rail cart");
    workshop_deinit(&shop);
}

TEST(a_broken_file_is_placed_and_its_mod_and_dependents_are_skipped) {
    Workshop shop;
    workshop_init(&shop, FILES("ore/mod.json", "{\"id\": \"ore\"}", "ore/blocks/tin.json",
                               "{\n  \"hardness\": 1\n  \"solid\": true\n}", "ore/blocks/lead.json",
                               "{\"draw\": \"none\", \"drops\": \"tin\"}", "pipe/mod.json",
                               "{\"id\": \"pipe\", \"depends\": {\"ore\": \"*\"}}", "pump/mod.json",
                               "{\"id\": \"pump\", \"depends\": {\"pipe\": \"*\"}}", "rug/mod.json",
                               "{\"id\": \"rug\", \"optional\": {\"ore\": \"*\"}}"));
    check_said(&shop, "/ore/blocks/tin.json:3:3: ");
    check_said(&shop, "pipe is skipped: it needs ore");
    check_said(&shop, "pump is skipped: it needs pipe");
    assert_null(strstr(text_string(&shop.said), "lead.json"));
    check_order(&shop, "base rug");
    assert_null(content_find(shop.content, "ore.block.lead", &(Error){0}));
    workshop_deinit(&shop);
}

TEST(a_bad_manifest_a_missing_need_a_wrong_version_or_a_conflict_skips_only_that_mod) {
    static const char *const CASES[][2] = {
        {"{\"id\": \"m\"", "mod.json:1:1: "},
        {"[]", "expected an object"},
        {"{}", "\"id\" is missing"},
        {"{\"id\": \"My.Mod\"}", "mod.json:1:8: \"My.Mod\" is not a valid name"},
        {"{\"id\": \"m\", \"version\": \"one\"}", "expected a version"},
        {"{\"id\": \"m\", \"depends\": [\"base\"]}", "\"depends\" must be an object"},
        {"{\"id\": \"m\", \"depends\": {\"base\": \"newest\"}}", "expected a version range"},
        {"{\"id\": \"m\", \"depends\": {\"bsae\": \"*\"}}", "did you mean \"base\""},
        {"{\"id\": \"m\", \"depends\": {\"base\": \">=900\"}}", "needs base >=900"},
        {"{\"id\": \"m\", \"conflicts\": {\"base\": \"*\"}}", "conflicts with base"},
        {"{\"id\": \"m\", \"depends\": {\"m\": \"*\"}}", "m -> m"},
    };
    Workshop shop;
    workshop_init(&shop, FILES("good/mod.json", "{\"id\": \"good\"}"));
    for (size_t i = 0; i < COUNT_OF(CASES); i++) {
        test_write(shop.folder, "m/mod.json", CASES[i][0]);
        workshop_load(&shop);
        check_said(&shop, CASES[i][1]);
        check_order(&shop, "base good");
    }
    workshop_deinit(&shop);
}

TEST(a_conflict_with_a_mod_that_does_not_load_is_no_conflict) {
    Workshop shop;
    workshop_init(&shop, FILES("a/mod.json", "{\"id\": \"a\", \"conflicts\": {\"z\": \"*\"}}", "z/mod.json",
                               "{\"id\": \"z\", \"depends\": {\"absent\": \"*\"}}"));
    check_order(&shop, "a base");
    workshop_deinit(&shop);
}

TEST(mods_that_need_each_other_are_skipped_and_the_cycle_is_shown) {
    Workshop shop;
    workshop_init(&shop, FILES("a/mod.json", "{\"id\": \"a\", \"depends\": {\"hen\": \"*\"}}", "hen/mod.json",
                               "{\"id\": \"hen\", \"depends\": {\"egg\": \"*\"}}", "egg/mod.json",
                               "{\"id\": \"egg\", \"depends\": {\"hen\": \"*\"}}"));
    check_said(&shop, "hen -> egg -> hen");
    check_said(&shop, "a is skipped: it needs hen");
    check_order(&shop, "base");
    workshop_deinit(&shop);
}

TEST(of_two_copies_the_higher_version_loads) {
    Workshop shop;
    workshop_init(&shop,
                  FILES("a/mod.json", "{\"id\": \"gem\", \"version\": \"1.2\"}", "b/mod.json",
                        "{\"id\": \"gem\", \"version\": \"1.10\"}", "b/blocks/newest.json",
                        "{\"draw\": \"none\"}", "c/mod.json", "{\"id\": \"gem\", \"version\": \"1.9\"}"));
    check_order(&shop, "base gem");
    assert_true(test_block(shop.content, "gem.block.newest"));
    workshop_deinit(&shop);
}

TEST(an_unpacked_download_loads_as_one_mod) {
    Workshop shop;
    workshop_init(&shop, FILES("gem/gem-main/Mod.JSON", "\xEF\xBB\xBF{\"id\": \"gem\",}\r\n",
                               "gem/gem-main/blocks/._jade.json", "junk", "gem/gem-main/.git/config", "junk",
                               "gem/__MACOSX/gem-main/mod.json", "junk", "__MACOSX/gem/mod.json", "junk"));
    check_silent(&shop);
    check_order(&shop, "base gem");
    test_write(shop.folder, "notes/readme.txt", "");
    workshop_load(&shop);
    check_said(&shop, "/notes: not a mod");
    workshop_deinit(&shop);
}

TEST(files_are_found_in_any_letter_case_and_twins_are_an_error_naming_both) {
    Workshop shop;
    workshop_init(&shop, FILES("m/mod.json", "{\"id\": \"m\"}", "m/Blocks/Slate.JSON", "{}",
                               "m/Textures/Slate.PNG", NULL));
    check_silent(&shop);
    assert_true(shop.content->blocks[test_block(shop.content, "m.block.slate")].model.quads[0].texture);
    workshop_paint(&shop, "m/Textures/slate.png", 1, 1, (Color){0});
    workshop_load(&shop);
    check_said(&shop, "Textures/Slate.PNG");
    check_said(&shop, "Textures/slate.png");
    check_order(&shop, "base");
    workshop_deinit(&shop);
}

TEST(version_ranges_mean_what_their_header_says) {
    static const char *const INSIDE[] = {
        "*", "", "1", "1.2", "1.2.x", "=1.2.3", ">=1.2 <2", ">= 1.2, <= 1.2", ">1.1", "^1.1", "~1.2.1"};
    static const char *const OUTSIDE[] = {"1.3", "2", ">1.2.3", "<1.2.3", "^1.3", "^0.1", "~1.1", ">=1 <1.2"};
    static const char *const MALFORMED[] = {"one", ">", "=>1", "1.2.3.4", "1..2", "*1", "99999999999"};
    Version version;
    assert_true(version_parse("1.2.3-beta+7", &version));
    for (size_t i = 0; i < COUNT_OF(INSIDE); i++)
        check(version_in_range(version, INSIDE[i]) == RANGE_INSIDE, "%s", INSIDE[i]);
    for (size_t i = 0; i < COUNT_OF(OUTSIDE); i++)
        check(version_in_range(version, OUTSIDE[i]) == RANGE_OUTSIDE, "%s", OUTSIDE[i]);
    for (size_t i = 0; i < COUNT_OF(MALFORMED); i++) {
        check(version_in_range(version, MALFORMED[i]) == RANGE_MALFORMED, "%s", MALFORMED[i]);
        assert_false(version_parse(MALFORMED[i], &(Version){0}));
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(mods_load_after_those_they_name_and_otherwise_by_id),
        cmocka_unit_test(a_broken_file_is_placed_and_its_mod_and_dependents_are_skipped),
        cmocka_unit_test(a_bad_manifest_a_missing_need_a_wrong_version_or_a_conflict_skips_only_that_mod),
        cmocka_unit_test(a_conflict_with_a_mod_that_does_not_load_is_no_conflict),
        cmocka_unit_test(mods_that_need_each_other_are_skipped_and_the_cycle_is_shown),
        cmocka_unit_test(of_two_copies_the_higher_version_loads),
        cmocka_unit_test(an_unpacked_download_loads_as_one_mod),
        cmocka_unit_test(files_are_found_in_any_letter_case_and_twins_are_an_error_naming_both),
        cmocka_unit_test(version_ranges_mean_what_their_header_says),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
