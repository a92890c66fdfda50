// covens.h: groups, and what each thinks of others. An opinion is from -100 to 100, and goes one way.
#pragma once
#include "sim/state.h"

enum { OPINION_HOSTILE = -50, OPINION_FRIENDLY = 30, OPINION_MAX = 100 };

float covens_opinion(Sim *sim, const Entity *who, const Entity *of); // By all of `who`'s covens together.
float coven_opinion(Sim *sim, const Document *coven, const Entity *of);
void coven_change_opinion(Sim *sim, const Document *coven, Entity *of, float by);
const char *coven_rank(const Document *coven, const Entity *member); // NULL if it is no member.
void coven_join(Sim *sim, const Document *coven, Entity *entity, const char *rank); // NULL is the lowest.
void coven_leave(Sim *sim, const Document *coven, Entity *entity);
