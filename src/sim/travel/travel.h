// travel.h: getting an entity to a place in any world, near or far, with a puppet or without.
// A journey ends in ON_ARRIVE or ON_GIVE_UP, never sooner than the next tick.
#pragma once
#include "sim/state.h"
#include "sim/travel/doors/doors.h"

#define SENT_ERRAND "sent" // Of `send`. A brain lets that run, and then stays there.

typedef struct {
    Location goal;
    const char *errand; // A name, which comes back in ON_ARRIVE or ON_GIVE_UP. Copied.
    bool hurries;
} TravelDesc;

bool travel_is_possible(const Entity *entity, Error *err); // Whether it is the kind of thing that travels.
// The entity must be of that kind. Replaces any journey. The way is looked for over the coming ticks.
void travel_begin(Sim *sim, Entity *entity, const TravelDesc *desc);
void travel_stop(Sim *sim, Entity *entity);
// While it is held, for a fight or a talk, it gives the body no orders and gets no further. That is not
// saved.
void travel_hold(Sim *sim, Entity *entity, bool held);
const char *travel_errand(const Entity *entity); // NULL unless it is on its way.
// It was put somewhere else, so any way that it had is void.
void travel_reconsider(Sim *sim, Entity *entity);
