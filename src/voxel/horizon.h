// horizon.h: the far land, as square tiles in levels of detail. A tile is a field of heights, a picture from
// above, and lumps for what stands there. It holds no blocks, so a reload has nothing to renumber in it.
//
// A tile of level 0 is as wide as a cell, and each level is twice the last. A level is seen out to two of its
// own tiles, so whatever the distance, a texel is from 1/128 to 1/64 of it.
#pragma once
#include "voxel/column.h"

enum {
    HORIZON_LEVELS = 7,
    HORIZON_MAX_DISTANCE = 2 * CELL_EDGE << (HORIZON_LEVELS - 1),
    HORIZON_RING = 8, // Each level's tiles are kept by the low bits of their places, so many each way.
    HORIZON_SLOTS = HORIZON_RING * HORIZON_RING,
    TILE_TEXELS = 64,
    TILE_SQUARES = 32,             // Between its heights.
    TILE_POSTS = TILE_SQUARES + 3, // With one more on every side, for the slopes at its edge.
    TILE_MAX_LUMPS = 8192,
    HEIGHT_STEPS = 32, // In a block.
};
// A colour's alpha: below INK_DRY lamps light it more and more, and INK_WATER mirrors the sky.
enum { INK_LAMPLIT = 0, INK_DRY = 128, INK_WATER = 255 };

typedef struct {
    int64_t level, x, z;
} TileKey;

// A box. x and z are in half blocks from the tile's corner, and y from the world's bottom. It belongs to the
// tile that its foot is in, and may reach beyond that.
typedef struct {
    int16_t min[3], max[3];
    Color color;
    uint16_t fades; // The next level lacks it.
} Lump;

typedef struct {
    uint16_t heights[TILE_POSTS][TILE_POSTS]; // By z and then x, in HEIGHT_STEPS from the world's bottom.
    Color colors[TILE_TEXELS][TILE_TEXELS];
} TileGround;

typedef struct {
    TileKey key;
    bool has_ground;
    TileGround ground;
    ARRAY(Lump) lumps;
} HorizonTile;

void horizon_tile_destroy(HorizonTile *tile); // Accepts NULL.

static inline int tile_edge(int64_t level) { return CELL_EDGE << level; }
static inline BlockPos tile_corner(TileKey key) {
    return (BlockPos){key.x * tile_edge(key.level), 0, key.z * tile_edge(key.level)};
}
static inline TileKey tile_holding(int64_t level, BlockPos at) {
    return (TileKey){level, floor_div(at.x, tile_edge(level)), floor_div(at.z, tile_edge(level))};
}
static inline TileKey tile_parent(TileKey key) { return tile_holding(key.level + 1, tile_corner(key)); }
static inline bool tile_equal(TileKey a, TileKey b) { return a.level == b.level && a.x == b.x && a.z == b.z; }
static inline int tile_slot(TileKey key) {
    return (int)((key.z & (HORIZON_RING - 1)) * HORIZON_RING + (key.x & (HORIZON_RING - 1)));
}

// For a horizon that ends at `distance`, which is over 0:
int horizon_levels(int distance);
static inline int horizon_range(int distance, int level) {
    return MIN(2 * tile_edge(level), distance); // How far off that level is seen.
}

// The 7x7 tiles of a level round a place, of which some may be in range.
enum { TILES_AROUND = 7 * 7 };
TileKey tile_around(int level, BlockPos middle, int index);
float region_distance(Region region, Position from); // Over the ground, to its nearest part.
float tile_distance(TileKey key, Position from);
