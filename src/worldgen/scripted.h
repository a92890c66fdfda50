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
    // `feature->reach` of the origin.
    void (*place)(void *user, const Feature *feature, Canvas *canvas, Origin origin, Random random);
    // False if the script is missing or fails.
    bool (*paint)(void *user, const ScriptUse *script, const Generator *generator, Canvas *canvas);
    bool (*has)(void *user, const char *id, Error *err);
    void *user;
} WorldgenScripts;

extern const FeatureType SCRIPT_FEATURE;
extern const GeneratorType SCRIPT_GENERATOR;

// Reads the members "script" and "settings", into `arena`. `mod` owns a bare name.
ScriptUse script_read(const Content *content, Json object, const char *mod, Arena *arena, Problems *problems);
