// pass.h: draws the quads that visible.h chooses.
#pragma once
#include "render/terrain/mesh_store.h"
#include "render/terrain/visible.h"

// No more programs than these, since software GL takes a tenth of a second over each.
typedef enum { PROGRAM_SOLID, PROGRAM_BLENDED, PROGRAM_CASTING, PROGRAM_COUNT } TerrainProgram;

// Zero is one with no programs yet.
typedef struct {
    GLuint programs[PROGRAM_COUNT];
    bool shared_layers, shadows; // What they were made for.
    Visible visible;
} TerrainPass;

// If this fails, it draws as it did.
bool terrain_pass_prepare(TerrainPass *terrain, ResourceManager *resources, bool shared_layers, bool shadows,
                          Error *err);
void terrain_pass_deinit(TerrainPass *terrain);
void terrain_pass_draw(const TerrainPass *terrain, const MeshStore *store, const Scene *scene, Pass pass,
                       RenderStats *stats);
