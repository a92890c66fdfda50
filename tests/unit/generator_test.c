// Generators. Nothing here depends on how the land happens to look.
#include "support/land.h"
#include "worldgen/generator.h"
#include "worldgen/noise.h"

static Content *content;

static int set_up(__attribute__((unused)) void **unused) {
    content = test_content(NULL, NULL);
    return 0;
}

static int tear_down(__attribute__((unused)) void **unused) {
    content_destroy(content);
    return 0;
}

static Generator *preset(const char *name, uint64_t seed) {
    const Dimension *dimension = content->start_dimension;
    Problems problems = {0};
    GeneratorDesc desc = {content,
                          "base",
                          json_get(dimension->generators, name),
                          {dimension->bottom, dimension->height},
                          .seed = seed};
    Generator *generator = generator_create(&desc, &problems);
    check(generator, "%s", problems.last_error.message);
    return generator;
}

static Column *make(const Generator *generator, ColumnPos at) {
    Arena scratch = {0};
    Column *column = generator_column(generator, at, &scratch);
    arena_deinit(&scratch);
    return column;
}

// Unlit.
static Terrain generated(const Generator *generator, BlockPos middle, int radius) {
    Terrain terrain;
    terrain_init(&terrain, content, generator->shape);
    ColumnPos home = column_of(middle);
    for (ColumnPos at = {home.x - radius, 0}; at.x <= home.x + radius; at.x++)
        for (at.z = home.z - radius; at.z <= home.z + radius; at.z++)
            map_insert(&terrain.columns, VALUE_KEY(at))->pointer = make(generator, at);
    return terrain;
}

TEST(flat_is_grass_at_minus_one_on_dirt_and_stone_under_open_air) {
    Generator *generator = preset("flat", 1);
    Terrain terrain = generated(generator, (BlockPos){-FAR_AWAY, 0, 0}, 0);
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
    Generator *first = preset("default", 7), *second = preset("default", 7), *other = preset("default", 8);
    Column *columns[12];
    for (int i = 0; i < 12; i++) columns[i] = make(first, (ColumnPos){i - 6, i % 3});
    int differing = 0;
    for (int i = 11; i >= 0; i--) {
        Column *again = make(second, columns[i]->at), *stranger = make(other, columns[i]->at);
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

TEST(the_player_starts_on_dry_ground_with_room_to_stand) {
    Random random = test_seeded();
    for (int i = 0; i < 6; i++) {
        Generator *generator = preset("default", random_next(&random));
        BlockPos feet = generator->type->spawn(generator).feet;
        Terrain terrain = generated(generator, feet, 0);
        assert_true(terrain_state(&terrain, block_beside(feet, FACE_DOWN))->solid);
        assert_int_equal(terrain_block(&terrain, feet), content->air);
        assert_int_equal(terrain_block(&terrain, block_beside(feet, FACE_UP)), content->air);
        terrain_deinit(&terrain);
        generator_destroy(generator);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(flat_is_grass_at_minus_one_on_dirt_and_stone_under_open_air),
        cmocka_unit_test(a_column_depends_on_its_seed_and_place_and_not_on_what_was_made_before),
        cmocka_unit_test(noise_is_as_smooth_and_as_varied_far_out_as_at_the_origin),
        cmocka_unit_test(the_player_starts_on_dry_ground_with_room_to_stand),
    };
    return cmocka_run_group_tests(tests, set_up, tear_down);
}
