// rows.h: the rows of a save's tables, as they are read and as a batch holds them. Each owns its texts.
// docs/saves.md has the tables.
#pragma once
#include "core/coords.h"
#include "core/map.h"
#include "core/text.h"

typedef struct {
    int64_t id;
    char *path, *recipe;
} WorldRow;

typedef struct {
    char *ref, *base;
    char *data; // JSON; NULL for an entity that was destroyed.
    int64_t world;
    CellPos cell;
    bool indexed; // Whether loading its cell loads it.
    int64_t wake; // The age at which it must next be loaded, or 0.
    // In a batch, and in place of `data`: the save thread calls this for it, and it frees the draft.
    char *(*finish)(void *draft);
    void *draft;
} EntityRow;

// Where a note is kept: with a cell of a world, or in world 0 with the game as a whole.
typedef struct {
    int64_t world;
    CellPos cell;
} BookId;

typedef struct {
    BookId book;
    char *subject, *key;
    char *text; // NULL for one that was removed.
} NoteRow;

// One change by a player: to a block, or to what something holds.
typedef struct {
    int64_t id, date, world;
    BlockPos at;
    char *who;
    char *was, *now; // A block's states; or the holder's RefID, and a stack as JSON.
    int added;       // To the holder. 0 for a block.
    bool undone;
} DeedRow;

typedef struct {
    int64_t world;
    ColumnPos at;
    bool set_aside; // What is stored there now is damaged, and moves to another table first.
    // Both are called on the save thread, and not at all if `snapshot` is NULL.
    void (*encode)(const void *context, const void *snapshot, Text *bytes, Map *names);
    void (*release)(void *snapshot);
    const void *context;
    void *snapshot;
} ColumnRow;

typedef ARRAY(WorldRow) WorldRows;
typedef ARRAY(EntityRow) EntityRows;
typedef ARRAY(NoteRow) NoteRows;
typedef ARRAY(DeedRow) DeedRows;

void world_rows_deinit(WorldRows *rows);
void entity_rows_deinit(EntityRows *rows);
void note_rows_deinit(NoteRows *rows);
void deed_rows_deinit(DeedRows *rows);

DeedRow deed_row_copy(const DeedRow *row);
void deed_row_deinit(DeedRow *row);
