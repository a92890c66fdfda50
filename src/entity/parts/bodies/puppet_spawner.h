// puppet_spawner.h: the component that gives an entity a body and looks. Its struct is in components.h.
#pragma once
#include "entity/components.h"

enum { SPAWNER_MAX_VARIABLES = 16 };

bool spawner_set_variable(PuppetSpawner *spawner, const char *name, float value, Error *err);
static inline float spawner_variable(const PuppetSpawner *spawner, size_t index) {
    float value = 0;
    memcpy(&value, &spawner->variables.entries.items[index].number, sizeof value);
    return value;
}
