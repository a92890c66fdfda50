// The base mod's own sounds, through the loopback device.
#include "support/ears.h"

SHARE_BASE_CONTENT()

static Ears *outdoors(void) {
    Ears *ears = ears_create(content, (BlockPos){8, 0, 8});
    ears->settings.volume.ambience = 1;
    return ears;
}

// From the player's feet.
static void build(Ears *ears, BlockPos from, BlockPos to, const char *id) {
    land_fill(&ears->client.mirror.terrain, (BlockPos){from.x + 8, from.y, from.z + 8},
              (BlockPos){to.x + 8, to.y, to.z + 8}, id);
}

static Heard settled(Ears *ears) {
    ears_hear(ears, 2.5F);
    return ears_hear(ears, 1);
}

// Whether that subtitle comes up within so long, after any earlier one has faded.
static bool comes(Ears *ears, const char *text, float seconds, Subtitle *line) {
    AudioFrame frame = {content, &ears->client, 0.5F, .paused = false};
    for (int i = 0; i < 8 + (int)(2 * seconds); i++) {
        audio_frame(ears->audio, &frame);
        if (i >= 8 && ears_find_subtitle(ears, text, line)) return true;
    }
    return false;
}

TEST(every_material_has_steps_and_every_solid_one_is_dug_broken_and_placed_with_variations) {
    const Registry *materials = &content->registries[KIND_MATERIAL];
    for (size_t i = 0; i < registry_count(materials); i++) {
        const Substance *material = registry_at(materials, i);
        bool liquid =
            text_equal(material->definition.name, "water") || text_equal(material->definition.name, "lava");
        for (int noise = 0; noise <= (liquid ? NOISE_STEP : NOISE_PLACE); noise++)
            check(material->cues[noise] && material->cues[noise]->clip_count > 1 &&
                      material->cues[noise]->subtitle,
                  "%s lacks noise %d", material->definition.id, noise);
    }
    for (Occasion occasion = 0; occasion < OCCASIONS; occasion++)
        check(cue_for(content, occasion, (Subject){0}), "no cue serves occasion %d", occasion);
}

TEST(every_happening_is_heard_and_cloth_is_duller_underfoot_than_gravel) {
    Ears *ears = ears_create(content, (BlockPos){0});
    for (HappeningKind kind = 0; kind < HAPPEN_CUE; kind++) {
        ears_raise(ears, (Happening){kind, .block = test_block(content, "planks"), .strength = 4},
                   vec3_of(0, 0, -2));
        Heard heard = ears_hear(ears, 0.25F);
        check(heard.loudest > 0.002F && heard.loudest < 0.5F, "happening %d: %g", kind, heard.loudest);
        audio_forget(ears->audio);
    }
    ears_raise(ears, (Happening){HAPPEN_STEP, .block = test_block(content, "wool"), .own = true},
               glms_vec3_zero());
    Heard cloth = ears_hear(ears, 0.5F);
    ears_raise(ears, (Happening){HAPPEN_STEP, .block = test_block(content, "gravel"), .own = true},
               glms_vec3_zero());
    assert_true(ears_hear(ears, 0.5F).highs > 2 * cloth.highs);
    ears_destroy(ears);
}

TEST(a_pond_and_a_pool_of_lava_are_heard_where_they_are) {
    Ears *ears = outdoors();
    Subtitle line = {0};
    assert_false(comes(ears, "base.heard.lapping", 1, &line));
    build(ears, (BlockPos){3, -2, -3}, (BlockPos){9, -1, 3}, "water");
    assert_true(comes(ears, "base.heard.lapping", 1, &line) && fabsf(line.bearing - 90) < 5);
    Heard pond = ears_hear(ears, 4);
    check(pond.right > 1.5F * pond.left, "%g and %g", pond.left, pond.right);
    build(ears, (BlockPos){3, -2, -3}, (BlockPos){9, -1, 3}, "stone");
    build(ears, (BlockPos){-6, -1, -1}, (BlockPos){-3, -1, 1}, "lava");
    assert_true(comes(ears, "base.heard.lava", 1, &line) && fabsf(line.bearing + 90) < 25);
    Heard lava = settled(ears);
    check(lava.left > 1.5F * lava.right, "%g and %g", lava.left, lava.right);
    ears_destroy(ears);
}

