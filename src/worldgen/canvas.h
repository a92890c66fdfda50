// canvas.h: one column while a generator paints it. x and z are within the column, and y is the altitude.
// Painting outside it does nothing, so a tree is painted whole into each column that it touches.
#pragma once
#include "voxel/column.h"

typedef struct {
    ColumnPos at;
    WorldShape shape;
    Arena *scratch;
    StateId uniform[COLUMN_MAX_SECTIONS];
    StateId *painted[COLUMN_MAX_SECTIONS]; // NULL while the section is uniform.
} Canvas;

void canvas_init(Canvas *canvas, ColumnPos at, WorldShape shape, StateId background, Arena *scratch);
StateId canvas_get(const Canvas *canvas, int x, int y, int z); // STATE_NONE outside.
void canvas_set(Canvas *canvas, int x, int y, int z, StateId state);
void canvas_pillar(Canvas *canvas, int x, int z, int from_y, int to_y, StateId state); // Both ends included.
void canvas_layer(Canvas *canvas, int from_y, int to_y, StateId state);
Column *canvas_finish(const Canvas *canvas); // Not yet lit.
