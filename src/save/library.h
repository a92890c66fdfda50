// library.h: a folder of saves, as a player manages it. A save's title is any printable text. Its file is
// named after the title as nearly as a file can be, and the title is stored only where the two differ.
// Nothing here changes a save that is open, and only deleting and restoring touch one that cannot be opened.
#pragma once
#include "save/save.h"

enum { SAVE_TITLE_MAX_BYTES = 1024 };

// Keys in `meta`, for whoever plays a save to keep up.
#define SAVE_TITLE_KEY "title"
#define SAVE_MODE_KEY "mode"           // "survival" or "creative"
#define SAVE_PLAYED_KEY "played"       // As clock_date counts.
#define SAVE_PICTURE_ENDING ".png"     // After a save's path, for its thumbnail,
#define SAVE_BACKUPS_ENDING ".backups" // and for the folder of its backups.

typedef enum { SAVE_READY, SAVE_IN_USE, SAVE_NEWER, SAVE_DAMAGED } SaveStatus;

typedef struct {
    char *path, *title;
    SaveStatus status;
    bool creative;
    int64_t played;
} SaveEntry;

typedef ARRAY(SaveEntry) SaveEntries;

SaveEntries library_list(const char *folder); // The last played first. It writes to none of them.
void save_entries_deinit(SaveEntries *entries);

// These three give the path of the save that has the title, or NULL. Free it.
char *library_create(const char *folder, const char *title, Error *err); // An empty one.
char *library_rename(const char *path, const char *title, Error *err);
char *library_copy(const char *path, const char *title, Error *err);
bool library_delete(const char *path, Error *err); // With its backups and the other files beside it.

typedef enum {
    BACKUP_REGULAR,
    BACKUP_MIGRATED, // As it was before it was brought up to a newer format,
    BACKUP_REPLACED, // before a backup was restored over it,
    BACKUP_DAMAGED,  // or before it was rebuilt. These are never let go.
    BACKUP_KINDS
} BackupKind;

typedef struct {
    char *path;
    BackupKind kind;
    int64_t date;
    uint64_t bytes;
} BackupEntry;

typedef ARRAY(BackupEntry) BackupEntries;

BackupEntries library_list_backups(const char *path); // The newest first.
void backup_entries_deinit(BackupEntries *entries);
// Refuses a backup that is damaged. What it replaces becomes one, so this can be undone.
bool library_restore(const char *path, const char *title, const char *backup, Error *err);

typedef struct {
    TextList faults;                      // What is damaged, in words; at most 1,000. The caller frees them.
    int64_t columns, entities, set_aside; // Rows.
} Verdict;

// Reads all of a save, which may be open. False if it could not.
bool library_verify(const char *path, Verdict *verdict, Error *err);
