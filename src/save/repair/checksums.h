// checksums.h: which fields of which tables a checksum covers, and the SQL that checks it.
//
// A row's `crc` is crc32(FIELDS). A null one is not checked, so that a tool can write a row without one.
#pragma once
#include "save/database.h"

enum { FIRST_CHECKED_FORMAT = 4 };

#define META_FIELDS "key, value"
#define WORLD_FIELDS "id, path, recipe"
#define COLUMN_FIELDS "world, x, z, data"
#define ENTITY_FIELDS "ref, base, world, cell_x, cell_z, data, wake"
#define NOTE_FIELDS "world, cell_x, cell_z, subject, key, text"

#define COLUMN_SUBJECT "format('the blocks at x %d, z %d of world %d', x * 16, z * 16, world)"
#define ENTITY_SUBJECT "format('the entity %.100s (%.100s)', ref, base)"

#define IS_DAMAGED(fields) "crc != crc32(" fields ")"
// Selected beside a row, these stop the query at a damaged one: with SQLITE_CORRUPT, or with a plain error
// where there is no playing on without it.
#define GUARD(fields) "stop_as_corrupt(" IS_DAMAGED(fields) ")"
#define VITAL_GUARD(fields) "stop_for_good(" IS_DAMAGED(fields) ")"

typedef struct {
    const char *name, *fields;
    const char *subject;  // SQL for what a row holds, in words. NULL for a table that has no `crc`.
    bool vital;           // Its rows are never set aside. Other damaged ones move to damaged_NAME.
    const char *backward; // An ORDER BY from its last row to its first; NULL if it has a rowid.
} Table;

extern const Table TABLES[]; // All of a save's, those with a `crc` first, up to one with no name.

bool checksums_add_functions(Database *database, Error *err);
bool checksums_fill_in(Database *database, Error *err); // For every row that has none.
