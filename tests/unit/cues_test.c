// Reading cues/, sounds/ and music/.
#include "content/cue.h"
#include "support/workshop.h"

#define MANIFEST(id)                                                                                         \
    id "/mod.json", "{\"id\": \"" id "\", \"version\": \"1.0.0\", \"depends\": {\"base\": \"*\"}}"

TEST(a_cue_that_names_a_subject_comes_before_the_material_and_a_later_mod_before_an_earlier) {
    Workshop shop;
    workshop_init(&shop, FILES(MANIFEST("m"), "m/cues/ouch.json", "{\"on\": \"hurt\", \"sounds\": []}",
                               "m/cues/any_step.json",
                               "{\"on\": \"step\", \"sounds\": [\"base.sound.click\"]}", "m/cues/hollow.json",
                               "{\"on\": \"step\", \"sounds\": [], \"tags\": [\"base.tag.logs\"]}"));
    check_silent(&shop);
    const Content *content = shop.content;
    static const char *const STEPS[][2] = {{"log", "hollow"}, {"planks", "wood_step"}, {"air", "any_step"}};
    for (size_t i = 0; i < COUNT_OF(STEPS); i++) {
        Subject subject = {.block = &content->blocks[test_block(content, STEPS[i][0])]};
        assert_string_equal(cue_for(content, OCCASION_STEP, subject)->definition.name, STEPS[i][1]);
    }
    assert_string_equal(cue_for(content, OCCASION_HURT, (Subject){0})->definition.id, "m.cue.ouch");
    workshop_deinit(&shop);
}

TEST(mistakes_in_cues_and_damaged_files_are_reported_by_name) {
    Workshop shop;
    workshop_init(&shop, FILES(MANIFEST("a"), MANIFEST("b"), "a/cues/order.json",
                               "{\"sounds\": [], \"pitch\": [2, 1]}", "a/cues/sense.json",
                               "{\"sounds\": [], \"ambient\": {\"with\": [\"rian\"]}}", "b/cues/lost.json",
                               "{}", "b/sounds/text.ogg", "words", "b/music/text.flac", "words",
                               "b/music/cut.ogg", "OggS and no more"));
    check_said(&shop, "a/cues/order.json:1:25: expected the least first");
    check_said(&shop, "a/cues/sense.json:1:37:");
    check_said(&shop, "no sound \"lost\"");
    check_said(&shop, "b/sounds/text.ogg: not a WAV, Ogg or FLAC sound");
    check_said(&shop, "b/music/text.flac: not a WAV, Ogg or FLAC sound");
    check_said(&shop, "b/music/cut.ogg: the sound is damaged or cut short");
    check_order(&shop, "base b");
    workshop_deinit(&shop);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(
            a_cue_that_names_a_subject_comes_before_the_material_and_a_later_mod_before_an_earlier),
        cmocka_unit_test(mistakes_in_cues_and_damaged_files_are_reported_by_name),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
