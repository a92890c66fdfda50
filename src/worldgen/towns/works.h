// works.h: what people have made of the land: stretches of lane and road, and level lots with a structure on
// each. The ground is cut and filled to meet them before it is painted, so its turf, soil and caves follow.
// Every y here is that of the feet of someone who stands there.
#pragma once
#include "worldgen/structures/structures.h"

enum { VERGE = 16 }; // Works change no ground, and turn away no tree, that is further from them than this.

typedef struct {
    BlockPos from, to;
    float half; // Of its width.
    bool bridge;
    const BlockChoice *blocks; // By WayBlock.
} Stretch;

typedef struct {
    const Definition *definition;
    const Structure *structure;
    BlockPos origin;
    int turns;
    Region ground;
} Lot;

// Zero is empty.
typedef struct {
    ARRAY(Stretch) stretches;
    ARRAY(Lot) lots;
} Works;

// How one x and z lies to the works.
typedef struct {
    float distance;     // From the edge of the nearest, up to VERGE; not above 0 on them.
    const Stretch *way; // The nearest, unless a lot is nearer.
    float along;        // How far along that it is.
    int level;          // The y of the nearest, here.
} Grade;

// Moves `height`, that of the land at x and z, to what the works make it.
Grade works_grade(const Works *works, int64_t x, int64_t z, float *height);

Region works_bounds(const Works *works); // Of their ground, and of all that stands on it. They are not empty.
bool works_meet(const Works *works, Region region); // Along x and z.
bool works_lots_meet(const Works *works, Region region);
void works_add_within(Works *to, const Works *from, Region region); // Those that meet it.
void works_deinit(Works *works);

Lot lot_at(const Definition *definition, const Structure *structure, BlockPos origin, int turns);
// A part, with its entrance at that place and its back toward `away`: 0 is north and 1 east.
Lot lot_entered_at(const Definition *definition, const Structure *part, BlockPos entrance, int away);
static inline BlockPos step_toward(BlockPos from, int heading, int64_t blocks) {
    BlockPos by = turned_offset((BlockPos){.z = -blocks}, heading);
    return (BlockPos){from.x + by.x, from.y, from.z + by.z};
}
static inline float level_distance(BlockPos a, BlockPos b) { // For places that are near each other.
    return sqrtf((float)((a.x - b.x) * (a.x - b.x) + (a.z - b.z) * (a.z - b.z)));
}
