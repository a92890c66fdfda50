// A walker's legs: following its trail, a tick at a time, and taking what the world does to it on the way.
#include "sim/bodies/state.h"

enum {
    REELING_TICKS = TICKS_PER_SECOND / 4,
    JOSTLING_TICKS = TICKS_PER_SECOND / 5,
    PATIENCE_TICKS = TICKS_PER_SECOND,
    HEADWAY_SPOTS = 8, // Getting this far along a trail makes up for its setbacks.
};
static const float CLOSE = 0.2F, CLIMBING_SPEED = 2.2F, CLEARANCE = 0.25F, RUN_UP = 1.15F, LEAST_KNOCK = 0.5F;
static const float BRISKNESS = 20; // Blocks a second, for each block that is left to go.
static const float QUIET_FALL = 5; // A landing that is slower is a footfall, which the client makes itself.
static const float SIDE_YAWS[FACE_COUNT] = {[FACE_EAST] = 90, [FACE_SOUTH] = 180, [FACE_WEST] = 270};

float bodies_pace(const Entity *entity, bool hurries) {
    Walker walker = entity->components.walker ? *entity->components.walker : USUAL_WALKER;
    return (hurries ? fmaxf(walker.run, walker.speed) : walker.speed) *
           fmaxf(vitals_sum(entity->components.vitals).speed, 0.1F);
}

static void begin_leg(const Mover *mover) {
    mover->legs->gap = INFINITY;
    mover->legs->stalled = 0;
    mover->legs->reviewed = mover->place->edits;
}

void gait_take_trail(const Mover *mover, Turf *turf) {
    trail_start(&mover->legs->trail, turf, turf_point(turf, mover->puppet->body.position));
    begin_leg(mover);
    mover->legs->reviewed--; // Blocks may have changed while it searched.
}

// Others may be standing on the very spot, and then it need not come so near.
static float near_enough(const Mover *mover) {
    const Legs *legs = mover->legs;
    if (!legs->jostled || legs->stalled <= JOSTLING_TICKS) return CLOSE;
    bool is_last = legs->trail.next + 1 >= legs->trail.count;
    return is_last ? mover->puppet->size.width + 3 * CLOSE : 2.5F * CLOSE;
}

static bool has_reached(const Mover *mover, const Spot *spot, Vec3 way) {
    const Trail *trail = &mover->legs->trail;
    if (level_length(way) > near_enough(mover)) return false;
    if (spot->stance == STANCE_HANGS) return fabsf(way.y) < CLOSE;
    if (mover->legs->swims) return spot->stance != STANCE_STANDS;
    // It need not land before it goes on, unless that would make two drops into one.
    bool goes_on =
        !mover->puppet->body.on_ground && trail->next + 1 < trail->count && spot[1].feet.y >= spot->feet.y;
    return way.y < STEP_HEIGHT && way.y > (goes_on ? -1.3F : -STEP_HEIGHT);
}

// Moves on along the trail as legs end. False if the trail has failed it.
static bool keep_to_trail(const Mover *mover, Turf *turf, Vec3 feet) {
    Legs *legs = mover->legs;
    Trail *trail = &legs->trail;
    const Spot *spot = trail_next(trail);
    Vec3 way = glms_vec3_sub(spot->feet, feet);
    if (has_reached(mover, spot, way)) {
        begin_leg(mover);
        if (trail->next >= HEADWAY_SPOTS) legs->setbacks = 0;
        if (!trail_advance(trail, turf, feet)) return false;
    } else if (legs->reviewed != mover->place->edits || spot->opens) {
        legs->reviewed = mover->place->edits;
        if (!trail_review(trail, turf, feet)) return false;
    } else if (glms_vec3_norm(way) < legs->gap - 0.05F) {
        legs->gap = glms_vec3_norm(way);
        legs->stalled = 0;
    }
    if ((spot = trail_next(trail)) && spot->opens) {
        block_doors_open(mover, turf->door);
        turf_forget(turf);
    }
    return ++legs->stalled < PATIENCE_TICKS;
}

