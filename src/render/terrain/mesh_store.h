// mesh_store.h: chunks' quads in the GPU's memory. Each cell has its own pages, so it leaves nothing behind
// when it goes; each chunk has a slot in one, with slack for edits. Pages are of one size and never move, so
// they neither fragment the memory nor stall a frame to grow.
#pragma once
#include "render/gl.h"

typedef struct {
    GLuint indices;
    GLuint scratch; // A buffer cannot be copied onto itself, so a shifted tail goes through here.
    uint32_t scratch_quads;
    size_t bytes, most_bytes; // Of all its pages. 0 is no limit.
    bool ran_out;
} MeshStore;

void mesh_store_init(MeshStore *store);
void mesh_store_deinit(MeshStore *store);
MeshSink mesh_store_sink(MeshStore *store);

// For drawing: vertex 0 is that of the page's first quad, and the indices are those last given.
void mesh_store_set_indices(const MeshStore *store, const uint32_t *indices, size_t count);
uint32_t mesh_store_pages(const CellMeshes *cell);
void mesh_store_bind(const CellMeshes *cell, uint32_t page);
void mesh_store_read(const CellMeshes *cell, const ChunkMesh *chunk, MeshQuad *out); // Back from the GPU.
