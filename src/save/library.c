// Naming, renaming, copying, deleting and restoring saves.
#include "save/library.h"

#include "save/archive.h"

enum { STEM_MAX_BYTES = 190, PICTURE_MAX_BYTES = 16 << 20 };

static bool check_title(const char *title, Error *err) {
    bool printable = strlen(title) <= SAVE_TITLE_MAX_BYTES && title[strspn(title, " ")];
    for (uint32_t c = utf8_next(&title); c; c = utf8_next(&title))
        printable &= c >= ' ' && c != 0x7F && c != UTF8_INVALID;
    return printable ||
           error_set(err, "a save's name must be 1 to %d bytes of printable text", SAVE_TITLE_MAX_BYTES);
}

static char *stem_for(const char *title) {
    Text stem = {0};
    for (uint32_t c = utf8_next(&title); c && stem.count < STEM_MAX_BYTES; c = utf8_next(&title))
        text_add_code_point(&stem, c == '/' || c == '\\' || (c == '.' && !stem.count) ? '_' : c);
    return text_take(&stem);
}

// Names that differ only in case count as one, so that the folder can be copied to any disk. The file `own`,
// which may be NULL, is not in the way.
static char *unused_path(const char *folder, const char *title, const char *own) {
    TextList names = {0};
    folder_list(folder, &names, &(Error){0});
    char *stem = stem_for(title), *path = NULL;
    for (int number = 1; !path; number++) {
        char *name = number == 1 ? text_format("%s.db", stem) : text_format("%s %d.db", stem, number);
        path = text_join(folder, "/", name);
        // Backups outlast a file that was deleted by hand.
        char *backups = text_join(path, SAVE_BACKUPS_ENDING, "");
        bool taken = (file_kind(path) != FILE_MISSING || file_kind(backups) != FILE_MISSING) &&
                     !(own && text_equal(own, name));
        for (size_t i = 0; i < names.count; i++)
            taken |= text_equal_any_case(names.items[i], name) && !(own && text_equal(own, names.items[i]));
        if (taken) {
            free(path);
            path = NULL;
        }
        free(name), free(backups);
    }
    free(stem);
    text_list_deinit(&names);
    return path;
}

static const char *name_of(const char *path) { return strrchr(path, '/') + 1; }

static char *unused_path_beside(const char *path, const char *title, const char *own) {
    char *folder = text_format("%.*s", (int)(name_of(path) - path - 1), path);
    char *unused = unused_path(folder, title, own);
    free(folder);
    return unused;
}

// `path` is where the save is going to be.
static const char *title_to_store(const char *path, const char *title) {
    char *name = text_format("%s.db", title);
    bool is_its_name = text_equal(name, name_of(path));
    free(name);
    return is_its_name ? "" : title;
}

static bool write_title(Save *save, const char *path, const char *title, Error *err) {
    return save_write_meta(save, SAVE_TITLE_KEY, title_to_store(path, title), err);
}

static Save *open_existing(const char *path, Error *err) {
    if (file_kind(path) != FILE_MISSING) return save_open(path, err);
    error_set(err, "%s is no longer there", path);
    return NULL;
}

// A save is whole without its picture, so a failure is no matter.
static void copy_picture(const char *from, const char *to) {
    char *source = text_join(from, SAVE_PICTURE_ENDING, ""), *target = text_join(to, SAVE_PICTURE_ENDING, "");
    Text bytes = {0};
    Error err;
    if (file_read(source, PICTURE_MAX_BYTES, &bytes, &err))
        file_write(target, bytes.items, bytes.count, &err);
    else file_remove(target);
    array_deinit(&bytes);
    free(source), free(target);
}

static void remove_companions(const char *path) {
    static const char *const ENDINGS[] = {"-wal", "-shm", SAVE_PICTURE_ENDING, ".lock"};
    for (size_t i = 0; i < COUNT_OF(ENDINGS); i++) save_remove_beside(path, ENDINGS[i]);
}

static char *kept_if(bool ok, char *path) {
    if (!ok) free(path);
    return ok ? path : NULL;
}

char *library_create(const char *folder, const char *title, Error *err) {
    if (!check_title(title, err) || !folder_make(folder, err)) return NULL;
    char *path = unused_path(folder, title, NULL);
    save_remove_beside(path, SAVE_PICTURE_ENDING);
    Save *save = save_open(path, err);
    bool ok = save && write_title(save, path, title, err);
    save_close(save);
    return kept_if(ok, path);
}

static void move_backups(const char *from, const char *to) {
    char *source = text_join(from, SAVE_BACKUPS_ENDING, ""), *target = text_join(to, SAVE_BACKUPS_ENDING, "");
    Error err;
    if (file_kind(source) != FILE_MISSING && !file_rename(source, target, &err)) log_line("%s", err.message);
    free(source), free(target);
}

