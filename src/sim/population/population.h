// population.h: who is where, and when each must next be woken. The rest of the simulation makes, finds and
// moves entities through these calls, which add the mods' instances, the generators' sites and the systems to
// what the entity manager does. docs/entities.md has the files' formats.
#pragma once
#include "sim/state.h"

// The systems' `wake` comes for it no later than that age, from the save if it has left memory by then.
void population_wake_by(Sim *sim, Entity *entity, int64_t age);

// Makes an entity, with `components` (may be absent) over its type's, and wakes it. `ref` may be NULL.
// ON_SPAWN follows when the tick or the command is over.
Entity *population_spawn(Sim *sim, const EntityType *type, const char *ref, Location at, Json components,
                         Error *err);
void population_dress(Sim *sim, Entity *entity, Json components); // Over a newborn's.
// Loads or founds it if need be, and brings it up to the present. NULL if there is none, or it was destroyed.
Entity *population_find(Sim *sim, const char *ref);
// The same, with a reason.
ReadResult population_look_up(Sim *sim, const char *ref, Entity **out, Error *err);
void population_catch_up(Sim *sim, Entity *entity);          // For one that was found by other means.
void population_move(Sim *sim, Entity *entity, Location to); // A player too. It gains or loses its puppet.
void population_remove(Sim *sim, Entity *entity);            // With its notes, and all that it carries.

typedef struct {
    Entity *entity;
    float distance;
} Neighbour;
typedef ARRAY(Neighbour) Neighbours;
// Those in memory, brought up to the present, nearest first. To be listed keeps nobody in memory.
Neighbours population_near(Sim *sim, Location at, double radius);
// With those in the save, which it waits for.
Neighbours population_around(Sim *sim, Location at, double radius);

// An address is JSON that names a place:
//   [x, y, z]                       in `whose` world, or with none in the first
//   "/DIMENSION/WORLD/x,y,z"        as in the console, where a RefID will do too
//   {"marker": "seat"}              in the site that `whose` came with; its own part's first
//   {"marker": "home"}              where `whose` was founded
//   {"structure": "village", "marker": "bar", "nth": 0}
//                                   in the nth nearest such site to the start
// An object may also have:
//   "near": "origin"                to count sites from the one that `whose` came with
//   "which": 2                      for the third marker of that name; otherwise each has its own
//   "entity": "innkeeper"           in place of a marker: whoever came with that site by that name
//   "through": "cellar_door"        for the world behind the site's door of that name
bool address_check(const Content *content, Json address, Problems *problems);
bool address_find(Sim *sim, Json address, const Entity *whose, Location *out, Error *err); // Loads no cell.
// Likewise, but `pick` markers further round those of that name that `whose` may use.
bool address_pick(Sim *sim, Json address, const Entity *whose, uint32_t pick, Location *out, Error *err);
Entity *address_entity(Sim *sim, Json address, const Entity *whose); // NULL unless it names one that lives.

// A file of loot/ is rolled, and the stacks are added. Whoever asks gets a different roll each time.
typedef ARRAY(ItemStack) StackList;
void loot_roll(Sim *sim, const Document *table, StackList *out);

// For the tick.
void population_follow(Sim *sim, StreamedWorld *place); // After its streamer: founds, and gives out puppets.
void population_settle(Sim *sim);                       // Acts on what has happened to entities meanwhile.
void population_add_to_batch(Sim *sim, SaveBatch *batch);
