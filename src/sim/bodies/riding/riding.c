// Parents and their riders. The `rider` component is the truth, and is saved; a puppet's `parent` follows it.
#include <stdio.h>

#include "sim/bodies/state.h"
#include "sim/population/population.h"

enum { MOST_DEPTH = 8, ABSENT_TICKS = 5 * TICKS_PER_SECOND };
static const float PARTED = 2 * RIDER_MAX_OFFSET, SCOOP = 0.35F, UNSEEN = 0.001F;

static void set_parent(const Mover *mover, uint32_t parent) {
    if (mover->puppet->parent == parent) return;
    mover->puppet->parent = parent;
    mover->puppet->revision++;
    mover->motion->rests = false;
    if (!parent) mover_pose(mover, POSTURE_STAND);
}

void bodies_release(Sim *sim, Entity *entity) {
    Mover mover;
    if (!entity->components.rider) return;
    components_remove(&entity->components, COMPONENT_RIDER);
    entities_touch(&sim->entities, entity);
    if (mover_of(sim, entity, &mover)) set_parent(&mover, 0);
}

void riding_mount(Sim *sim, Entity *entity, const Entity *parent, Hold hold, Vec3 at) {
    Rider *rider = components_add(&entity->components, COMPONENT_RIDER);
    *rider = (Rider){hold, at, .yaw = hold == HOLD_SEATED ? 0 : yaw_between(entity_yaw(parent), entity->yaw)};
    snprintf(rider->on, sizeof rider->on, "%s", parent->ref);
    entities_touch(&sim->entities, entity);
    Mover mover;
    if (!mover_of(sim, entity, &mover)) return;
    mover.motion->at = mover.puppet->body.position;
    set_parent(&mover, parent->puppet);
}

static Entity *parent_of(Sim *sim, const Entity *entity) {
    if (!entity->components.rider) return NULL;
    Entity *parent = entities_resident(&sim->entities, entity->components.rider->on);
    if (!parent) entities_find(&sim->entities, entity->components.rider->on, &parent, &(Error){0});
    return parent && !parent->destroyed ? parent : NULL;
}

bool riding_may_mount(Sim *sim, const Entity *entity, const Entity *parent, Error *err) {
    if (entity->fixed) return error_set(err, "%s lives in a block, and stays there", entity->ref);
    if (entity->world != parent->world || distance_between(entity->position, parent->position) > PARTED)
        return error_set(err, "%s is more than %g blocks from %s", entity->ref, PARTED, parent->ref);
    for (int depth = 1; parent; parent = parent_of(sim, parent), depth++) {
        if (parent == entity) return error_set(err, "%s would be carrying itself", entity->ref);
        if (depth > MOST_DEPTH) return error_set(err, "the limit is %d parents, one on another", MOST_DEPTH);
    }
    return true;
}

static bool goes_anywhere_with_parent(const Entity *entity) {
    return entity->components.rider && entity->components.rider->hold == HOLD_BOUND &&
           !entity->components.player;
}

static Position place_on(const Entity *parent, const Rider *rider) {
    return position_moved(parent->position, vec3_turned(rider->at, entity_yaw(parent)));
}

// Blocks stop one that stands. If it is only hanging over the edge, it is drawn in. False if it is left
// behind.
static bool carry_standing(const Mover *mover, const Mover *parent, Vec3 way) {
    Rider *rider = mover->entity->components.rider;
    Body carried = mover->puppet->body;
    BodySize size = mover->legs ? turf_girth(mover->puppet->size) : mover->puppet->size;
    body_move(&carried, mover_terrain(mover), &(MoveRules){.size = size}, way);
    Vec3 off = position_delta(parent->puppet->body.position, carried.position);
    if (fabsf(off.y - rider->at.y) > 4 * UNSEEN) {
        float half = parent->puppet->size.width / 2, room = fmaxf(half - size.width / 2, 0);
        if (fabsf(off.x) > half || fabsf(off.z) > half) return false;
        off = vec3_of(CLAMP(off.x, -room, room), rider->at.y, CLAMP(off.z, -room, room));
        carried.position = position_moved(parent->puppet->body.position, off);
    }
    mover->puppet->body.position = carried.position;
    return true;
}

bool riding_steers(const Mover *rider, const Mover *parent) {
    const Carrier *carrier = parent->entity->components.carrier;
    const Rider *own = rider->entity->components.rider;
    return rider->puppet->global && carrier && carrier->drive == DRIVE_STEERED && carrier->seat_count &&
           !parent->legs && !parent->puppet->still && own->hold == HOLD_SEATED &&
           glms_vec3_eqv(own->at, carrier->seats[0]);
}

