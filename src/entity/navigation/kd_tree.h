// kd_tree.h: a set of blocks that knows exactly which is nearest to any other. Zero is an empty one.
//
// Each fork splits on the highest bit at which its points differ, along whichever axis that is. So its shape
// does not depend on the order in which they came, and it grows a point at a time, with no pause to
// rebalance.
#pragma once
#include "core/coords.h"
#include "core/memory.h"

typedef uint32_t PointId; // Counts up from 0, in the order added.
#define NO_POINT UINT32_MAX

typedef struct {
    ARRAY(BlockPos) points; // By PointId.
    ARRAY(struct KdFork) forks;
    uint32_t root;
} KdTree;

PointId kd_add(KdTree *tree, BlockPos at); // The one that is there already, if any. Within WORLD_LIMIT.
PointId kd_nearest(const KdTree *tree, BlockPos to); // The first added among equals. NO_POINT if it is empty.
Region kd_bounds(const KdTree *tree);                // Of one that is not empty.
void kd_deinit(KdTree *tree);

static inline double block_distance_squared(BlockPos a, BlockPos b) {
    double x = (double)(a.x - b.x), y = (double)(a.y - b.y), z = (double)(a.z - b.z);
    return x * x + y * y + z * z;
}
static inline double block_distance(BlockPos a, BlockPos b) { return sqrt(block_distance_squared(a, b)); }
