#include "worldgen/canvas.h"

void canvas_init(Canvas *canvas, ColumnPos at, WorldShape shape, StateId background, Arena *scratch) {
    *canvas = (Canvas){.at = at, .shape = shape, .scratch = scratch};
    for (int i = 0; i < COLUMN_MAX_SECTIONS; i++) canvas->uniform[i] = background;
}

static bool holds(const Canvas *canvas, int x, int y, int z) {
    return (unsigned)x < CHUNK_EDGE && (unsigned)z < CHUNK_EDGE && shape_holds(canvas->shape, y);
}

StateId canvas_get(const Canvas *canvas, int x, int y, int z) {
    if (!holds(canvas, x, y, z)) return STATE_NONE;
    int section = (y - canvas->shape.bottom) / CHUNK_EDGE;
    return canvas->painted[section] ? canvas->painted[section][block_index(x, y & 15, z)]
                                    : canvas->uniform[section];
}

void canvas_set(Canvas *canvas, int x, int y, int z, StateId state) {
    if (!holds(canvas, x, y, z)) return;
    int section = (y - canvas->shape.bottom) / CHUNK_EDGE;
    if (!canvas->painted[section]) {
        if (state == canvas->uniform[section]) return;
        StateId *states = arena_push(canvas->scratch, CHUNK_VOLUME, sizeof *states),
                uniform = canvas->uniform[section];
        for (int i = 0; i < CHUNK_VOLUME; i++) states[i] = uniform;
        canvas->painted[section] = states;
    }
    canvas->painted[section][block_index(x, y & 15, z)] = state;
}

void canvas_pillar(Canvas *canvas, int x, int z, int from_y, int to_y, StateId state) {
    for (int y = from_y; y <= to_y; y++) canvas_set(canvas, x, y, z, state);
}

void canvas_layer(Canvas *canvas, int from_y, int to_y, StateId state) {
    for (int section = 0; section < canvas->shape.height / CHUNK_EDGE; section++) {
        int floor = canvas->shape.bottom + section * CHUNK_EDGE;
        int low = MAX(from_y, floor), high = MIN(to_y, floor + CHUNK_EDGE - 1);
        if (high - low + 1 == CHUNK_EDGE) {
            canvas->painted[section] = NULL;
            canvas->uniform[section] = state;
        } else if (low <= high)
            for (int i = 0; i < CHUNK_AREA; i++) canvas_pillar(canvas, i >> 4, i & 15, low, high, state);
    }
}

Column *canvas_finish(const Canvas *canvas) {
    Column *column = column_create(canvas->at, canvas->shape);
    for (int i = 0; i < column->section_count; i++)
        column->sections[i].blocks =
            canvas->painted[i] ? chunk_pack(canvas->painted[i]) : chunk_uniform(canvas->uniform[i]);
    return column;
}