// Closing the last connection folds the log into the file. The lock is held until the file has moved.
static bool move(Save *save, const char *target, Error *err) {
    database_close(&save->reader);
    database_close(&save->writer);
    char *log = text_format("%s-wal", save->path);
    bool ok = file_kind(log) == FILE_MISSING || error_set(err, "%s is in use by another program", save->path);
    free(log);
    if (ok) remove_companions(target);
    if (!ok || !file_rename(save->path, target, err)) return false;
    copy_picture(save->path, target);
    move_backups(save->path, target);
    remove_companions(save->path);
    return true;
}

char *library_rename(const char *path, const char *title, Error *err) {
    Save *save = check_title(title, err) ? open_existing(path, err) : NULL;
    if (!save) return NULL;
    char *target = unused_path_beside(path, title, name_of(path));
    bool ok = write_title(save, target, title, err) && (text_equal(path, target) || move(save, target, err));
    save_close(save);
    return kept_if(ok, target);
}

// The copy has another name until it is whole, so that a crash or a full disk leaves no half of one listed.
char *library_copy(const char *path, const char *title, Error *err) {
    Save *save = check_title(title, err) ? open_existing(path, err) : NULL;
    if (!save) return NULL;
    char *target = unused_path_beside(path, title, NULL), *draft = text_format("%s.copy", target);
    file_remove(draft);
    remove_companions(draft);
    bool ok = database_run(&save->reader, "VACUUM INTO ?", SQL_VALUES(SQL_TEXT(draft)), NULL, NULL, err);
    Save *copy = ok ? save_open(draft, err) : NULL;
    ok = copy && write_title(copy, target, title, err) && move(copy, target, err);
    save_close(copy);
    save_close(save);
    if (ok) copy_picture(path, target);
    file_remove(draft);
    remove_companions(draft);
    free(draft);
    return kept_if(ok, target);
}

bool library_delete(const char *path, Error *err) {
    FileLock lock = {0};
    if (save_lock(&lock, path, err) != LOCK_TAKEN) return false;
    file_remove(path);
    bool gone = file_kind(path) == FILE_MISSING || error_set(err, "%s: cannot delete it", path);
    if (gone) {
        archive_remove(path);
        remove_companions(path);
    }
    file_unlock(&lock);
    return gone;
}

static bool check_sound(const char *backup, Error *err) {
    Verdict verdict;
    bool ok = library_verify(backup, &verdict, err) &&
              (!verdict.faults.count ||
               error_set(err, "%s is damaged too (%s); try an older one", backup, verdict.faults.items[0]));
    text_list_deinit(&verdict.faults);
    return ok;
}

// The title is written in a way that suits every format, since an old one is left for save_open to update.
static bool draft_from(const char *backup, const char *draft, const char *title, Error *err) {
    Database database;
    save_remove_beside(draft, "-wal");
    bool ok = database_open_to_look(&database, backup, err) && database_copy_to_file(&database, draft, err);
    database_close(&database);
    ok = ok && database_open(&database, draft, SQLITE_OPEN_READWRITE, err) &&
         database_run_script(&database, "PRAGMA journal_mode = MEMORY", err) &&
         database_run(&database, "REPLACE INTO meta (key, value) VALUES (?, ?)",
                      SQL_VALUES(SQL_TEXT(SAVE_TITLE_KEY), SQL_TEXT(title)), NULL, NULL, err);
    database_close(&database);
    return ok;
}

// The log is folded in, so that the file is whole without it for as long as it stays.
static bool keep_replaced(const char *path, Error *err) {
    if (file_kind(path) == FILE_MISSING) return true;
    int64_t format = save_format_of(path, err);
    if (format < 1) return archive_take_wreck(path, err);
    Database database;
    char *kept = NULL;
    bool ok = database_open(&database, path, SQLITE_OPEN_READWRITE, err) &&
              database_run(&database, "PRAGMA wal_checkpoint(TRUNCATE)", NULL, NULL, NULL, err) &&
              (kept = archive_add(&database, BACKUP_REPLACED, err));
    database_close(&database);
    free(kept);
    return ok || ((database_is_corrupt(&database) || database.failure == SQLITE_ERROR) &&
                  archive_take_wreck(path, err));
}

bool library_restore(const char *path, const char *title, const char *backup, Error *err) {
    FileLock lock = {0};
    if (save_lock(&lock, path, err) != LOCK_TAKEN) return false;
    char *draft = text_format("%s.new", path);
    bool ok = check_sound(backup, err) && draft_from(backup, draft, title_to_store(path, title), err) &&
              keep_replaced(path, err);
    if (ok) {
        save_remove_beside(path, "-wal");
        save_remove_beside(path, "-shm");
    }
    ok = ok && file_rename(draft, path, err);
    file_remove(draft);
    free(draft);
    file_unlock(&lock);
    return ok;
}
