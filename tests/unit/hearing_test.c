// What the player hears of a mod's test signals, through the loopback device.
#include "support/ears.h"

enum { RATE = AUDIO_LOOPBACK_RATE, PIECE_SECONDS = 6 };
static const float SILENT = 1e-5F;

static const char *const FILES[][2] = {
    {"m/mod.json", "{\"id\": \"m\", \"version\": \"1.0.0\", \"depends\": {\"base\": \"*\"}}"},
    {"m/cues/tone.json", "{\"subtitle\": \"Hum\"}"},
    {"m/cues/burst.json", "{}"},
    {"m/cues/levels.json", "{}"},
    {"m/cues/varied.json", "{\"sounds\": [\"levels_1\"], \"pitch\": [0.5, 2], \"volume\": [0.5, 1]}"},
    {"m/cues/airy.json", "{\"sounds\": [\"burst\"], \"category\": \"ambience\"}"},
    {"m/cues/press.json", "{\"sounds\": [\"burst\"], \"on\": \"click\"}"},
    {"m/cues/tread.json", "{\"sounds\": [\"wide\"], \"on\": \"step\", \"blocks\": [\"felt\"]}"},
    {"m/cues/drone.json", "{\"ambient\": {}, \"blocks\": [\"hive\"], \"category\": \"effects\"}"},
    {"m/blocks/felt.json", "{\"texture\": \"base.texture.stone\"}"},
    {"m/blocks/hive.json", "{\"texture\": \"base.texture.stone\"}"},
};

static Content *content;

// A sine, or with no `hertz` a hiss.
static void write_signal(const char *folder, const char *path, float seconds, float hertz, float level,
                         int channels) {
    size_t length = (size_t)(seconds * RATE);
    float *samples = mem_alloc(length * (size_t)channels, sizeof *samples);
    Random random = {1};
    for (size_t i = 0; i < length * (size_t)channels; i++) {
        size_t frame = i / (size_t)channels;
        samples[i] = level * (hertz > 0 ? (float)cos((double)frame * 2 * GLM_PI * hertz / RATE)
                                        : 2 * random_unit(&random) - 1);
    }
    ears_write(folder, path, samples, length, channels);
    free(samples);
}

static int set_up(__attribute__((unused)) void **unused) {
    char *folder = test_folder_create();
    for (size_t i = 0; i < COUNT_OF(FILES); i++) test_write(folder, FILES[i][0], FILES[i][1]);
    write_signal(folder, "m/sounds/tone.flac", 2, 400, 0.5F, 1);
    write_signal(folder, "m/sounds/drone.ogg", 0.5F, 100, 0.5F, 1);
    write_signal(folder, "m/sounds/burst.wav", 0.1F, 0, 0.5F, 1);
    write_signal(folder, "m/sounds/wide.ogg", 0.1F, 400, 0.3F, 2);
    write_signal(folder, "m/sounds/levels_1.wav", 0.1F, 400, 0.1F, 1);
    write_signal(folder, "m/sounds/levels_2.wav", 0.1F, 400, 0.2F, 1);
    write_signal(folder, "m/sounds/levels_3.wav", 0.1F, 400, 0.4F, 1);
    write_signal(folder, "m/music/low.ogg", PIECE_SECONDS, 200, 0.4F, 1);
    write_signal(folder, "m/music/high.flac", 1, 800, 0.4F, 2);
    write_signal(folder, "m/patches/base/music/hearth.wav", 1, 3200, 0.4F, 1);
    content = test_content(folder, NULL);
    test_folder_destroy(folder);
    // Of the base mod's pieces, only the patched one is short enough to wait for.
    Music *music = content->music;
    int kept = 0;
    for (int i = 0; i < music->count; i++)
        if (strstr(music->pieces[i]->origin, "/m/")) music->pieces[kept++] = music->pieces[i];
    music->count = kept;
    return kept != 3;
}

static int tear_down(__attribute__((unused)) void **unused) { return content_destroy(content), 0; }

static Heard hear_cue(Ears *ears, const char *cue, Vec3 from_eye) {
    ears_play(ears, cue, from_eye);
    return ears_hear(ears, 0.25F);
}

static bool is_near(float value, float expected, float share) { return fabsf(value / expected - 1) <= share; }
static float hertz_of(Heard heard) { return heard.highs * RATE / (2 * GLM_PIf); }

