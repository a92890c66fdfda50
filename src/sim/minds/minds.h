// minds.h: what other systems may ask of an entity's brain. All accept one that has none.
#pragma once
#include "sim/state.h"

// It stands and faces the other, for a talk or a trade, until this is called with NULL or danger comes.
void minds_attend(Sim *sim, Entity *entity, const Entity *other);
// It follows that RefID, through doors too, in place of its schedule; NULL ends that. It is saved.
void minds_follow(Sim *sim, Entity *entity, const char *leader);
// Lends its body to another system, which gives the orders, for that long or until danger comes.
// False if it is busy with danger.
bool minds_borrow(Sim *sim, Entity *entity, int ticks);
bool minds_is_fighting(const Entity *entity); // Or fleeing.
