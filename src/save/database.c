#include "save/database.h"

#include "save/repair/checksums.h"

enum { BUSY_WAIT_MS = 2000 };

bool database_is_corrupt(const Database *database) {
    return database->failure == SQLITE_CORRUPT || database->failure == SQLITE_NOTADB;
}

bool database_fail(Database *database, Error *err) {
    database->failure = sqlite3_errcode(database->handle);
    return error_set(err, "%s: %s", database->path, sqlite3_errmsg(database->handle));
}

static bool open_at(Database *database, const char *path, const char *address, int flags, Error *err) {
    *database = (Database){.path = path};
    if (sqlite3_open_v2(address, &database->handle, flags | SQLITE_OPEN_NOMUTEX, NULL) != SQLITE_OK)
        return database_fail(database, err);
    sqlite3_busy_timeout(database->handle, BUSY_WAIT_MS);
    return checksums_add_functions(database, err);
}

bool database_open(Database *database, const char *path, int flags, Error *err) {
    return open_at(database, path, path, flags, err);
}

// With a log beside it, part of the save is in there. Without one, SQLite would make one unless told that the
// file cannot change.
bool database_open_to_look(Database *database, const char *path, Error *err) {
    char *log = text_format("%s-wal", path);
    Text address = {0};
    text_print(&address, "file:");
    for (const char *at = path; *at; at++) text_print(&address, "%%%02X", (unsigned char)*at);
    text_print(&address, "%s", file_kind(log) == FILE_MISSING ? "?immutable=1" : "");
    bool ok = open_at(database, path, address.items, SQLITE_OPEN_READONLY | SQLITE_OPEN_URI, err);
    array_deinit(&address);
    free(log);
    return ok;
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

bool database_end_transaction(Database *database, bool ok, Error *err) {
    ok = ok && database_run(database, "COMMIT", NULL, NULL, NULL, err);
    // Some failures end the transaction themselves.
    if (!sqlite3_get_autocommit(database->handle))
        sqlite3_exec(database->handle, "ROLLBACK", NULL, NULL, NULL);
    return ok;
}

bool database_copy(Database *from, Database *to, Error *err) {
    sqlite3_backup *copying = sqlite3_backup_init(to->handle, "main", from->handle, "main");
    if (!copying) return database_fail(to, err);
    int status = sqlite3_backup_step(copying, -1);
    sqlite3_backup_finish(copying);
    if (status == SQLITE_DONE) return true;
    from->failure = status & 0xFF;
    return error_set(err, "cannot copy %s to %s: %s", from->path, to->path, sqlite3_errstr(status));
}

bool database_copy_to_file(Database *from, const char *path, Error *err) {
    Database to;
    file_remove(path);
    bool ok = database_open(&to, path, SQLITE_OPEN_READWRITE | SQLITE_OPEN_CREATE, err) &&
              database_run_script(&to, "PRAGMA journal_mode = OFF; PRAGMA synchronous = OFF", err) &&
              database_copy(from, &to, err);
    database_close(&to);
    ok = ok && file_sync(path, err);
    if (!ok) file_remove(path);
    return ok;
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

bool database_run_formatted(Database *database, RowReader each, void *out, Error *err, const char *format,
                            ...) {
    Text sql = {0};
    va_list args;
    va_start(args, format);
    text_print_list(&sql, format, args);
    va_end(args);
    bool ok = database_run(database, sql.items, NULL, each, out, err);
    array_deinit(&sql);
    return ok;
}

void database_read_integer(sqlite3_stmt *row, void *out) { *(int64_t *)out = sqlite3_column_int64(row, 0); }