TEST(a_sound_comes_from_its_side_and_changes_sides_as_the_player_turns) {
    Ears *ears = ears_create(content, (BlockPos){0});
    Heard east = hear_cue(ears, "tone", vec3_of(4, 0, 0));
    check(east.right > 2 * east.left && east.left > east.right / 50, "%g and %g", east.left, east.right);
    static const float YAWS[] = {90, 180};
    Heard turned[2];
    for (int i = 0; i < 2; i++) {
        ears->client.camera.yaw = YAWS[i];
        ears_hear(ears, EARS_FRAME);
        turned[i] = ears_hear(ears, 0.25F);
    }
    assert_true(is_near(turned[0].left, turned[0].right, 0.02F));
    assert_true(is_near(turned[1].left, east.right, 0.05F) && is_near(turned[1].right, east.left, 0.1F));
    ears_destroy(ears);
}

TEST(a_sound_fades_with_distance_and_is_gone_past_its_range) {
    Ears *ears = ears_create(content, (BlockPos){0});
    float before = INFINITY;
    for (int far = 2; far < 16; far += 4) {
        float level = hear_cue(ears, "burst", vec3_of(0, 0, (float)-far)).level;
        check(level > SILENT && level < before * 0.7F, "%g after %g, at %d", level, before, far);
        before = level;
    }
    assert_true(hear_cue(ears, "tone", vec3_of(0, 0, -17)).level < SILENT);
    assert_int_equal(audio_subtitles(ears->audio).count, 0);
    ears_destroy(ears);
}

TEST(a_stereo_footstep_has_a_place_and_fades) {
    Ears *ears = ears_create(content, (BlockPos){0});
    Happening step = {HAPPEN_STEP, .block = test_block(content, "felt")};
    ears_raise(ears, step, vec3_of(-2, 0, 0));
    Heard near = ears_hear(ears, 0.25F);
    ears_raise(ears, step, vec3_of(-10, 0, 0));
    Heard far = ears_hear(ears, 0.25F);
    assert_true(near.left > 2 * near.right && far.left > 2 * far.right && far.left < near.left / 3);
    assert_true(is_near(hertz_of(near), 400, 0.2F));
    ears_destroy(ears);
}

TEST(a_cue_uses_all_its_sounds_and_never_one_twice_running) {
    Ears *ears = ears_create(content, (BlockPos){0});
    float before = 0, least = INFINITY, most = 0;
    for (int i = 0; i < 20; i++) {
        float level = hear_cue(ears, "levels", vec3_of(0, 0, -2)).level;
        assert_false(is_near(before, level, 0.2F));
        before = level, least = MIN(least, level), most = MAX(most, level);
    }
    assert_true(is_near(most, 4 * least, 0.1F));
    least = INFINITY, most = 0;
    for (int i = 0; i < 20; i++) {
        float hertz = hertz_of(hear_cue(ears, "varied", vec3_of(0, 0, -2)));
        least = MIN(least, hertz), most = MAX(most, hertz);
    }
    check(least > 190 && least < 400 && most > 600 && most < 900, "from %g to %g Hz", least, most);
    ears_destroy(ears);
}

TEST(walking_over_a_far_wrap_sounds_as_walking_at_the_origin_does) {
    const BlockPos starts[2] = {{0}, {FAR_AWAY + CELL_HALF - 2, 0, -FAR_AWAY}};
    Ears *ears[2];
    for (int k = 0; k < 2; k++) {
        ears[k] = ears_create(content, starts[k]);
        BlockPos hive = {starts[k].x + 2, 0, starts[k].z + 3};
        land_fill(&ears[k]->client.mirror.terrain, hive, hive, "hive");
        ears_hear(ears[k], 1);
        ears_play(ears[k], "tone", vec3_of(3, 0, -2));
    }
    CellPos first = ears[1]->client.camera.eye.cell;
    for (int frame = 0; frame < 30; frame++) {
        Heard heard[2];
        for (int k = 0; k < 2; k++) {
            ears[k]->client.camera.eye = position_moved(ears[k]->client.camera.eye, vec3_of(0.125F, 0, 0));
            heard[k] = ears_hear(ears[k], EARS_FRAME);
        }
        check(heard[0].level > 0.01F && is_near(heard[1].left, heard[0].left, 0.01F) &&
                  is_near(heard[1].right, heard[0].right, 0.01F),
              "frame %d: %g, and far away %g", frame, heard[0].level, heard[1].level);
    }
    assert_false(cell_equal(first, ears[1]->client.camera.eye.cell));
    for (int k = 0; k < 2; k++) ears_destroy(ears[k]);
}

