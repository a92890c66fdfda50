// Looking for damage, without changing anything.
#include "save/library.h"
#include "save/repair/damage.h"

enum { MOST_FAULTS = 1000, FAULT_MAX_CHARACTERS = 300 };

void verify_add_subject(sqlite3_stmt *row, void *list) {
    const char *text = (const char *)sqlite3_column_text(row, 0);
    if (((TextList *)list)->count < MOST_FAULTS)
        array_push((TextList *)list, text_printable(text ? text : "", FAULT_MAX_CHARACTERS, ""));
}

static void note_broken(sqlite3_stmt *row, void *broken) {
    const char *verdict = (const char *)sqlite3_column_text(row, 0);
    *(bool *)broken |= !verdict || !text_equal(verdict, "ok");
}

// A plain error is a table or a field that should be there and is not.
static bool met_damage(const Database *database) {
    return database_is_corrupt(database) || database->failure == SQLITE_ERROR;
}

bool verify_structure(Database *database, TextList *faults, Error *err) {
    bool broken = false;
    bool ran = database_run(database, "PRAGMA integrity_check(1)", NULL, note_broken, &broken, err);
    if (!ran && !met_damage(database)) return false;
    if (broken || !ran) array_push(faults, mem_copy_text("the structure of the file"));
    return true;
}

bool verify_all(Database *database, int64_t format, TextList *faults, Error *err) {
    if (!verify_structure(database, faults, err)) return false;
    for (const Table *table = TABLES; format >= FIRST_CHECKED_FORMAT && table->subject; table++) {
        if (database_run_formatted(database, verify_add_subject, faults, err,
                                   "SELECT %s FROM %s WHERE " IS_DAMAGED("%s"), table->subject, table->name,
                                   table->fields))
            continue;
        if (!met_damage(database)) return false;
        array_push(faults, text_format("part of the table of %s", table->name));
    }
    return true;
}

// A column's own frame has a checksum too, which is the only one in a row with no `crc`.
static void unpack_column(sqlite3_stmt *row, void *faults) {
    Text bytes = {0};
    const void *packed = sqlite3_column_blob(row, 1);
    if (!save_unpack_column(packed, (size_t)sqlite3_column_bytes(row, 1), &bytes, &(Error){0}))
        verify_add_subject(row, faults);
    array_deinit(&bytes);
}

static void verify_unchecked(Database *database, int64_t format, TextList *faults) {
    const char *unchecked = format >= FIRST_CHECKED_FORMAT ? "crc IS NULL" : "true";
    Error told_already;
    database_run_formatted(database, unpack_column, faults, &told_already,
                           "SELECT %s, data FROM columns WHERE %s", COLUMN_SUBJECT, unchecked);
    database_run_formatted(database, verify_add_subject, faults, &told_already,
                           "SELECT %s FROM entities WHERE %s AND NOT json_valid(data)", ENTITY_SUBJECT,
                           unchecked);
}

static int64_t count_rows(Database *database, const char *table) {
    int64_t count = 0;
    database_run_formatted(database, database_read_integer, &count, &(Error){0}, "SELECT count(*) FROM %s",
                           table);
    return count;
}

bool library_verify(const char *path, Verdict *verdict, Error *err) {
    *verdict = (Verdict){0};
    if (file_kind(path) == FILE_MISSING) return error_set(err, "%s: there is no such save", path);
    if (!save_check_header(path, err)) return false;
    Database database;
    int64_t format = 0;
    bool ok = database_open_to_look(&database, path, err);
    if (ok && database_run(&database, "PRAGMA user_version", NULL, database_read_integer, &format, err))
        ok = save_check_format(path, format, err);
    ok = ok && verify_all(&database, format, &verdict->faults, err);
    if (ok) {
        verify_unchecked(&database, format, &verdict->faults);
        verdict->columns = count_rows(&database, "columns");
        verdict->entities = count_rows(&database, "entities");
        verdict->set_aside = count_rows(&database, "damaged_columns") +
                             count_rows(&database, "damaged_entities") +
                             count_rows(&database, "damaged_notes");
    }
    database_close(&database);
    return ok;
}
