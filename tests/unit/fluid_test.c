// The rules of flow, against a plain flood from the sources.
#include "support/land.h"
#include "voxel/rules/fluid.h"

static const Region BASIN = {{0, 0, 0}, {13, 5, 13}};
enum { EDGE = 14, HEIGHT = 6, VOLUME = EDGE * HEIGHT * EDGE };

static BlockPos nth_block(int n) { return (BlockPos){n / EDGE / HEIGHT, n / EDGE % HEIGHT, n % EDGE}; }
static int index_of(BlockPos at) { return (int)((at.x * HEIGHT + at.y) * EDGE + at.z); }

static void pour(const Terrain *terrain, BlockPos at, int level, bool is_source, int levels[VOLUME]) {
    const BlockState *block = terrain_state(terrain, at);
    if (!region_holds(BASIN, at) || block->solid || block->source != is_source ||
        levels[index_of(at)] >= level)
        return;
    levels[index_of(at)] = level;
    pour(terrain, block_beside(at, FACE_DOWN), FLUID_FULL, false, levels);
    if (!is_source && !terrain_state(terrain, block_beside(at, FACE_DOWN))->solid) return;
    for (Face side = 0; side < FACE_COUNT; side++)
        if (face_axis(side) != 1) pour(terrain, block_beside(at, side), level - 2, false, levels);
}

static void settle_in_random_order(Terrain *terrain, Random *random) {
    for (bool moving = true; moving;) {
        moving = false;
        int start = random_between(random, 0, VOLUME - 1), stride = random_unit(random) < 0.5F ? 5 : 1171;
        for (int i = 0; i < VOLUME; i++) {
            BlockPos at = nth_block((start + i * stride) % VOLUME);
            moving |= terrain_set(terrain, at, fluid_next(terrain, at));
        }
    }
}

TEST(a_flow_settles_where_a_flood_from_its_sources_reaches_in_whatever_order_it_moves) {
    char *folder = test_folder_create();
    test_write(folder, "mod.json", "{\"id\": \"m\"}");
    test_write(folder, "blocks/oil.json",
               "{\"texture\": \"base:water\", \"liquid\": true, \"flow\": {\"drop\": 2}}");
    Content *content = test_content(folder, NULL);
    const StateId kinds[] = {
        test_block(content, "oil"),  content->air, content->air, content->air, test_block(content, "glass"),
        test_block(content, "glass")};
    Random random = test_seeded();
    Terrain terrain;
    land_init(&terrain, content, (BlockPos){0}, 1);
    int flowing = 0;
    for (int round = 0; round < 40; round++) {
        for (int i = 0; i < 100; i++)
            terrain_set(&terrain, random_block_in(&random, BASIN),
                        kinds[i ? random_between(&random, 1, 5) : 0]);
        settle_in_random_order(&terrain, &random);
        int levels[VOLUME] = {0};
        EACH_BLOCK(at, BASIN) pour(&terrain, at, FLUID_FULL, true, levels);
        EACH_BLOCK(at, BASIN) {
            const BlockState *block = terrain_state(&terrain, at);
            check(block->fluid_level == levels[index_of(at)], "round %d: %lld,%lld,%lld is at %d, not %d",
                  round, XYZ(at), block->fluid_level, levels[index_of(at)]);
            flowing += block->fluid && !block->source;
        }
    }
    assert_true(flowing > 1000);
    terrain_deinit(&terrain);
    content_destroy(content);
    test_folder_destroy(folder);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_flow_settles_where_a_flood_from_its_sources_reaches_in_whatever_order_it_moves),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
