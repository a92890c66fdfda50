// Opening, creating and closing a save.
#include "save/database.h"

#define APPLICATION_ID 1315523430 // "Ninf"
#define SPELT(number) #number
#define SPELT_OUT(macro) SPELT(macro)

// clang-format off
static const char FIRST_FORMAT[] =
    "PRAGMA journal_mode = MEMORY;"
    "BEGIN;"
    "PRAGMA application_id = " SPELT_OUT(APPLICATION_ID) ";"
    "CREATE TABLE meta (key TEXT PRIMARY KEY, value TEXT NOT NULL) WITHOUT ROWID;"
    "CREATE TABLE names (id TEXT PRIMARY KEY) WITHOUT ROWID;"
    "CREATE TABLE worlds (id INTEGER PRIMARY KEY, path TEXT NOT NULL UNIQUE, recipe TEXT NOT NULL);"
    "CREATE TABLE columns (world INTEGER, x INTEGER, z INTEGER, data BLOB NOT NULL, PRIMARY KEY (world, x, z));"
    "CREATE TABLE damaged_columns (world INTEGER, x INTEGER, z INTEGER, data BLOB);"
    "CREATE TABLE entities (ref TEXT PRIMARY KEY, base TEXT NOT NULL, world INTEGER NOT NULL,"
    "    cell_x INTEGER, cell_z INTEGER, data TEXT NOT NULL);"
    "CREATE INDEX entities_by_cell ON entities (world, cell_x, cell_z);"
    "CREATE TABLE notes (world INTEGER, cell_x INTEGER, cell_z INTEGER, subject TEXT, key TEXT, text TEXT NOT NULL,"
    "    PRIMARY KEY (world, cell_x, cell_z, subject, key)) WITHOUT ROWID;"
    "COMMIT;";

// Each leads to its format from the one before. A new save goes through them too.
static const char *const MIGRATIONS[SAVE_FORMAT + 1] = {
    [2] = "BEGIN;"
          "ALTER TABLE entities ADD COLUMN wake INTEGER;"
          "CREATE INDEX entities_by_wake ON entities (wake, ref) WHERE wake IS NOT NULL;"
          "CREATE TABLE ledger (key TEXT PRIMARY KEY, value TEXT NOT NULL) WITHOUT ROWID;"
          "PRAGMA user_version = 2;"
          "COMMIT;",
    [3] = "BEGIN;"
          "CREATE TABLE deeds (id INTEGER PRIMARY KEY, date INTEGER NOT NULL, world INTEGER NOT NULL,"
          "    x INTEGER NOT NULL, y INTEGER NOT NULL, z INTEGER NOT NULL, who TEXT NOT NULL COLLATE NOCASE,"
          "    was TEXT NOT NULL, now TEXT NOT NULL, added INTEGER NOT NULL, undone INTEGER NOT NULL);"
          "CREATE INDEX deeds_by_place ON deeds (world, x, z);"
          "CREATE INDEX deeds_by_player ON deeds (who);"
          "PRAGMA user_version = 3;"
          "COMMIT;",
};
// clang-format on

static bool migrate(Database *database, int64_t format, Error *err) {
    while (format < SAVE_FORMAT)
        if (!database_run_script(database, MIGRATIONS[++format], err)) return false;
    return true;
}

static bool lay_out(Database *database, Error *err) {
    return database_run_script(database, FIRST_FORMAT, err) && migrate(database, 1, err);
}

void save_remove_beside(const char *path, const char *ending) {
    char *side = text_format("%s%s", path, ending);
    file_remove(side);
    free(side);
}

// Made under another name and then renamed, so that a crash cannot leave half a save.
static bool create(const char *path, Error *err) {
    save_remove_beside(path, ".new");
    save_remove_beside(path, "-wal"); // A deleted save's log would be replayed into this one.
    save_remove_beside(path, "-shm");
    char *draft = text_format("%s.new", path);
    Database database;
    bool ok = database_open(&database, draft, SQLITE_OPEN_READWRITE | SQLITE_OPEN_CREATE, err) &&
              lay_out(&database, err);
    database_close(&database);
    ok = ok && file_rename(draft, path, err);
    free(draft);
    return ok;
}

