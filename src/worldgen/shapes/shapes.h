// shapes.h: the built-in types of feature, and what they share.
#pragma once
#include "worldgen/features.h"

extern const FeatureType PLANT_FEATURE, TREE_FEATURE, BOULDER_FEATURE, SPIKE_FEATURE, LOG_FEATURE;
extern const char *const TREE_SHAPE_NAMES[]; // Ends with NULL.

static inline float random_within(Random *random, float least, float most) {
    return least + (most - least) * random_unit(random);
}

// For `read`: reports a field that is absent, and fills in the sizes that are.
void shape_require(Json json, const char *field, Problems *problems);
void shape_default_size(Feature *feature, int least_height, int most_height, float radius);
