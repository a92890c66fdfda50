// worlds.h: the save's worlds, of which there may be any number. See state.h for finding and making them.
//
// One that nobody has asked for is only a name. Finding it opens it and wakes it, and those that are awake
// are in sim->worlds, by id. One that holds nothing and is left alone dozes, and takes no part in a tick; in
// time its generators are put away too. Its StreamedWorld stays where it is until the game closes, but find
// it again before using one that has no cells.
#pragma once
#include "sim/state.h"

size_t worlds_count(const Sim *sim);
const char *worlds_path_at(const Sim *sim, size_t index); // In the order that they were made.
// None of these three opens or wakes it.
bool worlds_has(const Sim *sim, const char *path);
const char *worlds_path_of(const Sim *sim, int64_t id);       // NULL if there is none.
StreamedWorld *worlds_find_awake(const Sim *sim, int64_t id); // NULL for one that has nothing loaded.
int64_t worlds_cell_loads(const Sim *sim);                    // In all of them, since the game began.

// From its source, on this thread, whether or not it is loaded. Release the result.
Column *worlds_read_column(const StreamedWorld *place, ColumnPos at);

void worlds_update(Sim *sim);   // Between ticks: brings sim->worlds up to date.
void worlds_put_away(Sim *sim); // All that doze, before a reload.
void worlds_close(Sim *sim);
