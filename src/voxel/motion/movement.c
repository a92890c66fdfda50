#include "voxel/motion/movement.h"

#include <math.h>

#include "voxel/rules/fluid.h"

// In blocks and seconds.
static const float GRAVITY = 30, TERMINAL_SPEED = 70, JUMP_SPEED = 8.7F;
static const float SPRINT_JUMP_BOOST = 1.8F, SHORE_HOP_SPEED = 6.5F, REST_SPEED = 0.02F, CURRENT_SPEED = 1.5F;
static const float UNBURY_SPEED = 4, WADING_DEPTH = 0.4F, BOB_GRIP = 0.25F;

// A way of getting about. Velocity closes `grip` of its gap to the wished one in each tick.
typedef struct {
    float speed, sprint_speed, sneak_speed, grip;
    float rise, sink, idle, vertical_grip; // A vertical grip of 0 leaves it to gravity.
} Gait;

// clang-format off
//                            speed  sprint sneak  grip    rise  sink   idle   vertical grip
static const Gait WALKING  = {4.32F, 5.6F,  1.3F,  0.34F,  0,    0,     0,     0};
static const Gait FALLING  = {4.32F, 5.6F,  1.3F,  0.075F, 0,    0,     0,     0};
static const Gait SWIMMING = {2.3F,  3.8F,  2.3F,  0.12F,  3.2F, -3.2F, -0.9F, 0.14F};
static const Gait CLIMBING = {2.4F,  2.4F,  1.3F,  0.34F,  2.9F, -3,    -3,    0.4F};
static const Gait FLYING   = {10.9F, 21.8F, 10.9F, 0.16F,  8,    -8,    0,     0.25F};
// clang-format on

float yaw_toward(float from, float to, float most) {
    return yaw_normal(from + CLAMP(yaw_between(from, to), -most, most));
}

Vec3 vec3_turned(Vec3 v, float yaw) {
    float s = sinf(glm_rad(yaw)), c = cosf(glm_rad(yaw));
    return vec3_of(v.x * c - v.z * s, v.y, v.x * s + v.z * c);
}

static float approach(float current, float wished, float grip) {
    float next = current + (wished - current) * grip;
    return wished == 0 && fabsf(next) < REST_SPEED ? 0 : next;
}

