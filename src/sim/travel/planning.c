// Finds travellers their ways, one after another, with so much work in each tick and no more.
#include "sim/travel/state.h"

enum {
    WORK_PER_TICK = 4000, // About half a millisecond.
    WORK_PER_TRAVELLER = 30,
    LAND_SLACK = 3,        // Blocks above or below the land at which one is still on it.
    SHORTEST_OVERLAND = 8, // A stretch that is shorter runs straight.
};

void planning_ask(Sim *sim, Entity *entity) {
    Journey *journey = entity->components.journey;
    if (journey->planning != PLANNING_UNASKED) return;
    journey->planning = PLANNING_QUEUED;
    array_push(&sim->travel->queue, mem_copy_text(entity->ref));
}

// NULL if it has gone, or has changed its mind since.
static Entity *still_waiting(Sim *sim, const char *ref, Planning stage) {
    Entity *entity = entities_resident(&sim->entities, ref);
    const Journey *journey = entity ? entity->components.journey : NULL;
    return journey && journey->state == JOURNEY_PLANNING && journey->planning == stage ? entity : NULL;
}

static const Network *network_for(void *user, Spot from, BlockPos to, int *work) {
    return networks_between(&((Sim *)user)->travel->networks, from, to, work);
}

static DoorAccess access_for(void *user, const char *door) {
    Sim *sim = user;
    return doors_access_by_ref(sim, door, entities_resident(&sim->entities, sim->travel->planning_for));
}

static Spot spot_of(Location location) { return (Spot){location.world, position_block(location.position)}; }

static void forget_search(Travel *travel) {
    free(travel->planning_for);
    travel->planning_for = NULL;
}

static void begin_next(Sim *sim) {
    Travel *travel = sim->travel;
    travel->planning_for = travel->queue.items[travel->queue_head];
    travel->queue.items[travel->queue_head++] = NULL;
    if (travel->queue_head * 2 >= travel->queue.count) {
        travel->queue.count -= travel->queue_head;
        memmove(travel->queue.items, travel->queue.items + travel->queue_head,
                travel->queue.count * sizeof(char *));
        travel->queue_head = 0;
    }
    Entity *entity = still_waiting(sim, travel->planning_for, PLANNING_QUEUED);
    if (!entity) {
        forget_search(travel);
        return;
    }
    entity->components.journey->planning = PLANNING_SEARCHING;
    networks_tidy(&travel->networks);
    route_begin(&travel->route,
                &(RouteDesc){spot_of(entity_location(entity)), spot_of(entity->components.journey->goal),
                             doors_gateways(sim), network_for, access_for, sim});
}

static bool is_on_land(Sim *sim, int64_t world, BlockPos at) {
    return llabs(at.y - legs_land_height(sim, world, at)) <= LAND_SLACK;
}

// A stretch between two places that are both off the land, as in a mine or on a bridge, keeps its height.
static void take_way(Sim *sim, Entity *entity, const Route *route) {
    Journey *journey = entity->components.journey;
    BlockPos last = route->desc.from.at;
    for (size_t i = 0; i < route->way.count; last = route->way.items[i++].at) {
        Waypoint point = route->way.items[i];
        point.overland = point.overland && block_distance(last, point.at) >= SHORTEST_OVERLAND &&
                         (is_on_land(sim, entity->world, last) || is_on_land(sim, entity->world, point.at));
        array_push(&journey->way, point);
    }
    journey->door = route->door ? mem_copy_text(route->door) : NULL;
    journey->state = JOURNEY_GOING;
    entities_touch(&sim->entities, entity);
    travel_proceed(sim, entity);
}

// False if the search has to go on in another tick.
static bool go_on_searching(Sim *sim, int *work) {
    Travel *travel = sim->travel;
    RouteStatus status = ROUTE_NONE;
    if (still_waiting(sim, travel->planning_for, PLANNING_SEARCHING))
        status = route_advance(&travel->route, work);
    if (status == ROUTE_SEARCHING) return false;
    Entity *entity = still_waiting(sim, travel->planning_for, PLANNING_SEARCHING);
    forget_search(travel);
    if (entity && status == ROUTE_FOUND) take_way(sim, entity, &travel->route);
    else if (entity) travel_give_up(sim, entity, status == ROUTE_LOCKED ? "locked" : "no_way");
    return true;
}

void planning_tick(Sim *sim) {
    Travel *travel = sim->travel;
    if (!travel->planning_for && !travel->queue.count)
        networks_improve(&travel->networks, &(int){WORK_PER_TICK / 2});
    for (int work = WORK_PER_TICK; work > 0; work -= WORK_PER_TRAVELLER) {
        if (!travel->planning_for && (!travel->queue.count || !doors_chart_new(sim, &work))) return;
        if (!travel->planning_for) begin_next(sim);
        if (travel->planning_for && !go_on_searching(sim, &work)) return;
    }
}

void planning_begin_again(Sim *sim) {
    Travel *travel = sim->travel;
    Entity *entity =
        travel->planning_for ? still_waiting(sim, travel->planning_for, PLANNING_SEARCHING) : NULL;
    forget_search(travel);
    if (entity) {
        entity->components.journey->planning = PLANNING_UNASKED;
        planning_ask(sim, entity);
    }
}

// A reload reads every entity afresh, which forgets that it has asked.
void planning_let_go(Sim *sim) {
    Travel *travel = sim->travel;
    if (travel->planning_for) array_push(&travel->queue, travel->planning_for);
    travel->planning_for = NULL;
    networks_forget(&travel->networks);
}

void planning_start(Sim *sim) {
    Travel *travel = sim->travel;
    for (size_t i = travel->queue_head; i < travel->queue.count; i++) {
        Entity *entity = still_waiting(sim, travel->queue.items[i], PLANNING_UNASKED);
        if (entity) entity->components.journey->planning = PLANNING_QUEUED;
    }
}
