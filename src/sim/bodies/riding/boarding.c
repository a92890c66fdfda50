// Getting on and off, and what a player's keys do meanwhile.
#include "sim/bodies/state.h"
#include "sim/minds/minds.h"

static const float HAND_UP = 0.4F, WIDEST_PASSENGER = 1;
static const Vicinity SHORE = {3, 2, 0.5F, .dry = true};

static bool is_seat_taken(Sim *sim, const Entity *parent, Vec3 seat) {
    Mover mover;
    for (MoverCursor cursor = {0}; mover_next(sim, &cursor, &mover);) {
        const Rider *rider = mover.entity->components.rider;
        if (rider && rider->hold != HOLD_STANDING && glms_vec3_eqv(rider->at, seat) &&
            text_equal(rider->on, parent->ref))
            return true;
    }
    return false;
}

// Players fill the seats from the first, which steers, and others from the last.
static bool take_seat(Sim *sim, Entity *entity, const Entity *parent) {
    const Carrier *carrier = parent->components.carrier;
    for (int i = 0; i < carrier->seat_count; i++) {
        Vec3 seat = carrier->seats[entity->components.player ? i : carrier->seat_count - 1 - i];
        if (!is_seat_taken(sim, parent, seat)) {
            riding_mount(sim, entity, parent, HOLD_SEATED, seat);
            return true;
        }
    }
    return false;
}

bool bodies_attach(Sim *sim, Entity *entity, Entity *parent, const Vec3 *offset, Error *err) {
    if (!riding_may_mount(sim, entity, parent, err)) return false;
    Vec3 at = offset ? *offset
                     : vec3_turned(position_delta(parent->position, entity->position), -entity_yaw(parent));
    if (!offset && parent->components.carrier && parent->components.carrier->seat_count) {
        if (!take_seat(sim, entity, parent)) return error_set(err, "%s has no free seat", parent->ref);
    } else if (glms_vec3_max(glms_vec3_abs(at)) > RIDER_MAX_OFFSET)
        return error_set(err, "the limit is %g blocks from a parent", RIDER_MAX_OFFSET);
    else riding_mount(sim, entity, parent, HOLD_BOUND, at);
    Mover mover, carrier;
    if (mover_of(sim, entity, &mover)) riding_follow(&mover, &carrier);
    else riding_catch_up(sim, entity);
    Player *player = players_find(sim, entity);
    if (player) player->view.player_stale = player->view.placed = true;
    return true;
}

bool boarding_hear(Sim *sim, const GameEvent *event) {
    Entity *used = sim_resident(sim, event->entity);
    const Carrier *carrier = used ? used->components.carrier : NULL;
    Mover mover;
    if (!carrier || !mover_of(sim, used, &mover) || event->player->sneaking) return true;
    if (carrier->drive == DRIVE_LIFT) {
        if (!lifts_send(&mover, true)) lifts_send(&mover, false);
        return false;
    }
    const Rider *rider = event->player->entity->components.rider;
    if (!carrier->seat_count || (rider && rider->hold != HOLD_STANDING)) return true;
    bool seated = bodies_attach(sim, event->player->entity, used, NULL, &(Error){0});
    view_send_message(event->player, seated ? "ride.seated" : "ride.full");
    return false;
}

// Whoever it runs into while a player steers is helped aboard.
void boarding_tick(const Mover *carrier) {
    if (carrier->motion->steered_at < carrier->sim->age - 1) return;
    Near near = crowd_near(carrier->sim, carrier->place, carrier->puppet->body.position,
                           carrier->puppet->size, HAND_UP, carrier->puppet);
    Mover mover;
    for (int i = 0; i < near.count; i++) {
        if (!mover_at(carrier->sim, carrier->place, near.puppets[i], &mover) || !mover.legs) continue;
        const Rider *rider = mover.entity->components.rider;
        if ((!rider || rider->hold == HOLD_STANDING) && !mover.legs->seated &&
            mover.puppet->size.width <= WIDEST_PASSENGER && !minds_is_fighting(mover.entity))
            take_seat(carrier->sim, mover.entity, carrier->entity);
    }
}

