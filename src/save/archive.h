// archive.h: a save's backups, which are whole saves in a folder beside it, and the rule by which old ones
// go.
#pragma once
#include "save/database.h"
#include "save/library.h"

// Copies the save page by page, as it is at one moment, and then lets older ones go. Free the path.
char *archive_add(Database *save, BackupKind kind, Error *err);
// Moves in a file that SQLite cannot open, with its log.
bool archive_take_wreck(const char *path, Error *err);
void archive_remove(const char *path);

// schedule.c: making the regular ones.
void schedule_follow(Save *save); // On the save thread, after a commit: starts one if it is due.
void schedule_finish(Save *save); // After that thread has ended: waits for it, or makes one that is due.
