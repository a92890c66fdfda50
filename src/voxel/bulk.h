// bulk.h: work on a whole region of a Terrain, a chunk at a time. The region must lie within the world's
// height; columns that are not loaded are passed over.
#pragma once
#include "voxel/terrain.h"

typedef struct {
    int64_t blocks;     // How many changed.
    ColumnList changed; // Snapshots of the columns that hold them,
    ColumnList relit;   // and of those and their neighbours.
} FillResult;

FillResult terrain_fill(Terrain *terrain, Region region, StateId state);
void fill_result_deinit(FillResult *result);

void terrain_count(const Terrain *terrain, Region region, int64_t *counts); // Adds to counts[state].
