// The overworld as the base mod has it: what must hold on any seed, near the origin and far from it.
#include "support/generated.h"
#include "voxel/rules/edit_plan.h"
#include "voxel/rules/fluid.h"
#include "worldgen/wilds/wilds.h"

static const BlockPos HOMES[] = {{0, 0, 0}, {FAR_AWAY, 0, -FAR_AWAY}};
static Content *content;
static Generator *generator;
static const Wilds *wilds;

static int set_up(__attribute__((unused)) void **unused) {
    Random random = test_seeded();
    content = test_content(NULL, NULL);
    generator = preset_generator(content, "default", random_next(&random));
    wilds = (const Wilds *)generator;
    return 0;
}

static int tear_down(__attribute__((unused)) void **unused) {
    generator_destroy(generator);
    content_destroy(content);
    return 0;
}

static const char *id_at(Kind kind, size_t index) {
    return ((const Definition *)registry_at(&content->registries[kind], index))->id;
}

static bool is_fed(const Terrain *terrain, BlockPos leaf) {
    const Decay *decay = terrain_state(terrain, leaf)->decay;
    for (int reach = 1; reach <= decay->reach; reach++)
        EACH_BLOCK(at, region_grown((Region){leaf, leaf}, reach)) {
            const BlockState *block = terrain_state(terrain, at);
            if (block->type && content_has_tag(decay->without, &block->type->definition)) return true;
        }
    return false;
}

static void check_block_at_rest(const Terrain *terrain, BlockPos at, const BlockState *block) {
    const char *id = content_block_id(content, block->id);
    const BlockState *below = terrain_state(terrain, block_beside(at, FACE_DOWN));
    for (Face face = 0; block->fluid && face <= FACE_COUNT; face++) {
        BlockPos near = face == FACE_COUNT ? at : block_beside(at, face);
        check(fluid_next(terrain, near) == terrain_block(terrain, near), "%s would flow at %lld,%lld,%lld",
              id, XYZ(near));
    }
    check(!block->falls || !below->replaceable, "%s would fall at %lld,%lld,%lld", id, XYZ(at));
    check(block->support == FACE_NONE ||
              block_supports(terrain_state(terrain, block_beside(at, block->support)), block),
          "nothing holds the %s at %lld,%lld,%lld", id, XYZ(at));
    check(!block->decay || (at.y & 3) || is_fed(terrain, at), "%s would wither at %lld,%lld,%lld", id,
          XYZ(at));
}

// Looks at one column, and so at all four of its borders.
static void check_at_rest(BlockPos middle) {
    Terrain terrain = generated_terrain(generator, middle, 1);
    const Column *column = terrain_column(&terrain, column_of(middle));
    BlockPos corner = generated_region(generator, middle, 0).min;
    for (int section = 0; section < column->section_count; section++)
        for (int i = 0; i < CHUNK_VOLUME; i++) {
            const BlockState *block = &content->blocks[chunk_get(column->sections[section].blocks, i)];
            BlockPos at = {corner.x + (i >> 8), corner.y + section * CHUNK_EDGE + (i >> 4 & 15),
                           corner.z + (i & 15)};
            check(at.y > corner.y || block->hardness < 0, "there is a way out at %lld,%lld,%lld", XYZ(at));
            if (block->fluid || block->falls || block->decay || block->support != FACE_NONE)
                check_block_at_rest(&terrain, at, block);
        }
    terrain_deinit(&terrain);
}

// The rooms of dungeons are structures too, which have no chance of standing in the open.
static bool is_wild(const Document *file) {
    Json chance = json_get(file->json, "chance");
    return !json_exists(chance) || json_number(chance) > 0;
}

TEST(every_biome_and_structure_can_be_found_and_is_at_rest) {
    static const Kind KINDS[] = {KIND_BIOME, KIND_STRUCTURE};
    assert_true(registry_count(&content->registries[KIND_BIOME]) >= 12);
    for (size_t home = 0; home < COUNT_OF(HOMES); home++)
        for (size_t kind = 0; kind < COUNT_OF(KINDS); kind++)
            for (size_t i = 0; i < registry_count(&content->registries[KINDS[kind]]); i++)
                if (is_wild(registry_at(&content->registries[KINDS[kind]], i)))
                    check_at_rest(generated_place(generator, id_at(KINDS[kind], i), HOMES[home]));
}

