#include "support/land.h"

Column *land_column(const Content *content, ColumnPos at) {
    Column *column = column_create(at, LAND_SHAPE);
    for (int i = 0; i < column->section_count; i++)
        column->sections[i].blocks = chunk_uniform(i ? content->air : test_block(content, "stone"));
    light_column(content, &column);
    return column;
}

void land_init(Terrain *terrain, const Content *content, BlockPos middle, int radius) {
    terrain_init(terrain, content, LAND_SHAPE);
    ColumnPos home = column_of(middle);
    for (int64_t x = home.x - radius; x <= home.x + radius; x++)
        for (int64_t z = home.z - radius; z <= home.z + radius; z++) {
            Column *column = land_column(content, (ColumnPos){x, z});
            terrain_put(terrain, &column, 1);
            column_release(column);
        }
}

void land_fill(Terrain *terrain, BlockPos from, BlockPos to, const char *id) {
    FillResult result = terrain_fill(terrain, region_between(from, to), test_block(terrain->content, id));
    fill_result_deinit(&result);
}

BlockPos random_block_in(Random *random, Region region) {
    BlockPos at = region.min;
    at.x += random_between(random, 0, (int)(region.max.x - at.x));
    at.y += random_between(random, 0, (int)(region.max.y - at.y));
    at.z += random_between(random, 0, (int)(region.max.z - at.z));
    return at;
}

bool columns_hold_the_same_blocks(const Column *a, const Column *b) {
    bool same = a->section_count == b->section_count;
    for (int i = 0; same && i < a->section_count; i++)
        same = chunk_equal(a->sections[i].blocks, b->sections[i].blocks);
    return same;
}
