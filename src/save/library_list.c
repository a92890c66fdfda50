// Looks into saves without opening them for play.
#include "save/database.h"
#include "save/library.h"

static void read_fact(sqlite3_stmt *row, void *out) {
    SaveEntry *entry = out;
    const char *key = (const char *)sqlite3_column_text(row, 0);
    const char *text = (const char *)sqlite3_column_text(row, 1);
    if (!key || !text || !*text) return;
    if (text_equal(key, SAVE_TITLE_KEY) && strlen(text) <= SAVE_TITLE_MAX_BYTES) {
        free(entry->title);
        entry->title = mem_copy_text(text);
    }
    if (text_equal(key, "game")) entry->creative = strstr(text, "\"creative\":true") != NULL; // As it began.
    if (text_equal(key, SAVE_MODE_KEY)) entry->creative = text_equal(text, "creative");
    if (text_equal(key, SAVE_PLAYED_KEY)) entry->played = MAX(sqlite3_column_int64(row, 1), 0);
}

static SaveStatus read_facts(SaveEntry *entry) {
    Error err;
    int64_t format = save_format_of(entry->path, &err);
    if (format < 1 || format > SAVE_FORMAT) return format > SAVE_FORMAT ? SAVE_NEWER : SAVE_DAMAGED;
    Database database;
    bool ok =
        database_open_to_look(&database, entry->path, &err) &&
        database_run(&database, "PRAGMA user_version", NULL, database_read_integer, &format, &err) &&
        database_run(&database, "SELECT key, value FROM meta ORDER BY key", NULL, read_fact, entry, &err);
    database_close(&database);
    if (format > SAVE_FORMAT) return SAVE_NEWER;
    return ok ? SAVE_READY : SAVE_DAMAGED;
}

static bool is_in_use(const char *path) {
    char *beside = text_format("%s.lock", path);
    FileLock lock = {0};
    bool busy = file_kind(beside) == FILE_REGULAR && save_lock(&lock, path, &(Error){0}) == LOCK_BUSY;
    file_unlock(&lock);
    free(beside);
    return busy;
}

static int last_played_first(const void *a, const void *b) {
    const SaveEntry *one = a, *other = b;
    return one->played != other->played ? COMPARE(other->played, one->played)
                                        : strcmp(one->path, other->path);
}

SaveEntries library_list(const char *folder) {
    SaveEntries entries = {0};
    TextList names = {0};
    folder_list(folder, &names, &(Error){0}); // No folder is no saves.
    for (size_t i = 0; i < names.count; i++) {
        const char *name = names.items[i];
        if (!text_ends_with(name, ".db")) continue;
        SaveEntry entry = {.path = text_join(folder, "/", name),
                           .title = text_format("%.*s", (int)(strlen(name) - strlen(".db")), name)};
        entry.played = file_date(entry.path);
        entry.status = read_facts(&entry);
        if (is_in_use(entry.path)) entry.status = SAVE_IN_USE;
        array_push(&entries, entry);
    }
    text_list_deinit(&names);
    array_sort(&entries, last_played_first);
    return entries;
}

void save_entries_deinit(SaveEntries *entries) {
    for (size_t i = 0; i < entries->count; i++) {
        free(entries->items[i].path);
        free(entries->items[i].title);
    }
    array_deinit(entries);
}
