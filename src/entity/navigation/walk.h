// walk.h: the way between any two blocks of one world: along its network where that helps, and otherwise
// straight across the land. Use: walk_begin, walk_advance until it is true, walk_cost and walk_trace.
#pragma once
#include "entity/navigation/search.h"

enum {
    OPEN_LAND_WEIGHT = 2, // So a road is taken unless it is twice as long.
    // Two places that are this near the network always go by it, however far round, since there may be walls
    // between them.
    NETWORK_REACH = 12,
};

typedef struct {
    BlockPos at;
    bool overland; // The stretch that leads to it follows the ground, rather than a straight line.
} Waypoint;
typedef ARRAY(Waypoint) Way;

typedef struct {
    BlockPos from, to;
    PointId first; // Where it joins the network, or NO_POINT if it does not.
    NetworkSearch search;
} Walk;

void walk_begin(Walk *walk, const Network *network, BlockPos from, BlockPos to);
bool walk_advance(Walk *walk, int *work);
Cost walk_cost(const Walk *walk);
void walk_trace(const Walk *walk, Way *out); // Adds the points after `from`. The last is `to`.
void walk_deinit(Walk *walk);
