// meshes.h: keeps a mesh for every chunk of the mirror. New and replaced columns are baked on workers,
// nearest first; single edits are spliced on the spot. The quads themselves go to a MeshSink. Main thread
// only.
#pragma once
#include "client/land/far_caves.h"
#include "client/land/mirror.h"
#include "core/jobs.h"
#include "mesh/ground.h"
#include "mesh/rooms.h"
#include "mesh/splice.h"
#include "voxel/translate.h"

typedef struct {
    MeshLayout layout;
    Rooms rooms;
    uint32_t page, first, capacity; // Its slot, in quads. The sink's to use.
} ChunkMesh;

typedef struct {
    SectionSet stale, baking;
    SectionSet left_out; // As far caves.
    Ground ground;
    bool baked;  // At least once.
    bool edited; // What is stale or baking has changed in plain sight.
} ColumnMeshes;

typedef struct {
    CellPos at;
    void *store; // The sink's to use.
    ColumnMeshes columns[CELL_COLUMNS];
    int section_count;
    ChunkMesh chunks[]; // By column, then section.
} CellMeshes;

static inline ChunkMesh *cell_chunk_mesh(CellMeshes *cell, int column, int section) {
    return &cell->chunks[column * cell->section_count + section];
}

// Where quads are kept: for the renderer, in the GPU's buffers. `chunk` already has its new layout.
typedef struct {
    void (*upload)(void *user, CellMeshes *cell, ChunkMesh *chunk, const MeshQuad *quads);
    void (*splice)(void *user, CellMeshes *cell, ChunkMesh *chunk, const Splice *splice);
    void (*drop)(void *user, CellMeshes *cell);
    void *user;
} MeshSink;

typedef struct {
    Mirror *mirror;
    Mesher *mesher;
    MeshSink sink;
    JobGroup jobs;
    FarCaves far_caves;
    Map cells;              // CellPos to CellMeshes.
    ChangeLog late;         // Edits that the bakes in flight have not seen.
    int64_t bakes, splices; // Of chunks, from the start.
} Meshes;

Meshes *meshes_create(Mirror *mirror, JobPool *pool, MeshSink sink);
void meshes_destroy(Meshes *meshes); // Accepts NULL.

// Puts the columns into the mirror, and notes which meshes that outdates.
void meshes_put_columns(Meshes *meshes, const ColumnList *columns);
void meshes_drop_cell(Meshes *meshes, CellPos at);
void meshes_drop_all(Meshes *meshes);
void meshes_bake_again(Meshes *meshes, CellPos home); // Drops them all, and bakes those that are in range.
void meshes_pause(Meshes *meshes);                    // Waits for the bakes in flight.
void meshes_translate(Meshes *meshes, const Translation *translation); // Before the mirror is.

void meshes_follow(Meshes *meshes, Position player); // Until this is called, far caves are baked too.
void meshes_splice(Meshes *meshes);                  // Takes the mirror's edits. Call it before drawing.
void meshes_update(Meshes *meshes, Position camera); // Takes one frame's share of bakes, and asks for more.
bool meshes_are_current(const Meshes *meshes);
bool meshes_show(const Meshes *meshes, ColumnPos at); // Whether it has been baked at all.
bool meshes_show_edits(const Meshes *meshes);         // Whether every bulk edit has been baked.

CellMeshes *meshes_cell_for(const Meshes *meshes, ColumnPos column); // May be NULL, as may the next.
const Ground *meshes_ground(const Meshes *meshes, ColumnPos column);
static inline size_t meshes_cell_count(const Meshes *meshes) { return meshes->cells.entries.count; }
static inline CellMeshes *meshes_cell(const Meshes *meshes, size_t index) {
    return meshes->cells.entries.items[index].pointer;
}
