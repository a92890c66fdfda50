#include "save/rows.h"

DeedRow deed_row_copy(const DeedRow *row) {
    DeedRow copy = *row;
    copy.who = mem_copy_text(row->who);
    copy.was = mem_copy_text(row->was);
    copy.now = mem_copy_text(row->now);
    return copy;
}

void deed_row_deinit(DeedRow *row) { free(row->who), free(row->was), free(row->now); }

void deed_rows_deinit(DeedRows *rows) {
    for (size_t i = 0; i < rows->count; i++) deed_row_deinit(&rows->items[i]);
    array_deinit(rows);
}

void note_rows_deinit(NoteRows *rows) {
    for (size_t i = 0; i < rows->count; i++) {
        free(rows->items[i].subject);
        free(rows->items[i].key);
        free(rows->items[i].text);
    }
    array_deinit(rows);
}

void world_rows_deinit(WorldRows *rows) {
    for (size_t i = 0; i < rows->count; i++) {
        free(rows->items[i].path);
        free(rows->items[i].recipe);
    }
    array_deinit(rows);
}

void entity_rows_deinit(EntityRows *rows) {
    for (size_t i = 0; i < rows->count; i++) {
        free(rows->items[i].ref);
        free(rows->items[i].base);
        free(rows->items[i].data);
    }
    array_deinit(rows);
}
