#include "sim/population/population.h"

// SKELETON
#pragma GCC diagnostic ignored "-Wunused-parameter"

void population_wake_by(Sim *sim, Entity *entity, int64_t age) {}
Entity *population_spawn(Sim *sim, const EntityType *type, const char *ref, Location at, Json components,
                         Error *err) {
    return entities_spawn(&sim->entities, type, ref, at.world, at.position, err);
}
Entity *population_find(Sim *sim, const char *ref) {
    Entity *e = NULL;
    entities_find(&sim->entities, ref, &e, &(Error){0});
    return e;
}
void population_move(Sim *sim, Entity *entity, Location to) {}
bool address_check(const Content *content, Json address, Problems *problems) { return true; }
bool address_find(Sim *sim, Json address, const Entity *whose, Location *out, Error *err) { return false; }
Entity *address_entity(Sim *sim, Json address, const Entity *whose) {
    return population_find(sim, json_string(address));
}
void loot_roll(Sim *sim, const Document *table, StackList *out) {}
const SimSystem POPULATION_SYSTEM = {0};
