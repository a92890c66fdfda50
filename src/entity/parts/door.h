// door.h: an entity that leads somewhere else, in any world. Whoever comes out of one stands in front of it,
// on the side that it faces.
#pragma once
#include "entity/components.h"

// Each text is NULL if it has none. Ids are kept as text, so that they outlast their mod.
typedef struct Door {
    char *to;        // An address, as JSON.
    char *dimension; // With no `to`, it leads to a world of its own, of this kind.
    char *key;       // An item.
    char *title;     // A phrase for the loading screen.
    char *cue, *locked_cue;
    bool locked, relocks, spends_key;
} Door;

// Each replaces what the door had.
void door_lead_to_ref(Door *door, const char *ref);
void door_lock(Door *door, const char *key); // With NULL, no key opens it.
