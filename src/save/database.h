// database.h: what the files in this folder share: the SQLite connections and the Save itself.
#pragma once
#include <sqlite3.h>

#include "core/os/file.h"
#include "core/os/thread.h"
#include "save/save.h"

enum { COLUMN_MAX_BYTES = 64 << 20 }; // Before compression.

typedef struct {
    sqlite3 *handle;
    const char *path;
    Map statements; // By their SQL.
} Database;

struct Save {
    char *path;
    FileLock lock;
    Database reader, writer; // The writer belongs to `thread`.
    Mutex *reading;
    Thread *thread;
    Queue *batches, *results;
    uint64_t next_serial, committed_serial;
    bool writing;
};

typedef struct {
    bool ok;
    Error error;
} WriteOutcome;

bool database_open(Database *database, const char *path, int flags, Error *err); // SQLITE_OPEN_ flags.
void database_close(Database *database);
bool database_fail(const Database *database, Error *err); // With SQLite's last message. Always false.
bool database_run_script(Database *database, const char *sql, Error *err);

typedef struct {
    enum { VALUE_END, VALUE_NULL, VALUE_INTEGER, VALUE_TEXT, VALUE_BYTES } type;
    int64_t integer; // For bytes, how many.
    const void *pointer;
} Value;
#define SQL_INTEGER(v) ((Value){VALUE_INTEGER, (v), NULL})
#define SQL_TEXT(v) ((Value){VALUE_TEXT, 0, (v)})
#define SQL_VALUES(...) ((const Value[]){__VA_ARGS__, {0}})

// Runs one statement with `values` for its ?s, calling `each` (which may be NULL) for every row of its
// result.
typedef void (*RowReader)(sqlite3_stmt *row, void *out);
bool database_run(Database *database, const char *sql, const Value *values, RowReader each, void *out,
                  Error *err);
void database_read_integer(sqlite3_stmt *row, void *out); // A RowReader, into an int64_t.

// save.c
#define SAVE_FORMAT 3
// What the file's first bytes say: 0 if it is not a save, and -1, with `err`, if it cannot be read.
int64_t save_format_of(const char *path, Error *err);
LockResult save_lock(FileLock *lock, const char *path, Error *err);
void save_remove_beside(const char *path, const char *ending);

void save_thread_main(void *save); // In write.c. Takes SaveBatch pointers until it gets NULL.
