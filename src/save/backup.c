// Copying a save that is open. A connection of its own sees one commit whole, whatever is written meanwhile.
#include <stdatomic.h>

#include "save/database.h"

struct Backup {
    char *from, *to;
    Thread *thread;
    FileLock lock;
    _Atomic WriteResult result;
    Error failure;
};

static void copy(void *context) {
    Backup *backup = context;
    char *draft = text_format("%s.part", backup->to);
    Error *err = &backup->failure;
    Database database;
    file_remove(draft);
    bool ok = database_open(&database, backup->from, SQLITE_OPEN_READWRITE, err);
    database.path = backup->to;
    ok = ok && database_run(&database, "VACUUM INTO ?", SQL_VALUES(SQL_TEXT(draft)), NULL, NULL, err) &&
         file_sync(draft, err);
    database_close(&database);
    if (ok) {
        save_remove_beside(backup->to, "-wal");
        save_remove_beside(backup->to, "-shm");
    }
    ok = ok && file_rename(draft, backup->to, err);
    if (!ok) file_remove(draft);
    free(draft);
    backup->result = ok ? WRITE_DONE : WRITE_FAILED;
}

// The lock comes first: to open and close a save that this process has open would drop SQLite's own locks.
static bool may_replace(Backup *backup, Error *err) {
    if (file_kind(backup->to) == FILE_MISSING) return file_make_parent(backup->to, err);
    char *shared = text_format("%s-shm", backup->from), *lock = text_format("%s.lock", backup->to);
    bool is_open =
        file_is_inside(backup->to, backup->from) || file_is_inside(backup->to, shared) ||
        (file_kind(lock) != FILE_MISSING && save_lock(&backup->lock, backup->to, err) != LOCK_TAKEN);
    free(shared), free(lock);
    if (is_open) return error_set(err, "%s is in use; choose another file", backup->to);
    return save_format_of(backup->to, err) > 0 ||
           error_set(err, "%s is there already and is not a save, so it was left untouched", backup->to);
}

Backup *save_backup_start(const Save *save, const char *path, Error *err) {
    Backup *backup = mem_alloc(1, sizeof *backup);
    backup->from = mem_copy_text(save->path);
    backup->to = file_absolute(path);
    if (!may_replace(backup, err)) {
        save_backup_destroy(backup);
        return NULL;
    }
    backup->thread = thread_start(&(ThreadDesc){"backup", copy, backup, .background = true});
    return backup;
}

WriteResult save_backup_result(const Backup *backup, Error *err) {
    WriteResult result = backup->result;
    if (result == WRITE_FAILED) *err = backup->failure;
    return result;
}

void save_backup_destroy(Backup *backup) {
    if (!backup) return;
    thread_join(backup->thread);
    file_unlock(&backup->lock);
    free(backup->from), free(backup->to);
    free(backup);
}
