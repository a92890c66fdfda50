// lots.h: the draft as a mod. Each site, and the changed blocks of each world, is a lot, which becomes one
// structure.
#pragma once
#include "sim/editor/state.h"

typedef enum {
    LOT_COPIES, // It stands in many places, or in none until someone says, so its entities are spawns.
    LOT_UNIQUE, // One of it stands near the start, and its entities are instances that stand at its markers.
    LOT_FIXED,  // A cell of a world places it, and its entities are instances at their coordinates.
    LOT_OWN,    // It is the one room of a dimension, so that each door to it has a world of its own.
} LotKind;

typedef struct {
    LotKind kind;
    const char *name;
    const Thing *source; // Its site or its world; NULL for an export.
    int64_t world;
    Region region;
    Clip clip;
} Lot;

typedef struct {
    Sim *sim;
    ARRAY(Lot) lots;
    Map files; // Each one's path in the mod, to its text.
    Arena arena;
} Publication;

// lots.c
bool lot_fits(Region region); // In a structure.
bool lots_can_publish(const StreamedWorld *place);
bool lots_gather(Publication *publication, Error *err); // Once the save holds everything.
const Lot *lots_holding(const Publication *publication, const Thing *thing); // Or NULL.
const Thing *lots_world_of(const Sim *sim, const Thing *thing);              // The draft's, or NULL.

// records.c
bool thing_is_instance(const Publication *publication, const Thing *thing);
void lot_write(Publication *publication, const Lot *lot, JsonWriter *out); // Into an open object.
NEVER_NULL char *lot_write_alone(Sim *sim, const Lot *lot);                // A whole file, to free.
void thing_write_components(Publication *publication, const Thing *thing, const Lot *own, JsonWriter *out);

// files.c
// Ends the object, and takes its text as that file.
void publication_add(Publication *publication, const char *folder, const char *name, JsonWriter *object);
