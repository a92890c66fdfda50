// canvas.h: one column while a generator paints it. x and z are within the column, and y is the altitude.
// Painting outside it does nothing, so a tree is painted whole into each column that it touches.
#pragma once
#include "voxel/column.h"

typedef struct {
    ColumnPos at;
    WorldShape shape;
    Arena *scratch;
    bool unfinished; // Its generator could not paint it.
    StateId uniform[COLUMN_MAX_SECTIONS];
    StateId *painted[COLUMN_MAX_SECTIONS]; // NULL while the section is uniform.
} Canvas;

void canvas_init(Canvas *canvas, ColumnPos at, WorldShape shape, StateId background, Arena *scratch);
void canvas_pillar(Canvas *canvas, int x, int z, int from_y, int to_y, StateId state); // Both ends included.
void canvas_layer(Canvas *canvas, int from_y, int to_y, StateId state);
void canvas_region(Canvas *canvas, Region region, StateId state); // The region is in the world's space.
Column *canvas_finish(const Canvas *canvas);                      // Not yet lit.
void canvas_open(Canvas *canvas, int section);                    // Gives a uniform section its `painted`.

static inline bool canvas_holds(const Canvas *canvas, int x, int y, int z) {
    return (unsigned)x < CHUNK_EDGE && (unsigned)z < CHUNK_EDGE && shape_holds(canvas->shape, y);
}

static inline StateId canvas_get(const Canvas *canvas, int x, int y, int z) { // STATE_NONE outside.
    if (!canvas_holds(canvas, x, y, z)) return STATE_NONE;
    int section = (y - canvas->shape.bottom) >> 4;
    return canvas->painted[section] ? canvas->painted[section][block_index(x, y & 15, z)]
                                    : canvas->uniform[section];
}

static inline void canvas_set(Canvas *canvas, int x, int y, int z, StateId state) {
    if (!canvas_holds(canvas, x, y, z)) return;
    int section = (y - canvas->shape.bottom) >> 4;
    if (!canvas->painted[section] && state == canvas->uniform[section]) return;
    if (!canvas->painted[section]) canvas_open(canvas, section);
    canvas->painted[section][block_index(x, y & 15, z)] = state;
}
