#include "save/database.h"

enum { BUSY_WAIT_MS = 2000 };

bool database_fail(const Database *database, Error *err) {
    return error_set(err, "%s: %s", database->path, sqlite3_errmsg(database->handle));
}

bool database_open(Database *database, const char *path, int flags, Error *err) {
    *database = (Database){.path = path};
    if (sqlite3_open_v2(path, &database->handle, flags | SQLITE_OPEN_NOMUTEX, NULL) != SQLITE_OK)
        return database_fail(database, err);
    sqlite3_busy_timeout(database->handle, BUSY_WAIT_MS);
    return true;
}

void database_close(Database *database) {
    for (size_t i = 0; i < database->statements.entries.count; i++)
        sqlite3_finalize(database->statements.entries.items[i].pointer);
    map_deinit(&database->statements);
    sqlite3_close(database->handle);
    database->handle = NULL;
}

bool database_run_script(Database *database, const char *sql, Error *err) {
    return sqlite3_exec(database->handle, sql, NULL, NULL, NULL) == SQLITE_OK || database_fail(database, err);
}

static int bind(sqlite3_stmt *statement, int place, const Value *value) {
    switch (value->type) {
    case VALUE_INTEGER: return sqlite3_bind_int64(statement, place, value->integer);
    case VALUE_TEXT: return sqlite3_bind_text(statement, place, value->pointer, -1, SQLITE_STATIC);
    case VALUE_BYTES:
        return sqlite3_bind_blob(statement, place, value->pointer, (int)value->integer, SQLITE_STATIC);
    default: return sqlite3_bind_null(statement, place);
    }
}

bool database_run(Database *database, const char *sql, const Value *values, RowReader each, void *out,
                  Error *err) {
    MapEntry *cached = map_insert(&database->statements, TEXT_KEY(sql));
    sqlite3_stmt *statement = cached->pointer;
    if (!statement && sqlite3_prepare_v2(database->handle, sql, -1, &statement, NULL) != SQLITE_OK)
        return database_fail(database, err);
    cached->pointer = statement;
    int status = SQLITE_OK;
    for (int i = 0; status == SQLITE_OK && values && values[i].type != VALUE_END; i++)
        status = bind(statement, i + 1, &values[i]);
    if (status == SQLITE_OK)
        while ((status = sqlite3_step(statement)) == SQLITE_ROW)
            if (each) each(statement, out);
    if (status != SQLITE_DONE) database_fail(database, err);
    sqlite3_reset(statement);
    sqlite3_clear_bindings(statement);
    return status == SQLITE_DONE;
}

void database_read_integer(sqlite3_stmt *row, void *out) { *(int64_t *)out = sqlite3_column_int64(row, 0); }
