#include "support/sql.h"

#include <sqlite3.h>

#include "core/os/file.h"

int64_t run_sql(const char *path, const char *sql) {
    sqlite3 *database = NULL;
    sqlite3_stmt *statement = NULL;
    assert_int_equal(sqlite3_open(path, &database), SQLITE_OK);
    assert_int_equal(sqlite3_prepare_v2(database, sql, -1, &statement, NULL), SQLITE_OK);
    int64_t value = 0;
    while (sqlite3_step(statement) == SQLITE_ROW) value = sqlite3_column_int64(statement, 0);
    assert_int_equal(sqlite3_finalize(statement), SQLITE_OK);
    sqlite3_close(database);
    return value;
}

void damage_text(const char *path, const char *text) {
    Text bytes = {0};
    Error err;
    check(file_read(path, 64 << 20, &bytes, &err), "%s", err.message);
    int copies = 0;
    for (char *at; (at = memmem(bytes.items, bytes.count, TEXT_KEY(text))); copies++)
        at[strlen(text) - 1] ^= 1;
    check(copies, "%s does not hold %s", path, text);
    check(file_write(path, bytes.items, bytes.count, &err), "%s", err.message);
    array_deinit(&bytes);
}

void damage_page(const char *path, int64_t page) {
    static const char ZEROS[4096];
    Error err;
    check(page > 0 && file_write_at(path, (uint64_t)(page - 1) * sizeof ZEROS, ZEROS, sizeof ZEROS, &err),
          "cannot damage page %lld of %s", (long long)page, path);
}

void make_older(const char *path, int format) {
    static const char *const UNDOINGS[] = {
        [1] = "DROP TABLE ledger; DROP INDEX entities_by_wake; ALTER TABLE entities DROP COLUMN wake",
        [2] = "DROP TABLE deeds",
        [3] = "DROP TABLE damaged_entities; DROP TABLE damaged_notes; ALTER TABLE meta DROP COLUMN crc;"
              "ALTER TABLE worlds DROP COLUMN crc; ALTER TABLE columns DROP COLUMN crc;"
              "ALTER TABLE entities DROP COLUMN crc; ALTER TABLE notes DROP COLUMN crc"};
    Text script = {0};
    text_print(&script, "BEGIN;");
    for (int step = (int)COUNT_OF(UNDOINGS) - 1; step >= format; step--)
        text_print(&script, "%s;", UNDOINGS[step]);
    text_print(&script, "PRAGMA user_version = %d; COMMIT", format);
    sqlite3 *database = NULL;
    assert_int_equal(sqlite3_open(path, &database), SQLITE_OK);
    check(sqlite3_exec(database, script.items, NULL, NULL, NULL) == SQLITE_OK, "%s",
          sqlite3_errmsg(database));
    sqlite3_close(database);
    array_deinit(&script);
}
