#include "entity/navigation/search.h"

typedef struct Visit {
    Cost cost;
    PointId before;
    uint32_t mark; // `reached_mark` once this search has come to it, and one more once its cost is final.
} Visit;

static void make_room(NetworkSearch *search) {
    size_t had = search->visits.count, needed = network_count(search->network);
    if (search->reached_mark > UINT32_MAX - 4) had = search->reached_mark = 0;
    search->reached_mark += 2;
    if (needed <= had) return;
    array_reserve(&search->visits, needed);
    memset(search->visits.items + had, 0, (needed - had) * sizeof(Visit));
    search->visits.count = needed;
}

// No path from there to the goal costs less.
static inline Cost estimate_from(const NetworkSearch *search, PointId point) {
    const Network *network = search->network;
    if (search->goal == NO_POINT) return 0;
    int32_t most = 0;
    if (network->landmark_count) {
        const int32_t *costs = network->bearings.items[point].costs;
        for (int i = 0; i < LANDMARKS; i++)
            most = MAX(most, abs(costs[i] - search->goal_bearings.costs[i]) & search->usable.costs[i]);
    }
    Cost straight = cost_at_least(network_point(network, point), network_point(network, search->goal));
    return MAX(straight, (Cost)most);
}

static void take_bearings(NetworkSearch *search, PointId from) {
    const Network *network = search->network;
    if (search->goal == NO_POINT || !network->landmark_count) return;
    search->goal_bearings = network->bearings.items[search->goal];
    for (int i = 0; i < LANDMARKS; i++)
        search->usable.costs[i] =
            -(i < network->landmark_count && search->goal_bearings.costs[i] != NO_BEARING &&
              network->bearings.items[from].costs[i] != NO_BEARING);
}

void search_begin(NetworkSearch *search, const Network *network, PointId from, PointId goal) {
    search->network = network;
    search->goal = goal;
    search->end = from;
    search->end_gap = INFINITY;
    make_room(search);
    take_bearings(search, from);
    search->visits.items[from] = (Visit){0, NO_POINT, search->reached_mark};
    frontier_clear(&search->frontier);
    frontier_push(&search->frontier, estimate_from(search, from), from);
}

static void reach_neighbours(NetworkSearch *search, PointId point, Cost estimate) {
    const LinkRun *runs = search->network->runs.items;
    const NetworkLink *links = search->network->links.items;
    Visit *visits = search->visits.items;
    Cost so_far = visits[point].cost;
    uint32_t reached = search->reached_mark;
    for (uint32_t i = runs[point].first, end = i + runs[point].count; i < end; i++) {
        Visit *visit = &visits[links[i].to];
        Cost cost = so_far + links[i].cost;
        if (visit->mark >= reached && visit->cost <= cost) continue;
        *visit = (Visit){cost, point, reached};
        __builtin_prefetch(&links[runs[links[i].to].first]);
        Cost total = cost + estimate_from(search, links[i].to);
        // Across half a world, rounding could otherwise make it the cheaper by a unit.
        frontier_push(&search->frontier, MAX(total, estimate), links[i].to);
    }
}

static void keep_if_nearest(NetworkSearch *search, PointId point) {
    double gap = block_distance_squared(network_point(search->network, point),
                                        network_point(search->network, search->goal));
    if (gap < search->end_gap) {
        search->end = point;
        search->end_gap = gap;
    }
}

bool search_advance(NetworkSearch *search, int *work) {
    while (search->end != search->goal) {
        Cost estimate = 0;
        PointId point = 0;
        if (*work <= 0) return false;
        if (!frontier_pop(&search->frontier, &estimate, &point)) break;
        Visit *visit = &search->visits.items[point];
        if (visit->mark != search->reached_mark) continue; // It was pushed again, more cheaply.
        visit->mark++;
        --*work;
        if (search->goal != NO_POINT) keep_if_nearest(search, point);
        reach_neighbours(search, point, estimate);
    }
    return true;
}

Cost search_cost(const NetworkSearch *search, PointId point) {
    const Visit *visit = &search->visits.items[point];
    return visit->mark >= search->reached_mark ? visit->cost : NO_PATH;
}

PointId search_point_before(const NetworkSearch *search, PointId point) {
    return search->visits.items[point].before;
}

void search_deinit(NetworkSearch *search) {
    frontier_deinit(&search->frontier);
    array_deinit(&search->visits);
}
