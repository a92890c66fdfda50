// standing.h: what an entity has done to change covens' opinions of it. See sim/minds/covens/covens.h.
#pragma once
#include "entity/parts/traits.h"

enum { STANDINGS_MAX = 1024, STANDING_MOST = 200 }; // The latter can turn any opinion into any other.

typedef struct {
    KeptId coven;
    float earned; // For good.
    float guilt;  // For crimes, as it was at the age `since`. It fades.
    int64_t since;
} Repute;

typedef struct Standing {
    ARRAY(Repute) covens;
} Standing;

Repute *standing_find(const Standing *standing, const Document *coven); // Accepts a NULL standing.
