// search.h: the cheapest path between two points of a Network, exactly, by A*. It can stop after any amount
// of work and go on later, so long as the network stays as it is meanwhile.
// Use: search_begin, search_advance until it is true, and then read `end`. Zero is ready for that.
#pragma once
#include "entity/navigation/frontier.h"

typedef struct {
    const Network *network;
    PointId goal;
    PointId end; // The goal, or if there is no path to that, the nearest to it that can be reached.

    double end_gap;
    Bearings goal_bearings, usable; // The second is all ones for each landmark that reaches both ends.
    Frontier frontier;
    ARRAY(struct Visit) visits; // By PointId. Those of earlier searches are told apart, and never wiped.
    uint32_t reached_mark;
} NetworkSearch;

// With NO_POINT for a goal, it finds the cost of every point.
void search_begin(NetworkSearch *search, const Network *network, PointId from, PointId goal);
bool search_advance(NetworkSearch *search, int *work); // Spends a unit for each point. True when it is done.
void search_deinit(NetworkSearch *search);

#define NO_PATH UINT64_MAX
// For `end` and the points on the way to it, or for any if there was no goal.
Cost search_cost(const NetworkSearch *search, PointId point);
PointId search_point_before(const NetworkSearch *search, PointId point); // NO_POINT for the first.
