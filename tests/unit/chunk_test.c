// Packed chunks, against plain arrays.
#include "support/test.h"
#include "voxel/chunk.h"

static void check_holds(const Chunk *chunk, const StateId *expected) {
    StateId run[CHUNK_VOLUME];
    chunk_get_run(chunk, 0, 37, run);
    chunk_get_run(chunk, 37, CHUNK_VOLUME - 37, run + 37);
    for (int i = 0; i < CHUNK_VOLUME; i++)
        check(chunk_get(chunk, i) == expected[i] && run[i] == expected[i], "block %d at %d bits", i,
              chunk->bits);
}

TEST(packing_uses_the_narrowest_width_that_fits) {
    static const int WIDTHS[][2] = {{1, 0},  {2, 1},  {3, 2},   {4, 2},    {5, 4},
                                    {16, 4}, {17, 8}, {256, 8}, {257, 16}, {4096, 16}};
    for (size_t w = 0; w < COUNT_OF(WIDTHS); w++) {
        StateId states[CHUNK_VOLUME];
        for (int i = 0; i < CHUNK_VOLUME; i++) states[i] = (StateId)(70000 + i * 7 % WIDTHS[w][0] * 3);
        Chunk *chunk = chunk_pack(states);
        assert_int_equal(chunk->bits, WIDTHS[w][1]);
        check_holds(chunk, states);
        chunk_release(chunk);
    }
}

TEST(edits_at_every_width_match_an_array_and_leave_shared_copies_alone) {
    Random random = test_seeded();
    StateId states[CHUNK_VOLUME] = {0}, held_states[CHUNK_VOLUME];
    Chunk *chunk = chunk_uniform(0);
    for (int variety = 1; variety < 3000; variety += variety / 2 + 1) {
        Chunk *held = chunk_retain(chunk);
        memcpy(held_states, states, sizeof states);
        for (int i = 0; i < 600; i++) {
            int index = random_between(&random, 0, CHUNK_VOLUME - 1);
            chunk_set(&chunk, index, states[index] = (StateId)random_between(&random, 0, variety));
        }
        check_holds(chunk, states);
        check_holds(held, held_states);
        assert_false(chunk_equal(chunk, held));
        chunk_release(held);
    }
    assert_int_equal(chunk->bits, 16);
    chunk_release(chunk);
}

TEST(a_chunk_that_has_held_more_states_than_its_palette_can_sheds_the_old_ones) {
    StateId states[CHUNK_VOLUME] = {0};
    Chunk *chunk = chunk_uniform(0);
    for (StateId state = 1; state < 9000; state++)
        chunk_set(&chunk, (int)(state % 300), states[state % 300] = state);
    check_holds(chunk, states);
    chunk_release(chunk);
}

TEST(chunks_are_equal_by_their_blocks_and_not_their_palettes) {
    Chunk *plain = chunk_uniform(5), *worn = chunk_uniform(5);
    chunk_set(&worn, CHUNK_VOLUME - 1, 6);
    assert_false(chunk_equal(plain, worn));
    chunk_set(&worn, CHUNK_VOLUME - 1, 5);
    assert_true(chunk_equal(plain, worn));
    chunk_release(plain);
    chunk_release(worn);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(packing_uses_the_narrowest_width_that_fits),
        cmocka_unit_test(edits_at_every_width_match_an_array_and_leave_shared_copies_alone),
        cmocka_unit_test(a_chunk_that_has_held_more_states_than_its_palette_can_sheds_the_old_ones),
        cmocka_unit_test(chunks_are_equal_by_their_blocks_and_not_their_palettes),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
