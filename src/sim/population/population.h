// population.h: who is where, and when each must next be woken.
#pragma once
#include "sim/state.h"

// The systems' `wake` comes for it no later than that age, from the save if it has left memory by then.
void population_wake_by(Sim *sim, Entity *entity, int64_t age);

// Makes an entity, with `components` (may be absent) over its type's, and wakes it. `ref` may be NULL.
Entity *population_spawn(Sim *sim, const EntityType *type, const char *ref, Location at, Json components,
                         Error *err);
// Loads it if need be, and brings it up to the present. NULL if there is none, or it was destroyed.
Entity *population_find(Sim *sim, const char *ref);
void population_move(Sim *sim, Entity *entity, Location to); // A player too. It gains or loses its puppet.

// An address is JSON that names a place:
//   [x, y, z]                                        in `whose` world, or with none in the first
//   "/DIMENSION/WORLD/x,y,z", or a RefID             as in the console
//   {"marker": "bed"}                                in the site that `whose` came with; its own part's first
//   {"structure": "village", "marker": "bar", "nth": 0}   in the nth nearest such site to the start
//   with "near": "origin"                            the same, counted from the site that `whose` came with
//   with "entity": "innkeeper" in place of a marker  whoever came with that site by that name
//   with "through": "cellar_door"                    in the world behind the site's door of that name
bool address_check(const Content *content, Json address, Problems *problems);
bool address_find(Sim *sim, Json address, const Entity *whose, Location *out, Error *err); // Loads no cell.
Entity *address_entity(Sim *sim, Json address, const Entity *whose); // NULL unless it names one that lives.

// A file of loot/ is rolled, and the stacks are added. Whoever asks gets a different roll each time.
typedef ARRAY(ItemStack) StackList;
void loot_roll(Sim *sim, const Document *table, StackList *out);
