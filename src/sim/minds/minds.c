#include "sim/minds/minds.h"

// SKELETON
#pragma GCC diagnostic ignored "-Wunused-parameter"

void minds_attend(Sim *sim, Entity *entity, const Entity *other) {}
void minds_follow(Sim *sim, Entity *entity, const char *leader) {}
bool minds_borrow(Sim *sim, Entity *entity, int ticks) { return true; }
bool minds_is_fighting(const Entity *entity) { return false; }
const SimSystem MINDS_SYSTEM = {0};