TEST(waterfalls_have_settled) {
    int found = 0;
    for (int plot = 0; found < 8; plot++) {
        check(plot < 10000, "there are hardly any waterfalls");
        Fall fall;
        if (!fall_in_plot(wilds, plot % 100, plot / 100, &fall)) continue;
        BlockPos lip = {fall.x + face_step(fall.inward, 0) * (fall.depth - 1), fall.lip - 1,
                        fall.z + face_step(fall.inward, 2) * (fall.depth - 1)};
        Terrain terrain = generated_terrain(generator, lip, 0);
        assert_true(terrain_state(&terrain, lip)->liquid && !terrain_state(&terrain, lip)->source);
        terrain_deinit(&terrain);
        check_at_rest(lip);
        found++;
    }
}

TEST(the_coarse_sampler_agrees_with_the_blocks) {
    Random random = test_seeded();
    int agreed = 0, tried = 0;
    for (int i = 0; i < 40; i++) {
        BlockPos at = random_block_in(&random, region_grown((Region){HOMES[i % 2], HOMES[i % 2]}, 3000));
        Terrain terrain = generated_terrain(generator, at, 0);
        for (int n = 0; n < CHUNK_EDGE; n++, tried++) {
            BlockPos spot = {(at.x & ~15) + n, 0, (at.z & ~15) + n};
            Surface surface = generator->type->sample(generator, spot.x, spot.z);
            spot.y = surface.y;
            agreed += terrain_block(&terrain, spot) == surface.block &&
                      !terrain_state(&terrain, block_beside(spot, FACE_UP))->opaque;
        }
        terrain_deinit(&terrain);
    }
    check(agreed > tried * 93 / 100, "%d of %d", agreed,
          tried); // The rest are under trunks, rocks and ruins.
}

typedef struct {
    int64_t x, z;
} Ford;

// Floods outward over the water, two blocks at a time.
static bool reaches_the_sea(Ford from) {
    Map seen = {0};
    map_insert(&seen, VALUE_KEY(from));
    bool reached = false;
    for (size_t next = 0; next < seen.entries.count && !reached; next++)
        for (int i = 0; i < 9; i++) {
            Ford at = *(const Ford *)seen.entries.items[next].key;
            at = (Ford){at.x + (i / 3 - 1) * 2, at.z + (i % 3 - 1) * 2};
            if (map_find(&seen, VALUE_KEY(at))) continue;
            Land land = land_at(wilds, at.x, at.z);
            if (land.height < (float)wilds->sea_level - 1) map_insert(&seen, VALUE_KEY(at));
            reached |= land.biome->layer == LAYER_SEA;
        }
    map_deinit(&seen);
    return reached;
}

TEST(rivers_reach_the_sea) {
    Random random = test_seeded();
    for (int found = 0; found < 6;) {
        BlockPos at =
            random_block_in(&random, region_grown((Region){HOMES[found % 2], HOMES[found % 2]}, 9000));
        Land land = land_at(wilds, at.x, at.z);
        if (land.bank > -3 || land.inland < 120) continue;
        check(reaches_the_sea((Ford){at.x, at.z}), "the river at %lld,%lld,%lld is landlocked", XYZ(at));
        found++;
    }
}

TEST(far_out_there_is_as_much_sea_and_mountain_and_overhang_as_at_the_origin) {
    for (size_t home = 0; home < COUNT_OF(HOMES); home++) {
        int sea = 0, snowy_peaks = 0, overhangs = 0, caves = 0;
        for (int i = 0; i < 10000; i++) {
            Line line = line_at(wilds, HOMES[home].x + i / 100 * 211, HOMES[home].z + i % 100 * 211);
            sea += line.biome->layer == LAYER_SEA;
            snowy_peaks += line.top > 80 && line.snowy;
            caves += line.hollow_count > 0;
            overhangs += line.hollow_count && line.hollows[line.hollow_count - 1].layer == LAYER_LAND;
        }
        assert_in_range(sea, 2000, 3800);
        assert_in_range(snowy_peaks, 50, 800);
        assert_in_range(overhangs, 50, 800);
        assert_in_range(caves, 4000, 8000);
    }
}

