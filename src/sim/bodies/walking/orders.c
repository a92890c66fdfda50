// Taking orders, asking for trails to carry them out, and knowing when they are done.
#include "sim/bodies/state.h"

enum { MOST_SETBACKS = 6, RETHINK_TICKS = TICKS_PER_SECOND / 4, SULK_TICKS = 2 * TICKS_PER_SECOND };
// A follower lets its target get this much further before it sets off again.
static const float SLACK = 0.25F;
static const float BOARDING_REACH = 4;

const Puppet *orders_target(const Mover *mover) {
    return streamed_world_find(mover->place, mover->legs->order.target);
}

void orders_finish(const Mover *mover, BodyReport report) {
    Legs *legs = mover->legs;
    gait_stop(mover);
    legs->ticket = 0;
    legs->report = report;
    legs->plans_at = mover->sim->age + (report == BODY_ARRIVED ? 0 : SULK_TICKS);
    if (report == BODY_ARRIVED && legs->order.kind == ORDER_STAY && legs->order.placed) seats_take(mover);
}

static void start_afresh(Legs *legs) {
    legs->report = BODY_BUSY;
    legs->end = SCOUT_PART;
    legs->promise = INFINITY;
    legs->setbacks = 0;
}

void orders_set_back(const Mover *mover) {
    Legs *legs = mover->legs;
    gait_stop(mover);
    legs->end = SCOUT_PART;
    legs->promise = INFINITY;
    legs->plans_at = mover->sim->age + (int64_t)legs->setbacks * RETHINK_TICKS;
    if (++legs->setbacks > MOST_SETBACKS) orders_finish(mover, BODY_STUCK);
}

static void ask_if_due(const Mover *mover) {
    Legs *legs = mover->legs;
    if (!legs->ticket && !legs->reeling && mover->sim->age >= legs->plans_at) planner_ask(mover);
}

static void go(const Mover *mover) {
    Legs *legs = mover->legs;
    const Body *body = &mover->puppet->body;
    bool has_trail = trail_next(&legs->trail), found = legs->end == SCOUT_FOUND;
    if (found && (!has_trail || (legs->order.kind == ORDER_GO && (body->on_ground || legs->swims) &&
                                 glms_vec3_norm(mover_way_to(mover, legs->aim)) <= legs->order.within)))
        orders_finish(mover, BODY_ARRIVED);
    else if (!has_trail && legs->end == SCOUT_EDGE) orders_finish(mover, BODY_AT_EDGE);
    else if (!has_trail) ask_if_due(mover);
}

// No trail leads onto a boat or a lift, so it makes straight for its leader's, minding the edge.
static bool makes_for_carrier(const Mover *mover, const Puppet *target) {
    const Puppet *carrier = streamed_world_find(mover->place, target->parent);
    if (!carrier || carrier == mover->puppet) return false;
    Vec3 way = mover_way_to(mover, carrier->body.position);
    if (level_length(way) > BOARDING_REACH || fabsf(way.y) > 1) return false;
    if (mover->puppet->parent == carrier->id && level_length(way) < SLACK + 0.1F) {
        orders_finish(mover, BODY_ARRIVED);
        return true;
    }
    Legs *legs = mover->legs;
    if (trail_next(&legs->trail) || mover->sim->age < legs->plans_at) return false;
    Turf turf = mover_turf(mover, position_block(mover->puppet->body.position));
    Vec3 deck = turf_point(&turf, position_moved(mover->puppet->body.position, vec3_of(way.x, 0, way.z)));
    Box body = body_box(turf_point(&turf, mover->puppet->body.position), turf.size);
    Box there = body_box(deck, turf.size);
    if (!turf_is_clear(&turf, box_with(box_with(body, there.min), there.max))) return false;
    legs->trail.spots[0] = (Spot){deck, .crest = deck.y};
    legs->trail.count = 1;
    legs->ticket = 0;
    legs->aim = target->body.position;
    gait_take_trail(mover, &turf);
    return true;
}

static void follow(const Mover *mover, const Puppet *target) {
    Legs *legs = mover->legs;
    if (target->parent && makes_for_carrier(mover, target)) return;
    float distance = glms_vec3_norm(mover_way_to(mover, target->body.position));
    bool left_behind =
        target->parent && target->parent != mover->puppet->parent && target->parent != mover->puppet->id;
    if (distance <= legs->order.within + (legs->report == BODY_ARRIVED ? SLACK : 0) &&
        !(left_behind && trail_next(&legs->trail))) {
        orders_finish(mover, BODY_ARRIVED);
        return;
    }
    if (legs->report == BODY_ARRIVED) start_afresh(legs);
    bool strayed = distance_between(legs->aim, target->body.position) > fmaxf(1, distance / 4);
    if (strayed) {
        legs->promise = INFINITY;
        legs->setbacks = 0;
    }
    if (strayed || !trail_next(&legs->trail)) ask_if_due(mover);
}

