// easel.h: a tile while it is being made, for the files of this folder.
#pragma once
#include "stream/horizon/tiles.h"
#include "voxel/ink.h"
#include "worldgen/overview.h"

typedef struct {
    const World *world;
    const Content *content;
    Overview overview;
    Inks inks;
    Map built;                                 // The ColumnPos of each that is looked at, to its last level.
    float lamps[OVERVIEW_EDGE][OVERVIEW_EDGE]; // From 0 to 1.
    float bare[OVERVIEW_EDGE][OVERVIEW_EDGE];  // The heights as the generator told them.
    HorizonTile *tile;
} Easel;

// tiles.c. The box is in blocks, from the tile's corner and from y = 0.
void easel_add_lump(Easel *easel, Box box, StateId state, const Climate *climate, bool fades);

// built.c
void built_find(Easel *easel); // Fills in `built`.
// Corrects the glimpses, and adds lumps.
void built_look_at(Easel *easel, const Column *column, int last_level);
