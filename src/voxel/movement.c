#include "voxel/movement.h"

#include <math.h>

#include "voxel/fluid.h"

// In blocks and seconds.
static const float GRAVITY = 30, TERMINAL_SPEED = 70, JUMP_SPEED = 8.7F, STEP_HEIGHT = 0.6F;
static const float SPRINT_JUMP_BOOST = 1.8F, SHORE_HOP_SPEED = 6.5F, REST_SPEED = 0.02F, CURRENT_SPEED = 1.5F;

// A way of getting about. Velocity closes `grip` of its gap to the wished one in each tick.
typedef struct {
    float speed, sprint_speed, sneak_speed, grip;
    float rise, sink, idle, vertical_grip; // A vertical grip of 0 leaves it to gravity.
} Gait;

static const Gait WALKING = {4.32F, 5.6F, 1.3F, 0.34F, 0, 0, 0, 0};
static const Gait FALLING = {4.32F, 5.6F, 1.3F, 0.075F, 0, 0, 0, 0};
static const Gait SWIMMING = {2.3F, 3.8F, 2.3F, 0.12F, 3.2F, -3.2F, -0.9F, 0.14F};
static const Gait CLIMBING = {2.4F, 2.4F, 1.3F, 0.34F, 2.9F, -3, -3, 0.4F};
static const Gait FLYING = {10.9F, 21.8F, 10.9F, 0.16F, 8, -8, 0, 0.25F};

static float approach(float current, float wished, float grip) {
    float next = current + (wished - current) * grip;
    return wished == 0 && fabsf(next) < REST_SPEED ? 0 : next;
}

// Returns the height gained in this tick, which follows the true arc rather than its staircase.
static float fall(Body *body, const Terrain *terrain) {
    float before = body->velocity.y;
    body->velocity.y =
        fmaxf(before - GRAVITY * terrain_gravity(terrain, body->position) * TICK_SECONDS, -TERMINAL_SPEED);
    return (before + body->velocity.y) / 2 * TICK_SECONDS;
}

// What the liquid round a body does to the speed that it wishes for.
typedef struct {
    float scale;
    Vec3 push;
} Drag;

static Drag drag_at(const Terrain *terrain, Position position) {
    if (!body_in_liquid(terrain, position, 0)) return (Drag){.scale = 1};
    BlockPos at = position_block(position);
    float scale = terrain->content->blocks[terrain_state(terrain, at)->fluid].type->flow.speed;
    return (Drag){scale, glms_vec3_scale(fluid_current(terrain, at), CURRENT_SPEED * scale)};
}

static void steer(Body *body, const Gait *gait, const MoveInput *input, Drag drag) {
    Vec3 ahead = look_direction(input->pose.yaw, 0), right = vec3_of(-ahead.z, 0, ahead.x);
    Vec3 wish = glms_vec3_add(glms_vec3_scale(ahead, input->forward), glms_vec3_scale(right, input->right));
    float speed = movement_sprints(input) ? gait->sprint_speed
                  : input->sneak          ? gait->sneak_speed
                                          : gait->speed;
    if (glms_vec3_norm(wish) > 0.99F) wish = glms_vec3_normalize(wish);
    wish = glms_vec3_muladds(wish, speed * (1 + input->haste) * drag.scale, drag.push);
    body->velocity.x = approach(body->velocity.x, wish.x, gait->grip);
    body->velocity.z = approach(body->velocity.z, wish.z, gait->grip);
    if (gait != &WALKING || !input->jump) return;
    body->velocity.y = JUMP_SPEED;
    if (movement_sprints(input)) body->velocity = glms_vec3_muladds(ahead, SPRINT_JUMP_BOOST, body->velocity);
}

static bool heads_up_a_ladder(const Body *body, const MoveInput *input) {
    return input->jump || (body->against_wall && (input->forward != 0 || input->right != 0));
}