TEST(rain_is_duller_under_a_roof_and_does_not_reach_a_cave_where_water_drips) {
    Ears *ears = outdoors();
    Heard fair = settled(ears);
    ears->client.mirror.time.rain = 1;
    assert_true(settled(ears).level < 2 * fair.level); // Nothing falls in this climate.
    Column *column = terrain_column(&ears->client.mirror.terrain, (ColumnPos){0, 0});
    for (int corner = 0; corner < 4; corner++) column->climate[corner / 2][corner % 2].rainfall = 255;
    Heard open = settled(ears);
    build(ears, (BlockPos){-3, 0, -3}, (BlockPos){3, 3, 3}, "planks");
    build(ears, (BlockPos){-2, 0, -2}, (BlockPos){2, 2, 2}, "air");
    Heard roofed = settled(ears);
    check(open.level > 3 * fair.level && roofed.level > open.level / 8 && roofed.level < open.level * 0.6F &&
              roofed.highs < open.highs / 2,
          "levels %g, %g, %g; highs %g, %g", fair.level, open.level, roofed.level, open.highs, roofed.highs);
    Subtitle line = {0};
    assert_true(comes(ears, "base.heard.rain", 1, &line) && !line.has_bearing);
    assert_false(comes(ears, "base.heard.drip", 30, &line));
    build(ears, (BlockPos){-3, 3, -3}, (BlockPos){3, 14, 3}, "stone");
    assert_false(comes(ears, "base.heard.rain", 1, &line));
    assert_true(comes(ears, "base.heard.drip", 30, &line));
    ears_destroy(ears);
}

TEST(the_wind_grows_with_height) {
    float levels[2];
    for (int high = 0; high < 2; high++) {
        Ears *ears = outdoors();
        ears->client.camera.eye.offset.y += 120 * (float)high;
        levels[high] = settled(ears).level;
        ears_destroy(ears);
    }
    check(levels[0] > 0 && levels[1] > 3 * levels[0], "%g and %g", levels[0], levels[1]);
}

TEST(birds_sing_in_trees_by_day_and_crickets_in_grass_by_night) {
    Ears *ears = outdoors();
    Subtitle line = {0};
    assert_false(comes(ears, "base.heard.bird", 40, &line));
    build(ears, (BlockPos){-10, 4, -1}, (BlockPos){-8, 6, 1}, "leaves");
    build(ears, (BlockPos){1, -1, -4}, (BlockPos){6, -1, 4}, "grass");
    assert_true(comes(ears, "base.heard.bird", 40, &line) && fabsf(line.bearing + 90) < 10);
    assert_false(comes(ears, "base.heard.crickets", 1, &line));
    ears->client.mirror.time.ticks = DAY_TICKS;
    assert_true(comes(ears, "base.heard.crickets", 1, &line));
    assert_false(comes(ears, "base.heard.bird", 40, &line));
    ears_destroy(ears);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(
            every_material_has_steps_and_every_solid_one_is_dug_broken_and_placed_with_variations),
        cmocka_unit_test(every_happening_is_heard_and_cloth_is_duller_underfoot_than_gravel),
        cmocka_unit_test(a_pond_and_a_pool_of_lava_are_heard_where_they_are),
        cmocka_unit_test(rain_is_duller_under_a_roof_and_does_not_reach_a_cave_where_water_drips),
        cmocka_unit_test(the_wind_grows_with_height),
        cmocka_unit_test(birds_sing_in_trees_by_day_and_crickets_in_grass_by_night),
    };
    return cmocka_run_group_tests(tests, set_up, tear_down);
}
