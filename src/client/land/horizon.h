// horizon.h: the tiles of the far land that a client has, and how far each level of them is to be seen. A
// level's range never reaches a missing tile and grows smoothly, so late tiles leave neither a hole nor a
// jump. Zero is none.
#pragma once
#include "protocol/messages.h"

// A level turns into the next over its last MORPH_SQUARES, and is drawn in patches of PATCH_SQUARES.
enum { MORPH_SQUARES = 16, PATCH_SQUARES = 8 };

typedef struct {
    HorizonTile *tile;
    uint64_t hash; // Of its ground.
    bool outdated;
} HeldTile;

typedef struct {
    int asked, distance; // The second is what the simulation has granted.
    bool awaits_grant, complete;
    int levels;
    float ranges[HORIZON_LEVELS];
    HeldTile tiles[HORIZON_LEVELS][HORIZON_SLOTS];
} Horizon;

void horizon_forget(Horizon *horizon);               // On leaving a world, and at the end.
void horizon_take(Horizon *horizon, Change *change); // Takes its tile.
void horizon_await(Horizon *horizon, TileKey key);   // It is not complete until that has come again.
void horizon_follow(Horizon *horizon, Position eye, float seconds);
const HeldTile *horizon_find(const Horizon *horizon, TileKey key); // Or NULL.

static inline float horizon_square(int level) { return (float)tile_edge(level) / TILE_SQUARES; } // In blocks.
static inline float horizon_reach(const Horizon *horizon) {
    return horizon->levels ? horizon->ranges[horizon->levels - 1] : 0;
}
