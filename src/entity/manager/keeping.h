// keeping.h: the entity manager's own books, by which no tick and no save has to look at every entity.
// Only the files of this folder read or write them.
#pragma once
#include "save/save.h"

typedef struct Entity Entity;
typedef ARRAY(Entity *) EntityList;

// The entities of one cell.
typedef struct {
    BookId cell;
    EntityList members;
} Crowd;

typedef enum {
    STAY_FLAGGED, // It leaves once the save holds it.
    STAY_RECENT,  // It has been asked for or changed lately.
    STAY_KEPT,    // Flagged, but its cell is loaded.
    STAYS
} Stay;

// The entities of one Stay, as a linked list.
typedef struct {
    Entity *oldest, *newest;
    size_t count;
} Roll;

// In each entity.
typedef struct {
    Stay stay;
    Entity *older, *newer; // In the roll of that stay.
    int64_t used;          // The age at which it was last asked for or changed.
    Crowd *crowd;
    uint32_t crowd_index;
    uint32_t heap_place; // From 1; 0 if it is not waiting to wake.
    uint64_t changed;    // The save serial of its last change.
    int64_t saved_wake;
    bool unsaved, drifted, stirred;
} Keeping;

typedef struct {
    Roll rolls[STAYS];
    Map crowds;         // By BookId.
    Map keeping_cells;  // The BookIds of the crowds that may have some who are STAY_KEPT.
    EntityList unsaved; // Until a batch with them has been committed.
    size_t next_stirred, next_drifted, texts_after_sweep;

    EntityList heap;     // By time to wake, and then by RefID.
    EntityRow last_due;  // The save's wakes are read up to this one,
    int64_t next_stored; // and none after it comes before this age.

    Map instances; // RefID to Document. Filled when it is first needed.
    Map stand_ins; // A type's id to a placeholder like it, for entities whose instances are gone.
} Keeper;
