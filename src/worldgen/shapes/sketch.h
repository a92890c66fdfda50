// sketch.h: a tree while it is drawn, before it meets the land. Places are measured from the foot of the
// trunk, and what falls outside the feature's reach is dropped.
#pragma once
#include "worldgen/shapes/shapes.h"

enum {
    SKETCH_ROOTS = 3, // Levels below the foot.
    SKETCH_WIDTH = 2 * (FEATURE_MAX_RADIUS + 2) + 3,
    SKETCH_LEVELS = SKETCH_ROOTS + FEATURE_MAX_HEIGHT + 12,
    SKETCH_CELLS = SKETCH_WIDTH * SKETCH_WIDTH * SKETCH_LEVELS
};

typedef struct {
    const Feature *feature;
    uint64_t grain;    // Roughens the crown.
    int width, levels; // With an empty border, so that every drawn cell has six neighbours.
    int count;
    uint8_t cells[SKETCH_CELLS];
    uint16_t joined[SKETCH_CELLS]; // The wood, and then the leaves in order of their distance from it.
} Sketch;

void sketch_init(Sketch *sketch, const Feature *feature, int height, uint64_t grain);
void sketch_leaf(Sketch *sketch, int x, int y, int z);
void sketch_limb(Sketch *sketch, Vec3 from, Vec3 to); // Wood, each block face to face with the last.
// Leaves, `up` above the middle and `down` below it.
void sketch_crown(Sketch *sketch, Vec3 middle, float radius, float up, float down);
// Leaves too far from wood to live are left out.
void sketch_paint(Sketch *sketch, Canvas *canvas, Origin foot);
