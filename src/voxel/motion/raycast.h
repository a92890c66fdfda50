// raycast.h: one ray that finds the nearest block or body.
#pragma once
#include "voxel/motion/collision.h"

typedef struct {
    Position position;
    BodySize size;
} RayTarget;

typedef struct {
    Position origin;
    Vec3 direction; // Of length 1.
    float reach;
    const RayTarget *targets;
    size_t target_count; // One of no size is never hit.
    bool meets_sources;  // Of liquids, too.
} Ray;

typedef struct {
    enum { HIT_NOTHING, HIT_BLOCK, HIT_TARGET } kind;
    float distance;
    BlockPos block;
    Face face;  // The side of the block that the ray came in by,
    Vec3 point; // and where, from the block's corner.
    size_t target;
} RayHit;

RayHit raycast(const Terrain *terrain, const Ray *ray);
// The distance to where a ray enters a box: 0 from inside, and INFINITY for a miss.
float ray_enters_box(Vec3 origin, Vec3 direction, Box box, Face *face);
