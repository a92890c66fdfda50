// --verify-save.
#include <inttypes.h>
#include <stdio.h>

#include "app/app.h"
#include "save/library.h"

bool app_verify_save(const App *app, const char *name, Error *err) {
    char *path = text_format("%s/%s.db", app->saves_folder, name);
    Verdict verdict;
    bool ok = library_verify(path, &verdict, err);
    size_t faults = verdict.faults.count;
    for (size_t i = 0; i < faults; i++) log_line("%s: damaged: %s", path, verdict.faults.items[i]);
    if (ok && faults)
        ok = error_set(err, "found %zu fault%s; the file was left untouched, and any backups are in %s%s",
                       faults, faults == 1 ? "" : "s", path, SAVE_BACKUPS_ENDING);
    if (ok)
        printf("%s is sound. Changed columns: %" PRId64 ". Entities: %" PRId64
               ". Rows set aside earlier: %" PRId64 ".\n",
               path, verdict.columns, verdict.entities, verdict.set_aside);
    text_list_deinit(&verdict.faults);
    free(path);
    return ok;
}
