// Times paths across networks of 100,000 points, and prints a line of JSON.
#include <stdio.h>

#include "core/hash.h"
#include "core/os/system.h"
#include "entity/navigation/landmarks.h"
#include "entity/navigation/walk.h"

enum { EDGE = 317, SPACING = 12, RUNS = 20 };

// A grid of streets, with each crossing a little out of line.
static BlockPos crossing(int x, int z) {
    Random random = {hash_point(1, x, z)};
    return (BlockPos){x * SPACING + random_between(&random, -4, 4), random_between(&random, 0, 3),
                      z * SPACING + random_between(&random, -4, 4)};
}

static Network lay_streets(float most_weight) {
    Network network = {0};
    Random random = {2};
    for (int x = 0; x < EDGE; x++)
        for (int z = 0; z < EDGE; z++) {
            if (x)
                network_link(&network, crossing(x - 1, z), crossing(x, z),
                             glm_lerp(1, most_weight, random_unit(&random)));
            if (z)
                network_link(&network, crossing(x, z - 1), crossing(x, z),
                             glm_lerp(1, most_weight, random_unit(&random)));
        }
    return network;
}

// With the nearest point at each end, and the list of waypoints.
static double milliseconds_to_walk(Walk *walk, const Network *network, BlockPos from, BlockPos to) {
    Way way = {0};
    double start = clock_thread_seconds();
    walk_begin(walk, network, from, to);
    while (!walk_advance(walk, &(int){INT32_MAX})) continue;
    walk_trace(walk, &way);
    double seconds = clock_thread_seconds() - start;
    array_deinit(&way);
    return seconds * 1000;
}

// From anywhere on one side to anywhere on the other.
static double mean_across(const Network *network, double *longest) {
    Walk walk = {0};
    Random random = {3};
    double sum = *longest = 0;
    for (int i = 0; i < RUNS; i++) {
        BlockPos from = crossing(0, random_between(&random, 0, EDGE - 1));
        double time = milliseconds_to_walk(&walk, network, from,
                                           crossing(EDGE - 1, random_between(&random, 0, EDGE - 1)));
        sum += time;
        *longest = fmax(*longest, time);
    }
    walk_deinit(&walk);
    return sum / RUNS;
}

static void time_paths(const char *name, float most_weight) {
    Network network = lay_streets(most_weight);
    LandmarkSurvey survey = {0};
    double longest = 0, without = mean_across(&network, &longest), start = clock_thread_seconds();
    landmarks_measure(&survey, &network, &(int){INT32_MAX});
    double measuring = (clock_thread_seconds() - start) * 1000, mean = mean_across(&network, &longest);
    printf("\"%s\":[%.3f,%.3f,%.3f,%.3f]", name, mean, longest, without, measuring);
    landmarks_deinit(&survey);
    network_deinit(&network);
}

int main(void) {
    printf("{");
    time_paths("even", 1);
    printf(",");
    time_paths("weighted", 3);
    printf("}\n");
    return 0;
}
