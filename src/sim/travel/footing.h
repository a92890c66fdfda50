// footing.h: somewhere to stand for whoever has been put down with no look at the blocks.
#pragma once
#include "sim/state.h"

// Moves `at` to the nearest such place, however far up or down that is. False if the loaded blocks have none.
bool footing_find(const StreamedWorld *place, const Entity *entity, Position *at);
void footing_settle(Sim *sim, Entity *entity); // Puts its puppet there. Accepts one that has none.
