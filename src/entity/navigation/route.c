#include "entity/navigation/route.h"

enum { WORK_PER_WALK = 40, WORK_PER_ACCESS = 200 }; // To ask about a door may be to load it.

// One walk, from the start or out of a door, to the goal or a door.
typedef struct Stage {
    Gateway ends; // With no door, `from` is the goal.
    BlockPos begins;
    Cost cost_before;
    uint32_t first; // The stage with which its route left the start.
    bool is_measured;
    size_t way_begins, way_ends; // In `first_ways`.
} Stage;

static void offer(Route *route, Stage stage, bool is_first) {
    uint32_t index = (uint32_t)route->stages.count;
    if (is_first) stage.first = index;
    if (stage.ends.door) stage.ends.door = arena_copy_text(&route->arena, stage.ends.door);
    array_push(&route->stages, stage);
    frontier_push(&route->frontier, stage.cost_before + cost_at_least(stage.begins, stage.ends.from.at),
                  index);
}

// `by` is the stage that led there, or NULL at the start. Returns the work done.
static int set_out(Route *route, Spot from, Cost cost, const Stage *by) {
    const RouteDesc *desc = &route->desc;
    Stage stage = {
        .ends.from = desc->to, .begins = from.at, .cost_before = cost, .first = by ? by->first : 0};
    if (from.world == desc->to.world) offer(route, stage, !by);
    GatewayList doors = gateways_in(desc->gateways, from.world);
    for (size_t i = 0; i < doors.count; i++) {
        stage.ends = *doors.items[i];
        if (stage.ends.to.world == desc->to.world || !gateways_is_dead_end(desc->gateways, &stage.ends))
            offer(route, stage, !by);
    }
    return (int)doors.count;
}

void route_begin(Route *route, const RouteDesc *desc) {
    route->desc = *desc;
    route->stages.count = route->first_ways.count = route->way.count = 0;
    route->measuring = MEASURING_NOTHING;
    route->met_lock = false;
    frontier_clear(&route->frontier);
    map_deinit(&route->settled);
    arena_reset(&route->arena);
    set_out(route, desc->from, 0, NULL);
}

// False if it has to go on later.
static bool measure(Route *route, int *work) {
    Stage *stage = &route->stages.items[route->measured];
    Spot end = stage->ends.from;
    if (route->measuring == MEASURING_AWAITS_NETWORK) {
        const Network *network =
            route->desc.network(route->desc.user, (Spot){end.world, stage->begins}, end.at, work);
        if (!network) return false;
        walk_begin(&route->walk, network, stage->begins, end.at);
        *work -= WORK_PER_WALK;
        route->measuring = MEASURING_WALK;
    }
    if (!walk_advance(&route->walk, work)) return false;
    stage->way_begins = route->first_ways.count;
    if (stage->first == route->measured) walk_trace(&route->walk, &route->first_ways);
    stage->way_ends = route->first_ways.count;
    stage->is_measured = true;
    frontier_push(&route->frontier,
                  stage->cost_before + walk_cost(&route->walk) + (stage->ends.door ? DOOR_COST : 0),
                  route->measured);
    route->measuring = MEASURING_NOTHING;
    return true;
}

static bool is_open(Route *route, const char *door, int *work) {
    DoorAccess access = route->desc.access(route->desc.user, door);
    *work -= WORK_PER_ACCESS;
    route->met_lock |= access == DOOR_LOCKED;
    if (access != DOOR_OPEN) map_insert(&route->settled, TEXT_KEY(door));
    return access == DOOR_OPEN;
}

static void finish(Route *route, const Stage *first, Cost cost) {
    route->cost = cost;
    route->door = first->ends.door;
    for (size_t i = first->way_begins; i < first->way_ends; i++)
        array_push(&route->way, route->first_ways.items[i]);
}

RouteStatus route_advance(Route *route, int *work) {
    while (*work > 0 && (route->measuring == MEASURING_NOTHING || measure(route, work))) {
        Cost cost = 0;
        uint32_t index = 0;
        if (!frontier_pop(&route->frontier, &cost, &index))
            return route->met_lock ? ROUTE_LOCKED : ROUTE_NONE;
        --*work;
        Stage stage = route->stages.items[index];
        const char *door = stage.ends.door;
        if (door && map_find(&route->settled, TEXT_KEY(door))) continue;
        if (!stage.is_measured) {
            route->measured = index;
            if (!door || is_open(route, door, work)) route->measuring = MEASURING_AWAITS_NETWORK;
        } else if (door) {
            map_insert(&route->settled, TEXT_KEY(door));
            *work -= set_out(route, stage.ends.to, cost, &stage);
        } else {
            finish(route, &route->stages.items[stage.first], cost);
            return ROUTE_FOUND;
        }
    }
    return ROUTE_SEARCHING;
}

void route_deinit(Route *route) {
    array_deinit(&route->way);
    array_deinit(&route->stages);
    frontier_deinit(&route->frontier);
    map_deinit(&route->settled);
    arena_deinit(&route->arena);
    array_deinit(&route->first_ways);
    walk_deinit(&route->walk);
}
