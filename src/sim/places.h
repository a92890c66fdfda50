// places.h: small facts about places, which every part of the simulation needs.
#pragma once
#include "core/json/writer.h"
#include "entity/entities.h"

static inline Position feet_in(BlockPos at) { return position_at(at, vec3_of(0.5F, 0, 0.5F)); }
static inline Position middle_of(BlockPos at) { return position_at(at, vec3_of(0.5F, 0.5F, 0.5F)); }

static inline Location location_in_block(int64_t world, BlockPos at, float yaw) {
    return (Location){world, feet_in(at), yaw};
}

// Infinite between worlds.
static inline float location_distance(Location a, Location b) {
    return a.world == b.world ? distance_between(a.position, b.position) : INFINITY;
}

// Undoes block_index, for the chunk with that lowest corner.
static inline BlockPos block_at_index(BlockPos corner, int index) {
    return block_plus(corner,
                      (BlockPos){index / CHUNK_AREA, index / CHUNK_EDGE % CHUNK_EDGE, index % CHUNK_EDGE});
}

static inline void write_block(JsonWriter *out, const char *key, BlockPos at) {
    json_begin_array(out, key);
    json_write_integer(out, NULL, at.x);
    json_write_integer(out, NULL, at.y);
    json_write_integer(out, NULL, at.z);
    json_end_array(out);
}
