// network.h: the ways through one world: points, and weighted links that can be walked in both directions.
// Zero is an empty one. It only grows, so a PointId stays good.
#pragma once
#include "entity/navigation/kd_tree.h"

enum { LINK_MAX_LENGTH = 4096, LINK_MAX_WEIGHT = 100 };

// Whole numbers, so that sums are exact and do not depend on their order.
typedef uint64_t Cost;
enum { COST_PER_BLOCK = 64 }; // Of road.

typedef struct {
    PointId to;
    uint32_t cost;
} NetworkLink;

// A point's links lie side by side, since a search spends most of its time waiting for memory.
typedef struct {
    uint32_t first, count;
} LinkRun;

// What it costs to reach a point from each landmark. See landmarks.h.
enum { LANDMARKS = 16, NO_BEARING = 0x7FFFFFFF };
typedef struct {
    int32_t costs[LANDMARKS];
} Bearings;

typedef struct {
    KdTree tree;
    ARRAY(LinkRun) runs;      // By PointId.
    ARRAY(NetworkLink) links; // With room to spare after each run.
    size_t link_count;
    ARRAY(Bearings) bearings; // By PointId, for the first `landmark_count` landmarks.
    int landmark_count;
} Network;

// Adds whichever ends are new. `weight` multiplies its length, and is from 1 to LINK_MAX_WEIGHT.
void network_link(Network *network, BlockPos from, BlockPos to, float weight);
void network_deinit(Network *network);

static inline size_t network_count(const Network *network) { return network->tree.points.count; }
static inline BlockPos network_point(const Network *network, PointId id) {
    return network->tree.points.items[id];
}

// As network_link was given it, to a tenth. The link is one of that point's, and leads to another.
static inline double network_weight(const Network *network, PointId from, const NetworkLink *link) {
    double length = block_distance(network_point(network, from), network_point(network, link->to));
    return round(link->cost * 10.0 / COST_PER_BLOCK / length) / 10;
}

// Links round up and estimates round down, so that no path costs less than its estimate.
static inline Cost cost_of_walk(BlockPos from, BlockPos to, float weight) {
    return (Cost)ceil(block_distance(from, to) * weight * COST_PER_BLOCK);
}
static inline Cost cost_at_least(BlockPos from, BlockPos to) {
    return (Cost)(int64_t)(block_distance(from, to) * COST_PER_BLOCK);
}
