// Generators. Nothing here depends on how the land happens to look.
#include "support/generated.h"
#include "worldgen/noise.h"

SHARE_BASE_CONTENT()

TEST(flat_is_grass_at_minus_one_on_dirt_and_stone_under_open_air) {
    Generator *generator = preset_generator(content, "flat", 1);
    Terrain terrain = generated_terrain(generator, (BlockPos){-FAR_AWAY, 0, 0}, 0);
    assert_true(shape_holds(terrain.shape, 255));
    for (int y = terrain.shape.bottom; y <= 255; y++) {
        const char *id = y >= 0 ? "air" : y == -1 ? "grass" : y > -5 ? "dirt" : "stone";
        assert_int_equal(terrain_block(&terrain, (BlockPos){-FAR_AWAY + (y & 15), y, 7}),
                         test_block(content, id));
    }
    assert_true(block_equal(generator->type->spawn(generator).feet, (BlockPos){0}));
    terrain_deinit(&terrain);
    generator_destroy(generator);
}

TEST(a_column_depends_on_its_seed_and_place_and_not_on_what_was_made_before) {
    Generator *first = preset_generator(content, "default", 7),
              *second = preset_generator(content, "default", 7),
              *other = preset_generator(content, "default", 8);
    Column *columns[12];
    for (int i = 0; i < 12; i++) columns[i] = generated_column(first, (ColumnPos){i - 6, i % 3});
    int differing = 0;
    for (int i = 11; i >= 0; i--) {
        Column *again = generated_column(second, columns[i]->at),
               *stranger = generated_column(other, columns[i]->at);
        assert_true(columns_hold_the_same_blocks(columns[i], again));
        differing += !columns_hold_the_same_blocks(columns[i], stranger);
        column_release(again), column_release(stranger), column_release(columns[i]);
    }
    assert_true(differing > 6);
    generator_destroy(first), generator_destroy(second), generator_destroy(other);
}

TEST(noise_is_as_smooth_and_as_varied_far_out_as_at_the_origin) {
    Noise noise = noise_field(3, 64);
    for (int64_t home = -FAR_AWAY; home <= FAR_AWAY; home += FAR_AWAY) {
        float least = 0, most = 0;
        int level_steps = 0;
        for (int64_t x = home - 2000; x < home + 2000; x++) {
            float here = noise_at(&noise, noise_point(x, home), 1),
                  next = noise_at(&noise, noise_point(x + 1, home), 1);
            assert_true(fabsf(here - next) < 0.1F && fabsf(here) < 1.2F);
            least = MIN(least, here), most = MAX(most, here), level_steps += here == next;
        }
        assert_true(least < -0.3F && most > 0.3F && level_steps < 10);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(flat_is_grass_at_minus_one_on_dirt_and_stone_under_open_air),
        cmocka_unit_test(a_column_depends_on_its_seed_and_place_and_not_on_what_was_made_before),
        cmocka_unit_test(noise_is_as_smooth_and_as_varied_far_out_as_at_the_origin),
    };
    return cmocka_run_group_tests(tests, set_up, tear_down);
}
