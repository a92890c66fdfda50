// sunlight.h: the shadows that blocks cast by the sun or the moon: a map of depths, as that light sees the
// land round the eye. shaders/terrain.frag reads it. Zero is ready for use, and takes no memory.
#pragma once
#include "render/scene.h"
#include "render/terrain/mesh_store.h"

typedef struct {
    GLuint frame, depths;
    ARRAY(GLsizei) counts; // These three are one draw call's ranges.
    ARRAY(GLint) firsts;
    ARRAY(const void *) offsets;
} Sunlight;

void sunlight_aim(Scene *scene); // Sets its matrix among the uniforms.
// With the terrain's program for it. It leaves its own framebuffer bound. False if there is no memory for the
// map.
bool sunlight_draw(Sunlight *sunlight, const Scene *scene, GLuint program, const MeshStore *store,
                   GLuint quad_indices);
void sunlight_deinit(Sunlight *sunlight);
