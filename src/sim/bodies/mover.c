// What every kind of body needs: its parts together, its turning, and its rest.
#include "sim/bodies/state.h"

enum { STIR_TICKS = TICKS_PER_SECOND }; // One at rest tries to move this often, in case land has been loaded.

static Motion *motion_for(Puppet *puppet, bool walks) {
    if (puppet->motion && (puppet->motion->has_legs || !walks)) return puppet->motion;
    free(puppet->motion);
    puppet->motion = mem_alloc(1, sizeof(Motion) + (walks ? sizeof(Legs) : 0));
    *puppet->motion =
        (Motion){puppet->body.position, .steered_at = INT64_MIN, .called_from = NAN, .has_legs = walks};
    return puppet->motion;
}

bool mover_at(Sim *sim, StreamedWorld *place, Puppet *puppet, Mover *out) {
    Entity *entity = puppet ? entities_resident(&sim->entities, puppet->ref) : NULL;
    if (!entity || entity->destroyed || entity->puppet != puppet->id || entity->world != place->world->id)
        return false;
    bool walks = entity->components.walker && !puppet->global;
    Motion *motion = motion_for(puppet, walks);
    *out = (Mover){sim, place, puppet, entity, motion, walks ? motion->legs : NULL};
    return true;
}

bool mover_find(Sim *sim, BodyId id, Mover *out) {
    StreamedWorld *place = id.puppet ? worlds_find_id(sim, id.world) : NULL;
    return place && mover_at(sim, place, streamed_world_find(place, (uint32_t)id.puppet), out);
}

bool mover_of(Sim *sim, const Entity *entity, Mover *out) {
    return mover_find(sim, (BodyId){entity->world, entity->puppet}, out);
}

bool mover_next(Sim *sim, MoverCursor *cursor, Mover *out) {
    for (; cursor->world < sim->worlds.count; cursor->world++, cursor->puppet = 0) {
        StreamedWorld *place = sim->worlds.items[cursor->world];
        while (cursor->puppet < streamed_world_count(place)) {
            Puppet *puppet = streamed_world_at(place, cursor->puppet++);
            if (!puppet->still && !puppet->flight.stage && mover_at(sim, place, puppet, out) &&
                !out->entity->components.door)
                return true;
        }
    }
    return false;
}

Turf mover_turf(const Mover *mover, BlockPos near) {
    return turf_of(mover_terrain(mover), near, mover->puppet->size,
                   mover->legs ? *mover->entity->components.walker : USUAL_WALKER);
}

void mover_face(const Mover *mover, float yaw) {
    if (mover->puppet->global || fabsf(yaw_between(mover->entity->yaw, yaw)) < 0.01F) return;
    mover->entity->yaw = yaw_normal(yaw);
    mover->puppet->revision++;
}

void mover_turn(const Mover *mover, float yaw) {
    mover_face(mover,
               yaw_toward(mover->entity->yaw, yaw, mover->entity->components.walker->turn * TICK_SECONDS));
}

void mover_pose(const Mover *mover, Posture posture) {
    if (mover->puppet->posture != posture) mover->puppet->revision++;
    mover->puppet->posture = posture;
}

void mover_moved(const Mover *mover) {
    Motion *motion = mover->motion;
    const Body *body = &mover->puppet->body;
    bool moved = !position_equal(motion->at, body->position);
    motion->rests = !moved && glms_vec3_eq(body->velocity, 0);
    motion->at = body->position;
    motion->velocity = body->velocity;
    motion->edits = mover->place->edits;
    streamed_world_moved(mover->place, mover->puppet);
    Player *player = moved && mover->puppet->global ? players_find(mover->sim, mover->entity) : NULL;
    if (!player) return;
    traveller_move(&player->traveller, body->position);
    player->view.player_stale = true;
}

bool mover_sleeps(const Mover *mover) {
    const Body *body = &mover->puppet->body;
    return mover->motion->rests && mover->motion->edits == mover->place->edits &&
           glms_vec3_eq(body->velocity, 0) && position_equal(mover->motion->at, body->position) &&
           (mover->sim->age + mover->puppet->id) % STIR_TICKS;
}