static const Gait *choose_gait(const Body *body, const Terrain *terrain, const MoveInput *input) {
    if (input->pose.flying) return &FLYING;
    if (terrain_state(terrain, position_block(body->position))->climbable &&
        (!body->on_ground || heads_up_a_ladder(body, input)))
        return &CLIMBING;
    if (body_in_liquid(terrain, body->position, 0.4F)) return &SWIMMING;
    return body->on_ground ? &WALKING : &FALLING;
}

static float wished_rise(const Body *body, const Gait *gait, const MoveInput *input) {
    if (gait == &CLIMBING) return heads_up_a_ladder(body, input) ? gait->rise : input->sneak ? 0 : gait->idle;
    if (input->jump != input->sneak) return input->jump ? gait->rise : gait->sink;
    // A sprinting swimmer goes where they look.
    if (gait == &SWIMMING && movement_sprints(input))
        return look_direction(0, input->pose.pitch).y * gait->sprint_speed;
    return gait->idle;
}

void movement_step(Body *body, const Terrain *terrain, const MoveInput *input) {
    if (!terrain_has_surroundings(terrain, column_of(position_block(body->position)))) return;
    const Gait *gait = choose_gait(body, terrain, input);
    Drag drag = gait == &FLYING ? (Drag){.scale = 1} : drag_at(terrain, body->position);
    steer(body, gait, input, drag);
    if (gait->vertical_grip > 0)
        body->velocity.y = approach(
            body->velocity.y, wished_rise(body, gait, input) * drag.scale + drag.push.y, gait->vertical_grip);
    if (gait == &SWIMMING && input->jump && body->against_wall && !body_in_liquid(terrain, body->position, 1))
        body->velocity.y = SHORE_HOP_SPEED;
    Vec3 distance = glms_vec3_scale(body->velocity, TICK_SECONDS);
    if (gait->vertical_grip == 0) distance.y = fall(body, terrain);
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
    bool wet = submerged || body_in_liquid(terrain, body->position, 0);
    Vec3 push = drag_at(terrain, body->position).push;
    float grip = body->on_ground ? 0.25F : wet ? 0.08F : 0.01F;
    body->velocity.x = approach(body->velocity.x, push.x, grip);
    body->velocity.z = approach(body->velocity.z, push.z, grip);
    if (wet) body->velocity.y = approach(body->velocity.y, (submerged ? 1.2F : 0) + 2 * push.y, 0.25F);
    Vec3 distance = glms_vec3_scale(body->velocity, TICK_SECONDS);
    if (!wet) distance.y = fall(body, terrain);
    body_move(body, terrain, &(MoveRules){.size = size}, distance);
}

Vec3 movement_fly_free(Body *body, const Terrain *terrain) {
    return vec3_of(body->velocity.x * TICK_SECONDS, fall(body, terrain), body->velocity.z * TICK_SECONDS);
}

float movement_drop(const Terrain *terrain, const Body *before, const Body *after) {
    if (before->velocity.y >= 0) return 0;
    float last =
        (before->position.offset.y - after->position.offset.y) * terrain_gravity(terrain, after->position);
    return before->velocity.y * before->velocity.y / (2 * GRAVITY) + last;
}

// The middle of its feet may be over an edge, or over a fence's top, which is in the block above it.
const BlockState *movement_footing(const Terrain *terrain, const Body *body) {
    static const float SPOTS[][2] = {{0, 0}, {-1, -1}, {-1, 1}, {1, -1}, {1, 1}}, DEPTHS[] = {0.02F, 0.52F};
    const float half = PLAYER_SIZE.width / 2;
    for (size_t i = 0; i < COUNT_OF(SPOTS) * COUNT_OF(DEPTHS); i++) {
        const float *spot = SPOTS[i % COUNT_OF(SPOTS)];
        Vec3 to = vec3_of(spot[0] * half, -DEPTHS[i / COUNT_OF(SPOTS)], spot[1] * half);
        const BlockState *block = terrain_state(terrain, position_block(position_moved(body->position, to)));
        if (block->solid) return block;
    }
    return terrain_state(terrain, position_block(body->position));
}