TEST(a_loop_turns_with_no_click_and_fades_when_its_block_goes) {
    Ears *ears = ears_create(content, (BlockPos){0});
    BlockPos hive = {0, 1, -2};
    land_fill(&ears->client.mirror.terrain, hive, hive, "hive");
    ears_hear(ears, 4);
    Heard heard = ears_hear(ears, 1.5F);
    float steepest_sine = heard.level * GLM_SQRT2f * 2 * GLM_PIf * 100 / RATE;
    check(heard.level > 0.01F && heard.steepest < 1.5F * steepest_sine, "%g, not %g", heard.steepest,
          steepest_sine);
    land_fill(&ears->client.mirror.terrain, hive, hive, "air");
    assert_true(ears_hear(ears, 5).steepest < 1.5F * steepest_sine);
    assert_true(ears_hear(ears, 0.5F).level < SILENT);
    ears_destroy(ears);
}

static float tail_in_room(int reach) {
    Ears *ears = ears_create(content, (BlockPos){8, 0, 8});
    Terrain *terrain = &ears->client.mirror.terrain;
    if (reach)
        land_fill(terrain, (BlockPos){7 - reach, 0, 7 - reach}, (BlockPos){9 + reach, reach + 1, 9 + reach},
                  "stone");
    land_fill(terrain, (BlockPos){8 - reach, 0, 8 - reach}, (BlockPos){8 + reach, reach, 8 + reach}, "air");
    ears_hear(ears, 1.5F);
    float direct = hear_cue(ears, "burst", vec3_of(0, 0, -1)).level;
    ears_hear(ears, 0.25F);
    float tail = ears_hear(ears, 0.5F).level / direct;
    ears_destroy(ears);
    return tail;
}

TEST(a_cavern_echoes_a_hut_hardly_does_and_a_field_does_not) {
    float field = tail_in_room(0), hut = tail_in_room(2), cavern = tail_in_room(12);
    check(field < 1e-4F && hut < cavern / 10 && cavern > 0.02F, "%g, %g and %g", field, hut, cavern);
}

TEST(under_water_sounds_lose_their_highs) {
    Ears *ears = ears_create(content, (BlockPos){0});
    Heard dry = hear_cue(ears, "burst", vec3_of(0, 0, -2));
    land_fill(&ears->client.mirror.terrain, (BlockPos){-1, 0, -1}, (BlockPos){1, 2, 1}, "water");
    Heard wet = hear_cue(ears, "burst", vec3_of(0, 0, -2));
    check(wet.level > dry.level / 20 && wet.highs < dry.highs / 4, "%g at %g Hz, from %g at %g Hz", wet.level,
          hertz_of(wet), dry.level, hertz_of(dry));
    ears_destroy(ears);
}

// With `volumes` for the master, and then in the order of Category.
static float level_of(Category category, const float volumes[CATEGORIES + 1]) {
    Ears *ears = ears_create(content, (BlockPos){0});
    Settings *settings = &ears->settings;
    audio_frame(ears->audio, &(AudioFrame){content, .client = NULL});
    settings->volume.master = volumes[0], settings->volume.effects = volumes[1];
    settings->volume.ambience = volumes[2], settings->volume.interface = volumes[3];
    settings->volume.music = volumes[4];
    if (category == CATEGORY_MUSIC) {
        audio_frame(ears->audio, &(AudioFrame){content, .client = NULL});
        ears_hear_stalled(ears, 3.25F);
    }
    if (category == CATEGORY_INTERFACE) audio_interface(ears->audio, OCCASION_CLICK);
    if (category <= CATEGORY_AMBIENCE) ears_play(ears, category ? "airy" : "burst", vec3_of(0, 0, -2));
    float level = ears_hear(ears, 0.1F).level;
    ears_destroy(ears);
    return level;
}

TEST(each_category_follows_its_own_volume_and_the_master) {
    for (Category category = 0; category < CATEGORIES; category++) {
        float volumes[CATEGORIES + 1] = {1}, *own = &volumes[category + 1];
        *own = 1;
        float full = level_of(category, volumes);
        *own = 0.5F;
        assert_true(full > 0.01F && is_near(level_of(category, volumes), full / 4, 0.02F));
        *own = 1, volumes[0] = 0.5F;
        assert_true(is_near(level_of(category, volumes), full / 4, 0.02F));
        for (int i = 0; i <= CATEGORIES; i++) volumes[i] = own != &volumes[i];
        check(level_of(category, volumes) < full / 50, "category %d", category);
    }
}

TEST(a_pause_holds_the_world_and_not_the_interface) {
    Ears *ears = ears_create(content, (BlockPos){0});
    float level = hear_cue(ears, "tone", vec3_of(0, 0, -2)).level;
    ears->paused = true;
    ears_hear(ears, EARS_FRAME);
    assert_true(ears_hear(ears, 8).level < SILENT);
    audio_interface(ears->audio, OCCASION_CLICK);
    assert_true(ears_hear(ears, 0.25F).level > 0.01F);
    ears->paused = false;
    assert_true(is_near(ears_hear(ears, 1.5F).level, level, 0.05F));
    audio_forget(ears->audio);
    ears_hear(ears, EARS_FRAME);
    assert_true(ears_hear(ears, 0.1F).level < SILENT);
    ears_destroy(ears);
}

