// damageable.h: how harm tells on an entity that has health, and what it leaves. survival/harm.c applies it.
#pragma once
#include "entity/parts/traits.h"

enum { RESISTANCES_MAX = 16 };

typedef struct {
    char *cause;
    float share;
} Resistance;

typedef struct Damageable {
    bool filled;
    KeptId loot, drops;
    ARRAY(Resistance) takes;
    float knock_back, mends;
    bool essential;
    int64_t mended;     // The age up to which its mending has been counted.
    int64_t down_until; // An age, while it is knocked out.
} Damageable;

float damageable_share(const Damageable *damageable, const char *cause); // Of such harm. Accepts NULL.
