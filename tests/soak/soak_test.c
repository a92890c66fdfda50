// Long play leaves nothing behind. With SOAK set this is `make soak`, and otherwise a sample of it.
#include <glad/gl.h>

#include "soak/census.h"
#include "soak/outing.h"

enum {
    BOTS = 5,
    FLIGHT_SECONDS = 50,
    LEAST_CENSUSES = 10, // The first four are not compared, since the heap is still warming up.
    LEAST_BLOCKS = 100000,
    MOST_CACHED_BYTES = 48 << 20
};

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

static int count_growing(const Censuses *censuses) {
    int growing = 0;
    for (Held kind = 0; kind < HELD_KINDS; kind++) {
        bool level = census_levels_off(censuses, kind);
        printf("%-13s %s: %+.1f in three reloads\n", HELD_NAMES[kind], level ? "level" : "KEEPS GROWING",
               census_gain(censuses, kind));
        growing += !level;
    }
    return growing;
}

// What is remembered of towns and roads depends on the land, by megabytes. A reload forgets it, so only the
// censuses after one are alike, and the rest are held to a ceiling.
TEST(a_day_and_a_hundred_kilometres_leave_nothing_behind) {
    Crew *crew = crew_create("default", BOTS);
    Outings outings = outings_begin(crew);
    Censuses alike = {0};
    int64_t most_cached = 0;
    while (alike.count < LEAST_CENSUSES || crew->ticks < DAY_TICKS || travelled(crew) < LEAST_BLOCKS) {
        bool reloaded = outing_make(&outings, FLIGHT_SECONDS);
        audio_forget(crew->app.audio); // What it has decoded goes by the wall clock.
        Census census = census_take();
        print_census(crew, census);
        if (reloaded || !alike.count) array_push(&alike, census);
        most_cached = MAX(most_cached, census.held[HELD_HEAP] - alike.items[alike.count - 1].held[HELD_HEAP]);
    }
    crew_destroy(crew);
    int growing = count_growing(&alike);
    printf("Between reloads the heap gains %.1f MB at most.\n", (double)most_cached / (1 << 20));
    array_deinit(&alike);
    assert_int_equal(growing, 0);
    assert_true(most_cached <= MOST_CACHED_BYTES);
}

TEST(a_short_outing_is_clean_and_the_census_sees_what_is_left) {
    enum { BYTES = 8 << 20 };
    Crew *crew = crew_create("flat", 2);
    Outings outings = outings_begin(crew);
    outing_make(&outings, 1);
    check(travelled(crew) > 25, "they went only %g blocks", travelled(crew));

    audio_forget(crew->app.audio);
    Census before = census_take();
    GLuint buffer = 0;
    glGenBuffers(1, &buffer), glBindBuffer(GL_ARRAY_BUFFER, buffer);
    void *block = mem_alloc(1, BYTES);
    Census after = census_take();
    glDeleteBuffers(1, &buffer), free(block);
    assert_int_equal(after.held[HELD_BUFFERS], before.held[HELD_BUFFERS] + 1);
    check(after.held[HELD_HEAP] > before.held[HELD_HEAP] + BYTES / 2, "the heap is not measured");
    crew_destroy(crew);
}

// It gains `steady` each time, and `step` once, at the census `when`.
static bool levels_off(Held kind, int steady, int step, int when) {
    Censuses all = {0};
    for (int i = 0; i < LEAST_CENSUSES; i++) {
        Census census = {0};
        census.held[kind] = steady * i + (i >= when ? step : 0);
        array_push(&all, census);
    }
    bool level = census_levels_off(&all, kind);
    array_deinit(&all);
    return level;
}

TEST(a_leak_is_told_from_a_pool_that_fills) {
    enum { MB = 1 << 20, LATE = LEAST_CENSUSES - 2 };
    assert_true(levels_off(HELD_HEAP, 0, 100 * MB, 1));
    assert_true(levels_off(HELD_HEAP, 0, 3 * MB, LATE));
    assert_false(levels_off(HELD_HEAP, MB + MB / 8, 0, 0));
    assert_false(levels_off(HELD_HEAP, 0, 8 * MB, LATE));
    assert_true(levels_off(HELD_BUFFERS, 0, 1, LATE));
    assert_false(levels_off(HELD_BUFFERS, 1, 0, 0));
}

int main(void) {
    const struct CMUnitTest whole[] = {cmocka_unit_test(a_day_and_a_hundred_kilometres_leave_nothing_behind)};
    const struct CMUnitTest sample[] = {
        cmocka_unit_test(a_short_outing_is_clean_and_the_census_sees_what_is_left),
        cmocka_unit_test(a_leak_is_told_from_a_pool_that_fills),
    };
    return getenv("SOAK") ? cmocka_run_group_tests(whole, NULL, NULL)
                          : cmocka_run_group_tests(sample, NULL, NULL);
}
