// mesh_store.h: chunks' quads in the GPU's memory. Each cell has one buffer, so it draws in one call and
// leaves nothing behind when it goes; each chunk has a slot in it, with slack for edits.
#pragma once
#include "render/gl.h"

typedef struct {
    GLuint indices, sorted; // The indices of quads in turn, and those that are given afresh for each draw.
    GLuint scratch;         // A buffer cannot be copied onto itself, so a shifted tail goes through here.
    uint32_t scratch_quads;
} MeshStore;

void mesh_store_init(MeshStore *store, GLuint indices);
void mesh_store_deinit(MeshStore *store);
MeshSink mesh_store_sink(MeshStore *store);

void mesh_store_bind(const CellMeshes *cell); // For drawing. The cell must have had a quad.
void mesh_store_draw(const MeshStore *store, const uint32_t *indices, size_t count); // Of the cell bound.
void mesh_store_read(const CellMeshes *cell, const ChunkMesh *chunk, MeshQuad *out); // Back from the GPU.