static void flee(const Mover *mover, const Puppet *threat) {
    Legs *legs = mover->legs;
    if (!threat || glms_vec3_norm(mover_way_to(mover, threat->body.position)) >= legs->order.within)
        orders_finish(mover, BODY_ARRIVED);
    else if (!trail_next(&legs->trail) || distance_between(legs->aim, threat->body.position) > 3)
        ask_if_due(mover);
}

void orders_pursue(const Mover *mover) {
    Legs *legs = mover->legs;
    if (legs->order.kind == ORDER_FOLLOW) {
        const Puppet *target = orders_target(mover);
        if (target) follow(mover, target);
        else orders_finish(mover, BODY_STUCK);
    } else if (legs->report != BODY_BUSY) return;
    else if (legs->order.kind == ORDER_FLEE) flee(mover, orders_target(mover));
    else go(mover);
}

static bool has_place(const BodyOrder *order) {
    return order->kind == ORDER_GO || order->kind == ORDER_WANDER ||
           (order->kind == ORDER_STAY && order->placed);
}

static bool is_same(const BodyOrder *a, const BodyOrder *b) {
    return a->kind == b->kind && has_place(a) == has_place(b) && a->target == b->target &&
           a->within == b->within &&
           (!has_place(a) || position_equal(a->place.position, b->place.position)) &&
           (a->kind != ORDER_STAY || a->posture == b->posture);
}

// Whether what it last made of its order still stands.
static bool still_holds(const Mover *mover) {
    const Legs *legs = mover->legs;
    if (legs->report == BODY_BUSY || legs->order.kind == ORDER_FOLLOW) return true;
    if (legs->report != BODY_ARRIVED) return mover->sim->age < legs->plans_at;
    return legs->seated || (legs->order.kind != ORDER_WANDER && has_place(&legs->order) &&
                            glms_vec3_norm(mover_way_to(mover, legs->aim)) <= legs->order.within + 1);
}

// It keeps to any old trail until it has the new one, so that a string of orders makes one smooth walk.
void bodies_order(Sim *sim, Entity *entity, const BodyOrder *order) {
    Mover mover;
    if (!mover_of(sim, entity, &mover) || !mover.legs) return;
    Legs *legs = mover.legs;
    bool known = is_same(&legs->order, order) && still_holds(&mover);
    legs->order = *order;
    if (known) return;
    start_afresh(legs);
    legs->ticket = 0;
    legs->plans_at = 0;
    if (order->kind == ORDER_STAY && !order->placed) orders_finish(&mover, BODY_ARRIVED);
    else if (has_place(order) && order->place.world != entity->world) orders_finish(&mover, BODY_STUCK);
    else if (has_place(order)) ask_if_due(&mover);
    else {
        legs->aim = mover.puppet->body.position;
        orders_pursue(&mover);
    }
}

// NULL unless it has a puppet that walks.
static const Legs *legs_of(const Sim *sim, const Entity *entity) {
    const StreamedWorld *place = entity->puppet ? worlds_find_id(sim, entity->world) : NULL;
    const Puppet *puppet = place ? streamed_world_find(place, entity->puppet) : NULL;
    return puppet && puppet->motion && puppet->motion->has_legs ? puppet->motion->legs : NULL;
}

BodyReport bodies_report(const Sim *sim, const Entity *entity) {
    const Legs *legs = legs_of(sim, entity);
    return legs ? legs->report : BODY_IDLE;
}

void bodies_watch(Sim *sim, Entity *entity, uint32_t puppet) {
    Mover mover;
    if (mover_of(sim, entity, &mover) && mover.legs) mover.legs->watched = puppet;
}

bool bodies_step(const Sim *sim, const Entity *entity, size_t index, Position *out) {
    const Legs *legs = legs_of(sim, entity);
    const Trail *trail = legs ? &legs->trail : NULL;
    if (!trail || (size_t)trail->next + index >= (size_t)trail->count) return false;
    *out = position_moved(position_at(trail->origin, glms_vec3_zero()),
                          trail->spots[(size_t)trail->next + index].feet);
    return true;
}