// Onto dry land, if there is any that it need not go through a wall to reach.
static bool step_ashore(const Mover *mover) {
    Turf turf = mover_turf(mover, position_block(mover->puppet->body.position));
    turf.walker.opens_doors = turf.walker.ladders = turf.walker.climbs = false;
    Vec3 feet = turf_point(&turf, mover->puppet->body.position);
    Spot shore;
    if (!turf_nearest(&turf, feet, SHORE, &shore)) return false;
    feet.y = fmaxf(feet.y, shore.feet.y);
    Box line = box_with((Box){feet, feet}, vec3_of(shore.feet.x, feet.y + 1, shore.feet.z));
    if (!turf_is_clear(
            &turf, (Box){glms_vec3_sub(line.min, vec3_of(0.1F, 0, 0.1F)), glms_vec3_adds(line.max, 0.1F)}))
        return false;
    bodies_release(mover->sim, mover->entity);
    mover->puppet->body = (Body){.position = turf_position(&turf, shore.feet)};
    mover_moved(mover);
    return true;
}

// The passengers go too, but not into the water.
static void get_off(const Mover *leaver, Player *player) {
    uint32_t parent = leaver->puppet->parent;
    if (!step_ashore(leaver)) bodies_release(leaver->sim, leaver->entity);
    player->view.placed = true;
    for (size_t i = 0; i < leaver->sim->players.count; i++)
        if (leaver->sim->players.items[i]->place == leaver->place &&
            leaver->sim->players.items[i]->puppet->parent == parent)
            return;
    Mover mover;
    if (mover_find(leaver->sim, (BodyId){leaver->entity->world, parent}, &mover))
        mover.motion->steered_at = INT64_MIN;
    for (size_t i = 0; parent && i < streamed_world_count(leaver->place); i++) {
        Puppet *puppet = streamed_world_at(leaver->place, i);
        if (puppet->parent == parent && mover_at(leaver->sim, leaver->place, puppet, &mover) && mover.legs &&
            mover.entity->components.rider && mover.entity->components.rider->hold == HOLD_SEATED)
            step_ashore(&mover);
    }
}

static bool is_lift(const Entity *entity) {
    return entity->components.carrier && entity->components.carrier->drive == DRIVE_LIFT;
}

static Ride ride_of(const Mover *mover, Mover *parent) {
    Riding riding = riding_follow(mover, parent);
    if (riding == RIDING_FREE || riding == RIDING_WAITS)
        return (Ride){.waits = riding == RIDING_WAITS, .solids = crowd_solids(mover)};
    const Rider *rider = mover->entity->components.rider;
    Vec3 way = mover_way_to(mover, parent->puppet->body.position);
    Ride ride = {parent->puppet->id,
                 false,
                 rider->hold,
                 rider->at,
                 parent->puppet->body,
                 entity_yaw(parent->entity),
                 parent->puppet->size,
                 matter_of(parent->entity),
                 .takes_jump = is_lift(parent->entity) &&
                               fmaxf(fabsf(way.x), fabsf(way.z)) < parent->puppet->size.width / 2};
    if (riding_steers(mover, parent)) {
        ride.speed = parent->entity->components.carrier->speed;
        ride.turn = parent->entity->components.carrier->turn;
    }
    ride.solids = crowd_solids(ride_is_steered(&ride) ? parent : mover);
    return ride;
}

Ride bodies_ride(Sim *sim, const Player *player) {
    Mover mover, parent;
    return mover_at(sim, player->place, player->puppet, &mover) ? ride_of(&mover, &parent) : (Ride){0};
}

void bodies_move_player(Sim *sim, Player *player, const MoveInput *input) {
    Mover mover, parent;
    if (!mover_at(sim, player->place, player->puppet, &mover)) return;
    const Rider *rider = player->entity->components.rider;
    if (rider && rider->hold != HOLD_STANDING &&
        (player->life.dead || (input->sneak && rider->hold == HOLD_SEATED)))
        get_off(&mover, player);
    Ride ride = ride_of(&mover, &parent);
    if (ride.waits) return;
    if (ride.takes_jump && input->jump != input->sneak) lifts_send(&parent, input->jump);
    ride_step(&ride, &player->puppet->body, mover_terrain(&mover), input);
    if (ride_is_steered(&ride)) {
        parent.puppet->body = ride.body;
        mover_face(&parent, ride.yaw);
        riding_note_footing(&parent, &ride.solids);
        mover_moved(&parent);
    } else if (!ride_holds_still(&ride)) {
        boxes_push(&mover, &ride.solids, glms_vec3_scale(movement_wish(input), 2));
        riding_note_footing(&mover, input->pose.flying ? &(Solids){.count = 0} : &ride.solids);
    }
    mover_moved(&mover);
    riding_carry_all(sim, player->place);
}
