#include "voxel/horizon.h"

void horizon_tile_destroy(HorizonTile *tile) {
    if (tile) array_deinit(&tile->lumps);
    free(tile);
}

int horizon_levels(int distance) {
    int levels = 1;
    while (levels < HORIZON_LEVELS && 2 * tile_edge(levels - 1) < distance) levels++;
    return levels;
}

TileKey tile_around(int level, BlockPos middle, int index) {
    TileKey home = tile_holding(level, middle);
    return (TileKey){level, home.x + index % 7 - 3, home.z + index / 7 - 3};
}

float region_distance(Region region, Position from) {
    Vec3 low = glms_vec3_sub(block_in_cell(region.min, from.cell), from.offset);
    Vec3 high = glms_vec3_sub(glms_vec3_adds(block_in_cell(region.max, from.cell), 1), from.offset);
    return hypotf(fmaxf(fmaxf(low.x, -high.x), 0), fmaxf(fmaxf(low.z, -high.z), 0));
}

float tile_distance(TileKey key, Position from) {
    int last = tile_edge(key.level) - 1;
    return region_distance(
        (Region){tile_corner(key), block_plus(tile_corner(key), (BlockPos){last, 0, last})}, from);
}
