// sql.h: looking into a save, and damaging it, behind the game's back.
#pragma once
#include "support/test.h"

// Runs one statement, which must succeed. The first value of its last row, or 0.
int64_t run_sql(const char *path, const char *sql);
// In a save that is closed: flips a bit in every copy of that text, of which there must be one.
void damage_text(const char *path, const char *text);
void damage_page(const char *path, int64_t page); // Fills it with zeros. The first is 1.
void make_older(const char *path, int format);    // Takes from a closed save what that format lacked.
