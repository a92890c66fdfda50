// Opening, creating and closing a save.
#include "save/archive.h"
#include "save/repair/damage.h"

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
              save_lay_out(&database, err);
    database_close(&database);
    ok = ok && file_rename(draft, path, err);
    if (!ok) file_remove(draft);
    free(draft);
    return ok;
}

LockResult save_lock(FileLock *lock, const char *path, Error *err) {
    char *beside = text_format("%s.lock", path);
    LockResult result = file_lock(lock, beside, err);
    free(beside);
    if (result == LOCK_BUSY)
        error_set(err, "%s is already open in another Ninefold; close that one first", path);
    return result;
}

// Rows that get no checksum now, for want of room or for damage, get one when they are next written.
static bool bring_up_to_date(Save *save, int64_t format, Error *err) {
    if (format == SAVE_FORMAT) return true;
    char *backup = archive_add(&save->writer, BACKUP_MIGRATED, err);
    if (!backup)
        return error_set(err, "%s is of an older format, and is not updated without a backup: %s", save->path,
                         err->message);
    bool ok = save_migrate(&save->writer, format, err);
    if (ok) log_line("%s is now of save format %d; %s is as it was", save->path, SAVE_FORMAT, backup);
    Error unfilled;
    if (ok && !checksums_fill_in(&save->writer, &unfilled)) log_line("%s", unfilled.message);
    free(backup);
    return ok;
}

static bool connect(Save *save, Error *err) {
    if (!database_open(&save->writer, save->path, SQLITE_OPEN_READWRITE, err)) return false;
    // The version is asked for again because a newer one may be in the log, which must then stay as it is.
    int64_t version = 0;
    sqlite3_db_config(save->writer.handle, SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, 1, NULL);
    if (!database_run(&save->writer, "PRAGMA user_version", NULL, database_read_integer, &version, err) ||
        !save_check_format(save->path, version, err) ||
        !database_run(&save->writer, "SELECT count(*) FROM meta", NULL, NULL, NULL, err))
        return false;
    sqlite3_db_config(save->writer.handle, SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, 0, NULL);
    return database_run_script(&save->writer, "PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL", err) &&
           bring_up_to_date(save, version, err) &&
           database_open(&save->reader, save->path, SQLITE_OPEN_READWRITE, err);
}

static Save *start(Save *save, bool connected) {
    if (!connected) {
        save_close(save);
        return NULL;
    }
    save->next_serial = 1;
    save->reader_lock = mutex_create();
    save->writer_lock = mutex_create();
    save->reports = queue_create(sizeof(Error));
    save->batches = queue_create(sizeof(SaveBatch *));
    save->results = queue_create(sizeof(WriteOutcome));
    save->thread = thread_start(
        &(ThreadDesc){.name = "save", .run = save_thread_main, .context = save, .patient = true});
    return save;
}

Save *save_open(const char *path, Error *err) {
    Save *save = mem_alloc(1, sizeof *save);
    save->path = mem_copy_text(path);
    return start(save, (file_kind(path) == FILE_MISSING || save_check_header(path, err)) &&
                           save_lock(&save->lock, path, err) == LOCK_TAKEN &&
                           (file_kind(path) != FILE_MISSING || create(path, err)) && connect(save, err));
}

Save *save_open_scratch(Error *err) {
    enum { FLAGS = SQLITE_OPEN_READWRITE | SQLITE_OPEN_CREATE | SQLITE_OPEN_URI };
    Save *save = mem_alloc(1, sizeof *save);
    save->path = text_format("file:/%p?vfs=memdb", (void *)save); // Connections of one name share the memory.
    return start(save, database_open(&save->writer, save->path, FLAGS, err) &&
                           save_lay_out(&save->writer, err) &&
                           database_open(&save->reader, save->path, FLAGS, err));
}

void save_close(Save *save) {
    if (!save) return;
    if (save->thread) queue_push(save->batches, &(SaveBatch *){NULL});
    thread_join(save->thread);
    schedule_finish(save);
    database_close(&save->reader);
    database_close(&save->writer);
    file_unlock(&save->lock);
    queue_destroy(save->batches);
    queue_destroy(save->results);
    queue_destroy(save->reports);
    mutex_destroy(save->reader_lock);
    mutex_destroy(save->writer_lock);
    free(save->path);
    free(save);
}

const char *save_path(const Save *save) { return save->path; }
