// trail.h: the spots that a walker is following. It goes a leg at a time: straight across as many of them as
// are level and clear, and each leg is tried again against the blocks as they are when it begins.
#pragma once
#include "sim/bodies/paths/turf.h"

enum { TRAIL_MAX_SPOTS = 160 };

typedef struct {
    BlockPos origin; // That of its Turf.
    int count;
    int next;      // The end of this leg. It is `count` once there is nowhere to go.
    bool straight; // The leg is level, and may be long.
    Spot spots[TRAIL_MAX_SPOTS];
} Trail;

static inline const Spot *trail_next(const Trail *trail) {
    return trail->next < trail->count ? &trail->spots[trail->next] : NULL;
}
void trail_start(Trail *trail, Turf *turf, Vec3 feet); // Once its spots and count are set.
// These two are false if blocks have changed so that it cannot go on.
bool trail_advance(Trail *trail, Turf *turf, Vec3 feet); // At the end of a leg.
bool trail_review(Trail *trail, Turf *turf, Vec3 feet);  // On the way.
