// travel.h: getting an entity to a place in any world, near or far, with a puppet or without.
#pragma once
#include "sim/state.h"

typedef struct {
    Location goal;
    const char *errand; // A name, which comes back in ON_ARRIVE or ON_GIVE_UP. Copied.
    bool hurries;
} TravelDesc;

// Replaces any journey. The way is looked for over the coming ticks.
void travel_begin(Sim *sim, Entity *entity, const TravelDesc *desc);
void travel_stop(Sim *sim, Entity *entity);
// While it is held, for a fight or a talk, it gives the body no orders and gets no further.
void travel_hold(Sim *sim, Entity *entity, bool held);
const char *travel_errand(const Entity *entity); // NULL unless it is on its way.
// The world that a door leads to, which is made now if it is the door's own and nobody has been there.
StreamedWorld *doors_far_world(Sim *sim, Entity *door, Error *err);
#define SENT_ERRAND "sent" // Of `send`. A brain lets that run, and then stays there.
