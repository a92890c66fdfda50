// scripted.h: features and generators of the type "script", whose blocks a folder above this one paints.
//
//     features/arch.json:  {"type": "script", "script": "arch", "reach": 6, "settings": {"span": 9}}
//     a generator:         {"type": "script", "script": "islands", "settings": {}}
//
// Whoever runs the scripts points `Content.worldgen_scripts` at its callbacks before any world is made. They
// are called on any number of threads at once, and must depend on nothing but their arguments. While there
// are none, a scripted feature or generator paints nothing.
#pragma once
#include "worldgen/features.h"
#include "worldgen/generator.h"

enum { SCRIPT_MAX_SETTINGS = 1 << 16 }; // Bytes of JSON.

typedef struct WorldgenScripts {
    // Called once for each column that the feature can reach, with the same Random. It must stay within
    // `feature->reach` of the origin. feature_put paints as the built-in features do.
    void (*place)(void *user, const Feature *feature, Canvas *canvas, Origin origin, Random random);
    void (*paint)(void *user, const Script *script, const Generator *generator, Canvas *canvas);
    // May be NULL, or return false for a script that cannot say: the column is then painted and looked at.
    bool (*sample)(void *user, const Script *script, const Generator *generator, int64_t x, int64_t z,
                   Surface *out);
    void *user;
} WorldgenScripts;

extern const FeatureType SCRIPT_FEATURE;
extern const GeneratorType SCRIPT_GENERATOR;

// Reads the members "script" and "settings", into `arena`. `mod` owns a bare name.
Script script_read(Json object, const char *mod, Arena *arena, Problems *problems);
