// loot.h: the table that fills an entity's inventory when it is made.
#pragma once
#include <stdbool.h>

typedef struct Loot {
    char *table; // A full id, or NULL.
    bool rolled;
} Loot;
