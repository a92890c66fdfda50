// watch.h: notices when anything changes in some folders, at any depth, at no cost while nothing does.
// Belongs to one thread.
#pragma once
#include "core/error.h"

typedef struct Watch Watch;

Watch *watch_create(void);
void watch_destroy(Watch *watch); // Accepts NULL.
// Folders that appear in it later are watched too, links are followed, and it need not exist yet. False if
// the system has no more watches to give.
bool watch_add(Watch *watch, const char *folder, Error *err);

// True once for each burst of changes, when it has been quiet for a moment and no file that was written is
// still open. A file that stays open for over a second is passed over until it is closed. Hidden files and
// editors' backups do not count. Never waits, so call it often.
bool watch_take_change(Watch *watch);
void watch_forget(Watch *watch); // Everything that has happened so far.
