// biome.h: the files in biomes/: where each lies among the climates, the shape of its land, and what covers
// it.
#pragma once
#include "worldgen/wilds/material.h"

typedef enum { LAYER_LAND, LAYER_SEA, LAYER_TUNNEL, LAYER_CAVERN, LAYER_DEEP, LAYER_COUNT } Layer;
enum { WARMTH, WETNESS, RUGGEDNESS, ODDITY, CLIMATE_AXES };
// The measures that blend from one biome into the next.
enum { LIFT, HILLS, PEAKS, CLIFFS, OVERHANG, SPIRES, DUNES, SNOW_LINE, RELIEF_MEASURES };

typedef struct {
    const char *id;
    int layer; // A Layer.
    float climate[CLIMATE_AXES], relief[RELIEF_MEASURES], patch_cover, appeal;
    Material ground, soil, shore, bed, snowy, patches, strata;

    // These change no block of the land, so a world takes them from the biome's file for as long as it has
    // one.
    float tints[TINT_KINDS][3], rainfall;
    Json features;

    bool listed_only;
    Json written_id;
} Biome;

extern const Field BIOME_FIELDS[];

// `id` gives a biome that names no climate one of its own. It and `features` are borrowed.
bool biome_read(Biome *biome, const char *id, const MaterialReader *reader, Json json);
