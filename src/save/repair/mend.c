// Putting damage out of the way. The save changes in one transaction, so a crash leaves it as it was.
#include "core/os/system.h"
#include "save/archive.h"
#include "save/repair/damage.h"

enum { MOST_REPORTED = 20, RETRY_SECONDS = 10 };

void save_report_damage(Save *save, const char *format, ...) {
    Text text = {0};
    va_list args;
    va_start(args, format);
    text_print_list(&text, format, args);
    va_end(args);
    log_line("%s: %s", save->path, text.items);
    Error report;
    error_set(&report, "%s", text.items);
    if (queue_count(save->reports) < MOST_REPORTED) queue_push(save->reports, &report);
    array_deinit(&text);
}

bool save_take_report(Save *save, Error *report) { return queue_pop(save->reports, report, 0); }

static bool sweep(Database *database, TextList *set_aside, Error *err) {
    bool ok = database_run_script(database, "BEGIN IMMEDIATE", err);
    for (const Table *table = TABLES; ok && table->subject; table++)
        ok = table->vital ||
             (database_run_formatted(database, NULL, NULL, err,
                                     "INSERT INTO damaged_%s SELECT %s FROM %s WHERE " IS_DAMAGED("%s"),
                                     table->name, table->fields, table->name, table->fields) &&
              database_run_formatted(database, verify_add_subject, set_aside, err,
                                     "DELETE FROM %s WHERE " IS_DAMAGED("%s") " RETURNING %s", table->name,
                                     table->fields, table->subject));
    return database_end_transaction(database, ok, err);
}

// The new pages go in through the writer, so every connection sees them as it would any commit.
static bool rebuild(Save *save, TextList *set_aside, Error *err) {
    char *path = text_format("%s.new", save->path), *kept = NULL;
    Database draft;
    file_remove(path);
    bool ok = database_open(&draft, path, SQLITE_OPEN_READWRITE | SQLITE_OPEN_CREATE, err) &&
              save_lay_out(&draft, err) && salvage_rows(&save->writer, &draft, set_aside, err) &&
              (kept = archive_add(&save->writer, BACKUP_DAMAGED, err)) &&
              database_copy(&draft, &save->writer, err);
    database_close(&draft);
    file_remove(path);
    if (ok)
        save_report_damage(save,
                           "the file was damaged; all that could be read is saved again, and the rest "
                           "is kept in %s",
                           kept);
    free(path), free(kept);
    return ok;
}

static bool mend(Save *save, Error *err) {
    TextList faults = {0}, set_aside = {0};
    sqlite3_db_release_memory(save->writer.handle); // It may remember pages as they were while sound.
    bool ok = verify_structure(&save->writer, &faults, err) &&
              (faults.count ? rebuild(save, &set_aside, err) : sweep(&save->writer, &set_aside, err));
    for (size_t i = 0; ok && i < MIN(set_aside.count, MOST_REPORTED); i++)
        save_report_damage(save, "damaged, and set aside in the file: %s", set_aside.items[i]);
    if (ok && set_aside.count > MOST_REPORTED) save_report_damage(save, "more is damaged, and set aside too");
    text_list_deinit(&faults);
    text_list_deinit(&set_aside);
    return ok;
}

bool save_mend(Save *save, uint64_t mends, Error *err) {
    mutex_lock(save->writer_lock);
    bool ok = save->mends != mends;
    if (!ok && clock_seconds() >= save->next_mend) {
        ok = mend(save, &save->mend_failure);
        save->mends += ok;
        save->next_mend = ok ? 0 : clock_seconds() + RETRY_SECONDS;
    }
    if (!ok) error_set(err, "%s is damaged and cannot be mended: %s", save->path, save->mend_failure.message);
    mutex_unlock(save->writer_lock);
    return ok;
}
