#include "entity/navigation/walk.h"

static Cost across_land(BlockPos from, BlockPos to) { return cost_of_walk(from, to, OPEN_LAND_WEIGHT); }

void walk_begin(Walk *walk, const Network *network, BlockPos from, BlockPos to) {
    walk->from = from;
    walk->to = to;
    walk->first = NO_POINT;
    if (!network_count(network)) return;
    PointId first = kd_nearest(&network->tree, from), last = kd_nearest(&network->tree, to);
    if (across_land(from, to) <=
        across_land(from, network_point(network, first)) + across_land(network_point(network, last), to))
        return;
    walk->first = first;
    search_begin(&walk->search, network, first, last);
}

static BlockPos point(const Walk *walk, PointId id) { return network_point(walk->search.network, id); }

Cost walk_cost(const Walk *walk) {
    if (walk->first == NO_POINT) return across_land(walk->from, walk->to);
    return across_land(walk->from, point(walk, walk->first)) + search_cost(&walk->search, walk->search.end) +
           across_land(point(walk, walk->search.end), walk->to);
}

static bool stays_on_network(const Walk *walk) {
    return walk->search.end == walk->search.goal &&
           block_distance(walk->from, point(walk, walk->first)) <= NETWORK_REACH &&
           block_distance(walk->to, point(walk, walk->search.end)) <= NETWORK_REACH;
}

bool walk_advance(Walk *walk, int *work) {
    if (walk->first == NO_POINT) return true;
    if (!search_advance(&walk->search, work)) return false;
    if (!stays_on_network(walk) && walk_cost(walk) >= across_land(walk->from, walk->to))
        walk->first = NO_POINT;
    return true;
}

// Whoever is partway along a link has no need to go to its end and come back.
static bool is_along(BlockPos at, BlockPos end, BlockPos other_end) {
    return block_distance(at, end) + block_distance(at, other_end) <= block_distance(end, other_end) + 1;
}

static void trace_network(const Walk *walk, Way *out) {
    size_t begins = out->count;
    for (PointId id = walk->search.end; id != NO_POINT; id = search_point_before(&walk->search, id))
        array_push(out, (Waypoint){point(walk, id), .overland = id == walk->first});
    Waypoint *points = out->items + begins;
    for (size_t low = 0, high = out->count - begins - 1; low < high; low++, high--) {
        Waypoint moved = points[low];
        points[low] = points[high];
        points[high] = moved;
    }
    if (out->count - begins > 1 && is_along(walk->from, points[0].at, points[1].at))
        array_remove(out, begins);
    size_t count = out->count - begins;
    if (count > 1 && is_along(walk->to, points[count - 1].at, points[count - 2].at)) out->count--;
}

void walk_trace(const Walk *walk, Way *out) {
    if (walk->first != NO_POINT) trace_network(walk, out);
    if (walk->first == NO_POINT || !block_equal(out->items[out->count - 1].at, walk->to))
        array_push(out, (Waypoint){walk->to, .overland = true});
}

void walk_deinit(Walk *walk) { search_deinit(&walk->search); }
