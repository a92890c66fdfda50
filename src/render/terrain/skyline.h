// skyline.h: what the hills, the woods and far water hide. It errs only toward drawing too much, so nothing
// pops.
//
// The view is cut into four sides, as a cube's are, and each side into upright wedges. Going outward a row of
// blocks at a time, each wedge gathers a bit for every slope that something has blocked by then.
#pragma once
#include "render/scene.h"

enum {
    SKYLINE_WEDGES = 256,
    SKYLINE_SLOPES = 128,
    SKYLINE_RING = 4,
    SKYLINE_RINGS = CELL_EDGE / SKYLINE_RING
};

#define SWAY 0.1F // The furthest that the wind moves a cube.

__extension__ typedef unsigned __int128 Slopes;

typedef struct {
    int first, end;                              // The wedges that are in view.
    Slopes rings[SKYLINE_RINGS][SKYLINE_WEDGES]; // What is blocked before each ring begins.
} SkylineSide;

typedef struct {
    SkylineSide sides[4];             // West, east, north and south.
    Slopes below[SKYLINE_SLOPES + 1]; // The bits under each.
} Skyline;

void skyline_build(Skyline *skyline, const Scene *scene); // The eye must not be within the ground.
unsigned skyline_sides(const Skyline *skyline, Box box);  // A bit for each on which it may show. 0 if hidden.
bool skyline_hides(const Skyline *skyline, unsigned sides, Box box); // On those, which a box round it gave.