TEST(a_din_does_not_keep_a_near_sound_from_being_heard) {
    Ears *ears = ears_create(content, (BlockPos){0});
    for (int frame = 0; frame < 12; frame++) {
        for (int i = 0; i < 200; i++)
            ears_play(ears, "tone", glms_vec3_scale(look_direction((float)i * 2, 0), 15.5F));
        ears_hear(ears, EARS_FRAME);
    }
    float din = ears_hear(ears, 0.25F).highs;
    assert_true(hear_cue(ears, "burst", vec3_of(0, 0, -1)).highs > 3 * din);
    ears_destroy(ears);
}

TEST(music_streams_with_no_gap_and_no_frames_and_each_piece_has_its_turn_after_a_long_silence) {
    Ears *ears = ears_create(content, (BlockPos){0});
    ears->settings.volume.music = 1;
    ears_hear(ears, EARS_FRAME);
    audio_forget(ears->audio);
    float sum = 0, heard[2 * RATE / 10];
    for (int piece = 0; piece < 3; piece++) {
        int tenths = 0;
        do audio_listen(ears->audio, heard, RATE / 10);
        while (fabsf(heard[RATE / 10]) + fabsf(heard[RATE / 10 + 10]) < 0.001F && ++tenths < 4000);
        check(piece ? tenths > 1400 && tenths < 4000 : tenths < 50, "a silence of %d tenths", tenths);
        Heard start = ears_hear_stalled(ears, 0.5F);
        sum += hertz_of(start);
        if (hertz_of(start) < 300) {
            Heard rest = ears_hear_stalled(ears, PIECE_SECONDS - 1);
            assert_true(rest.quietest > 0.95F * rest.loudest && rest.steepest < 1.5F * start.steepest);
        }
        ears_hear_stalled(ears, 1);
    }
    assert_true(is_near(sum, 200 + 800 + 3200, 0.02F));
    ears_destroy(ears);
}

TEST(a_subtitle_points_at_its_source_as_the_player_turns_and_needs_no_volume) {
    Ears *ears = ears_create(content, (BlockPos){0});
    ears->settings.volume.master = 0;
    ears_play(ears, "tone", vec3_of(4, -3, 0));
    Random random = test_seeded();
    Subtitle line = {0};
    for (int i = 0; i < 20; i++) {
        float yaw = ears->client.camera.yaw = (float)random_between(&random, -89, 269);
        ears->client.camera.pitch = (float)random_between(&random, -90, 90);
        ears_hear(ears, EARS_FRAME);
        assert_true(ears_find_subtitle(ears, "Hum", &line) && line.has_bearing && line.strength == 1);
        check(fabsf(line.bearing - (90 - yaw)) < 0.1F, "%g at a yaw of %g", line.bearing, yaw);
    }
    ears->settings.subtitles = false;
    assert_int_equal(audio_subtitles(ears->audio).count, 0);
    ears->settings.subtitles = true;
    ears_hear(ears, 1.5F);
    assert_true(ears_find_subtitle(ears, "Hum", &line) && line.strength < 1);
    ears_hear(ears, 1);
    assert_false(ears_find_subtitle(ears, "Hum", &line));
    ears_destroy(ears);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_sound_comes_from_its_side_and_changes_sides_as_the_player_turns),
        cmocka_unit_test(a_sound_fades_with_distance_and_is_gone_past_its_range),
        cmocka_unit_test(a_stereo_footstep_has_a_place_and_fades),
        cmocka_unit_test(a_cue_uses_all_its_sounds_and_never_one_twice_running),
        cmocka_unit_test(walking_over_a_far_wrap_sounds_as_walking_at_the_origin_does),
        cmocka_unit_test(a_loop_turns_with_no_click_and_fades_when_its_block_goes),
        cmocka_unit_test(a_cavern_echoes_a_hut_hardly_does_and_a_field_does_not),
        cmocka_unit_test(under_water_sounds_lose_their_highs),
        cmocka_unit_test(each_category_follows_its_own_volume_and_the_master),
        cmocka_unit_test(a_pause_holds_the_world_and_not_the_interface),
        cmocka_unit_test(a_din_does_not_keep_a_near_sound_from_being_heard),
        cmocka_unit_test(
            music_streams_with_no_gap_and_no_frames_and_each_piece_has_its_turn_after_a_long_silence),
        cmocka_unit_test(a_subtitle_points_at_its_source_as_the_player_turns_and_needs_no_volume),
    };
    return cmocka_run_group_tests(tests, set_up, tear_down);
}
