// stage.h: a mirror with its meshes and a real OpenGL context, and no simulation. Needs a display.
#pragma once
#include "platform/window.h"
#include "render/renderer.h"
#include "support/test.h"

typedef struct {
    Window *window;
    ResourceManager *resources;
    Renderer *renderer;
    JobPool *pool;
    Client client; // Only its mirror, meshes and camera are in use.
    ViewDesc view;
} Stage;

// Generates the columns within `reach` of the origin with that preset. `most_layers` may be 0.
Stage *stage_create(const Content *content, const char *preset, int reach, int most_layers);
// The start dimension at its full height, for as far as the eye sees from near the origin.
Stage *stage_create_whole(const Content *content, uint64_t seed);
void stage_destroy(Stage *stage);
void stage_settle(Stage *stage);                                           // Until every mesh is current.
void stage_fill(Stage *stage, BlockPos from, BlockPos to, const char *id); // And settles.
void stage_look(Stage *stage, Vec3 eye, float yaw, float pitch);
Image stage_picture(Stage *stage);
Color stage_middle(Stage *stage);                     // The mean of the picture's middle few pixels.
int pictures_differ(Image a, Image b, int tolerance); // In how many pixels. Frees both.
