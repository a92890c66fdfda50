// scene.h: what every part of one frame is drawn from. All positions given to GL are relative to the eye.
#pragma once
#include <cglm/struct.h>

#include "render/gl.h"

// The uniform block of shaders/common.glsl, which explains each.
typedef struct {
    mat4s view_projection;
    vec4s zenith, horizon, glow, sun, daylight, fog;
} FrameUniforms;

typedef struct {
    const Client *client;
    const ViewDesc *view;
    Position eye;
    FrameUniforms uniforms;
    vec4s planes[6];
    float distance; // At which the fog is whole.
    float night;    // From 0 by day to 1.
    bool submerged;
    bool buried; // The eye is within an opaque block, and sees out through the backs of faces.
} Scene;

Scene scene_of(const Client *client, const ViewDesc *view);
bool scene_shows(const Scene *scene, Box box); // In the frustum, and not lost in fog.
