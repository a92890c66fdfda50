// fluid.h: the rules of liquids, as questions about a Terrain. Each block takes its level from its
// neighbours, so a flow ends the same in whatever order its blocks are asked.
#pragma once
#include "voxel/terrain.h"

float fluid_depth(const Terrain *terrain, BlockPos at);  // From 0, for none, to 1.
Vec3 fluid_current(const Terrain *terrain, BlockPos at); // Of length 1, or 0 where it is still.

// The state that liquids make of the block next: its own, if they leave it alone.
StateId fluid_next(const Terrain *terrain, BlockPos at);

// What is left when the block is taken away: air, or the water that it held.
static inline StateId block_remains(const Content *content, const BlockState *block) {
    return block->fluid && !block->liquid ? block->fluid : content->air;
}
// The state as it would be in the place of `there`: wet if that is still water, and if it can be.
static inline StateId block_soaked(const Content *content, const BlockState *block, const BlockState *there) {
    return block->wet && there->source && there->fluid == content->water ? block->wet : block->id;
}
