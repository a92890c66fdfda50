// scout.h: A* over a Turf's strides, a slice at a time. It leans toward the goal, so a way that it finds
// may cost up to SCOUT_GREED times the least. Zero is an idle search, whose memory serves again and again.
// Use: scout_begin, scout_continue until it is no longer SCOUT_BUSY, scout_trace.
#pragma once
#include "sim/bodies/paths/turf.h"

#define SCOUT_GREED 1.4F

typedef struct {
    Vec3 at;
    float within;
    bool away;       // It wants to be that far off instead.
    bool any_height; // Only the distance across counts.
    bool beyond;     // It is in land that is not loaded, so the edge will do.
    float enough;    // Any spot with less than this left to go ends this stage.
    int most_spots;
} Goal;

typedef enum {
    SCOUT_BUSY,
    SCOUT_FOUND,
    SCOUT_EDGE,
    SCOUT_PART, // It has gone far enough, or has run out of spots.
    SCOUT_NONE  // It has tried every spot that can be reached.
} ScoutResult;

typedef struct {
    Spot spot;
    float cost, left;
    int32_t parent;
    bool closed;
    bool committed; // There is a drop on the way that it could not come back up.
} ScoutNode;

typedef struct {
    float rank;
    int32_t node;
} ScoutEntry;

typedef struct {
    Turf turf;
    Goal goal;
    ARRAY(ScoutNode) nodes;
    ARRAY(ScoutEntry) open; // A heap.
    ARRAY(int32_t) slots;   // A hash table of the nodes' indexes plus one.
    int32_t end;            // Where the way that was found ends, or the most promising one.
    int32_t closest;        // The nearest to the goal of those that it could stay at, and come back from.
} Scout;

void scout_deinit(Scout *scout);
void scout_begin(Scout *scout, Turf turf, Spot start, Goal goal);
// Takes one from the budget for each spot that it goes on from. The terrain may change between calls.
ScoutResult scout_continue(Scout *scout, const Terrain *terrain, int *budget);
// Writes the first spots of the way to that node, from the start. Returns how many the whole way has.
int scout_trace(const Scout *scout, int32_t node, Spot *spots, int most);
float goal_left(const Goal *goal, Vec3 feet); // How far there is to go; 0 once it is there.
