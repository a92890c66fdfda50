#include "voxel/movement.h"

#include <math.h>

// In blocks and seconds.
static const float GRAVITY = 30, TERMINAL_SPEED = 70, JUMP_SPEED = 8.7F, STEP_HEIGHT = 0.6F;
static const float SPRINT_JUMP_BOOST = 1.8F, SHORE_HOP_SPEED = 6.5F, REST_SPEED = 0.02F;

// A way of getting about. Velocity closes `grip` of its gap to the wished one in each tick.
typedef struct {
    float speed, sprint_speed, sneak_speed, grip;
    float rise, sink, idle, vertical_grip; // A vertical grip of 0 leaves it to gravity.
} Gait;

static const Gait WALKING = {4.32F, 5.6F, 1.3F, 0.34F, 0, 0, 0, 0};
static const Gait FALLING = {4.32F, 5.6F, 1.3F, 0.075F, 0, 0, 0, 0};
static const Gait SWIMMING = {2.3F, 3.8F, 2.3F, 0.12F, 3.2F, -3.2F, -0.9F, 0.14F};
static const Gait FLYING = {10.9F, 21.8F, 10.9F, 0.16F, 8, -8, 0, 0.25F};

static float approach(float current, float wished, float grip) {
    float next = current + (wished - current) * grip;
    return wished == 0 && fabsf(next) < REST_SPEED ? 0 : next;
}

// Returns the height gained in this tick, which follows the true arc rather than its staircase.
static float fall(Body *body) {
    float before = body->velocity.y;
    body->velocity.y = fmaxf(before - GRAVITY * TICK_SECONDS, -TERMINAL_SPEED);
    return (before + body->velocity.y) / 2 * TICK_SECONDS;
}

static void steer(Body *body, const Gait *gait, const MoveInput *input) {
    Vec3 ahead = look_direction(input->pose.yaw, 0), right = vec3_of(-ahead.z, 0, ahead.x);
    Vec3 wish = glms_vec3_add(glms_vec3_scale(ahead, input->forward), glms_vec3_scale(right, input->right));
    float speed = movement_sprints(input) ? gait->sprint_speed
                  : input->sneak          ? gait->sneak_speed
                                          : gait->speed;
    wish = glms_vec3_scale(glms_vec3_normalize(wish), speed);
    body->velocity.x = approach(body->velocity.x, wish.x, gait->grip);
    body->velocity.z = approach(body->velocity.z, wish.z, gait->grip);
    if (gait != &WALKING || !input->jump) return;
    body->velocity.y = JUMP_SPEED;
    if (movement_sprints(input)) body->velocity = glms_vec3_muladds(ahead, SPRINT_JUMP_BOOST, body->velocity);
}

void movement_step(Body *body, const Terrain *terrain, const MoveInput *input) {
    if (!terrain_has_surroundings(terrain, column_of(position_block(body->position)))) return;
    const Gait *gait = body->on_ground ? &WALKING : &FALLING;
    if (body_in_liquid(terrain, body->position, 0.4F)) gait = &SWIMMING;
    if (input->pose.flying) gait = &FLYING;
    steer(body, gait, input);
    if (gait->vertical_grip > 0) {
        float wished = input->jump == input->sneak ? gait->idle : input->jump ? gait->rise : gait->sink;
        body->velocity.y = approach(body->velocity.y, wished, gait->vertical_grip);
    }
    if (gait == &SWIMMING && input->jump && body->against_wall && !body_in_liquid(terrain, body->position, 1))
        body->velocity.y = SHORE_HOP_SPEED;
    Vec3 distance = glms_vec3_scale(body->velocity, TICK_SECONDS);
    if (gait->vertical_grip == 0) distance.y = fall(body);
    MoveRules rules = {PLAYER_SIZE, STEP_HEIGHT, .keeps_footing = input->sneak && !input->pose.flying};
    body_move(body, terrain, &rules, distance);
}

void movement_drift(Body *body, const Terrain *terrain, BodySize size) {
    BlockPos at = position_block(body->position);
    StateId inside = terrain_block(terrain, at);
    if (inside == STATE_NONE) return;
    if (body_overlaps_block(body->position, size, at, &terrain->content->blocks[inside])) {
        body->position.offset.y += 4 * TICK_SECONDS;
        body->velocity = glms_vec3_zero();
        return;
    }
    bool submerged = body_in_liquid(terrain, body->position, size.height);
    bool wet = submerged || terrain->content->blocks[inside].liquid;
    float grip = body->on_ground ? 0.25F : wet ? 0.08F : 0.01F;
    body->velocity.x = approach(body->velocity.x, 0, grip);
    body->velocity.z = approach(body->velocity.z, 0, grip);
    if (wet) body->velocity.y = approach(body->velocity.y, submerged ? 1.2F : 0, 0.25F);
    Vec3 distance = glms_vec3_scale(body->velocity, TICK_SECONDS);
    if (!wet) distance.y = fall(body);
    body_move(body, terrain, &(MoveRules){.size = size}, distance);
}
