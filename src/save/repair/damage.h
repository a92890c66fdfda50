// damage.h: finding what is damaged in a save, and putting it out of the way so that the rest plays.
#pragma once
#include "save/repair/checksums.h"

// verify.c
// These two add to `faults`, and are false only if they could not look, which is no sign of damage.
bool verify_structure(Database *database, TextList *faults, Error *err); // SQLite's pages and indexes.
bool verify_all(Database *database, int64_t format, TextList *faults, Error *err); // And every checksum.
void verify_add_subject(sqlite3_stmt *row, void *list); // A RowReader, of the first column into a TextList.

// salvage.c
// Copies every row that can still be reached into an empty save. `set_aside` names the damaged ones.
bool salvage_rows(Database *from, Database *into, TextList *set_aside, Error *err);

// mend.c
// Sets every damaged row aside, having first rebuilt the file if its structure is broken. It reads the whole
// save. `mends` is as it was before the damage was met, so that two who meet it mend it once. Any thread that
// does not hold `writer_lock`.
bool save_mend(Save *save, uint64_t mends, Error *err);
