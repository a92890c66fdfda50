// doors.h: going through doors, and knowing where they all lead.
#pragma once
#include "entity/navigation/route.h"
#include "entity/parts/door.h"
#include "sim/state.h"

Location doors_front(const Entity *door); // Where one stands to use it, and comes out of it, facing away.
// The world that a door leads to, which is made now if it is the door's own and nobody has been there.
StreamedWorld *doors_far_world(Sim *sim, Entity *door, Error *err);
DoorAccess doors_access(const Sim *sim, const Entity *door, const Entity *who); // `who` may be NULL.
// Takes anyone through, from wherever they are, and whether it is locked or not. ON_DOOR may refuse.
bool doors_pass(Sim *sim, Entity *door, Entity *who, Error *err);
// Stands two new doors, each leading to the other. `key` is an item's id, or NULL.
bool doors_stand_pair(Sim *sim, const Location places[2], const char *key, Entity *out[2], Error *err);

// chart.c: the gateways, which are kept in the save apart from the doors themselves.
const Gateways *doors_gateways(const Sim *sim);
void doors_chart_soon(Sim *sim, const Entity *door); // It is new, or may have changed.
bool doors_chart_new(Sim *sim, int *work);           // True once none is waiting.
DoorAccess doors_access_by_ref(Sim *sim, const char *door, const Entity *who); // Forgets one that is gone.

// checks.c: reports a door to nowhere in an instance or a structure's spawn. `type` may be NULL.
void doors_check(const Content *content, const EntityType *type, Json entity, Problems *problems);