static bool check_version(const char *path, int64_t version, Error *err) {
    if (version < 1) return error_set(err, "%s is not a Ninefold save; it was left untouched", path);
    return version <= SAVE_FORMAT ||
           error_set(
               err,
               "%s is from a newer version of Ninefold (save format %lld, and this one reads up to %d); "
               "it was left untouched",
               path, (long long)version, SAVE_FORMAT);
}

static int64_t header_number(const Text *header, size_t offset) {
    int64_t number = 0;
    for (size_t i = offset; i < offset + 4; i++) number = number << 8 | (uint8_t)header->items[i];
    return number;
}

int64_t save_format_of(const char *path, Error *err) {
    enum { HEADER_BYTES = 100, VERSION_AT = 60, APPLICATION_AT = 68 };
    Text header = {0};
    bool read = file_kind(path) != FILE_REGULAR || file_read_start(path, HEADER_BYTES, &header, err);
    bool ours = header.count == HEADER_BYTES && text_equal(header.items, "SQLite format 3") &&
                header_number(&header, APPLICATION_AT) == APPLICATION_ID;
    int64_t format = !read ? -1 : ours ? header_number(&header, VERSION_AT) : 0;
    array_deinit(&header);
    return format;
}

// SQLite may write to a file just by opening it, so a stranger is turned away on its first bytes.
static bool check_header(const char *path, Error *err) {
    int64_t format = save_format_of(path, err);
    return format >= 0 && check_version(path, format, err);
}

LockResult save_lock(FileLock *lock, const char *path, Error *err) {
    char *beside = text_format("%s.lock", path);
    LockResult result = file_lock(lock, beside, err);
    free(beside);
    if (result == LOCK_BUSY)
        error_set(err, "%s is already open in another Ninefold; close that one first", path);
    return result;
}

static bool connect(Save *save, Error *err) {
    if (!database_open(&save->writer, save->path, SQLITE_OPEN_READWRITE, err)) return false;
    // The version is asked for again because a newer one may be in the log, which must then stay as it is.
    int64_t version = 0;
    sqlite3_db_config(save->writer.handle, SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, 1, NULL);
    if (!database_run(&save->writer, "PRAGMA user_version", NULL, database_read_integer, &version, err) ||
        !check_version(save->path, version, err) ||
        !database_run(&save->writer, "SELECT count(*) FROM meta", NULL, NULL, NULL, err))
        return false;
    sqlite3_db_config(save->writer.handle, SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, 0, NULL);
    return database_run_script(&save->writer, "PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL", err) &&
           migrate(&save->writer, version, err) &&
           database_open(&save->reader, save->path, SQLITE_OPEN_READWRITE, err);
}

static Save *start(Save *save, bool connected) {
    if (!connected) {
        save_close(save);
        return NULL;
    }
    save->next_serial = 1;
    save->reading = mutex_create();
    save->batches = queue_create(sizeof(SaveBatch *));
    save->results = queue_create(sizeof(WriteOutcome));
    save->thread = thread_start(&(ThreadDesc){.name = "save", .run = save_thread_main, .context = save});
    return save;
}

Save *save_open(const char *path, Error *err) {
    Save *save = mem_alloc(1, sizeof *save);
    save->path = mem_copy_text(path);
    return start(save, (file_kind(path) == FILE_MISSING || check_header(path, err)) &&
                           save_lock(&save->lock, path, err) == LOCK_TAKEN &&
                           (file_kind(path) != FILE_MISSING || create(path, err)) && connect(save, err));
}

Save *save_open_scratch(Error *err) {
    enum { FLAGS = SQLITE_OPEN_READWRITE | SQLITE_OPEN_CREATE | SQLITE_OPEN_URI };
    Save *save = mem_alloc(1, sizeof *save);
    save->path = text_format("file:/%p?vfs=memdb", (void *)save); // Connections of one name share the memory.
    return start(save, database_open(&save->writer, save->path, FLAGS, err) && lay_out(&save->writer, err) &&
                           database_open(&save->reader, save->path, FLAGS, err));
}

void save_close(Save *save) {
    if (!save) return;
    if (save->thread) queue_push(save->batches, &(SaveBatch *){NULL});
    thread_join(save->thread);
    database_close(&save->reader);
    database_close(&save->writer);
    file_unlock(&save->lock);
    queue_destroy(save->batches);
    queue_destroy(save->results);
    mutex_destroy(save->reading);
    free(save->path);
    free(save);
}

const char *save_path(const Save *save) { return save->path; }
