#include "save/archive.h"

#include <inttypes.h>

#include "core/os/system.h"

enum { DAY = 24 * 60 * 60, WEEK = 7 * DAY, MOST_OF_A_KIND = 3 };

static const char *const KIND_NAMES[BACKUP_KINDS] = {[BACKUP_REGULAR] = "regular",
                                                     [BACKUP_MIGRATED] = "migrated",
                                                     [BACKUP_REPLACED] = "replaced",
                                                     [BACKUP_DAMAGED] = "damaged"};

// DATE-KIND.db. Whatever else is in the folder is not ours.
static bool read_name(const char *name, BackupEntry *entry) {
    char *rest = NULL;
    entry->date = strtoll(name, &rest, 10);
    if (*rest != '-' || entry->date <= 0 || entry->date > INT64_MAX / 2) return false;
    for (entry->kind = 0; entry->kind < BACKUP_KINDS; entry->kind++)
        if (text_starts_with(rest + 1, KIND_NAMES[entry->kind]))
            return text_equal(rest + 1 + strlen(KIND_NAMES[entry->kind]), ".db");
    return false;
}

static int newest_first(const void *a, const void *b) {
    return COMPARE(((const BackupEntry *)b)->date, ((const BackupEntry *)a)->date);
}

BackupEntries library_list_backups(const char *path) {
    char *folder = text_join(path, SAVE_BACKUPS_ENDING, "");
    BackupEntries entries = {0};
    TextList names = {0};
    folder_list(folder, &names, &(Error){0}); // No folder is no backups.
    for (size_t i = 0; i < names.count; i++) {
        BackupEntry entry = {0};
        if (!read_name(names.items[i], &entry)) continue;
        entry.path = text_join(folder, "/", names.items[i]);
        entry.bytes = file_size(entry.path);
        array_push(&entries, entry);
    }
    array_sort(&entries, newest_first);
    text_list_deinit(&names);
    free(folder);
    return entries;
}

void backup_entries_deinit(BackupEntries *entries) {
    for (size_t i = 0; i < entries->count; i++) free(entries->items[i].path);
    array_deinit(entries);
}

// Damage may go unnoticed for a while, so the regular ones thin out with age rather than all being recent.
// Each of these keeps the newest from another span of that length than the one before it.
static const int64_t SPANS[] = {1, 1, 1, DAY, DAY, WEEK, WEEK};

static void thin_out(const char *path, BackupKind kind, const char *newest) {
    BackupEntries entries = library_list_backups(path);
    size_t kept = 0, most = kind == BACKUP_REGULAR ? COUNT_OF(SPANS) : MOST_OF_A_KIND;
    int64_t last = 0;
    for (size_t i = 0; i < entries.count; i++) {
        const BackupEntry *entry = &entries.items[i];
        if (entry->kind != kind) continue;
        if (kept < most && entry->date / SPANS[kept] != last / SPANS[kept]) {
            kept++;
            last = entry->date;
        } else if (!text_equal(entry->path, newest))
            file_remove(entry->path); // The clock may have gone back.
    }
    backup_entries_deinit(&entries);
}

static char *unused_path(const char *folder, BackupKind kind) {
    for (int64_t date = clock_date();; date++) {
        char *path = text_format("%s/%" PRId64 "-%s.db", folder, date, KIND_NAMES[kind]);
        if (file_kind(path) == FILE_MISSING) return path;
        free(path);
    }
}

char *archive_add(Database *save, BackupKind kind, Error *err) {
    char *folder = text_join(save->path, SAVE_BACKUPS_ENDING, "");
    char *path = unused_path(folder, kind);
    char *draft = text_format("%s/%s.part", folder, KIND_NAMES[kind]);
    bool ok = folder_make(folder, err) && database_copy_to_file(save, draft, err) &&
              file_rename(draft, path, err) && file_sync(folder, err);
    if (!ok) {
        file_remove(draft);
        free(path);
        path = NULL;
    } else if (kind != BACKUP_DAMAGED) thin_out(save->path, kind, path);
    free(folder), free(draft);
    return path;
}

bool archive_take_wreck(const char *path, Error *err) {
    char *folder = text_join(path, SAVE_BACKUPS_ENDING, "");
    char *kept = unused_path(folder, BACKUP_DAMAGED);
    char *log = text_join(path, "-wal", "");
    char *kept_log = text_join(kept, "-wal", "");
    bool ok = folder_make(folder, err) &&
              (file_kind(log) == FILE_MISSING || file_rename(log, kept_log, err)) &&
              file_rename(path, kept, err);
    free(folder), free(kept), free(log), free(kept_log);
    return ok;
}

void archive_remove(const char *path) {
    char *folder = text_join(path, SAVE_BACKUPS_ENDING, "");
    TextList names = {0};
    folder_list(folder, &names, &(Error){0});
    for (size_t i = 0; i < names.count; i++) {
        char *file = text_join(folder, "/", names.items[i]);
        file_remove(file);
        free(file);
    }
    folder_remove(folder);
    text_list_deinit(&names);
    free(folder);
}
