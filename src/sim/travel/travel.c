#include "sim/travel/travel.h"

// SKELETON
#pragma GCC diagnostic ignored "-Wunused-parameter"

void travel_begin(Sim *sim, Entity *entity, const TravelDesc *desc) {}
void travel_stop(Sim *sim, Entity *entity) {}
void travel_hold(Sim *sim, Entity *entity, bool held) {}
const char *travel_errand(const Entity *entity) { return NULL; }
StreamedWorld *doors_far_world(Sim *sim, Entity *door, Error *err) {
    return error_set(err, "no doors"), NULL;
}
const SimSystem TRAVEL_SYSTEM = {0};
