// terrain_pass.h: chooses the parts of chunks that may be in view, and draws them a cell at a time.
#pragma once
#include "render/scene.h"
#include "render/skyline.h"

typedef struct {
    const CellMeshes *cell;
    const ChunkMesh *chunk;
    Vec3 corner;
    float cell_distance, distance;
} VisibleChunk;

typedef struct {
    GLuint whole,
        cut_out; // Programs. No more than these, since software GL takes a tenth of a second over each.
    Skyline skyline;
    ARRAY(VisibleChunk) visible; // By cell, and nearest first.
    ARRAY(GLsizei) counts;       // These three are one call's ranges.
    ARRAY(GLint) first_vertices;
    ARRAY(const void *) no_offsets;
} TerrainPass;

bool terrain_pass_init(TerrainPass *terrain, ResourceManager *resources, const GpuAtlas *atlas, Error *err);
void terrain_pass_deinit(TerrainPass *terrain);
void terrain_pass_choose(TerrainPass *terrain, const Scene *scene);
void terrain_pass_draw(TerrainPass *terrain, const Scene *scene, Pass pass, RenderStats *stats);
