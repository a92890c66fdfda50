// Features on their own, away from any land.
#include "support/test.h"
#include "worldgen/features.h"

enum { MIDDLE = FEATURE_MAX_REACH + 1, WIDE = 2 * MIDDLE + 1, TALL = FEATURE_MAX_HEIGHT + 18 };

static const char *const WOODS[] = {"oak",    "birch",  "pine",  "jungle", "acacia",
                                    "willow", "cherry", "maple", "palm"};
SHARE_BASE_CONTENT()

static FeatureBlocks grow(const char *name, uint64_t seed) {
    Error err;
    const Document *document = registry_find(&content->registries[KIND_FEATURE], "base", name, &err);
    check(document, "%s", err.message);
    return feature_blocks(content, document, seed);
}

static bool is(StateId state, const char *ending) {
    return text_ends_with(content->blocks[state].type->definition.name, ending);
}

TEST(every_tree_stands_on_its_foot_and_has_no_leaf_over_six_steps_from_a_log) {
    Random random = test_seeded();
    for (size_t round = 0; round < 10 * COUNT_OF(WOODS); round++) {
        FeatureBlocks tree = grow(WOODS[round % COUNT_OF(WOODS)], random_next(&random));
        uint8_t life[WIDE][TALL][WIDE] = {0}; // 7 in a log, and one less for each step away.
        int leaves = 0;
        for (size_t i = 0; i < tree.count; i++) {
            FeatureBlock at = tree.items[i];
            if (is(at.state, "log")) life[at.x + MIDDLE][at.y + 1][at.z + MIDDLE] = 7;
        }
        assert_int_equal(life[MIDDLE][1][MIDDLE], 7);
        for (int pass = 0; pass <= 6; pass++)
            for (size_t i = 0; i < tree.count; i++) {
                if (!is(tree.items[i].state, "leaves")) continue;
                int x = tree.items[i].x + MIDDLE, y = tree.items[i].y + 1, z = tree.items[i].z + MIDDLE;
                for (Face face = 0; face < FACE_COUNT; face++) {
                    int beside = life[x + face_step(face, 0)][y + face_step(face, 1)][z + face_step(face, 2)];
                    life[x][y][z] = (uint8_t)MAX(life[x][y][z], beside - 1);
                }
                check(pass < 6 || life[x][y][z], "a leaf of %s would decay", WOODS[round % COUNT_OF(WOODS)]);
                leaves += pass == 6;
            }
        assert_true(leaves > 30);
        array_deinit(&tree);
    }
}

static uint64_t fingerprint(const char *name, uint64_t seed) {
    FeatureBlocks tree = grow(name, seed);
    uint64_t hash = hash_bytes(tree.items, tree.count * sizeof *tree.items);
    array_deinit(&tree);
    return hash;
}

TEST(a_seed_gives_one_tree_and_other_seeds_give_others) {
    for (size_t wood = 0; wood < COUNT_OF(WOODS); wood++) {
        Map seen = {0};
        for (uint64_t seed = 0; seed < 20; seed++) {
            uint64_t hash = fingerprint(WOODS[wood], seed);
            map_insert(&seen, VALUE_KEY(hash));
        }
        check(seen.entries.count >= 19, "only %zu different %s trees", seen.entries.count, WOODS[wood]);
        assert_int_equal(fingerprint(WOODS[wood], 5), fingerprint(WOODS[wood], 5));
        map_deinit(&seen);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_tree_stands_on_its_foot_and_has_no_leaf_over_six_steps_from_a_log),
        cmocka_unit_test(a_seed_gives_one_tree_and_other_seeds_give_others),
    };
    return cmocka_run_group_tests(tests, set_up, tear_down);
}
