// ink.h: what a block looks like from far away, for the map and the horizon.
#pragma once
#include "voxel/column.h"

typedef struct {
    bool known;
    bool shows; // It covers enough of the ground, as a flower or a torch does not.
    Color top, side;
    BiomeTint tint;
} BlockInk;
typedef ARRAY(BlockInk) Inks; // By StateId, and filled as they are met. Empty it when the content changes.

// What stands in water shows as the water.
BlockInk ink_of(Inks *inks, const Content *content, StateId state);
// One of its two colours under a biome's tints. As in the shader, what is red is spared.
Color ink_tinted(BlockInk ink, Color color, const Climate *climate);
