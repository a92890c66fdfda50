// sky.h: the dome, the sun, moon and stars, and the clouds.
#pragma once
#include "render/batch.h"
#include "render/scene.h"

enum { CLOUD_GRID = 64 };

typedef struct {
    GLuint program, array, buffer, sun, moon;
    bool cloud[CLOUD_GRID][CLOUD_GRID]; // Repeats in both directions.
} Sky;

bool sky_init(Sky *sky, ResourceManager *resources, GLuint indices, Error *err);
void sky_deinit(Sky *sky);
// After what is opaque, so that only the pixels left over are shaded. Leaves blending on.
void sky_draw(const Sky *sky, const Scene *scene, Batch *batch);

// clouds.c
void clouds_init(Sky *sky);
void clouds_draw(const Sky *sky, const Scene *scene, Batch *batch);
