// turf.h: where a walker of some size can be among blocks, and where it can get to in one stride. It asks
// the blocks' own boxes, so slabs, stairs, doors and a mod's shapes need no rules of their own.
// A Turf remembers columns, so call turf_forget after blocks may have changed.
#pragma once
#include "entity/parts/bodies/walker.h"
#include "voxel/motion/movement.h"

typedef struct {
    const Terrain *terrain;
    BlockPos origin; // Points are measured from here: a column's corner, at y = 0.
    BodySize size;
    Walker walker;
    float wariness; // How far it keeps from what hurts.
    BlockPos door;  // The last shut one that a stride went through.
    struct {
        const Column *column;
        int x, z;
    } recent[4];
} Turf;

typedef enum { STANCE_STANDS, STANCE_WADES, STANCE_SWIMS, STANCE_HANGS } Stance;

// A place for its feet, and how they got there.
typedef struct {
    Vec3 feet;   // A swimmer's are at the bottom of the water's top block.
    float crest; // The highest that they go on the way.
    uint8_t stance;
    bool jumps, opens;
} Spot;

Turf turf_of(const Terrain *terrain, BlockPos near, BodySize size, Walker walker);
static inline void turf_forget(Turf *turf) { memset(turf->recent, 0, sizeof turf->recent); }
BodySize turf_girth(BodySize size); // A walker breathes in a little, to fit through a door or a gap.
Vec3 turf_point(const Turf *turf, Position position);
Position turf_position(const Turf *turf, Vec3 point);
// The nearest point where it is centred on whole blocks, as every spot of a search is.
Vec3 turf_centred(const Turf *turf, Vec3 point);
const BlockState *turf_block(Turf *turf, Vec3 point);

bool turf_is_clear(Turf *turf, Box box);
bool turf_is_safe(Turf *turf, Vec3 feet); // Nothing that hurts is round it or under it.
Face turf_wall(Turf *turf, Vec3 feet);    // A side on which there is one, or FACE_NONE.
bool turf_holds(Turf *turf, Vec3 feet);   // It can cling there, to a ladder or a wall.

bool turf_stride(Turf *turf, Vec3 from, float x, float z, Spot *to); // To there, a block or so away.
bool turf_climb(Turf *turf, const Spot *from, bool up, Spot *to);    // By one block.
bool turf_is_level(Turf *turf, const Spot *from, Vec3 to); // It can go straight there, with no step.

// How far to look for footing. A step aside is as bad as `height_cost` blocks up or down would be at 1.
typedef struct {
    int across, up_or_down;
    float height_cost;
    bool dry;
} Vicinity;
bool turf_nearest(Turf *turf, Vec3 point, Vicinity vicinity, Spot *out); // A centred spot.
bool turf_spot(Turf *turf, Vec3 point, Spot *out); // Just there, with its feet in that layer of blocks.
