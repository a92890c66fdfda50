// Settling on seats and beds, which are known by their shapes: anything low, and two blocks long for a bed.
#include "sim/bodies/state.h"

enum { SETTLING_TICKS = TICKS_PER_SECOND / 4 };
static const float HIGHEST_SEAT = 0.7F, FORWARD = 0.2F;

static Vec3 side_way(Face side) { return vec3_of((float)face_step(side, 0), 0, (float)face_step(side, 2)); }

static float top_at(const BlockState *block, Vec3 point) {
    float top = 0;
    for (uint32_t i = 0; block->solid && i < block->model.box_count; i++) {
        Box box = block_obstacle(block, i);
        if (point.x > box.min.x && point.x < box.max.x && point.z > box.min.z && point.z < box.max.z)
            top = fmaxf(top, box.max.y);
    }
    return top;
}

// A bed's `facing` is toward its head, and a stair's toward its back.
static bool seat_in(const Mover *mover, BlockPos at, Seat *out) {
    const BlockState *block = terrain_state(mover_terrain(mover), at);
    if (!block->type || !block->solid || block->hazard) return false;
    Face facing = face_named(block_value(block, "facing"));
    bool faces = facing != FACE_NONE && face_axis(facing) != 1;
    Vec3 front = faces ? glms_vec3_negate(side_way(facing)) : glms_vec3_zero();
    Vec3 point = glms_vec3_muladds(front, FORWARD, vec3_of(0.5F, 0, 0.5F));
    float top = top_at(block, point), told = mover->legs->order.place.yaw;
    if (mover->legs->order.posture == POSTURE_SLEEP && block->pair && face_axis(block->pair_side) != 1)
        point = glms_vec3_muladds(side_way(block->pair_side), 0.5F, vec3_of(0.5F, 0, 0.5F));
    point.y = top;
    float yaw = isnan(told) ? mover->entity->yaw : told;
    *out = (Seat){position_at(at, point), faces ? yaw_of(front) : yaw};
    return top > 0 && top <= HIGHEST_SEAT;
}

bool seats_find(const Mover *mover, Seat *out, BlockPos *block) {
    const BodyOrder *order = &mover->legs->order;
    if (order->kind != ORDER_STAY || !order->placed ||
        (order->posture != POSTURE_SIT && order->posture != POSTURE_SLEEP))
        return false;
    *block = position_block(order->place.position);
    if (seat_in(mover, *block, out)) return true;
    *block = block_beside(*block, FACE_DOWN);
    return seat_in(mover, *block, out);
}

static bool is_taken(const Mover *mover, Position seat) {
    Near near = crowd_near(mover->sim, mover->place, seat, mover->puppet->size, 2, mover->puppet);
    for (int i = 0; i < near.count; i++) {
        const Motion *other = near.puppets[i]->motion;
        if (other->has_legs && other->legs->seated && position_equal(other->legs->seat.position, seat))
            return true;
    }
    return false;
}

void seats_take(const Mover *mover) {
    Legs *legs = mover->legs;
    Seat seat;
    BlockPos block;
    if (!seats_find(mover, &seat, &block) || is_taken(mover, seat.position)) return;
    if (!legs->seated) {
        legs->stood = mover->puppet->body.position;
        legs->settling = 0;
    }
    legs->seated = true;
    legs->seat = seat;
}

static bool stays(const Mover *mover) {
    Legs *legs = mover->legs;
    Seat seat;
    BlockPos block;
    if (legs->report != BODY_ARRIVED) return false;
    if (legs->order.kind == ORDER_STAY && legs->settling == SETTLING_TICKS && legs->order.placed &&
        mover_sleeps(mover))
        return true;
    return seats_find(mover, &seat, &block) && position_equal(seat.position, legs->seat.position);
}

// It passes through the arms of a chair and the side of a bed, so no physics is done meanwhile.
void seats_tick(const Mover *mover) {
    Legs *legs = mover->legs;
    bool staying = stays(mover);
    legs->settling = CLAMP(legs->settling + (staying ? 1 : -1), 0, SETTLING_TICKS);
    legs->seated = legs->settling > 0;
    if (staying) mover_turn(mover, legs->seat.yaw);
    Vec3 way = glms_vec3_scale(position_delta(legs->seat.position, legs->stood),
                               1 - (float)legs->settling / SETTLING_TICKS);
    mover->puppet->body =
        (Body){legs->seated ? position_moved(legs->seat.position, way) : legs->stood, .on_ground = true};
    mover_moved(mover);
}
