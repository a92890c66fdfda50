#include "client/far_columns.h"

// Beyond the fog: how far the player may stray from the middle, half a column's diagonal, and time to bake.
enum { STRAY = 16, MARGIN = STRAY + 12 + 8 };

static float level_length(Vec3 to) { return hypotf(to.x, to.z); }

bool far_columns_follow(FarColumns *far, Position player, int cell_radius) {
    if (far->reach > 0 && level_length(position_delta(far->middle, player)) < STRAY) return false;
    *far = (FarColumns){player, (float)(cell_radius * CELL_EDGE + MARGIN)};
    return true;
}

bool far_columns_include(const FarColumns *far, ColumnPos at) {
    Position middle = position_at((BlockPos){at.x * CHUNK_EDGE, 0, at.z * CHUNK_EDGE}, vec3_of(8, 0, 8));
    return far->reach > 0 && level_length(position_delta(far->middle, middle)) > far->reach;
}
