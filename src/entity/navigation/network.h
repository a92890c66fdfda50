// network.h: the ways through one world: points, and weighted links that can be walked in both directions.
// Zero is an empty one. It only grows, so a PointId stays good.
#pragma once
#include "entity/navigation/kd_tree.h"

enum { LINK_MAX_LENGTH = 4096, LINK_MAX_WEIGHT = 100 };

// Whole numbers, so that sums are exact and do not depend on their order.
typedef uint64_t Cost;
enum { COST_PER_BLOCK = 64 }; // Of road.

#define NO_LINK UINT32_MAX

typedef struct {
    PointId to;
    uint32_t cost;
    uint32_t next; // The same point's next link, or NO_LINK.
} Link;

typedef struct {
    KdTree tree;
    ARRAY(uint32_t) first_links; // By PointId.
    ARRAY(Link) links;
} Network;

// Adds whichever ends are new. `weight` multiplies its length, and is from 1 to LINK_MAX_WEIGHT.
void network_link(Network *network, BlockPos from, BlockPos to, float weight);
void network_deinit(Network *network);

static inline size_t network_count(const Network *network) { return network->tree.points.count; }
static inline BlockPos network_point(const Network *network, PointId id) {
    return network->tree.points.items[id];
}

// Links round up and estimates round down, so that no path costs less than its estimate.
static inline Cost cost_of_walk(BlockPos from, BlockPos to, float weight) {
    return (Cost)ceil(block_distance(from, to) * weight * COST_PER_BLOCK);
}
static inline Cost cost_at_least(BlockPos from, BlockPos to) {
    return (Cost)(int64_t)(block_distance(from, to) * COST_PER_BLOCK);
}