static void cling(const Mover *mover, Turf *turf, Vec3 feet, const Spot *spot, Effort *effort) {
    const Trail *trail = &mover->legs->trail;
    bool over = level_length(glms_vec3_sub(spot->feet, feet)) < 2 * CLOSE;
    bool hangs = spot->stance == STANCE_HANGS;
    if (!hangs && (over || trail->straight || !trail->next || spot[-1].stance != STANCE_HANGS)) return;
    float rise = (hangs && over ? spot->feet.y : spot->crest + 0.05F) - feet.y;
    effort->clings = true;
    effort->velocity.y = CLAMP(rise * BRISKNESS, -CLIMBING_SPEED, CLIMBING_SPEED);
    Face wall = hangs && over ? turf_wall(turf, feet) : FACE_NONE;
    const BlockState *ladder = turf_block(turf, feet);
    if (wall != FACE_NONE)
        mover_turn(mover,
                   SIDE_YAWS[ladder->climbable && ladder->support != FACE_NONE ? ladder->support : wall]);
}

// It goes straight for the spot while it turns, slowly at first, so that it never swings wide of a safe line.
static Effort head_for(const Mover *mover, Turf *turf, Vec3 feet, const Spot *spot) {
    const Body *body = &mover->puppet->body;
    Vec3 way = vec3_of(spot->feet.x - feet.x, 0, spot->feet.z - feet.z);
    float distance = level_length(way), rise = spot->crest - feet.y;
    float speed = fminf(bodies_pace(mover->entity, mover->legs->order.hurries), distance * BRISKNESS);
    if (distance > 2 * CLOSE) {
        mover_turn(mover, yaw_of(way));
        speed *= fmaxf(cosf(glm_rad(yaw_between(mover->entity->yaw, yaw_of(way)))), 0.25F);
    }
    Effort effort = {.velocity = glms_vec3_scale(glms_vec3_normalize(way), speed)};
    // Along a wall it makes briskly for the opening, which the straight line would only creep up on.
    if (body->against_wall) effort.velocity = glms_vec3_clamp(glms_vec3_scale(way, BRISKNESS), -speed, speed);
    bool due = spot->jumps && distance < RUN_UP && rise > STEP_HEIGHT && !mover->legs->swims;
    if (due || (body->against_wall && rise > 0.01F))
        effort.leap = fminf(rise, (float)turf->walker.jump + 1) + CLEARANCE;
    cling(mover, turf, feet, spot, &effort);
    return effort;
}

// With no trail it waits for one on its ladder or its wall, or else comes down.
static Effort hang_on(const Mover *mover, Turf *turf, Vec3 feet) {
    bool holds = mover->legs->clings && !mover->puppet->body.on_ground &&
                 (turf_holds(turf, feet) || turf_holds(turf, vec3_of(feet.x, feet.y - 1, feet.z)));
    return (Effort){vec3_of(0, mover->legs->report == BODY_BUSY ? 0 : -CLIMBING_SPEED, 0), .clings = holds};
}

// Something else may have thrown it, or put it somewhere.
static void feel_blows(const Mover *mover) {
    Legs *legs = mover->legs;
    const Body *body = &mover->puppet->body;
    bool displaced = !position_equal(body->position, mover->motion->at);
    bool knocked = !displaced && glms_vec3_distance(body->velocity, mover->motion->velocity) > LEAST_KNOCK;
    if (legs->reeling > 1 || (legs->reeling && (body->on_ground || legs->swims))) legs->reeling--;
    if (!displaced && !knocked) return;
    if (knocked) legs->reeling = REELING_TICKS;
    if (legs->seated && legs->report == BODY_ARRIVED) legs->report = BODY_BUSY;
    gait_stop(mover);
    legs->seated = legs->clings = false;
    legs->plans_at = 0;
    legs->ticket = 0;
    legs->end = SCOUT_PART;
    legs->promise = INFINITY;
}

static void note_landing(const Mover *mover, const Body *before) {
    const Body *after = &mover->puppet->body;
    Happening happening;
    if (before->on_ground || before->velocity.y > -QUIET_FALL ||
        !happening_of_move(&(float){0}, mover_terrain(mover), before, after, &happening) ||
        happening.kind == HAPPEN_STEP)
        return;
    happening.puppet = mover->puppet->id;
    array_push(&mover->sim->bodies->landings, (Landing){mover_id(mover), happening});
}

