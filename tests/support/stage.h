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
void stage_destroy(Stage *stage);
void stage_settle(Stage *stage); // Until every mesh is current.
Image stage_picture(Stage *stage);
