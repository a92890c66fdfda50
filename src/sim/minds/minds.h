// minds.h: what other systems may ask of an entity's brain. All accept one that has none.
// docs/brains.md tells how they behave.
#pragma once
#include "sim/minds/covens/covens.h"

// It stands and faces the other, for a talk or a trade, until this is called with NULL or danger comes.
void minds_attend(Sim *sim, Entity *entity, const Entity *other);
// It follows that RefID, through doors too, in place of its schedule; NULL ends that. It is saved.
void minds_follow(Sim *sim, Entity *entity, const char *leader);
// Lends its body to another system, which gives the orders, for that long or until danger comes.
// False if it is busy with danger, a talk or a journey that it was sent on.
bool minds_borrow(Sim *sim, Entity *entity, int ticks);
bool minds_goal(const Sim *sim, const Entity *entity, Location *out); // Where its day has sent it.
bool minds_is_fighting(const Entity *entity);                         // Or fleeing.

// As if the other had struck it. NULL ends its fight. False if either has no body, or the other is spared.
bool minds_provoke(Sim *sim, Entity *entity, Entity *foe);
bool minds_sees(Sim *sim, Entity *entity, const Entity *other);
// 1, as digging, carries as far as `hearing`.
void minds_noise(Sim *sim, const Entity *maker, float loudness);
// A crime against an entity, or what it owns. True if someone who cares has seen it.
bool minds_witness(Sim *sim, Entity *culprit, Crime crime, Entity *victim);
