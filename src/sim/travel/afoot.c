// Travel with a body, which is sent from one waypoint to the next and finds its own way over the blocks.
#include "entity/parts/bodies/rider.h"
#include "sim/travel/footing.h"
#include "sim/travel/state.h"

enum { PATIENCE_TICKS = TICKS_PER_SECOND };
static const float AT_GOAL = 0.4F, BESIDE_GOAL = 1.5F, AT_DOOR = 0.9F, AT_WAYPOINT = 1.5F;
static const float PASSING = 2.5F; // It turns to the next waypoint this far from one, so it never stops.
static const float HEADWAY = 8;    // Getting this much nearer makes up for its setbacks.

// What a body cannot find a way through, it tries to get round: so many degrees off, and so far.
static const float SKIRTING_TURNS[] = {0, 50, -50, 100, -100}, SKIRTING_LENGTH = 24, SKIRTING_SLACK = 6;

static bool is_at_last(const Journey *journey) { return journey->next + 1 == journey->way.count; }

static float distance_left(const Entity *entity) {
    const Journey *journey = entity->components.journey;
    return distance_between(entity->position, journey_point(journey, journey->next));
}

// Whoever named a place out on the land may not have known how high the land is there.
static bool is_a_guess(Sim *sim, const Entity *entity, Position goal) {
    Position footing = goal;
    return footing_find(worlds_find_id(sim, entity->world), entity, &footing) &&
           distance_between(goal, footing) > BESIDE_GOAL;
}

static void walk_on(Sim *sim, Entity *entity) {
    Journey *journey = entity->components.journey;
    BodyOrder order = {ORDER_GO,
                       {entity->world, journey_point(journey, journey->next), entity->yaw},
                       .hurries = journey->hurries,
                       .within = AT_WAYPOINT};
    if (is_at_last(journey)) order.within = journey->door ? AT_DOOR : AT_GOAL;
    if (is_at_last(journey) && journey->afoot.setbacks) order.within = BESIDE_GOAL;
    if (is_at_last(journey) && !journey->door) order.place.yaw = journey->goal.yaw;
    order.any_height =
        journey->way.items[journey->next].overland && is_a_guess(sim, entity, order.place.position);
    if (order.any_height) order.within = BESIDE_GOAL;
    journey->afoot.doing = AFOOT_WALKING;
    bodies_order(sim, entity, &order);
}

static void skirt(Sim *sim, Entity *entity, float turn) {
    Journey *journey = entity->components.journey;
    Vec3 ahead = position_delta(entity->position, journey_point(journey, journey->next));
    float yaw = yaw_of(ahead) + turn;
    Position aside =
        position_moved(entity->position, glms_vec3_scale(look_direction(yaw, 0), SKIRTING_LENGTH));
    journey->afoot.doing = AFOOT_SKIRTING;
    bodies_order(sim, entity,
                 &(BodyOrder){ORDER_GO,
                              {entity->world, aside, yaw},
                              .hurries = journey->hurries,
                              .any_height = true,
                              .within = SKIRTING_SLACK});
}

static void wait_and_try_again(Sim *sim, Entity *entity) {
    Afoot *afoot = &entity->components.journey->afoot;
    bodies_order(sim, entity, &(BodyOrder){.kind = ORDER_STAY});
    afoot->doing = AFOOT_UNORDERED;
    afoot->not_before = sim->age + PATIENCE_TICKS;
}

static void meet_setback(Sim *sim, Entity *entity) {
    Journey *journey = entity->components.journey;
    Afoot *afoot = &journey->afoot;
    float left = distance_left(entity);
    if (!afoot->setbacks || left < afoot->nearest - HEADWAY) {
        afoot->nearest = left;
        afoot->setbacks = 0;
    }
    size_t tried = (size_t)afoot->setbacks++;
    if (left > SKIRTING_LENGTH && tried < COUNT_OF(SKIRTING_TURNS)) skirt(sim, entity, SKIRTING_TURNS[tried]);
    else if (left <= SKIRTING_LENGTH &&
             !is_at_last(journey)) { // Something may have been built on that point.
        journey->next++;
        afoot->setbacks = 0;
        walk_on(sim, entity);
    } else if (tried < 2) wait_and_try_again(sim, entity);
    else travel_give_up(sim, entity, "blocked");
}

// A body cannot walk where there are no blocks, so the clock carries it over the edge of those that are
// loaded.
static void begin_leaving(Sim *sim, Entity *entity) {
    Journey *journey = entity->components.journey;
    bodies_order(sim, entity, &(BodyOrder){.kind = ORDER_STAY});
    legs_begin(sim, entity);
    journey->afoot.doing = AFOOT_LEAVING;
    journey->afoot.not_before = sim->age + PATIENCE_TICKS;
}

static void go_on_leaving(Sim *sim, Entity *entity) {
    Journey *journey = entity->components.journey;
    StreamedWorld *place = worlds_find_id(sim, entity->world);
    Puppet *puppet = streamed_world_find(place, entity->puppet);
    Position at = legs_follow(sim, entity);
    ColumnPos column = column_of(position_block(at));
    footing_find(place, entity, &at);
    puppet->body = (Body){.position = at, .on_ground = true};
    streamed_world_moved(place, puppet);
    if (legs_are_over(sim, journey)) travel_end_of_way(sim, entity);
    else if (sim->age >= journey->afoot.not_before &&
             terrain_has_surroundings(&place->world->terrain, column)) {
        legs_end(sim, journey); // The land was only late.
        walk_on(sim, entity);
    }
}

static bool pass_waypoints(Entity *entity, bool has_arrived) {
    Journey *journey = entity->components.journey;
    size_t first = journey->next;
    journey->next += has_arrived;
    while (!is_at_last(journey) && distance_left(entity) <= PASSING) journey->next++;
    if (journey->next != first) journey->afoot = (Afoot){0};
    return journey->next != first;
}

static void steer(Sim *sim, Entity *entity) {
    Journey *journey = entity->components.journey;
    Afoot *afoot = &journey->afoot;
    BodyReport report = afoot->doing == AFOOT_UNORDERED ? BODY_IDLE : bodies_report(sim, entity);
    bool has_arrived = afoot->doing == AFOOT_WALKING && report == BODY_ARRIVED;
    bool is_at_rest = (report == BODY_IDLE || report == BODY_ARRIVED) && sim->age >= afoot->not_before;
    if (afoot->doing == AFOOT_LEAVING) go_on_leaving(sim, entity);
    else if (has_arrived && is_at_last(journey)) travel_end_of_way(sim, entity);
    else if (pass_waypoints(entity, has_arrived) || is_at_rest) walk_on(sim, entity);
    else if (report == BODY_STUCK) meet_setback(sim, entity);
    else if (report == BODY_AT_EDGE) begin_leaving(sim, entity);
}

static bool is_carried(const Entity *entity) {
    return entity->components.rider && entity->components.rider->hold != HOLD_STANDING;
}

// Listeners may add to the list meanwhile, which is why it is walked backward.
void afoot_tick(Sim *sim) {
    Map *afoot = &sim->travel->afoot;
    for (size_t i = afoot->entries.count; i-- > 0;) {
        const char *ref = afoot->entries.items[i].key;
        Entity *entity = entities_resident(&sim->entities, ref);
        const Journey *journey = entity && entity->puppet ? entity->components.journey : NULL;
        if (!journey || journey->state != JOURNEY_GOING) map_remove(afoot, TEXT_KEY(ref));
        else if (!journey->held && !is_carried(entity)) steer(sim, entity);
    }
}
