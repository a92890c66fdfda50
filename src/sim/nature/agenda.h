// agenda.h: the updates that blocks are waiting for, kept by cell and saved in its notes. A cell with hurried
// ones holds their columns by ticket, so they run whether or not anyone stays to watch. Past a limit on such
// cells, and for unhurried ones, they wait until the cell is next loaded. Belongs to the simulation's thread.
#pragma once
#include "entity/streamed_world.h"

enum { AGENDA_MAX_HOLDS = 32, AGENDA_MAX_UPDATES = 1 << 18 }; // In each cell; of unhurried ones, in all.

// Saves hold these numbers.
typedef enum { UPDATE_FLOW, UPDATE_FALL, UPDATE_DECAY, UPDATE_SPREAD, UPDATE_GROW, UPDATE_KINDS } UpdateKind;
static inline bool update_is_hurried(UpdateKind kind) { return kind <= UPDATE_DECAY; }

typedef struct {
    StreamedWorld *place;
    BlockPos at;
    UpdateKind kind;
    int64_t due; // By the game's age.
} Update;

typedef struct { // Zero is empty.
    Map pages;   // By BookId.
    size_t count, holds;
} Agenda;

void agenda_deinit(Agenda *agenda); // Before the worlds.
// Takes in the cells that came, and lets go of the rest.
void agenda_follow(Agenda *agenda, StreamedWorld *place);
bool agenda_has_cell(const Agenda *agenda, BookId book); // If so, its notes must stay in memory.
void agenda_write_notes(Agenda *agenda);

// The block must be loaded. One that waits for that kind of update already keeps its turn.
void agenda_add(Agenda *agenda, Update update);
// The longest overdue, hurried ones first. False if there is none.
bool agenda_take(Agenda *agenda, int64_t now, Update *out);
