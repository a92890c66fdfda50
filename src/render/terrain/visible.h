// visible.h: chooses the quads that may be in view, one by one, and lists their indices for each pass.
// Testing a quad takes some nanoseconds, and drawing one in software takes a microsecond.
#pragma once
#include "render/terrain/blend_order.h"
#include "render/terrain/sight.h"
#include "render/terrain/skyline.h"

// By which shaders/terrain.vert has sunk details out of sight. A coarser picture would not show them so far.
static inline float detail_distance(const Scene *scene) {
    return scene->view->scale > 0 ? 76 * fminf(scene->view->scale, 1) : 76;
}

// Indices for one page of the mesh store, which end where the next run's begin.
typedef struct {
    const CellMeshes *cell;
    uint32_t page;
    size_t first;
} PageRun;

typedef struct {
    Indices indices;
    ARRAY(PageRun) runs;
} PassList;

typedef struct {
    uint64_t rank;
    const SeenChunk *seen;
} RankedChunk;

// Zero is ready for use.
typedef struct {
    PassList passes[PASS_COUNT]; // Nearest first, but for the translucent one.
    Sight sight;
    Skyline skyline;
    ARRAY(RankedChunk) chunks;
    Indices chosen; // Quads of one list.
} Visible;

void visible_choose(Visible *visible, const Scene *scene);
void visible_deinit(Visible *visible);
