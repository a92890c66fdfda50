// blueprint.h: a box of blocks that is in no world: what is copied, imported or exported. It knows its blocks
// by id, so it outlasts a reload. Zero is an empty one.
#pragma once
#include "voxel/bulk.h"

enum { BLUEPRINT_MAX_EDGE = 1024, BLUEPRINT_MAX_BLOCKS = 1 << 24 };

typedef uint16_t Swatch; // 0 leaves what is there, and n is the nth id of the palette.

typedef struct {
    BlockPos size;
    Map palette;    // Its keys are the ids.
    Swatch *blocks; // By x, then y, then z.
} Blueprint;

bool blueprint_check_size(BlockPos size, Error *err);
bool blueprint_init(Blueprint *blueprint, BlockPos size, Error *err);
bool blueprint_capture(Blueprint *blueprint, const Terrain *terrain, Region region, Error *err); // Inits it.
void blueprint_deinit(Blueprint *blueprint);

static inline size_t blueprint_volume(const Blueprint *blueprint) {
    return (size_t)(blueprint->size.x * blueprint->size.y * blueprint->size.z);
}
static inline Region blueprint_region(const Blueprint *blueprint, BlockPos corner) {
    return (Region){corner, block_plus(corner, block_minus(blueprint->size, (BlockPos){1, 1, 1}))};
}
static inline Swatch *blueprint_at(const Blueprint *blueprint, BlockPos at) {
    return &blueprint->blocks[(at.x * blueprint->size.y + at.y) * blueprint->size.z + at.z];
}

Swatch blueprint_swatch(Blueprint *blueprint, const Content *content, StateId state); // 0 for STATE_NONE.
// By Swatch; STATE_NONE for an id that no mod defines. Free it.
NEVER_NULL StateId *blueprint_states(const Blueprint *blueprint, const Content *content);
int64_t blueprint_count(const Blueprint *blueprint, const Content *content); // All but air.

// A quarter turn clockwise, or a mirror along x or z.
typedef enum { FLIP_TURN, FLIP_X, FLIP_Z } Flip;
void blueprint_flip(Blueprint *blueprint, const Content *content, Flip flip);
