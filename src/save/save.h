// save.h: one playthrough in one SQLite file, written a whole batch at a time on a thread of its own.
//
// Batches are numbered. Whoever changes something notes save_serial beside it, and keeps it in memory and
// puts it in every batch until save_holds says that number is on disk. So a failed write loses nothing: the
// next batch has it all again.
//
// A read or a write that meets damage sets it aside and goes on, so a damaged row reads as absent. That takes
// as long as reading the whole file.
//
// The reading calls may come from any thread. The rest belong to the one that runs the simulation.
#pragma once
#include "save/rows.h"

typedef struct Save Save;

// One moment's state, stored in one transaction. Owns all that it points to.
typedef struct {
    Map meta, ledger; // Key to text.
    Map names;        // The ids of the block and item states, and entity types, that its rows mention.
    WorldRows worlds;
    ARRAY(ColumnRow) columns;
    EntityRows entities;
    NoteRows notes;
    DeedRows deeds;
    int64_t deeds_expire; // Some of those from before this date are deleted.
} SaveBatch;

// Creates the file if there is none. An older one is backed up and brought up to date. One that is not a
// save, is newer or is in use is refused untouched.
Save *save_open(const char *path, Error *err);
Save *save_open_scratch(Error *err); // An empty one in memory, which is gone once it is closed.
void save_close(Save *save);         // Waits for the batch being written. Accepts NULL.
const char *save_path(const Save *save);
// From now on it is backed up whenever its last backup is that old, in play or on closing. Call it once.
void save_keep_backups(Save *save, double seconds);

// What was found damaged, for the players to hear. Reporting logs it too, and may come from any thread.
void save_report_damage(Save *save, const char *format, ...) PRINTF_LIKE(2);
bool save_take_report(Save *save, Error *report);

typedef enum { READ_FOUND, READ_ABSENT, READ_FAILED } ReadResult;
ReadResult save_read_meta(Save *save, const char *key, Text *value, Error *err);
// One that is there but cannot be unpacked has no bytes, and `err` says why.
ReadResult save_read_column(Save *save, int64_t world, ColumnPos at, Text *bytes, Error *err);
bool save_read_names(Save *save, TextList *names, Error *err);
bool save_read_worlds(Save *save, WorldRows *rows, Error *err);            // With empty recipes.
bool save_read_world(Save *save, int64_t id, WorldRows *rows, Error *err); // Adds one whole row or none.
bool save_read_entity(Save *save, const char *ref, EntityRows *rows, Error *err); // Adds one row or none.
bool save_read_cell_entities(Save *save, int64_t world, CellPos cell, EntityRows *rows, Error *err);
// Those that have a `wake`, in the order of that and `ref`, which are all that these rows hold.
bool save_read_wakes(Save *save, const EntityRow *after, int most, EntityRows *rows, Error *err);
// Those with `text` in their RefID or type, by RefID, and with no `data`. What lives in blocks is left out.
bool save_search_entities(Save *save, const char *text, int most, EntityRows *rows, Error *err);
typedef ARRAY(ColumnPos) ColumnPlaces;
// The changed columns between two corners, by x and then z.
bool save_list_columns(Save *save, int64_t world, ColumnPos first, ColumnPos last, int most,
                       ColumnPlaces *out, Error *err);
ReadResult save_read_ledger(Save *save, const char *key, Text *value, Error *err);
bool save_read_notes(Save *save, BookId book, NoteRows *rows, Error *err);

typedef struct {
    const char *who; // In any letter case. If it is NULL, the world and the region count instead.
    int64_t world;
    Region region;
    int64_t since, before; // With `who`: from this date on, and below this id.
    int most;
} DeedQuery;
bool save_read_deeds(Save *save, const DeedQuery *wanted, DeedRows *rows, Error *err); // Newest first.
int64_t save_read_last_deed(Save *save);                                               // Its id, or 0.

uint64_t save_serial(const Save *save); // The number that the next batch will have; never 0.
bool save_holds(const Save *save, uint64_t serial);
bool save_is_writing(const Save *save);
void save_give_batch(Save *save, SaveBatch *batch); // Only when it is not writing. Leaves `batch` empty.

bool save_write_meta(Save *save, const char *key, const char *text, Error *err); // Likewise, and waits.

typedef enum { WRITE_PENDING, WRITE_DONE, WRITE_FAILED } WriteResult;
WriteResult save_take_result(Save *save, bool wait, Error *err); // WRITE_PENDING too if it is not writing.

// A copy of all that has been committed, made on a thread of its own. It replaces only a save that is not
// open.
typedef struct Backup Backup;
Backup *save_backup_start(const Save *save, const char *path, Error *err);
WriteResult save_backup_result(const Backup *backup, Error *err);
void save_backup_destroy(Backup *backup); // Waits for it. Accepts NULL.
