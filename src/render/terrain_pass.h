// terrain_pass.h: chooses the parts of chunks that may be in view, and draws them a cell at a time.
#pragma once
#include "render/blend_order.h"
#include "render/mesh_store.h"
#include "render/sight.h"
#include "render/skyline.h"

// No more programs than these, since software GL takes a tenth of a second over each.
typedef enum { PROGRAM_WHOLE, PROGRAM_CUT_OUT, PROGRAM_BLENDED, PROGRAM_COUNT } TerrainProgram;

typedef struct {
    const SeenChunk *seen;
    float cell_distance;
} VisibleChunk;

typedef struct {
    GLuint programs[2]
                   [PROGRAM_COUNT]; // By whether textures share layers. Each set is made when first needed.
    bool shared_layers;
    const MeshStore *store;
    Sight sight;
    Skyline skyline;
    ARRAY(VisibleChunk) visible; // By cell, and nearest first.
    ARRAY(GLsizei) counts;       // These three are one call's ranges.
    ARRAY(GLint) first_vertices;
    ARRAY(const void *) no_offsets;
    Indices blended; // Or this is.
} TerrainPass;

// Zero but for `store` is a TerrainPass with no programs yet. If this fails, it draws as it did.
bool terrain_pass_prepare(TerrainPass *terrain, ResourceManager *resources, bool shared_layers, Error *err);
void terrain_pass_deinit(TerrainPass *terrain);
void terrain_pass_choose(TerrainPass *terrain, const Scene *scene);
void terrain_pass_draw(TerrainPass *terrain, const Scene *scene, Pass pass, RenderStats *stats);
