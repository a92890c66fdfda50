// Cutting a trail into legs, and trying each against the blocks.
#include "sim/bodies/paths/trail.h"

enum { LONGEST_LEG = 12 };

static bool is_level_with(const Spot *spot, const Spot *other) {
    return spot->feet.y == other->feet.y && spot->crest == spot->feet.y && spot->stance == other->stance &&
           spot->stance != STANCE_HANGS && !spot->opens;
}

static bool can_go_straight(Turf *turf, Vec3 feet, const Spot *to) {
    Spot here = {vec3_of(feet.x, to->feet.y, feet.z), .stance = to->stance};
    return turf_is_level(turf, &here, to->feet);
}

static bool cut_across(Trail *trail, Turf *turf, Vec3 feet) {
    const Spot *from = &trail->spots[trail->next];
    int run = 0;
    while (run < LONGEST_LEG && trail->next + run + 1 < trail->count && is_level_with(from + run + 1, from))
        run++;
    while (run && !can_go_straight(turf, feet, from + run)) run /= 2;
    trail->next += run;
    return trail->straight = run > 0;
}

// Brings what the spot says of jumps and doors up to date.
static bool retry_stride(Turf *turf, const Spot *from, Spot *to) {
    Spot now;
    bool upright = from->feet.x == to->feet.x && from->feet.z == to->feet.z;
    if (!(upright ? turf_climb(turf, from, to->feet.y > from->feet.y, &now)
                  : turf_stride(turf, from->feet, to->feet.x, to->feet.z, &now)) ||
        now.feet.y != to->feet.y)
        return false;
    *to = now;
    return true;
}

// It is seldom at the very middle of the first spot, and should not step back to it for nothing.
void trail_start(Trail *trail, Turf *turf, Vec3 feet) {
    trail->origin = turf->origin;
    trail->next = 0;
    trail->straight = false;
    const Spot *first = &trail->spots[0];
    if (trail->count < 2 || (first->stance != STANCE_SWIMS && fabsf(feet.y - first->feet.y) > 1.3F) ||
        cut_across(trail, turf, feet))
        return;
    Spot here = {vec3_of(feet.x, first->feet.y, feet.z), .stance = first->stance}, second = trail->spots[1];
    if (second.stance != STANCE_HANGS && retry_stride(turf, &here, &second) && !second.opens) trail->next = 1;
}

bool trail_advance(Trail *trail, Turf *turf, Vec3 feet) {
    if (cut_across(trail, turf, feet)) return true;
    return ++trail->next == trail->count || trail_review(trail, turf, feet);
}

bool trail_review(Trail *trail, Turf *turf, Vec3 feet) {
    Spot *to = &trail->spots[trail->next];
    return trail->straight ? can_go_straight(turf, feet, to) : !trail->next || retry_stride(turf, to - 1, to);
}
