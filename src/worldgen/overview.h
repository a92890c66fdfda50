// overview.h: a wide stretch of land, as a generator tells it without making a block. The horizon is made of
// these. Unlike columns, they may change from one release to the next.
#pragma once
#include "voxel/horizon.h"
#include "worldgen/features.h"

enum { OVERVIEW_APRON = 2, OVERVIEW_EDGE = TILE_TEXELS + 1 + 2 * OVERVIEW_APRON };
// The coarsest levels at which these are told one by one.
enum { TREES_LEVEL = 2, TOWNS_LEVEL = 2, SITES_LEVEL = 1 };

// One x and z.
typedef struct {
    float height, slope; // Of the top of the ground, or of the liquid on it.
    StateId top;
    int depth; // Of that liquid, or 0.
    Climate climate;
    StateId canopy;      // Past TREES_LEVEL: the leaves over it, or STATE_NONE,
    float canopy_height; // and how high the woods stand there on the whole.
} Glimpse;

typedef struct {
    BlockPos foot;
    Mass mass;
} PlacedMass;

// Where only the blocks themselves will tell what there is.
typedef struct {
    Region region;
    int last_level;
} BuiltOn;

typedef struct Overview {
    TileKey key;
    // By z and then x, a texel apart, and with an apron round the tile.
    Glimpse glimpses[OVERVIEW_EDGE][OVERVIEW_EDGE];
    ARRAY(PlacedMass) standing; // Those with their feet in the tile.
    ARRAY(BuiltOn) built;
} Overview;

static inline int overview_step(const Overview *overview) {
    return tile_edge(overview->key.level) / TILE_TEXELS;
}
static inline BlockPos overview_place(const Overview *overview, int x, int z) { // Of a glimpse.
    int64_t step = overview_step(overview);
    return block_plus(tile_corner(overview->key),
                      (BlockPos){(x - OVERVIEW_APRON) * step, 0, (z - OVERVIEW_APRON) * step});
}
static inline Region overview_region(const Overview *overview) {
    return (Region){overview_place(overview, 0, 0),
                    overview_place(overview, OVERVIEW_EDGE - 1, OVERVIEW_EDGE - 1)};
}