static Riding carry(const Mover *mover, const Mover *parent) {
    const Rider *rider = mover->entity->components.rider;
    Position place = place_on(parent->entity, rider);
    Vec3 way = mover_way_to(mover, place);
    set_parent(mover, parent->puppet->id);
    if (rider->hold != HOLD_STANDING || !mover->legs)
        mover_face(mover, entity_yaw(parent->entity) + rider->yaw);
    if (rider->hold != HOLD_STANDING) {
        mover->puppet->body = (Body){.position = place};
        if (rider->hold == HOLD_SEATED) mover_pose(mover, POSTURE_SIT);
        if (riding_steers(mover, parent)) parent->motion->steered_at = mover->sim->age;
    } else if (glms_vec3_norm(way) < UNSEEN) return RIDING_STANDS;
    else if (!carry_standing(mover, parent, way)) {
        bodies_release(mover->sim, mover->entity);
        return RIDING_FREE;
    }
    mover_moved(mover);
    return rider->hold == HOLD_STANDING ? RIDING_STANDS : RIDING_HELD;
}

static Riding follow(const Mover *mover, Mover *parent, int depth) {
    Entity *entity = mover->entity, *carrier = depth < MOST_DEPTH ? parent_of(mover->sim, entity) : NULL;
    bool far = carrier && (carrier->world != entity->world ||
                           glms_vec3_norm(mover_way_to(mover, carrier->position)) > PARTED);
    bool parted = far || !position_equal(mover->motion->at, mover->puppet->body.position);
    if (!carrier || (parted && !goes_anywhere_with_parent(entity)) ||
        (entity->components.rider->hold == HOLD_STANDING && !is_solid(carrier))) {
        bodies_release(mover->sim, entity);
        set_parent(mover, 0);
        return RIDING_FREE;
    }
    if (far) population_wake_by(mover->sim, entity, mover->sim->age);
    if (far || !mover_of(mover->sim, carrier, parent)) return RIDING_WAITS;
    Mover above;
    if (carrier->components.rider) follow(parent, &above, depth + 1);
    if (!entity->components.rider) return RIDING_FREE; // It was its own ancestor.
    return carry(mover, parent);
}

Riding riding_follow(const Mover *mover, Mover *parent) {
    return mover->entity->components.rider || mover->puppet->parent ? follow(mover, parent, 0) : RIDING_FREE;
}

void riding_carry_all(Sim *sim, StreamedWorld *place) {
    Mover mover, parent;
    for (size_t i = 0; i < streamed_world_count(place); i++) {
        Puppet *puppet = streamed_world_at(place, i);
        if (puppet->parent && mover_at(sim, place, puppet, &mover)) riding_follow(&mover, &parent);
    }
}

// The index of the one that it is most squarely on, or is a little way into; or -1.
static int solid_underfoot(const Mover *mover, const Solids *solids) {
    int best = -1;
    float most = 0;
    for (int i = 0; i < solids->count && mover->puppet->body.velocity.y <= 0; i++) {
        Vec3 way = mover_way_to(mover, solids->items[i].position);
        float top = way.y + solids->items[i].size.height;
        float overlap =
            (solids->items[i].size.width + mover->puppet->size.width) / 2 - fmaxf(fabsf(way.x), fabsf(way.z));
        if (top > -4 * UNSEEN && top < SCOOP &&
            overlap > most + (top > 4 * UNSEEN ? mover->puppet->size.width / 2 : 4 * UNSEEN)) {
            best = i;
            most = overlap;
        }
    }
    return best;
}

void riding_note_footing(const Mover *mover, const Solids *solids) {
    int index = solid_underfoot(mover, solids);
    Mover parent;
    Entity *entity = mover->entity;
    if (index < 0 || !mover_find(mover->sim, (BodyId){entity->world, solids->items[index].puppet}, &parent) ||
        !riding_may_mount(mover->sim, entity, parent.entity, &(Error){0})) {
        bodies_release(mover->sim, entity);
        return;
    }
    Body *body = &mover->puppet->body;
    float deck = solids->items[index].size.height;
    body->position.offset.y = parent.puppet->body.position.offset.y + deck;
    Vec3 at =
        vec3_turned(position_delta(parent.puppet->body.position, body->position), -entity_yaw(parent.entity));
    at.y = deck;
    if (!entity->components.rider || mover->puppet->parent != parent.puppet->id) {
        Position was = mover->motion->at;
        riding_mount(mover->sim, entity, parent.entity, HOLD_STANDING, at);
        mover->motion->at = was;
    }
    entity->components.rider->at = at;
}

// What is bound goes wherever its parent does, off screen and through doors too.
void riding_catch_up(Sim *sim, Entity *entity) {
    if (!goes_anywhere_with_parent(entity) || sim->bodies->catching_up == MOST_DEPTH) return;
    sim->bodies->catching_up++;
    const Entity *parent = population_find(sim, entity->components.rider->on);
    sim->bodies->catching_up--;
    if (!parent || !entity->components.rider) return;
    Location there = {parent->world, place_on(parent, entity->components.rider), entity->yaw};
    if (there.world != entity->world || !position_equal(there.position, entity->position))
        population_move(sim, entity, there);
    if (parent->components.walker || parent->components.player)
        population_wake_by(sim, entity, sim->age + ABSENT_TICKS);
}

bool bodies_is_cargo(const Sim *sim, const Entity *entity) {
    const Rider *rider = entity->components.rider;
    const Entity *parent = rider ? entities_resident(&sim->entities, rider->on) : NULL;
    return parent && (rider->hold != HOLD_STANDING || parent->components.carrier);
}
