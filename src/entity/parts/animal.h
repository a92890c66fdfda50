// animal.h: what an animal eats, and where it is in growing up and breeding.
// Moments are in whole seconds of the game's age, so that they pass at no cost while it is out of memory.
#pragma once
#include "entity/parts/traits.h"

typedef struct Animal {
    KeptId food, grazes, particles; // Two tags and a burst.
    float shy;
    int grows, rests;

    bool young;
    int grown_at; // Not 0 exactly while its body is a young one's.
    int eager_until, rested_at;
    char *fed_by; // A RefID, or NULL.
} Animal;
