// sky.h: the dome, the sun, moon and stars, and the clouds. They are drawn after what is opaque.
//
// The picture's alpha says how much of the far sky each pixel still shows: all of it on the dome, none on the
// land, and some where the land is lost in fog. So a far hill melts into the clouds and stars behind it.
#pragma once
#include "render/batch.h"
#include "render/terrain/skyline.h"

enum {
    CLOUD_GRID = 128,
    MOON_PHASES = 8,
    DOME_AROUND = 32,
    DOME_RINGS = 22,
    DOME_QUADS = DOME_AROUND * DOME_RINGS
};

typedef struct {
    GLuint program, array, buffer, sun, moon;
    bool has_alpha;                      // If the window has none, the land hides the sky until it ends.
    Box dome_boxes[DOME_QUADS];          // Round each of its quads, were they far away.
    float cloud[CLOUD_GRID][CLOUD_GRID]; // Densities, from 0 to 1. Repeats in both directions.
} Sky;

bool sky_init(Sky *sky, ResourceManager *resources, GLuint indices, Error *err);
void sky_deinit(Sky *sky);
// Leaves blending on, and depth unwritten. The skyline may be NULL.
void sky_draw(const Sky *sky, const Scene *scene, const Skyline *skyline, Batch *batch);

// clouds.c
void clouds_init(Sky *sky);
// Adds those that may stand in front of the land, or else those beyond it, nearest first.
void clouds_add(const Sky *sky, const Scene *scene, bool near, Batch *batch);
