// Where a walker looks: at whom it is told to watch, or else at a player who comes near.
#include "sim/bodies/state.h"

static const float MOST_YAW = 70, MOST_PITCH = 50, DEGREES_A_TICK = 300 * TICK_SECONDS;
static const float GLANCE_RANGE = 4.5F, GLANCE_ANGLE = 110, EYES = 0.9F; // The last is a share of the height.

static Vec3 eye_to_eye(const Mover *mover, const Puppet *other) {
    Vec3 way = mover_way_to(mover, other->body.position);
    way.y += EYES * (other->size.height - mover->puppet->size.height);
    return way;
}

static const Puppet *passer_by(const Mover *mover) {
    const Puppet *nearest = NULL;
    float least = GLANCE_RANGE;
    for (size_t i = 0; i < mover->sim->players.count; i++) {
        const Player *player = mover->sim->players.items[i];
        if (player->place != mover->place || player->life.dead) continue;
        Vec3 way = eye_to_eye(mover, player->puppet);
        if (glms_vec3_norm(way) < least &&
            fabsf(yaw_between(mover->entity->yaw, yaw_of(way))) < GLANCE_ANGLE) {
            least = glms_vec3_norm(way);
            nearest = player->puppet;
        }
    }
    return nearest;
}

static const Puppet *watched(const Mover *mover) {
    const Legs *legs = mover->legs;
    uint32_t id = legs->watched;
    if (!id && legs->order.kind == ORDER_FOLLOW) id = legs->order.target;
    return id && id != mover->puppet->id ? streamed_world_find(mover->place, id) : NULL;
}

static void ease(Puppet *puppet, float *angle, float wished) {
    if (fabsf(wished - *angle) < (wished == 0 ? 1e-3F : 1)) return; // Not worth telling the clients.
    *angle += CLAMP(wished - *angle, -DEGREES_A_TICK, DEGREES_A_TICK);
    puppet->revision++;
}

static void face_about(const Mover *mover, const Puppet *other) {
    const Legs *legs = mover->legs;
    bool placed = legs->order.kind == ORDER_GO || (legs->order.kind == ORDER_STAY && legs->order.placed);
    if (other) mover_turn(mover, yaw_of(eye_to_eye(mover, other)));
    else if (placed && legs->report == BODY_ARRIVED && !isnan(legs->order.place.yaw))
        mover_turn(mover, legs->order.place.yaw);
}

void gaze_tick(const Mover *mover, bool may_turn) {
    Puppet *puppet = mover->puppet;
    bool awake = puppet->posture != POSTURE_SLEEP && puppet->posture != POSTURE_HIDE;
    const Puppet *other = awake ? watched(mover) : NULL;
    if (may_turn) face_about(mover, other);
    if (!other && awake && puppet->posture != POSTURE_EAT) other = passer_by(mover);
    float yaw = 0, pitch = 0;
    if (other) {
        Vec3 way = eye_to_eye(mover, other);
        yaw = yaw_between(mover->entity->yaw, yaw_of(way));
        pitch = glm_deg(atan2f(way.y, level_length(way)));
    }
    ease(puppet, &puppet->head_yaw, CLAMP(yaw, -MOST_YAW, MOST_YAW));
    ease(puppet, &puppet->head_pitch, CLAMP(pitch, -MOST_PITCH, MOST_PITCH));
}
