// Long play leaves nothing behind. With SOAK set this is `make soak`, and otherwise a sample of it.
#include <glad/gl.h>

#include "soak/census.h"
#include "soak/outing.h"

enum { BOTS = 5, FLIGHT_SECONDS = 50, LEAST_OUTINGS = 7 * OUTING_WORLDS, LEAST_BLOCKS = 100000 };

static double travelled(Crew *crew) {
    double sum = 0;
    CREW_EACH(member, crew) sum += member->travelled;
    return sum;
}

static void print_census(Crew *crew, Census census) {
    printf("%4.2f days, %5.1f km, %5d frames: %7.2f MB of heap", (double)crew->ticks / DAY_TICKS,
           travelled(crew) / 1000, (int)crew->app.frames, (double)census.held[HELD_HEAP] / (1 << 20));
    for (Held kind = HELD_BUFFERS; kind < HELD_KINDS; kind++)
        if (census.held[kind]) printf(", %d %s", (int)census.held[kind], HELD_NAMES[kind]);
    printf("\n"), fflush(stdout);
}

TEST(a_day_and_a_hundred_kilometres_leave_nothing_behind) {
    Crew *crew = crew_create("default", BOTS);
    Outings outings = outings_begin(crew);
    Censuses censuses = {0};
    while (outings.made < LEAST_OUTINGS || crew->ticks < DAY_TICKS || travelled(crew) < LEAST_BLOCKS) {
        outing_make(&outings, FLIGHT_SECONDS);
        array_push(&censuses, census_take());
        print_census(crew, censuses.items[censuses.count - 1]);
    }
    crew_destroy(crew);
    int growing = 0;
    for (Held kind = 0; kind < HELD_KINDS; kind++) {
        Trend trend = census_trend(&censuses, kind, OUTING_WORLDS);
        bool level = census_levels_off(&censuses, kind, OUTING_WORLDS);
        printf("%-13s %s: %+lld in a usual %d outings, and %+lld over the second half\n", HELD_NAMES[kind],
               level ? "level" : "KEEPS GROWING", (long long)trend.usual, OUTING_WORLDS,
               (long long)trend.whole);
        growing += !level;
    }
    array_deinit(&censuses);
    assert_int_equal(growing, 0);
}

TEST(short_outings_make_no_more_objects_and_the_census_sees_one_that_is_left) {
    enum { BYTES = 8 << 20 };
    Crew *crew = crew_create("flat", 2);
    Outings outings = outings_begin(crew);
    outing_make(&outings, 1);
    Census first = census_take();
    outing_make(&outings, 1);
    Census second = census_take();
    check(travelled(crew) > 50, "they went only %g blocks", travelled(crew));
    for (Held kind = HELD_BUFFERS; kind < HELD_KINDS; kind++)
        check(second.held[kind] <= first.held[kind], "there are more %s", HELD_NAMES[kind]);

    GLuint buffer = 0;
    glGenBuffers(1, &buffer), glBindBuffer(GL_ARRAY_BUFFER, buffer);
    void *block = mem_alloc(1, BYTES);
    Census third = census_take();
    glDeleteBuffers(1, &buffer), free(block);
    assert_int_equal(third.held[HELD_BUFFERS], second.held[HELD_BUFFERS] + 1);
    check(third.held[HELD_HEAP] > second.held[HELD_HEAP] + BYTES / 2, "the heap is not measured");
    crew_destroy(crew);
}

// It starts at `base`, gains `steady` in every outing, and `step` once, at the outing `when`.
static bool levels_off(Held kind, int64_t base, int64_t steady, int64_t step, int when) {
    Censuses all = {0};
    for (int i = 0; i < LEAST_OUTINGS; i++) {
        Census census = {0};
        census.held[kind] = base + base / 10 * (i % OUTING_WORLDS) + steady * i + (i >= when ? step : 0);
        array_push(&all, census);
    }
    bool level = census_levels_off(&all, kind, OUTING_WORLDS);
    array_deinit(&all);
    return level;
}

TEST(a_leak_is_told_from_a_pool_that_fills) {
    enum { MB = 1 << 20, LATE = LEAST_OUTINGS - 5 };
    assert_true(levels_off(HELD_HEAP, 200LL * MB, 0, 100LL * MB, 4));
    assert_true(levels_off(HELD_HEAP, 200LL * MB, 0, 4LL * MB, LATE));
    assert_false(levels_off(HELD_HEAP, 200LL * MB, MB / 10, 0, 0));
    assert_false(levels_off(HELD_HEAP, 200LL * MB, 0, 16LL * MB, LATE));
    assert_true(levels_off(HELD_BUFFERS, 20, 0, 1, LATE));
    assert_false(levels_off(HELD_BUFFERS, 20, 1, 0, 0));
}

int main(void) {
    const struct CMUnitTest whole[] = {cmocka_unit_test(a_day_and_a_hundred_kilometres_leave_nothing_behind)};
    const struct CMUnitTest sample[] = {
        cmocka_unit_test(short_outings_make_no_more_objects_and_the_census_sees_one_that_is_left),
        cmocka_unit_test(a_leak_is_told_from_a_pool_that_fills),
    };
    return getenv("SOAK") ? cmocka_run_group_tests(whole, NULL, NULL)
                          : cmocka_run_group_tests(sample, NULL, NULL);
}
