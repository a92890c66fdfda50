// covens.h: groups, and what each thinks of others. An opinion is from -100 to 100, and goes one way. It is
// what the coven's file says, plus what the other has earned, less their guilt. docs/covens.md has the rules.
#pragma once
#include "sim/state.h"

enum { OPINION_HOSTILE = -50, OPINION_COLD = -10, OPINION_FRIENDLY = 30, OPINION_MAX = 100 };

float covens_opinion(Sim *sim, const Entity *who, const Entity *of); // By all of `who`'s covens together.
float coven_opinion(Sim *sim, const Document *coven, const Entity *of);
void coven_change_opinion(Sim *sim, const Document *coven, Entity *of, float by); // For good.
static inline bool covens_hate(Sim *sim, const Entity *who, const Entity *of) {
    return covens_opinion(sim, who, of) <= OPINION_HOSTILE;
}
static inline bool covens_like(Sim *sim, const Entity *who, const Entity *of) {
    return covens_opinion(sim, who, of) >= OPINION_FRIENDLY;
}
bool covens_are_enemies(Sim *sim, const Entity *who, const Entity *of); // It would hate them without guilt.

const char *coven_title(const Document *coven);                      // A phrase.
const char *coven_rank(const Document *coven, const Entity *member); // NULL if it is no member.
bool coven_check_rank(const Document *coven, const char *rank, Error *err);
void coven_join(Sim *sim, const Document *coven, Entity *entity, const char *rank); // NULL is the lowest.
void coven_leave(Sim *sim, const Document *coven, Entity *entity);

typedef enum { CRIME_THEFT, CRIME_ASSAULT, CRIME_MURDER, CRIMES } Crime;
extern const char *const CRIME_NAMES[CRIMES + 1]; // Ends with NULL.

float coven_guilt(Sim *sim, const Document *coven, const Entity *of); // What has yet to be forgiven.
void coven_set_guilt(Sim *sim, const Document *coven, Entity *of, float guilt);
ItemStack coven_fine(Sim *sim, const Document *coven, const Entity *of); // What would clear it; or nothing.

typedef enum {
    LINE_HOSTILE,
    LINE_COLD,
    LINE_NEUTRAL,
    LINE_WARM,
    LINE_HELP,
    LINE_THEFT,
    LINE_VIOLENCE,
    LINE_KINDS
} LineKind;

// A phrase from the first of its covens that has any of that kind, or NULL. `pick` may be any number.
const char *covens_line(Sim *sim, const Entity *who, LineKind kind, uint64_t pick);
const char *covens_greeting(Sim *sim, const Entity *who, const Entity *to); // By its opinion. May be NULL.