TEST(tints_blend_from_one_biome_into_the_next) {
    int least = 255, most = 0;
    for (int64_t x = 0; x < 8000; x += 2) {
        int here = generator->type->climate(generator, x, 0).tints[TINT_GRASS][0];
        assert_true(abs(here - generator->type->climate(generator, x + 2, 0).tints[TINT_GRASS][0]) <= 12);
        least = MIN(least, here), most = MAX(most, here);
    }
    assert_true(most - least > 40);
}

TEST(ores_keep_to_their_depths) {
    StateId diamond = test_block(content, "diamond_ore"), coal = test_block(content, "coal_ore");
    int diamonds = 0, coals = 0;
    Terrain terrain = generated_terrain(generator, HOMES[1], 2);
    EACH_BLOCK(at, generated_region(generator, HOMES[1], 2)) {
        StateId state = terrain_block(&terrain, at);
        diamonds += state == diamond, coals += state == coal;
        assert_false((state == diamond && at.y > -84) || (state == coal && at.y < -64));
    }
    assert_true(diamonds > 0 && coals > diamonds);
    terrain_deinit(&terrain);
}

TEST(the_start_is_dry_and_open_with_a_view_and_a_ruin_near) {
    Random random = test_seeded();
    for (int i = 0; i < 10; i++) {
        Generator *world = preset_generator(content, "default", random_next(&random));
        Spawn start = world->type->spawn(world);
        Terrain terrain = generated_terrain(world, start.feet, 1);
        assert_true(terrain_state(&terrain, block_beside(start.feet, FACE_DOWN))->opaque);
        for (BlockPos at = start.feet; shape_holds(world->shape, at.y); at.y++)
            assert_int_equal(terrain_block(&terrain, at), content->air);
        Vec3 ahead = look_direction(start.yaw, 0);
        for (int step = 1; step < CHUNK_EDGE; step++) {
            BlockPos seen = {start.feet.x + (int)(ahead.x * (float)step), start.feet.y + 1,
                             start.feet.z + (int)(ahead.z * (float)step)};
            assert_false(terrain_state(&terrain, seen)->solid);
        }
        BlockPos tower = generated_place(world, "base.structure.watchtower", start.feet);
        assert_in_range(MAX(llabs(tower.x - start.feet.x), llabs(tower.z - start.feet.z)), 20, 80);
        terrain_deinit(&terrain);
        generator_destroy(world);
    }
}

TEST(locate_finds_the_nearest_of_all_and_the_one_that_is_unique_from_anywhere) {
    Random random = test_seeded();
    const WildStructure *kind = wilds->structures;
    while (!text_equal(kind->habitat.definition->name, "cottage")) kind++;
    for (int round = 0; round < 6; round++) {
        BlockPos from = random_block_in(&random, region_grown((Region){0}, 1000)), at;
        double nearest = INFINITY;
        for (int plot = 0; plot < 31 * 31; plot++)
            if (site_in_plot(wilds, kind, plot / 31 - 15, plot % 31 - 15, &at))
                nearest = MIN(nearest, hypot((double)(at.x - from.x), (double)(at.z - from.z)));
        at = generated_place(generator, "base.structure.cottage", from);
        assert_true(hypot((double)(at.x - from.x), (double)(at.z - from.z)) == nearest);
    }
    assert_true(block_equal(generated_place(generator, "base.structure.tide_temple", HOMES[0]),
                            generated_place(generator, "base.structure.tide_temple", HOMES[1])));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_biome_and_structure_can_be_found_and_is_at_rest),
        cmocka_unit_test(waterfalls_have_settled),
        cmocka_unit_test(the_coarse_sampler_agrees_with_the_blocks),
        cmocka_unit_test(rivers_reach_the_sea),
        cmocka_unit_test(far_out_there_is_as_much_sea_and_mountain_and_overhang_as_at_the_origin),
        cmocka_unit_test(tints_blend_from_one_biome_into_the_next),
        cmocka_unit_test(ores_keep_to_their_depths),
        cmocka_unit_test(the_start_is_dry_and_open_with_a_view_and_a_ruin_near),
        cmocka_unit_test(locate_finds_the_nearest_of_all_and_the_one_that_is_unique_from_anywhere),
    };
    return cmocka_run_group_tests(tests, set_up, tear_down);
}
