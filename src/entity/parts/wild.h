// wild.h: the mark of a creature that a file of spawns/ has made, and that goes again when nobody is near.
#pragma once
#include "entity/parts/traits.h"

typedef struct Wild {
    KeptId rule;
} Wild;
