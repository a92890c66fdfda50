#include "client/land/horizon.h"

#include "core/hash.h"

static const float GROWTH = 1.5F; // Of a level's whole range, in a second.

void horizon_forget(Horizon *horizon) {
    for (int i = 0; i < HORIZON_LEVELS * HORIZON_SLOTS; i++)
        horizon_tile_destroy(horizon->tiles[i / HORIZON_SLOTS][i % HORIZON_SLOTS].tile);
    *horizon = (Horizon){.asked = horizon->asked, .awaits_grant = horizon->asked > 0};
}

void horizon_take(Horizon *horizon, Change *change) {
    HorizonTile *tile = change->horizon.tile;
    horizon->complete &= horizon->distance == change->horizon.distance;
    horizon->distance = change->horizon.distance;
    horizon->awaits_grant &= tile != NULL;
    if (!tile) return;
    HeldTile *held = &horizon->tiles[tile->key.level][tile_slot(tile->key)];
    horizon_tile_destroy(held->tile);
    *held = (HeldTile){tile, hash_bytes(&tile->ground, sizeof tile->ground), false};
    change->horizon.tile = NULL;
}

const HeldTile *horizon_find(const Horizon *horizon, TileKey key) {
    const HeldTile *held = key.level < HORIZON_LEVELS ? &horizon->tiles[key.level][tile_slot(key)] : NULL;
    return held && held->tile && tile_equal(held->tile->key, key) ? held : NULL;
}

void horizon_await(Horizon *horizon, TileKey key) {
    if (horizon_find(horizon, key))
        horizon->tiles[key.level][tile_slot(key)].outdated = true, horizon->complete = false;
}

static float nearest_missing(const Horizon *horizon, int level, Position eye, bool or_outdated) {
    float nearest = INFINITY;
    for (int i = 0; i < TILES_AROUND; i++) {
        TileKey key = tile_around(level, position_block(eye), i);
        const HeldTile *held = horizon_find(horizon, key);
        if (!held || (or_outdated && held->outdated)) nearest = fminf(nearest, tile_distance(key, eye));
    }
    return nearest;
}

void horizon_follow(Horizon *horizon, Position eye, float seconds) {
    int distance = MIN(horizon->distance, horizon->asked);
    horizon->levels = distance ? horizon_levels(distance) : 0;
    horizon->complete = !horizon->awaits_grant;
    for (int level = horizon->levels; level-- > 0;) {
        float whole = (float)horizon_range(distance, level),
              most = fminf(whole, nearest_missing(horizon, level, eye, false));
        // Its furthest patch must end before the next level begins to turn into the one after.
        float margin = level + 2 < horizon->levels
                           ? (2 * MORPH_SQUARES + 1.5F * PATCH_SQUARES) * horizon_square(level)
                           : 0;
        if (level + 1 < horizon->levels) most = fminf(most, fmaxf(horizon->ranges[level + 1] - margin, 0));
        horizon->ranges[level] = fminf(horizon->ranges[level] + whole * GROWTH * seconds, most);
        horizon->complete &=
            horizon->ranges[level] == whole && nearest_missing(horizon, level, eye, true) >= whole;
    }
}
