#include "client/feel/figures/actor.h"

static const float STEP = 1.9F;    // In blocks: that of the footfalls that are heard.
static const float FULL_PACE = 5;  // In blocks a second.
static const float LEAP = 8;       // Any further in one frame is no walk.
static const float NECK_TURN = 55; // In degrees.
static const float SWING_SECONDS = 0.25F, FLUSH_SECONDS = 0.45F, CLOCK_PERIOD = 1024;

static void turn_body(Actor *actor, float yaw, Vec3 way, float seconds) {
    float turn = remainderf(yaw - actor->yaw, 360);
    if (way.x != 0 || way.z != 0) { // It leans into a sidestep, and backs away without turning round.
        float aside = remainderf(yaw - glm_deg(atan2f(way.x, -way.z)), 360);
        turn = ease(turn, 32 * sinf(glm_rad(aside)) * (fabsf(aside) > 100 ? -1.0F : 1), 9, seconds);
    }
    if (actor->stance.swing > 0 || actor->stance.raised > 0) turn = ease(turn, 0, 12, seconds);
    actor->stance.turn = CLAMP(turn, -NECK_TURN, NECK_TURN);
    actor->yaw = yaw - actor->stance.turn;
}

void actor_move(Actor *actor, const Terrain *terrain, const Conduct *conduct, float seconds) {
    Stance *stance = &actor->stance;
    Vec3 way = position_delta(actor->feet, conduct->feet);
    if (!actor->seen) actor->yaw = conduct->pose.yaw;
    if (!actor->seen || conduct->carried || glms_vec3_norm(way) > LEAP) way = glms_vec3_zero();
    actor->feet = conduct->feet;
    actor->seen = true;
    if (seconds <= 0) return;
    float covered = conduct->pose.flying ? 0 : hypotf(way.x, way.z);
    stance->pace = ease(stance->pace, fminf(sqrtf(covered / seconds / FULL_PACE), 1.15F), 11, seconds);
    stance->stride = fmodf(stance->stride + covered / (STEP * fmaxf(stance->pace, 0.4F) * 0.85F), 2);
    stance->pitch = conduct->pose.pitch;
    turn_body(actor, conduct->pose.yaw, way, seconds);
    bool swims =
        !conduct->pose.flying && !conduct->carried && body_in_liquid(terrain, conduct->feet, 0.4F) &&
        !terrain_state(terrain, position_block(position_moved(conduct->feet, vec3_of(0, -0.1F, 0))))->solid;
    stance->swim = ease(stance->swim, swims, 5, seconds);
    stance->sit = ease(stance->sit, conduct->seated, 14, seconds);
    stance->crouch = ease(stance->crouch, conduct->sneaking && !swims, 16, seconds);
    stance->raised = ease(stance->raised, conduct->using, 14, seconds);
    if (stance->swing > 0) stance->swing += seconds / SWING_SECONDS;
    if (stance->swing >= 1) stance->swing = 0;
    stance->flush = fmaxf(stance->flush - seconds / FLUSH_SECONDS, 0);
    stance->seconds = fmodf(stance->seconds + seconds, CLOCK_PERIOD);
    actor->fallen = conduct->dead ? ease(actor->fallen, 1, 6, seconds) : 0;
}

// One that has hardly begun goes on, or quick clicks would only make the arm twitch.
void actor_swing(Actor *actor) {
    if (actor->stance.swing <= 0 || actor->stance.swing > 0.5F) actor->stance.swing = 0.02F;
}

mat4s actor_place(const Actor *actor, Position eye) {
    Vec3 at = position_delta(eye, actor->feet);
    mat4s place = place_moved(glms_mat4_identity(), at.x, at.y + 0.2F * actor->fallen, at.z);
    return place_turned(place_turned(place, 1, -actor->yaw), 0, 90 * actor->fallen);
}
