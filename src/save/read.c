// Reading goes through a connection of its own, so it never waits for a batch being written.
#include <zstd.h>

#include "save/repair/damage.h"

#define SELECT_ENTITIES                                                                                      \
    "SELECT ref, base, data, world, cell_x, cell_z, wake, " GUARD(ENTITY_FIELDS) " FROM entities "
#define SELECT_NOTES "SELECT subject, key, text, " GUARD(NOTE_FIELDS) " FROM notes "

typedef struct {
    RowReader each;
    void *out;
    size_t seen, taken; // Rows, in this try and in all.
} Reading;

static void take_new_row(sqlite3_stmt *row, void *context) {
    Reading *reading = context;
    if (reading->seen++ == reading->taken) {
        reading->each(row, reading->out);
        reading->taken++;
    }
}

// One that meets damage has the save mended, and goes on from the row at which it stopped.
static bool query(Save *save, const char *sql, const Value *values, RowReader each, void *out, Error *err) {
    Reading reading = {each, .out = out};
    for (bool mended = false;; mended = true, reading.seen = 0) {
        uint64_t mends = save->mends;
        mutex_lock(save->reader_lock);
        bool ok = database_run(&save->reader, sql, values, take_new_row, &reading, err);
        bool damaged = !ok && database_is_corrupt(&save->reader);
        if (damaged) sqlite3_db_release_memory(save->reader.handle); // The page may only have been misread.
        mutex_unlock(save->reader_lock);
        if (!damaged || mended || !save_mend(save, mends, err)) return ok;
    }
}

static char *text_at(sqlite3_stmt *row, int column) {
    const char *text = (const char *)sqlite3_column_text(row, column);
    return mem_copy_text(text ? text : "");
}

static void add_bytes(sqlite3_stmt *row, void *out) {
    const void *bytes = sqlite3_column_blob(row, 0);
    text_add(out, bytes, (size_t)sqlite3_column_bytes(row, 0));
}

static void add_name(sqlite3_stmt *row, void *out) { array_push((TextList *)out, text_at(row, 0)); }

static void add_world(sqlite3_stmt *row, void *out) {
    array_push((WorldRows *)out, (WorldRow){sqlite3_column_int64(row, 0), text_at(row, 1), text_at(row, 2)});
}

static void add_entity(sqlite3_stmt *row, void *out) {
    array_push((EntityRows *)out,
               (EntityRow){.ref = text_at(row, 0),
                           .base = text_at(row, 1),
                           .data = text_at(row, 2),
                           .world = sqlite3_column_int64(row, 3),
                           .cell = {sqlite3_column_int64(row, 4), sqlite3_column_int64(row, 5)},
                           .indexed = sqlite3_column_type(row, 4) != SQLITE_NULL,
                           .wake = sqlite3_column_int64(row, 6)});
}

static void add_wake(sqlite3_stmt *row, void *out) {
    array_push((EntityRows *)out, (EntityRow){.ref = text_at(row, 1), .wake = sqlite3_column_int64(row, 0)});
}

static void add_note(sqlite3_stmt *row, void *out) {
    array_push((NoteRows *)out,
               (NoteRow){.subject = text_at(row, 0), .key = text_at(row, 1), .text = text_at(row, 2)});
}

static ReadResult result_of(bool ok, const Text *found) {
    if (!ok) return READ_FAILED;
    return found->items ? READ_FOUND : READ_ABSENT;
}

static ReadResult read_text(Save *save, const char *sql, const char *key, Text *value, Error *err) {
    Text found = {0};
    bool ok = query(save, sql, SQL_VALUES(SQL_TEXT(key)), add_bytes, &found, err);
    ReadResult result = result_of(ok, &found);
    if (result == READ_FOUND) text_add(value, found.items, found.count);
    array_deinit(&found);
    return result;
}

ReadResult save_read_meta(Save *save, const char *key, Text *value, Error *err) {
    return read_text(save, "SELECT value, " VITAL_GUARD(META_FIELDS) " FROM meta WHERE key = ?", key, value,
                     err);
}

ReadResult save_read_ledger(Save *save, const char *key, Text *value, Error *err) {
    return read_text(save, "SELECT value FROM ledger WHERE key = ?", key, value, err);
}

bool save_unpack_column(const void *packed, size_t packed_size, Text *bytes, Error *err) {
    unsigned long long size = ZSTD_getFrameContentSize(packed, packed_size);
    if (size > COLUMN_MAX_BYTES) return error_set(err, "its header is damaged");
    array_reserve(bytes, (size_t)size + 1);
    size_t result = ZSTD_decompress(bytes->items, (size_t)size, packed, packed_size);
    if (ZSTD_isError(result)) return error_set(err, "%s", ZSTD_getErrorName(result));
    bytes->items[bytes->count = result] = '\0';
    return result || error_set(err, "it is empty");
}

ReadResult save_read_column(Save *save, int64_t world, ColumnPos at, Text *bytes, Error *err) {
    Text packed = {0};
    bool ok =
        query(save, "SELECT data, " GUARD(COLUMN_FIELDS) " FROM columns WHERE world = ? AND x = ? AND z = ?",
              SQL_VALUES(SQL_INTEGER(world), SQL_INTEGER(at.x), SQL_INTEGER(at.z)), add_bytes, &packed, err);
    ReadResult result = result_of(ok, &packed);
    if (result == READ_FOUND && !save_unpack_column(packed.items, packed.count, bytes, err)) bytes->count = 0;
    array_deinit(&packed);
    return result;
}

bool save_read_names(Save *save, TextList *names, Error *err) {
    return query(save, "SELECT id FROM names ORDER BY id", NULL, add_name, names, err);
}

