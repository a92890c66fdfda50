#include "client/land/far_caves.h"

// Beyond the fog: how far the player may stray from the middle, half a column's diagonal, and time to bake.
enum { STRAY = 16, MARGIN = STRAY + 12 + 8 };

static float level_length(Vec3 to) { return hypotf(to.x, to.z); }

bool far_caves_follow(FarCaves *caves, Position player, int cell_radius) {
    if (caves->reach > 0 && level_length(position_delta(caves->middle, player)) < STRAY) return false;
    *caves = (FarCaves){player, (float)(cell_radius * CELL_EDGE + MARGIN)};
    return true;
}

bool far_caves_include(const FarCaves *caves, ColumnPos at) {
    Position middle = position_at((BlockPos){at.x * CHUNK_EDGE, 0, at.z * CHUNK_EDGE}, vec3_of(8, 0, 8));
    return caves->reach > 0 && level_length(position_delta(caves->middle, middle)) > caves->reach;
}

static bool is_sunlit(const Section *section) {
    Light any = section->grid ? 0 : section->uniform;
    for (int row = 0; section->grid && row < section->grid->row_count; row++)
        for (int z = 0; z < CHUNK_EDGE; z++) any |= section->grid->values[row][z];
    return any & LIGHT_SKY;
}

SectionSet column_caves(const Column *column) {
    SectionSet sunlit = (SectionSet)1 << (column->section_count - 1);
    for (int s = 0; s < column->section_count; s++)
        sunlit |= (SectionSet)is_sunlit(&column->sections[s]) << s;
    return ~(sunlit | sunlit >> 1);
}
