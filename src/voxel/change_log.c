#include "voxel/change_log.h"

BlockMask *change_log_mask(ChangeLog *log, ChunkPos at) {
    if (log->recent && at.x == log->recent_at.x && at.y == log->recent_at.y && at.z == log->recent_at.z)
        return log->recent;
    MapEntry *entry = map_insert(&log->masks, VALUE_KEY(at));
    if (!entry->pointer) entry->pointer = mem_alloc(1, sizeof(BlockMask));
    log->recent_at = at;
    return log->recent = entry->pointer;
}

// The bits of a row along z, and their neighbours, that fall in the chunk that is `dz` along.
static uint16_t spread_row(int bits, int dz) {
    if (dz < 0) return (uint16_t)(bits << 15);
    if (dz > 0) return (uint16_t)(bits >> 15);
    return (uint16_t)(bits | bits << 1 | bits >> 1);
}

// Spreads into the chunks that are `dz` along from this one.
static void spread_layer(ChunkPos at, const BlockMask *mask, int dz, ChangeLog *out) {
    for (int row = 0; row < CHUNK_AREA; row++) {
        uint16_t spread = spread_row(mask->rows[row], dz);
        for (int i = 0; spread && i < 9; i++) {
            int x = (row >> 4) + i / 3 - 1, y = (row & 15) + i % 3 - 1;
            ChunkPos target = {at.x + floor_div(x, CHUNK_EDGE), at.y + floor_div(y, CHUNK_EDGE), at.z + dz};
            change_log_mask(out, target)->rows[(x & 15) << 4 | (y & 15)] |= spread;
        }
    }
}

void change_log_spread(const ChangeLog *log, ChangeLog *out) {
    for (size_t i = 0; i < log->masks.entries.count; i++) {
        const MapEntry *entry = &log->masks.entries.items[i];
        for (int dz = -1; dz <= 1; dz++) spread_layer(*(const ChunkPos *)entry->key, entry->pointer, dz, out);
    }
}

void change_log_clear(ChangeLog *log) {
    map_deinit_freeing(&log->masks);
    log->recent = NULL;
}
