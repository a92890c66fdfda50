// tiles.h: makes the tiles of the horizon, on any number of workers at once. The land comes from the
// generator's overview. Only where something is built or changed is a column read or made, for a moment, and
// looked at.
#pragma once
#include <stdatomic.h>

#include "stream/world.h"
#include "voxel/horizon.h"

static inline bool world_has_horizon(const World *world) { return world->layout.generator->type->overview; }
// It uses only the world's layout and overlay. Once `cancelled` is set, it hurries to an unfinished tile.
NEVER_NULL HorizonTile *horizon_tile_make(const World *world, TileKey key, const atomic_bool *cancelled,
                                          Arena *scratch);
