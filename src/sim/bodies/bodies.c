// The bodies' turn: searching, then each puppet's own motion, then the riders', and last what came of it all.
#include "sim/bodies/state.h"
#include "sim/population/population.h"

static const Vicinity FOOTING = {4, 24, .height_cost = 0.5F};

bool bodies_find_footing(const StreamedWorld *place, const Entity *entity, Position *at) {
    const PuppetSpawner *spawner = entity->components.puppet_spawner;
    Turf turf = turf_of(&place->world->terrain, position_block(*at), spawner ? spawner->size : PLAYER_SIZE,
                        (Walker){.swims = true});
    Vec3 point = turf_point(&turf, *at);
    Spot spot, exact;
    if (!turf_spot(&turf, point, &spot)) {
        if (!turf_nearest(&turf, point, FOOTING, &spot)) return false;
        if (turf_spot(&turf, vec3_of(point.x, spot.feet.y, point.z), &exact)) spot = exact;
    }
    if (spot.feet.x == point.x && spot.feet.z == point.z) at->offset.y = spot.feet.y;
    else *at = turf_position(&turf, spot.feet);
    return true;
}

static void move(const Mover *mover) {
    const Carrier *carrier = mover->entity->components.carrier;
    Mover parent;
    Riding riding = riding_follow(mover, &parent);
    if (riding == RIDING_WAITS) return;
    if (riding == RIDING_HELD) {
        if (mover->legs) {
            gait_stop(mover);
            gaze_tick(mover, false);
        }
    } else if (mover->puppet->global) contact_meet(mover, glms_vec3_zero());
    else if (mover->legs) gait_tick(mover);
    else if (carrier && carrier->drive == DRIVE_LIFT) lifts_tick(mover);
    else boxes_tick(mover);
    if (carrier) boarding_tick(mover);
}

static void tell_landings(Sim *sim) {
    for (size_t i = 0; i < sim->bodies->landings.count; i++) {
        Landing landing = sim->bodies->landings.items[i];
        Mover mover;
        if (!mover_find(sim, landing.who, &mover)) continue;
        view_send_happening(sim, mover.place, landing.happening, NULL);
        body_land(sim, mover.entity, &landing.happening);
    }
    sim->bodies->landings.count = 0;
}

static void tick(Sim *sim) {
    crowd_gather(sim);
    planner_tick(sim);
    Mover mover;
    for (MoverCursor cursor = {0}; mover_next(sim, &cursor, &mover);) move(&mover);
    for (size_t i = 0; i < sim->worlds.count; i++) riding_carry_all(sim, sim->worlds.items[i]);
    block_doors_tick(sim);
    tell_landings(sim);
    contact_tell(sim);
}

static void open_bodies(Sim *sim) { sim->bodies = mem_alloc(1, sizeof *sim->bodies); }

static void close_lane(Lane *lane) {
    array_deinit(&lane->waiting);
    scout_deinit(&lane->scout);
}

static void close_bodies(Sim *sim) {
    Bodies *bodies = sim->bodies;
    close_lane(&bodies->short_lane);
    close_lane(&bodies->long_lane);
    array_deinit(&bodies->crowd);
    array_deinit(&bodies->buckets);
    map_deinit(&bodies->contacts);
    array_deinit(&bodies->new_contacts);
    array_deinit(&bodies->landings);
    array_deinit(&bodies->doors);
    free(bodies);
}

static void disembody(Sim *sim, Entity *entity) {
    if (entity->components.rider) population_wake_by(sim, entity, sim->age + TICKS_PER_SECOND);
}

// Their seat is free for another.
static void part(Sim *sim, Player *player) { bodies_release(sim, player->entity); }

const SimSystem BODIES_SYSTEM = {.open = open_bodies,
                                 .part = part,
                                 .tick = tick,
                                 .close = close_bodies,
                                 .hears = EVENT_BIT(ON_USE),
                                 .hear = boarding_hear,
                                 .wake = riding_catch_up,
                                 .catch_up = riding_catch_up,
                                 .disembody = disembody};
