// outing.h: one round of the soak. The crew leaves its cellar by a door, flies on over new land in one of
// several worlds, makes a camp, and comes home by another door. At the camp each builds, digs, fills a chest,
// talks and fights, by the client's own controls, and the simulation is asked whether it happened.
#pragma once
#include "soak/crew.h"

enum { OUTING_WORLDS = 3 };

typedef struct {
    Crew *crew;
    int made;
    BlockPos camps[OUTING_WORLDS]; // The last in each world.
} Outings;

Outings outings_begin(Crew *crew);
// It ends in a cellar like every other. True if the mods were reloaded, as they are after each visit to the
// first world.
bool outing_make(Outings *outings, int flight_seconds);
