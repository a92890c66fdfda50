#include "voxel/terrain.h"

void column_list_deinit(ColumnList *list) {
    for (size_t i = 0; i < list->count; i++) column_release(list->items[i]);
    array_deinit(list);
}

void terrain_init(Terrain *terrain, const Content *content, WorldShape shape) {
    *terrain = (Terrain){.content = content, .shape = shape};
}

void terrain_deinit(Terrain *terrain) {
    for (size_t i = 0; i < terrain->columns.entries.count; i++)
        column_release(terrain->columns.entries.items[i].pointer);
    map_deinit(&terrain->columns);
}

Column *terrain_column(const Terrain *terrain, ColumnPos at) {
    return map_get(&terrain->columns, VALUE_KEY(at));
}

bool terrain_has_surroundings(const Terrain *terrain, ColumnPos at) {
    for (int i = 0; i < WINDOW_COLUMNS; i++)
        if (!terrain_column(terrain, window_column(at, i))) return false;
    return true;
}

static LightWindow open_window(const Terrain *terrain, ColumnPos middle) {
    LightWindow window = {.content = terrain->content, .changes = terrain->changes};
    for (int i = 0; i < WINDOW_COLUMNS; i++)
        window.columns[i] = terrain_column(terrain, window_column(middle, i));
    return window;
}

// Takes back the columns, some of which may now be copies.
static void close_window(Terrain *terrain, const LightWindow *window) {
    for (int i = 0; i < WINDOW_COLUMNS; i++)
        if (window->columns[i])
            map_insert(&terrain->columns, VALUE_KEY(window->columns[i]->at))->pointer = window->columns[i];
}

void terrain_put(Terrain *terrain, Column *const *columns, size_t count) {
    // All go in before any is stitched, or light that has gone out would seep back from an old neighbour.
    for (size_t i = 0; i < count; i++) {
        MapEntry *entry = map_insert(&terrain->columns, VALUE_KEY(columns[i]->at));
        Column *old = entry->pointer;
        entry->pointer = column_retain(columns[i]);
        column_release(old);
    }
    for (size_t i = 0; i < count; i++) {
        LightWindow window = open_window(terrain, columns[i]->at);
        light_stitch(&window);
        close_window(terrain, &window);
    }
}

void terrain_remove(Terrain *terrain, ColumnPos at) {
    column_release(terrain_column(terrain, at));
    map_remove(&terrain->columns, VALUE_KEY(at));
}

static int section_of(const Terrain *terrain, BlockPos at) {
    return (int)(at.y - terrain->shape.bottom) / CHUNK_EDGE;
}

static const Column *column_holding(const Terrain *terrain, BlockPos at) {
    bool within = at.y >= terrain->shape.bottom && at.y <= ALTITUDE_LIMIT && llabs(at.x) <= WORLD_LIMIT &&
                  llabs(at.z) <= WORLD_LIMIT;
    return within ? terrain_column(terrain, column_of(at)) : NULL;
}

StateId terrain_block(const Terrain *terrain, BlockPos at) {
    const Column *column = column_holding(terrain, at);
    if (!column) return STATE_NONE;
    if (!shape_holds(terrain->shape, at.y)) return terrain->content->air;
    return chunk_get(column->sections[section_of(terrain, at)].blocks, block_index_of(at));
}

Light terrain_light(const Terrain *terrain, BlockPos at) {
    const Column *column = column_holding(terrain, at);
    if (!column) return 0;
    if (!shape_holds(terrain->shape, at.y)) return LIGHT_SKY;
    return section_light(&column->sections[section_of(terrain, at)], block_index_of(at));
}

float terrain_gravity(const Terrain *terrain, Position position) {
    const Column *column = terrain_column(terrain, column_of(position_block(position)));
    return column ? column->ambience.gravity : 1;
}

bool terrain_can_change(const Terrain *terrain, BlockPos at) {
    const Column *column = column_holding(terrain, at);
    return column && !column->provisional && shape_holds(terrain->shape, at.y);
}

bool terrain_set(Terrain *terrain, BlockPos at, StateId state) {
    StateId old = terrain_block(terrain, at);
    if (old == state || !terrain_can_change(terrain, at)) return false;
    LightWindow window = open_window(terrain, column_of(at));
    Column *column = column_unshare(&window.columns[WINDOW_MIDDLE]);
    chunk_set(&column->sections[section_of(terrain, at)].blocks, block_index_of(at), state);
    if (terrain->changes) change_log_add(terrain->changes, at);
    const BlockState *blocks = terrain->content->blocks;
    if (!blocks_light_alike(&blocks[old], &blocks[state])) light_update(&window, at);
    close_window(terrain, &window);
    return true;
}