bool save_read_worlds(Save *save, WorldRows *rows, Error *err) {
    return query(save, "SELECT id, path, '' FROM worlds ORDER BY id", NULL, add_world, rows, err);
}

bool save_read_world(Save *save, int64_t id, WorldRows *rows, Error *err) {
    return query(save, "SELECT id, path, recipe, " VITAL_GUARD(WORLD_FIELDS) " FROM worlds WHERE id = ?",
                 SQL_VALUES(SQL_INTEGER(id)), add_world, rows, err);
}

bool save_read_entity(Save *save, const char *ref, EntityRows *rows, Error *err) {
    return query(save, SELECT_ENTITIES "WHERE ref = ?", SQL_VALUES(SQL_TEXT(ref)), add_entity, rows, err);
}

bool save_read_cell_entities(Save *save, int64_t world, CellPos cell, EntityRows *rows, Error *err) {
    return query(save, SELECT_ENTITIES "WHERE world = ? AND cell_x = ? AND cell_z = ? ORDER BY ref",
                 SQL_VALUES(SQL_INTEGER(world), SQL_INTEGER(cell.x), SQL_INTEGER(cell.z)), add_entity, rows,
                 err);
}

bool save_read_wakes(Save *save, const EntityRow *after, int most, EntityRows *rows, Error *err) {
    return query(
        save,
        "SELECT wake, ref FROM entities WHERE wake IS NOT NULL AND (wake, ref) > (?, ?) "
        "ORDER BY wake, ref LIMIT ?",
        SQL_VALUES(SQL_INTEGER(after->wake), SQL_TEXT(after->ref ? after->ref : ""), SQL_INTEGER(most)),
        add_wake, rows, err);
}

bool save_search_entities(Save *save, const char *text, int most, EntityRows *rows, Error *err) {
    return query(save,
                 "SELECT ref, base, '', world, cell_x, cell_z, wake FROM entities "
                 "WHERE ref NOT LIKE '@%' AND (instr(ref, ?1) OR instr(base, ?1)) ORDER BY ref LIMIT ?2",
                 SQL_VALUES(SQL_TEXT(text), SQL_INTEGER(most)), add_entity, rows, err);
}

static void add_place(sqlite3_stmt *row, void *out) {
    array_push((ColumnPlaces *)out, (ColumnPos){sqlite3_column_int64(row, 0), sqlite3_column_int64(row, 1)});
}

bool save_list_columns(Save *save, int64_t world, ColumnPos first, ColumnPos last, int most,
                       ColumnPlaces *out, Error *err) {
    return query(save,
                 "SELECT x, z FROM columns WHERE world = ? AND x BETWEEN ? AND ? AND z BETWEEN ? AND ? "
                 "ORDER BY x, z LIMIT ?",
                 SQL_VALUES(SQL_INTEGER(world), SQL_INTEGER(first.x), SQL_INTEGER(last.x),
                            SQL_INTEGER(first.z), SQL_INTEGER(last.z), SQL_INTEGER(most)),
                 add_place, out, err);
}

bool save_read_notes(Save *save, BookId book, NoteRows *rows, Error *err) {
    return query(save, SELECT_NOTES "WHERE world = ? AND cell_x = ? AND cell_z = ? ORDER BY 1, 2",
                 SQL_VALUES(SQL_INTEGER(book.world), SQL_INTEGER(book.cell.x), SQL_INTEGER(book.cell.z)),
                 add_note, rows, err);
}

static int64_t bounded_at(sqlite3_stmt *row, int column) {
    int64_t number = sqlite3_column_int64(row, column);
    return CLAMP(number, -WORLD_LIMIT, WORLD_LIMIT);
}

static void add_deed(sqlite3_stmt *row, void *out) {
    array_push((DeedRows *)out, (DeedRow){.id = bounded_at(row, 0),
                                          .date = bounded_at(row, 1),
                                          .world = bounded_at(row, 2),
                                          .at = {bounded_at(row, 3), bounded_at(row, 4), bounded_at(row, 5)},
                                          .who = text_at(row, 6),
                                          .was = text_at(row, 7),
                                          .now = text_at(row, 8),
                                          .added = sqlite3_column_int(row, 9),
                                          .undone = sqlite3_column_int(row, 10) != 0});
}

bool save_read_deeds(Save *save, const DeedQuery *wanted, DeedRows *rows, Error *err) {
    BlockPos min = wanted->region.min, max = wanted->region.max;
    if (wanted->who)
        return query(save,
                     "SELECT * FROM deeds WHERE who = ? AND id < ? AND date >= ? ORDER BY id DESC LIMIT ?",
                     SQL_VALUES(SQL_TEXT(wanted->who), SQL_INTEGER(wanted->before),
                                SQL_INTEGER(wanted->since), SQL_INTEGER(wanted->most)),
                     add_deed, rows, err);
    return query(save,
                 "SELECT * FROM deeds WHERE world = ? AND x BETWEEN ? AND ? AND y BETWEEN ? AND ? "
                 "AND z BETWEEN ? AND ? ORDER BY id DESC LIMIT ?",
                 SQL_VALUES(SQL_INTEGER(wanted->world), SQL_INTEGER(min.x), SQL_INTEGER(max.x),
                            SQL_INTEGER(min.y), SQL_INTEGER(max.y), SQL_INTEGER(min.z), SQL_INTEGER(max.z),
                            SQL_INTEGER(wanted->most)),
                 add_deed, rows, err);
}

int64_t save_read_last_deed(Save *save) {
    int64_t id = 0;
    query(save, "SELECT max(id) FROM deeds", NULL, database_read_integer, &id, &(Error){0});
    return id;
}
