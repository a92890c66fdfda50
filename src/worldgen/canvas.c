#include "worldgen/canvas.h"

void canvas_init(Canvas *canvas, ColumnPos at, WorldShape shape, StateId background, Arena *scratch) {
    *canvas = (Canvas){.at = at, .shape = shape, .scratch = scratch};
    for (int i = 0; i < COLUMN_MAX_SECTIONS; i++) canvas->uniform[i] = background;
}

void canvas_open(Canvas *canvas, int section) {
    StateId *states = arena_push(canvas->scratch, CHUNK_VOLUME, sizeof *states);
    StateId uniform = canvas->uniform[section];
    for (int i = 0; i < CHUNK_VOLUME; i++) states[i] = uniform;
    canvas->painted[section] = states;
}

void canvas_pillar(Canvas *canvas, int x, int z, int from_y, int to_y, StateId state) {
    int bottom = canvas->shape.bottom, last = MIN(to_y - bottom, canvas->shape.height - 1);
    if (!canvas_holds(canvas, x, bottom, z)) return;
    for (int level = MAX(from_y - bottom, 0); level <= last; level = (level | 15) + 1) {
        int section = level >> 4, end = MIN(last, level | 15) & 15;
        if (!canvas->painted[section] && state == canvas->uniform[section]) continue;
        if (!canvas->painted[section]) canvas_open(canvas, section);
        for (int y = level & 15; y <= end; y++) canvas->painted[section][block_index(x, y, z)] = state;
    }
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

void canvas_region(Canvas *canvas, Region region, StateId state) {
    int64_t west = canvas->at.x * CHUNK_EDGE, north = canvas->at.z * CHUNK_EDGE;
    for (int64_t x = MAX(region.min.x, west); x <= MIN(region.max.x, west + CHUNK_EDGE - 1); x++)
        for (int64_t z = MAX(region.min.z, north); z <= MIN(region.max.z, north + CHUNK_EDGE - 1); z++)
            canvas_pillar(canvas, (int)(x - west), (int)(z - north), (int)region.min.y, (int)region.max.y,
                          state);
}

Column *canvas_finish(const Canvas *canvas) {
    Column *column = column_create(canvas->at, canvas->shape);
    for (int i = 0; i < column->section_count; i++)
        column->sections[i].blocks =
            canvas->painted[i] ? chunk_pack(canvas->painted[i]) : chunk_uniform(canvas->uniform[i]);
    return column;
}
