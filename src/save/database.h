// database.h: what the files in this folder share: the SQLite connections and the Save itself.
#pragma once
#include <sqlite3.h>
#include <stdatomic.h>

#include "core/os/file.h"
#include "core/os/thread.h"
#include "save/save.h"

enum { COLUMN_MAX_BYTES = 64 << 20 }; // Before compression.

typedef struct {
    sqlite3 *handle;
    const char *path;
    Map statements; // By their SQL.
    int failure;    // The SQLITE_ code of the last call that failed.
} Database;

// Of the regular backups.
typedef struct {
    _Atomic double interval; // In seconds, or 0 for none. Once it is set, the rest is the save thread's.
    double next_look;
    Thread *thread;
    atomic_bool running;
} Schedule;

struct Save {
    char *path;
    FileLock lock;
    Database reader, writer;
    Mutex *reader_lock, *writer_lock;
    Thread *thread;
    Queue *batches, *results, *reports;
    uint64_t next_serial, committed_serial;
    bool writing;
    Schedule schedule;

    _Atomic uint64_t mends; // How many there have been. These three change under `writer_lock`.
    double next_mend;       // After one has failed,
    Error mend_failure;     // and why.
};

typedef struct {
    bool ok;
    Error error;
} WriteOutcome;

bool database_open(Database *database, const char *path, int flags, Error *err); // SQLITE_OPEN_ flags.
bool database_open_to_look(Database *database, const char *path, Error *err); // It leaves the file as it is.
void database_close(Database *database);
bool database_fail(Database *database, Error *err); // With SQLite's last message. Always false.
bool database_is_corrupt(const Database *database); // Whether that failure was damage.
bool database_run_script(Database *database, const char *sql, Error *err);
// Commits if `ok`, or else rolls back.
bool database_end_transaction(Database *database, bool ok, Error *err);

// These copy pages without reading them as tables, so they work on a damaged file.
bool database_copy(Database *from, Database *to, Error *err);             // In one transaction.
bool database_copy_to_file(Database *from, const char *path, Error *err); // A failure leaves none there.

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
bool database_run_formatted(Database *database, RowReader each, void *out, Error *err, const char *format,
                            ...) PRINTF_LIKE(5);
void database_read_integer(sqlite3_stmt *row, void *out); // A RowReader, into an int64_t.

// format.c
#define SAVE_FORMAT 4
// What the file's first bytes say: 0 if it is not a save, and -1, with `err`, if it cannot be read.
int64_t save_format_of(const char *path, Error *err);
bool save_check_format(const char *path, int64_t format, Error *err); // Whether this release reads it.
bool save_check_header(const char *path, Error *err);                 // Both of those.
bool save_lay_out(Database *empty, Error *err);                       // Makes the latest format's tables.
bool save_migrate(Database *database, int64_t format, Error *err);    // From that one to the latest.

// save.c
LockResult save_lock(FileLock *lock, const char *path, Error *err);
void save_remove_beside(const char *path, const char *ending);

bool save_unpack_column(const void *packed, size_t size, Text *bytes, Error *err); // In read.c.
void save_thread_main(void *save); // In write.c. Takes SaveBatch pointers until it gets NULL.
