// Bodies with no will: loose items that drift, and boxes that tumble and are pushed.
#include "sim/bodies/state.h"

static const float PUSHED_SPEED = 2, ARMS_LENGTH = 0.12F;

BodySize boxes_solid_size(const Mover *mover) {
    const Carrier *carrier = mover->entity->components.carrier;
    BodySize size = mover->puppet->size;
    if (carrier && carrier->deck > 0) size.height = fminf(carrier->deck, size.height);
    return size;
}

// Along the one axis on which it is right against the box, and leans on it.
void boxes_push(const Mover *pusher, const Solids *solids, Vec3 wish) {
    BodySize own = pusher->legs ? turf_girth(pusher->puppet->size) : pusher->puppet->size;
    float lowest = is_solid(pusher->entity) ? 0.05F : STEP_HEIGHT; // Anything lower is stepped onto.
    for (int i = 0; i < solids->count; i++) {
        Vec3 way = mover_way_to(pusher, solids->items[i].position);
        BodySize size = solids->items[i].size;
        int axis = fabsf(way.x) > fabsf(way.z) ? 0 : 2;
        float sign = copysignf(1, way.raw[axis]), lean = fminf(wish.raw[axis] * sign, PUSHED_SPEED);
        Mover box;
        if (lean < 0.3F * level_length(wish) || lean < 0.1F ||
            fabsf(way.raw[axis]) > (own.width + size.width) / 2 + ARMS_LENGTH ||
            way.y + size.height <= lowest || way.y >= own.height - 0.05F ||
            !mover_at(pusher->sim, pusher->place, streamed_world_find(pusher->place, solids->items[i].puppet),
                      &box) ||
            !box.entity->components.physics || !box.entity->components.physics->pushable)
            continue;
        if (box.puppet->parent && way.y > STEP_HEIGHT) continue; // It goes with the one under it.
        float *velocity = &box.puppet->body.velocity.raw[axis];
        *velocity = sign * fmaxf(*velocity * sign, lean);
    }
}

void boxes_tick(const Mover *mover) {
    Body *body = &mover->puppet->body;
    if (mover_sleeps(mover) || mover->motion->steered_at >= mover->sim->age - 1) return;
    Solids solids = crowd_solids(mover);
    MoveRules rules = {mover->puppet->size, .solids = &solids};
    if (is_solid(mover->entity)) {
        boxes_push(mover, &solids, body->velocity);
        movement_tumble(body, mover_terrain(mover), &rules, matter_of(mover->entity), glms_vec3_zero());
    } else movement_drift(body, mover_terrain(mover), &rules);
    if (!mover->entity->components.item) contact_meet(mover, glms_vec3_zero());
    riding_note_footing(mover, &solids);
    mover_moved(mover);
}

void bodies_push(Sim *sim, Entity *entity, Vec3 velocity) {
    Mover mover;
    if (!mover_of(sim, entity, &mover)) return;
    Body *body = &mover.puppet->body;
    body->velocity =
        glms_vec3_clamp(glms_vec3_add(body->velocity, velocity), -PUSH_MAX_SPEED, PUSH_MAX_SPEED);
}
