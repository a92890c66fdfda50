// skyline.h: what the hills hide. For each bearing from the eye, and each ring of distance, it holds the
// steepest slope that the land within that ring blocks. It errs only toward drawing too much, so nothing
// pops. Use, each frame: skyline_begin, skyline_add for the columns in view, skyline_finish, then
// skyline_hides.
#pragma once
#include "mesh/ground.h"

enum { SKYLINE_BEARINGS = 1024, SKYLINE_RINGS = 16 };

typedef struct {
    float ring_width;
    float slopes[SKYLINE_RINGS][SKYLINE_BEARINGS];
} Skyline;

// Positions are relative to the eye, which must not be within the ground.
void skyline_begin(Skyline *skyline, float distance);
void skyline_add(Skyline *skyline, const Ground *ground, Vec3 corner); // The column's lowest corner.
void skyline_finish(Skyline *skyline);
bool skyline_hides(const Skyline *skyline, Box box);
