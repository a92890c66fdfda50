// The regular backups. Each begins by checking the whole save, so damage in land that nobody visits is found
// too, and no damaged copy takes the place of a sound one.
#include <math.h>

#include "core/os/system.h"
#include "save/archive.h"
#include "save/repair/damage.h"

enum { SPARE_BYTES = 256 << 20 }; // A backup leaves this much of the disk for the save itself.

void save_keep_backups(Save *save, double seconds) {
    static const double OPENING_SECONDS = 60; // Which have enough to do.
    save->schedule.next_look = clock_seconds() + MIN(seconds, OPENING_SECONDS);
    save->schedule.interval = seconds;
}

// One from the future is from before the clock was put right.
static double seconds_until_due(const Save *save) {
    BackupEntries entries = library_list_backups(save->path);
    double left = 0;
    for (size_t i = 0; i < entries.count; i++) {
        double age = (double)(clock_date() - entries.items[i].date);
        if (entries.items[i].kind == BACKUP_REGULAR && age >= 0)
            left = fmax(left, save->schedule.interval - age);
    }
    backup_entries_deinit(&entries);
    return left;
}

static bool make_sound(Save *save, Database *database, Error *err) {
    TextList faults = {0};
    uint64_t mends = save->mends;
    bool ok = verify_all(database, SAVE_FORMAT, &faults, err);
    if (ok && faults.count) {
        text_list_deinit(&faults);
        ok = save_mend(save, mends, err) && verify_all(database, SAVE_FORMAT, &faults, err) &&
             (!faults.count || error_set(err, "%s: %s is damaged", save->path, faults.items[0]));
    }
    text_list_deinit(&faults);
    return ok;
}

static void back_up(void *context) {
    Save *save = context;
    Database database = {0};
    Error err;
    char *made = NULL;
    if (folder_room(save->path) < file_size(save->path) + SPARE_BYTES)
        error_set(&err, "%s: the disk is nearly full", save->path);
    else if (database_open(&database, save->path, SQLITE_OPEN_READWRITE, &err) &&
             make_sound(save, &database, &err))
        made = archive_add(&database, BACKUP_REGULAR, &err);
    if (!made) log_line("No backup was made: %s", err.message);
    database_close(&database);
    free(made);
    save->schedule.running = false;
}

void schedule_follow(Save *save) {
    Schedule *schedule = &save->schedule;
    if (!schedule->interval || schedule->running || clock_seconds() < schedule->next_look) return;
    double left = seconds_until_due(save);
    schedule->next_look = clock_seconds() + (left > 0 ? left : schedule->interval);
    if (left > 0) return;
    thread_join(schedule->thread);
    schedule->running = true;
    schedule->thread = thread_start(&(ThreadDesc){"backup", back_up, save, .background = true});
}

void schedule_finish(Save *save) {
    thread_join(save->schedule.thread);
    if (save->schedule.interval && seconds_until_due(save) <= 0) back_up(save);
}