static bool is_safe_down_to(Turf *turf, Vec3 feet, float floor) {
    return turf_is_safe(turf, feet) &&
           (floor >= feet.y || turf_is_safe(turf, vec3_of(feet.x, floor, feet.z)));
}

// What hurts is like a wall to it, however it has been jostled or has cut a corner.
static void shy_from_harm(Body *body, Turf *turf, Vec3 from, const Spot *spot) {
    Vec3 to = turf_point(turf, body->position);
    float floor = spot && !body->on_ground ? spot->feet.y : to.y;
    from.y = to.y;
    if (is_safe_down_to(turf, to, floor) || !is_safe_down_to(turf, from, floor)) return;
    Vec3 tries[] = {vec3_of(to.x, to.y, from.z), vec3_of(from.x, to.y, to.z), from}, *kept = tries;
    while (kept < tries + 2 &&
           !(is_safe_down_to(turf, *kept, floor) && turf_is_clear(turf, body_box(*kept, turf->size))))
        kept++;
    body->position = turf_position(turf, *kept);
    if (kept->x != to.x) body->velocity.x = 0;
    if (kept->z != to.z) body->velocity.z = 0;
}

static void walk(const Mover *mover, bool carried) {
    Legs *legs = mover->legs;
    Body *body = &mover->puppet->body, before = *body;
    Turf turf =
        mover_turf(mover, trail_next(&legs->trail) ? legs->trail.origin : position_block(body->position));
    turf.walker.swims |= legs->swims;
    Vec3 feet = turf_point(&turf, body->position);
    if (trail_next(&legs->trail) && !carried && !keep_to_trail(mover, &turf, feet)) orders_set_back(mover);
    const Spot *spot = carried ? NULL : trail_next(&legs->trail);
    Effort effort = spot ? head_for(mover, &turf, feet, spot) : hang_on(mover, &turf, feet);
    Solids solids = crowd_solids(mover);
    boxes_push(mover, &solids, effort.velocity);
    if (spot && solids.count && body->against_wall && legs->stalled > PATIENCE_TICKS / 4)
        effort.leap = (float)turf.walker.jump + CLEARANCE; // Over a box that will not give way.
    Vec3 aside = contact_meet(mover, effort.velocity);
    legs->jostled = !effort.clings && !glms_vec3_eq(aside, 0);
    if (legs->jostled) effort.velocity = glms_vec3_add(effort.velocity, aside);
    effort.reels = legs->reeling;
    bool steps_off = legs->reeling || effort.clings ||
                     (spot && (spot->stance != STANCE_STANDS || spot->feet.y < feet.y - 0.3F));
    legs->swims = movement_walk(body, mover_terrain(mover),
                                &(MoveRules){turf.size, STEP_HEIGHT, !steps_off, &solids}, &effort);
    legs->clings = effort.clings;
    if (!legs->reeling) shy_from_harm(body, &turf, feet, spot);
    note_landing(mover, &before);
    riding_note_footing(mover, &solids);
    mover_moved(mover);
}

static Posture posture_of(const Mover *mover) {
    const Legs *legs = mover->legs;
    if (legs->swims) return POSTURE_SWIM;
    if (legs->clings && !mover->puppet->body.on_ground) return POSTURE_CLIMB;
    bool under_way =
        trail_next(&legs->trail) || (legs->order.kind == ORDER_STAY && legs->report == BODY_BUSY);
    return under_way ? POSTURE_STAND : legs->order.posture;
}

void gait_tick(const Mover *mover) {
    Legs *legs = mover->legs;
    feel_blows(mover);
    const Puppet *parent =
        mover->puppet->parent ? streamed_world_find(mover->place, mover->puppet->parent) : NULL;
    if (legs->seated) seats_tick(mover);
    else if (trail_next(&legs->trail) || legs->reeling || legs->clings || !mover_sleeps(mover))
        walk(mover, parent && glms_vec3_norm(parent->body.velocity) > LEAST_KNOCK);
    orders_pursue(mover);
    mover_pose(mover, posture_of(mover));
    gaze_tick(mover, !legs->seated && !legs->clings && !trail_next(&legs->trail));
}
