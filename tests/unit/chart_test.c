#include "protocol/chart.h"

#include "support/test.h"

// Each sample differs from the one before with a chance of one in `calm`.
static void make_tile(Random *random, int calm, ChartTile *tile) {
    ChartSample sample = {0};
    for (int i = 0; i < CHART_AREA; i++) {
        if (!random_between(random, 0, calm - 1))
            sample.color = (uint16_t)random_between(random, 0, UINT16_MAX);
        if (!random_between(random, 0, calm - 1))
            sample.height = (int16_t)random_between(random, 0, UINT16_MAX);
        if (!random_between(random, 0, calm - 1))
            sample.depth = (uint16_t)random_between(random, 0, CHART_MOST_DEPTH);
        tile->samples[i] = sample;
    }
}

TEST(a_tile_reads_back_as_it_was_written_and_a_plain_one_is_short) {
    Random random = test_seeded();
    for (int calm = 1; calm <= 1 << 20; calm *= 4) {
        ChartTile tile, read;
        make_tile(&random, calm, &tile);
        char *text = chart_tile_encode(&tile);
        assert_true(chart_tile_decode(text, &read));
        assert_memory_equal(&tile, &read, sizeof tile);
        check(calm < CHART_AREA || strlen(text) < 200, "%zu bytes for a plain tile", strlen(text));
        free(text);
    }
}

TEST(a_damaged_tile_is_read_safely_and_one_that_is_cut_short_is_unexplored) {
    static const ChartTile UNEXPLORED = {0};
    Random random = test_seeded();
    ChartTile tile;
    make_tile(&random, 30, &tile);
    char *text = chart_tile_encode(&tile);
    for (int i = 0; i < 200; i++) {
        char *damaged = mem_copy_text(text),
             *at = damaged + random_between(&random, 0, (int)strlen(text) - 1);
        *at = (char)(i % 2 ? random_between(&random, 0, 255) : 0);
        bool ok = chart_tile_decode(damaged, &tile);
        assert_true(*at || !ok);
        if (!ok) assert_memory_equal(&tile, &UNEXPLORED, sizeof tile);
        free(damaged);
    }
    free(text);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_tile_reads_back_as_it_was_written_and_a_plain_one_is_short),
        cmocka_unit_test(a_damaged_tile_is_read_safely_and_one_that_is_cut_short_is_unexplored),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
