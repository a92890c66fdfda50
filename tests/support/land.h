// land.h: small hand-made terrains, for tests of what happens in them.
#pragma once
#include "support/test.h"
#include "voxel/bulk.h"

#define LAND_SHAPE ((WorldShape){-16, 48})
#define FAR_AWAY INT64_C(100000000000) // A whole number of cells.

Column *land_column(const Content *content, ColumnPos at); // Stone below y = 0 and air above, lit.
// Such columns, to `radius` on each side of the one that holds `middle`.
void land_init(Terrain *terrain, const Content *content, BlockPos middle, int radius);
void land_fill(Terrain *terrain, BlockPos from, BlockPos to, const char *id);

BlockPos random_block_in(Random *random, Region region);
bool columns_hold_the_same_blocks(const Column *a, const Column *b);

#define EACH_BLOCK REGION_EACH
#define XYZ(at) (long long)(at).x, (long long)(at).y, (long long)(at).z // For "%lld,%lld,%lld".
