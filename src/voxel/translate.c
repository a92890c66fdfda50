#include "voxel/translate.h"

int chunk_changes(const Chunk *chunk, const Translation *translation) {
    int changes = 0;
    for (int i = 0; i < chunk->palette_count; i++) changes |= translation->block_changes[chunk->palette[i]];
    return changes;
}

void chunk_translate(Chunk **chunk, const Translation *translation) {
    const StateId *states = translation->states[KIND_BLOCK];
    Chunk *old = *chunk;
    if (old->bits) {
        StateId blocks[CHUNK_VOLUME];
        chunk_get_run(old, 0, CHUNK_VOLUME, blocks);
        for (int i = 0; i < CHUNK_VOLUME; i++) blocks[i] = states[blocks[i]];
        *chunk = chunk_pack(blocks);
    } else *chunk = chunk_uniform(states[old->palette[0]]);
    chunk_release(old);
}

void column_translate(Column **column, const Translation *translation) {
    for (int i = 0; i < (*column)->section_count; i++) {
        if (!(chunk_changes((*column)->sections[i].blocks, translation) & CHANGED_NUMBER)) continue;
        chunk_translate(&column_unshare(column)->sections[i].blocks, translation);
    }
}

static void relight(Terrain *terrain, const Map *places, ColumnList *relit) {
    ColumnList columns = {0};
    for (size_t i = 0; i < places->entries.count; i++) {
        Column *column = terrain_column(terrain, *(ColumnPos *)places->entries.items[i].key);
        if (!column) continue;
        array_push(&columns, column_retain(column));
        light_column(terrain->content, &columns.items[columns.count - 1]);
    }
    terrain_put(terrain, columns.items, columns.count);
    for (size_t i = 0; i < columns.count; i++)
        array_push(relit, column_retain(terrain_column(terrain, columns.items[i]->at)));
    column_list_deinit(&columns);
}

void terrain_translate(Terrain *terrain, const Translation *translation, ColumnList *relit) {
    Map outdated = {0};
    for (size_t c = 0; c < terrain->columns.entries.count; c++) {
        Column *column = terrain->columns.entries.items[c].pointer;
        int changes = 0;
        for (int i = 0; i < column->section_count; i++)
            changes |= chunk_changes(column->sections[i].blocks, translation);
        for (int i = 0; changes & CHANGED_LIGHT && i < WINDOW_COLUMNS; i++) {
            ColumnPos beside = window_column(column->at, i);
            map_insert(&outdated, VALUE_KEY(beside));
        }
        column_translate(&column, translation);
        terrain->columns.entries.items[c].pointer = column;
    }
    if (relit) relight(terrain, &outdated, relit);
    map_deinit(&outdated);
}
