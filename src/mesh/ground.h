// ground.h: a coarse, safe picture of the solid land in a column, for deciding what hills hide. Any thread.
#pragma once
#include "voxel/column.h"

enum { GROUND_PATCH = 4, GROUND_SPAN = CHUNK_EDGE / GROUND_PATCH };

// For each patch, by x and then z: how many blocks from the bottom of the world up are all opaque.
typedef struct {
    int16_t depths[GROUND_SPAN][GROUND_SPAN];
    int16_t cover; // The height of the lowest patch's highest opaque layer, which no cave lies above.
} Ground;

Ground ground_of(const Content *content, const Column *column);
