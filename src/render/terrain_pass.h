// terrain_pass.h: chooses the chunks in view, and draws them with one call for each cell and pass.
#pragma once
#include "render/scene.h"

typedef struct {
    const CellMeshes *cell;
    const ChunkMesh *chunk;
    Vec3 corner;
    float cell_distance, distance;
} VisibleChunk;

typedef struct {
    GLuint programs[PASS_COUNT];
    ARRAY(VisibleChunk) visible; // By cell, and nearest first.
    ARRAY(GLsizei) counts;       // These three are one call's ranges.
    ARRAY(GLint) first_vertices;
    ARRAY(const void *) no_offsets;
} TerrainPass;

bool terrain_pass_init(TerrainPass *terrain, ResourceManager *resources, const GpuAtlas *atlas, Error *err);
void terrain_pass_deinit(TerrainPass *terrain);
void terrain_pass_choose(TerrainPass *terrain, const Scene *scene);
void terrain_pass_draw(TerrainPass *terrain, const Scene *scene, Pass pass, RenderStats *stats);
