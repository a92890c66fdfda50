// bulk.h: work on a whole region of a Terrain, a chunk at a time. The region must lie within the world's
// height; columns that are not loaded are passed over.
#pragma once
#include "voxel/terrain.h"

#define REGION_EACH(at, region)                                                                              \
    for (BlockPos at = (region).min; (at).x <= (region).max.x; (at).x++)                                     \
        for ((at).y = (region).min.y; (at).y <= (region).max.y; (at).y++)                                    \
            for ((at).z = (region).min.z; (at).z <= (region).max.z; (at).z++)

typedef struct {
    int64_t blocks;     // How many changed.
    ColumnList changed; // Snapshots of the columns that hold them,
    ColumnList relit;   // and of those and their neighbours.
} FillResult;

// One state for every block, or one for each, by x, then y, then z, where STATE_NONE leaves it as it is.
typedef struct {
    StateId state;
    const StateId *each;
    // The rest is for the simulation.
    bool as_given;       // Its fences are not joined to their neighbours.
    const Region *whole; // Of which this fill is a part, or NULL. Nothing in it breaks for want of support.
} Filling;

static inline StateId filling_at(Filling filling, Region region, BlockPos at) {
    if (!filling.each) return filling.state;
    BlockPos size = region_size(region), from = block_minus(at, region.min);
    return filling.each[(from.x * size.y + from.y) * size.z + from.z];
}

FillResult terrain_fill_with(Terrain *terrain, Region region, Filling filling);
static inline FillResult terrain_fill(Terrain *terrain, Region region, StateId state) {
    return terrain_fill_with(terrain, region, (Filling){.state = state});
}
void fill_result_deinit(FillResult *result);

// Inits `out` with the region's columns as they are now.
void terrain_snapshot(const Terrain *terrain, Region region, Terrain *out);
void terrain_read(const Terrain *terrain, Region region, StateId *out);     // In a Filling's order.
void terrain_count(const Terrain *terrain, Region region, int64_t *counts); // Adds to counts[state].
