// ground.h: what stands in a column as seen from the side, for deciding what it hides. Any thread.
#pragma once
#include "voxel/column.h"

// Leaves: cut-out cubes that dim the light. From FOLIAGE_SOLID_FROM blocks off they are drawn with no holes.
enum { FOLIAGE_SOLID_FROM = 20 };
static inline bool block_is_foliage(const BlockState *block) {
    return block->pass == PASS_CUT_OUT && block->model.is_cube && block->opacity > 0 && !block->liquid;
}

// Heights are from the world's bottom, and run from the first to just under the second. They may be empty.
typedef struct {
    int16_t land[2];   // The highest opaque blocks, leaving aside a thin roof or a branch.
    int16_t crown[2];  // The highest foliage over that.
    int16_t thicket;   // No foliage over the land is lower than this.
    int16_t waterline; // The top of the full blocks of clear liquid that lie on the land; 0 if none do.
} Stack;

typedef struct {
    Stack stacks[CHUNK_EDGE][CHUNK_EDGE]; // By x and then z.
    int cover;                            // The lowest top of the land.
} Ground;

Ground ground_of(const Content *content, const Column *column);
