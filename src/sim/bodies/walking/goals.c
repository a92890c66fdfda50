// What each kind of order asks of a search, and what it does with the answer.
#include "core/hash.h"
#include "sim/bodies/state.h"

// In spots. The deepest search covers some 80 blocks in every direction.
enum { WANDER_SPOTS = 200, SHORT_SPOTS = 1200, CHASE_SPOTS = 5000, DEEP_SPOTS = 24000 };
enum { CHASE_TICKS = TICKS_PER_SECOND / 3, BAFFLED_TICKS = 3 * TICKS_PER_SECOND, UNTRUSTED_SPOTS = 8 };
static const float ONE_SPOT = 0.72F; // Every point is this near to the middle of a block.
static const Vicinity ANY_HEIGHT = {2, 24, .height_cost = 0.25F};
static const float BESIDE = 1.2F, STAGE = 64, LEAST_GAIN = 2, NEAR = 20;

static bool is_loaded(const Mover *mover, Position position) {
    return terrain_column(mover_terrain(mover), column_of(position_block(position)));
}

// The point itself if one can stand in its block, or else the nearest footing.
static Vec3 on_footing(const Turf *turf, Vec3 point, Vicinity vicinity) {
    Turf standing = *turf;
    standing.walker.ladders = standing.walker.climbs = false;
    Spot spot;
    if (!turf_nearest(&standing, point, vicinity, &spot)) return point;
    Vec3 middle = turf_centred(turf, point);
    return middle.x == spot.feet.x && middle.z == spot.feet.z ? vec3_of(point.x, spot.feet.y, point.z)
                                                              : spot.feet;
}

static Goal goal_at(const Mover *mover, const Turf *turf, Position position, float within) {
    Goal goal = {turf_point(turf, position), fmaxf(within, ONE_SPOT), .beyond = !is_loaded(mover, position)};
    bool guessed = mover->legs->order.any_height;
    goal.any_height = goal.beyond || (guessed && within > BESIDE);
    if (!goal.beyond) goal.at = on_footing(turf, goal.at, guessed ? ANY_HEIGHT : CLOSE_BY);
    return goal;
}

static Goal goal_to_wander(const Mover *mover, Turf *turf) {
    const BodyOrder *order = &mover->legs->order;
    Random random = {hash_bytes(TEXT_KEY(mover->entity->ref)) + (uint64_t)mover->sim->age};
    Vec3 way = look_direction(360 * random_unit(&random), 0);
    way = glms_vec3_scale(way, order->within * sqrtf(random_unit(&random)));
    turf->walker.opens_doors = turf->walker.ladders = turf->walker.climbs = false;
    turf->walker.swims = mover->legs->swims;
    turf->walker.drop = turf->walker.jump;
    return (Goal){glms_vec3_add(turf_point(turf, order->place.position), way), ONE_SPOT, .any_height = true,
                  .most_spots = WANDER_SPOTS};
}

static Goal goal_of_order(const Mover *mover, Turf *turf) {
    const BodyOrder *order = &mover->legs->order;
    const Puppet *target = orders_target(mover);
    Position there = target ? target->body.position : mover->puppet->body.position;
    Seat seat;
    BlockPos block;
    switch (order->kind) {
    case ORDER_WANDER: return goal_to_wander(mover, turf);
    case ORDER_FLEE: return (Goal){turf_point(turf, there), order->within + 2, .away = true};
    case ORDER_FOLLOW: return goal_at(mover, turf, there, order->within - ONE_SPOT);
    default: break;
    }
    if (order->kind == ORDER_STAY && seats_find(mover, &seat, &block))
        return (Goal){turf_point(turf, feet_in(block)), .within = BESIDE};
    return goal_at(mover, turf, order->place.position, order->within);
}

