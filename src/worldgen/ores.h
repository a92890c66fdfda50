// ores.h: the files in ores/: veins of one block, scattered through the rock. Each ore's veins depend only on
// the seed and its own id, so adding one moves no other.
#pragma once
#include "worldgen/features.h"

typedef struct {
    BlockChoice block, replaces; // Replacing nothing in particular means the generator's rock.
    int altitude[2], richest, size;
    float veins;
    bool tapers; // Toward the ends of its altitudes, from `richest`.
    Json biomes;
} Ore;

// The middle of a vein, and what shapes it.
typedef struct {
    Origin at;
    Random random;
} Vein;

extern const Field ORE_FIELDS[];

// `block` stays empty unless the file names one; the block of the ore's own name is then meant.
bool ore_read(Ore *ore, const Content *content, const char *mod, Json json, Arena *arena, Problems *problems);
// Calls `visit` for each vein that may reach into the canvas. `seed` is this ore's in this world.
void ore_each_vein(const Ore *ore, uint64_t seed, const Canvas *canvas, void (*visit)(void *user, Vein vein),
                   void *user);
void ore_paint(const Ore *ore, Canvas *canvas, Vein vein);
