#include "save/repair/checksums.h"

#include <inttypes.h>
#include <stdio.h>
#include <zlib.h>

const Table TABLES[] = {
    {"meta", META_FIELDS, "format('the record \"%.100s\"', key)", .vital = true, .backward = "key DESC"},
    {"worlds", WORLD_FIELDS, "format('the recipe of %.200s', path)", .vital = true},
    {"columns", COLUMN_FIELDS, .subject = COLUMN_SUBJECT},
    {"entities", ENTITY_FIELDS, .subject = ENTITY_SUBJECT},
    {"notes", NOTE_FIELDS,
     "format('the note \"%.100s\" in cell %d,%d of world %d', key, cell_x, cell_z, world)",
     .backward = "world DESC, cell_x DESC, cell_z DESC, subject DESC, key DESC"},
    {"ledger", "key, value", .backward = "key DESC"},
    {"names", "id", .backward = "id DESC"},
    {"deeds", .fields = "id, date, world, x, y, z, who, was, now, added, undone"},
    {"damaged_columns", .fields = COLUMN_FIELDS},
    {"damaged_entities", .fields = ENTITY_FIELDS},
    {"damaged_notes", .fields = NOTE_FIELDS},
    {0},
};

static uLong add_value(uLong crc, sqlite3_value *value) {
    char digits[24];
    const void *bytes = digits;
    int size = 0;
    if (sqlite3_value_type(value) == SQLITE_INTEGER)
        size = snprintf(digits, sizeof digits, "%" PRId64, (int64_t)sqlite3_value_int64(value));
    else {
        bytes = sqlite3_value_blob(value);
        size = sqlite3_value_bytes(value);
    }
    if (size) crc = crc32(crc, bytes, (uInt)size);
    return crc32(crc, (const Bytef *)"", 1);
}

static void sum(sqlite3_context *call, int count, sqlite3_value **values) {
    uLong crc = 0;
    for (int i = 0; i < count; i++) crc = add_value(crc, values[i]);
    sqlite3_result_int64(call, (sqlite3_int64)crc);
}

static void stop_as_corrupt(sqlite3_context *call, int count, sqlite3_value **values) {
    (void)count;
    if (!sqlite3_value_int(values[0])) return;
    sqlite3_result_error(call, "a row is damaged", -1);
    sqlite3_result_error_code(call, SQLITE_CORRUPT);
}

static void stop_for_good(sqlite3_context *call, int count, sqlite3_value **values) {
    (void)count;
    if (sqlite3_value_int(values[0]))
        sqlite3_result_error(call, "a record that play depends on is damaged; restore a backup", -1);
}

bool checksums_add_functions(Database *database, Error *err) {
    static const struct {
        const char *name;
        int arguments;
        void (*run)(sqlite3_context *, int, sqlite3_value **);
    } FUNCTIONS[] = {
        {"crc32", -1, sum}, {"stop_as_corrupt", 1, stop_as_corrupt}, {"stop_for_good", 1, stop_for_good}};
    for (size_t i = 0; i < COUNT_OF(FUNCTIONS); i++)
        if (sqlite3_create_function(database->handle, FUNCTIONS[i].name, FUNCTIONS[i].arguments, SQLITE_UTF8,
                                    NULL, FUNCTIONS[i].run, NULL, NULL) != SQLITE_OK)
            return database_fail(database, err);
    return true;
}

bool checksums_fill_in(Database *database, Error *err) {
    bool ok = true;
    for (const Table *table = TABLES; ok && table->subject; table++)
        ok = database_run_formatted(database, NULL, NULL, err,
                                    "UPDATE %s SET crc = crc32(%s) WHERE crc IS NULL", table->name,
                                    table->fields);
    return ok;
}
