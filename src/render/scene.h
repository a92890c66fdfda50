// scene.h: what every part of one frame is drawn from. All positions given to GL are relative to the eye.
// Whatever moves goes by the mirror's clock, and so stands still when that does.
#pragma once
#include <cglm/struct.h>

#include "client/feel/viewpoint.h"
#include "render/gl.h"

// The uniform block of shaders/common.glsl, which explains each.
typedef struct {
    mat4s view_projection, sunward;
    vec4s zenith, horizon, glow, blush, sun, beam, direct, ambient, gloom, fog, moment, reach;
} FrameUniforms;

enum { CLOCK_PERIOD = 256 }; // In seconds. Every movement repeats after it, so no float grows with time.

typedef struct {
    const Client *client;
    const ViewDesc *view;
    Viewpoint viewpoint;
    Position eye; // The viewpoint's, which need not be the player's.
    mat4s facing; // Turns the picture's axes into the world's.
    FrameUniforms uniforms;
    vec4s planes[6];
    double seconds; // Since the first midnight.
    float distance; // At which the blocks end.
    float horizon;  // At which the fog is whole: the same, unless there is far land.
    float inner;    // Where that begins.
    float pixels;   // Across something that is as wide as it is far away.
    float night;    // From 0 by day to 1.
    float overcast; // From 0 to 1.
    float enclosed; // From 0 where the sky lights the eye to 1 where it does not.
    Vec3 cloud_light, cloud_shade;
    bool submerged;
    bool buried; // The eye is within an opaque block, or where nothing is loaded.
} Scene;

Scene scene_of(const Client *client, const ViewDesc *view);
static inline bool scene_has_horizon(const Scene *scene) { return scene->horizon > scene->distance; }
bool scene_frames(const Scene *scene, Box box);           // In the frustum,
bool scene_shows(const Scene *scene, Box box);            // and among the blocks too.
Vec3 scene_place(const Scene *scene, BlockPos block);     // Its lowest corner.
Vec3 scene_cell_origin(const Scene *scene, CellPos cell); // The zero of its vertices.
// At the eye's altitude over a block. Mild where nothing is loaded.
Climate scene_climate(const Scene *scene, BlockPos block);

// sky/atmosphere.c
// The colours of the sky, the light and the fog, by the hour and the weather.
void atmosphere_set(Scene *scene);
void atmosphere_submerge(Scene *scene, const BlockState *liquid, Light light);

// sky/ambience.c
void ambience_apply(Scene *scene);