static void approach_level(Body *body, Vec3 wished, float grip) {
    body->velocity.x = approach(body->velocity.x, wished.x, grip);
    body->velocity.z = approach(body->velocity.z, wished.z, grip);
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

Vec3 movement_wish(const MoveInput *input) {
    Vec3 ahead = look_direction(input->pose.yaw, 0), right = vec3_of(-ahead.z, 0, ahead.x);
    Vec3 wish = glms_vec3_add(glms_vec3_scale(ahead, input->forward), glms_vec3_scale(right, input->right));
    return glms_vec3_norm(wish) > 0.99F ? glms_vec3_normalize(wish) : wish;
}

static void steer(Body *body, const Gait *gait, const MoveInput *input, Drag drag) {
    float speed = input->sneak ? gait->sneak_speed : gait->speed;
    if (movement_sprints(input)) speed = gait->sprint_speed;
    Vec3 wish = glms_vec3_muladds(movement_wish(input), speed * (1 + input->haste) * drag.scale, drag.push);
    approach_level(body, wish, gait->grip);
    if (gait != &WALKING || !input->jump) return;
    body->velocity.y = JUMP_SPEED;
    if (movement_sprints(input))
        body->velocity =
            glms_vec3_muladds(look_direction(input->pose.yaw, 0), SPRINT_JUMP_BOOST, body->velocity);
}

static bool heads_up_a_ladder(const Body *body, const MoveInput *input) {
    return input->jump || (body->against_wall && (input->forward != 0 || input->right != 0));
}

static const Gait *choose_gait(const Body *body, const Terrain *terrain, const MoveInput *input) {
    if (input->pose.flying) return &FLYING;
    if (terrain_state(terrain, position_block(body->position))->climbable &&
        (!body->on_ground || heads_up_a_ladder(body, input)))
        return &CLIMBING;
    if (body_in_liquid(terrain, body->position, WADING_DEPTH)) return &SWIMMING;
    return body->on_ground ? &WALKING : &FALLING;
}

static float wished_rise(const Body *body, const Gait *gait, const MoveInput *input) {
    if (gait == &CLIMBING && heads_up_a_ladder(body, input)) return gait->rise;
    if (gait == &CLIMBING) return input->sneak ? 0 : gait->idle;
    if (input->jump != input->sneak) return input->jump ? gait->rise : gait->sink;
    // A sprinting swimmer goes where they look.
    if (gait == &SWIMMING && movement_sprints(input))
        return look_direction(0, input->pose.pitch).y * gait->sprint_speed;
    return gait->idle;
}

void movement_step(Body *body, const Terrain *terrain, const MoveInput *input) {
    movement_step_among(body, terrain, input, NULL);
}

void movement_step_among(Body *body, const Terrain *terrain, const MoveInput *input, const Solids *solids) {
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
    MoveRules rules = {PLAYER_SIZE, STEP_HEIGHT, input->sneak && !input->pose.flying, solids};
    body_move(body, terrain, &rules, distance);
}

// A door that swings into someone can be walked out of. Rising would take them up through the wall over it.
static bool is_thin(const BlockState *block) {
    Vec3 size = glms_vec3_sub(block->model.bounds.max, block->model.bounds.min);
    return fminf(size.x, size.z) < 0.5F;
}

// True if it cannot move freely: its place is not loaded, or it is rising out of a block.
static bool is_buried(Body *body, const Terrain *terrain, BodySize size) {
    BlockPos at = position_block(body->position);
    StateId inside = terrain_block(terrain, at);
    if (inside == STATE_NONE) return true;
    const BlockState *block = &terrain->content->blocks[inside];
    if (is_thin(block) || !body_overlaps_block(body->position, size, at, block)) return false;
    body->position.offset.y += UNBURY_SPEED * TICK_SECONDS;
    body->velocity = glms_vec3_zero();
    return true;
}

static void advance(Body *body, const Terrain *terrain, const MoveRules *rules, bool falls) {
    Vec3 distance = glms_vec3_scale(body->velocity, TICK_SECONDS);
    if (falls) distance.y = fall(body, terrain);
    body_move(body, terrain, rules, distance);
}

void movement_drift(Body *body, const Terrain *terrain, const MoveRules *rules) {
    static const float GROUND_GRIP = 0.25F, WATER_GRIP = 0.08F, AIR_GRIP = 0.01F, FLOAT_SPEED = 1.2F;
    if (is_buried(body, terrain, rules->size)) return;
    bool submerged = body_in_liquid(terrain, body->position, rules->size.height);
    bool wet = submerged || body_in_liquid(terrain, body->position, 0);
    Vec3 push = drag_at(terrain, body->position).push;
    float loose_grip = wet ? WATER_GRIP : AIR_GRIP;
    approach_level(body, push, body->on_ground ? GROUND_GRIP : loose_grip);
    if (wet)
        body->velocity.y = approach(body->velocity.y, (submerged ? FLOAT_SPEED : 0) + 2 * push.y, BOB_GRIP);
    advance(body, terrain, rules, !wet);
}

// How far the surface is above the feet, looking no further than a little past `most`.
static float immersion(const Terrain *terrain, Position feet, float most) {
    BlockPos at = position_block(feet);
    float depth = (float)at.y - feet.offset.y, layer = 1;
    for (; layer == 1 && depth <= most; at.y++) {
        layer = fluid_depth(terrain, at);
        depth += layer;
    }
    return depth;
}

// Eases toward floating so deep, and then lies quite still.
static void bob(Body *body, float depth, float draught) {
    float wished = CLAMP((depth - draught) * 5, -2.5F, 2.0F);
    body->velocity.y = approach(body->velocity.y, fabsf(wished) < 2 * REST_SPEED ? 0 : wished, BOB_GRIP);
}

void movement_tumble(Body *body, const Terrain *terrain, const MoveRules *rules, Matter matter, Vec3 drive) {
    static const float BEACHED = 0.15F, LEAST_BOUNCE = 1.5F;
    static const float GROUND_GRIP = 0.3F, WATER_GRIP = 0.05F, AIR_GRIP = 0.005F;
    if (is_buried(body, terrain, rules->size)) return;
    float depth = immersion(terrain, body->position, rules->size.height);
    bool wet = depth > 0;
    const Substance *ground = body->on_ground ? movement_footing(terrain, body)->material : NULL;
    float slip = ground ? ground->slip : 0;
    Drag drag = drag_at(terrain, body->position);
    float power = 0, grip = AIR_GRIP;
    if (wet) {
        power = drag.scale;
        grip = WATER_GRIP;
    } else if (body->on_ground) {
        power = fmaxf(slip, BEACHED);
        grip = GROUND_GRIP * matter.friction * (1 - slip);
    }
    approach_level(body, glms_vec3_muladds(drive, power, drag.push), grip);
    if (wet) bob(body, fminf(depth, rules->size.height), rules->size.height * matter.density);
    Vec3 before = body->velocity;
    advance(body, terrain, rules, !wet);
    for (int axis = 0; axis < 3; axis++)
        if (body->velocity.raw[axis] == 0 && fabsf(before.raw[axis]) * matter.bounce > LEAST_BOUNCE)
            body->velocity.raw[axis] = -before.raw[axis] * matter.bounce;
}

bool movement_walk(Body *body, const Terrain *terrain, const MoveRules *rules, const Effort *effort) {
    static const float DRAUGHT = 0.6F, SWIM_SHARE = 0.6F, AIR_GRIP = 0.2F, SURGE = 2.1F;
    if (is_buried(body, terrain, rules->size)) return false;
    float draught = DRAUGHT * rules->size.height, depth = immersion(terrain, body->position, draught + 1);
    bool swims = depth > (body->on_ground ? draught : draught / 2);
    Drag drag = drag_at(terrain, body->position);
    // It can always make way against a current.
    Vec3 wished = glms_vec3_muladds(effort->velocity, swims ? SWIM_SHARE * drag.scale : drag.scale,
                                    glms_vec3_scale(drag.push, 0.3F));
    float grip = body->on_ground || effort->clings ? WALKING.grip : AIR_GRIP;
    approach_level(body, wished, effort->reels ? FALLING.grip : grip);
    if (effort->leap > 0 && (body->on_ground || swims))
        body->velocity.y = sqrtf(2 * GRAVITY * terrain_gravity(terrain, body->position) * effort->leap);
    bool floats = swims && body->velocity.y < SURGE; // Any faster, and it is leaping out.
    if (effort->clings) body->velocity.y = effort->velocity.y;
    else if (floats) bob(body, depth, draught);
    advance(body, terrain, rules, !effort->clings && !floats);
    return swims;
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