Goal goals_choose(const Mover *mover, Turf *turf, bool deep) {
    Legs *legs = mover->legs;
    Goal goal = goal_of_order(mover, turf);
    int deep_spots = legs->order.kind == ORDER_FOLLOW ? CHASE_SPOTS : DEEP_SPOTS;
    if (!goal.most_spots) goal.most_spots = deep ? deep_spots : SHORT_SPOTS;
    float left = goal_left(&goal, turf_point(turf, mover->puppet->body.position));
    float enough = fminf(left, legs->promise) - (deep ? NEAR : STAGE);
    goal.enough = enough > NEAR ? enough : 0;
    legs->aim = goal.beyond ? legs->order.place.position : turf_position(turf, goal.at);
    return goal;
}

// The end of a way that stops short may lead nowhere, so it thinks again a little before that.
static void take_trail(const Mover *mover, Scout *scout, int32_t node, ScoutResult end) {
    Legs *legs = mover->legs;
    Trail *trail = &legs->trail;
    int count = scout_trace(scout, node, trail->spots, TRAIL_MAX_SPOTS);
    legs->promise = scout->nodes.items[node].left;
    if (count >= TRAIL_MAX_SPOTS) {
        count = TRAIL_MAX_SPOTS;
        end = SCOUT_PART;
        legs->promise = INFINITY;
    }
    if (end == SCOUT_PART) count -= MIN(UNTRUSTED_SPOTS, count / 4);
    Spot last = trail->spots[count - 1], exact = {scout->goal.at, last.feet.y, .stance = last.stance};
    if (end == SCOUT_FOUND && legs->order.kind != ORDER_WANDER && scout->goal.within == ONE_SPOT &&
        exact.feet.y == last.feet.y && !glms_vec3_eqv(exact.feet, last.feet) &&
        turf_is_level(&scout->turf, &last, exact.feet))
        trail->spots[count++] = exact;
    trail->count = count;
    legs->end = end;
    gait_take_trail(mover, &scout->turf);
}

static void take_stroll(const Mover *mover, Scout *scout) {
    const BodyOrder *order = &mover->legs->order;
    int32_t node = scout->closest || !mover->legs->swims ? scout->closest : scout->end;
    Position end = turf_position(&scout->turf, scout->nodes.items[node].spot.feet);
    float bound = fmaxf(order->within, level_length(mover_way_to(mover, order->place.position)));
    if (node && level_length(position_delta(order->place.position, end)) <= bound)
        take_trail(mover, scout, node, SCOUT_FOUND);
    else orders_finish(mover, BODY_ARRIVED);
}

// A part of the way is worth taking only if it ends nearer than any before it, and is still far from the end:
// what is near and yet not found is walled off, and needs a deeper look.
static bool is_progress(const Mover *mover, const Scout *scout) {
    float left = scout->nodes.items[scout->end].left;
    return left > NEAR && left < fminf(mover->legs->promise, scout->nodes.items[0].left) - LEAST_GAIN;
}

bool goals_take_result(const Mover *mover, Scout *scout, ScoutResult result, bool deep) {
    Legs *legs = mover->legs;
    OrderKind kind = legs->order.kind;
    bool hopeless = deep || result == SCOUT_NONE;
    if (kind == ORDER_FOLLOW || kind == ORDER_FLEE) legs->plans_at = mover->sim->age + CHASE_TICKS;
    if (kind == ORDER_WANDER) take_stroll(mover, scout);
    else if (result == SCOUT_FOUND || result == SCOUT_EDGE ||
             (result == SCOUT_PART && is_progress(mover, scout))) {
        take_trail(mover, scout, scout->end, result);
        legs->report = BODY_BUSY;
    } else if (kind == ORDER_FLEE && scout->closest) take_trail(mover, scout, scout->closest, SCOUT_NONE);
    else if (kind == ORDER_FOLLOW) {
        take_trail(mover, scout, scout->closest, SCOUT_NONE);
        if (hopeless) {
            legs->report = BODY_STUCK;
            legs->plans_at = mover->sim->age + BAFFLED_TICKS / (deep ? 1 : 3);
        }
        return hopeless;
    } else if (hopeless || kind == ORDER_FLEE) orders_finish(mover, BODY_STUCK);
    else return false;
    return true;
}
