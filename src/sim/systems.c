// The systems, in the order of their turns.
#include "sim/systems.h"

const SimSystem *const SYSTEMS[] = {
    &POPULATION_SYSTEM, &TRAVEL_SYSTEM, &DOORS_SYSTEM, &MINDS_SYSTEM,  &COVENS_SYSTEM,
    &WILDLIFE_SYSTEM,   &BODIES_SYSTEM, &TALES_SYSTEM, &EDITOR_SYSTEM, NULL};

uint64_t systems_heard(void) {
    uint64_t heard = 0;
    for (const SimSystem *const *system = SYSTEMS; *system; system++) heard |= (*system)->hears;
    return heard;
}

bool systems_hear(Sim *sim, const GameEvent *event) {
    for (const SimSystem *const *system = SYSTEMS; *system; system++)
        if ((*system)->hears & EVENT_BIT(event->kind) && !(*system)->hear(sim, event)) return false;
    return true;
}
