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

void search_begin(NetworkSearch *search, const Network *network, PointId from, PointId goal) {
    search->network = network;
    search->goal = goal;
    search->end = from;
    search->end_gap = cost_at_least(network_point(network, from), network_point(network, goal));
    make_room(search);
    search->visits.items[from] = (Visit){0, NO_POINT, search->reached_mark};
    frontier_clear(&search->frontier);
    frontier_push(&search->frontier, search->end_gap, from);
}

static void reach_neighbours(NetworkSearch *search, PointId point, Cost estimate) {
    const Network *network = search->network;
    const Link *links = network->links.items;
    Visit *visits = search->visits.items;
    BlockPos goal = network_point(network, search->goal);
    Cost so_far = visits[point].cost;
    uint32_t reached = search->reached_mark;
    for (uint32_t i = network->first_links.items[point]; i != NO_LINK; i = links[i].next) {
        Visit *visit = &visits[links[i].to];
        Cost cost = so_far + links[i].cost;
        if (visit->mark >= reached && visit->cost <= cost) continue;
        *visit = (Visit){cost, point, reached};
        Cost total = cost + cost_at_least(network_point(network, links[i].to), goal);
        // Across half a world, rounding could otherwise make it the cheaper by a unit.
        frontier_push(&search->frontier, MAX(total, estimate), links[i].to);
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
        if (estimate - visit->cost < search->end_gap) {
            search->end = point;
            search->end_gap = estimate - visit->cost;
        }
        reach_neighbours(search, point, estimate);
    }
    return true;
}

Cost search_cost(const NetworkSearch *search, PointId point) { return search->visits.items[point].cost; }

PointId search_point_before(const NetworkSearch *search, PointId point) {
    return search->visits.items[point].before;
}

void search_deinit(NetworkSearch *search) {
    frontier_deinit(&search->frontier);
    array_deinit(&search->visits);
}
