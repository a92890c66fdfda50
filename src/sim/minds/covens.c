#include "sim/minds/covens.h"

// SKELETON
#pragma GCC diagnostic ignored "-Wunused-parameter"

float covens_opinion(Sim *sim, const Entity *who, const Entity *of) { return 0; }
float coven_opinion(Sim *sim, const Document *coven, const Entity *of) { return 0; }
void coven_change_opinion(Sim *sim, const Document *coven, Entity *of, float by) {}
const char *coven_rank(const Document *coven, const Entity *member) { return NULL; }
void coven_join(Sim *sim, const Document *coven, Entity *entity, const char *rank) {}
void coven_leave(Sim *sim, const Document *coven, Entity *entity) {}
const SimSystem COVENS_SYSTEM = {0};
