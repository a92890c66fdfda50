// footing.h: somewhere to stand for whoever has been put down with no look at the blocks.
#pragma once
#include "sim/state.h"

// Moves `at` to such a place: beside it, or however far up or down. False if the loaded blocks have none.
bool footing_find(const StreamedWorld *place, const Entity *entity, Position *at);
void footing_settle(Sim *sim, Entity *entity); // Puts its puppet there. Accepts one that has none.
