#include "voxel/motion/collision.h"

#include <math.h>

#include "voxel/rules/fluid.h"

// A box still holds a body that is this far into it, so rounding cannot turn a touch into a way through.
static const float GRIP = 2.0F / 1024;

typedef struct {
    const Terrain *terrain;
    BlockPos origin; // Points below are measured from this block's corner.
    Box extent;      // The body's box, from its feet.
    Box solids[SOLIDS_MAX];
    int solid_count;
} Sweep;

// Shortens the trip of the feet along one axis, to `goal`, if the box is in the way.
static float clip(const Sweep *sweep, Box body, int axis, bool forward, float goal, Box box) {
    if (!boxes_overlap_on(body, box, (axis + 1) % 3) || !boxes_overlap_on(body, box, (axis + 2) % 3))
        return goal;
    if (forward && box.min.raw[axis] >= body.max.raw[axis] - GRIP)
        return fminf(goal, box.min.raw[axis] - sweep->extent.max.raw[axis]);
    if (!forward && box.max.raw[axis] <= body.min.raw[axis] + GRIP)
        return fmaxf(goal, box.max.raw[axis] - sweep->extent.min.raw[axis]);
    return goal;
}

static float clip_by_block(const Sweep *sweep, Vec3 feet, int axis, bool forward, float goal,
                           const int at[3]) {
    const BlockState *block =
        terrain_state(sweep->terrain,
                      (BlockPos){sweep->origin.x + at[0], sweep->origin.y + at[1], sweep->origin.z + at[2]});
    Box body = box_moved(sweep->extent, feet);
    for (uint32_t i = 0; block->solid && i < block->model.box_count; i++) {
        Box box = box_moved(block_obstacle(block, i), vec3_of((float)at[0], (float)at[1], (float)at[2]));
        goal = clip(sweep, body, axis, forward, goal, box);
    }
    return goal;
}

// True if something was in the way.
static bool slide(const Sweep *sweep, Vec3 *feet, int axis, float distance) {
    if (distance == 0) return false;
    Box swept = box_moved(sweep->extent, *feet);
    if (distance > 0) swept.max.raw[axis] += distance;
    else swept.min.raw[axis] += distance;
    int min[3], max[3], at[3];
    for (int a = 0; a < 3; a++) {
        min[a] = (int)floorf(swept.min.raw[a]);
        max[a] = (int)floorf(swept.max.raw[a]);
    }
    min[1] = (int)floorf(swept.min.y - (TALL_HEIGHT - 1)); // A fence reaches up from the block below.
    float wanted = feet->raw[axis] + distance, goal = wanted;
    for (at[0] = min[0]; at[0] <= max[0]; at[0]++)
        for (at[2] = min[2]; at[2] <= max[2]; at[2]++)
            for (at[1] = min[1]; at[1] <= max[1]; at[1]++)
                goal = clip_by_block(sweep, *feet, axis, distance > 0, goal, at);
    for (int i = 0; i < sweep->solid_count; i++)
        goal = clip(sweep, box_moved(sweep->extent, *feet), axis, distance > 0, goal, sweep->solids[i]);
    feet->raw[axis] = goal;
    return goal != wanted;
}

typedef struct {
    Vec3 feet;
    bool blocked[3];
} Walk;

static Walk walk(const Sweep *sweep, Vec3 feet, Vec3 distance, float deepest_drop) {
    Walk result = {.feet = feet};
    int longer = fabsf(distance.x) >= fabsf(distance.z) ? 0 : 2;
    for (int i = 0, axis = longer; i < 2; i++, axis = 2 - longer) {
        Vec3 before = result.feet;
        result.blocked[axis] = slide(sweep, &result.feet, axis, distance.raw[axis]);
        Vec3 probe = result.feet;
        if (deepest_drop > 0 && !slide(sweep, &probe, 1, -deepest_drop)) {
            result.feet = before;
            result.blocked[axis] = true;
        }
    }
    return result;
}

static float ground_covered(Vec3 from, Vec3 to) { return fabsf(to.x - from.x) + fabsf(to.z - from.z); }

// The same walk tried from higher up, if that gets further and ends on a ledge.
static Walk walk_over_step(const Sweep *sweep, Vec3 feet, Vec3 distance, float step_height, Walk level) {
    Vec3 raised = feet;
    slide(sweep, &raised, 1, step_height);
    Walk high = walk(sweep, raised, distance, 0);
    bool on_ledge = slide(sweep, &high.feet, 1, feet.y - raised.y) && high.feet.y > feet.y + BOX_SKIN;
    return on_ledge && ground_covered(feet, high.feet) > ground_covered(feet, level.feet) ? high : level;
}

void body_move(Body *body, const Terrain *terrain, const MoveRules *rules, Vec3 distance) {
    Sweep sweep = {terrain, position_block(body->position),
                   .extent = body_box(glms_vec3_zero(), rules->size)};
    for (int i = 0; rules->solids && i < rules->solids->count; i++)
        sweep.solids[sweep.solid_count++] = body_box(
            position_delta(position_at(sweep.origin, glms_vec3_zero()), rules->solids->items[i].position),
            rules->solids->items[i].size);
    Vec3 corner = block_in_cell(sweep.origin, body->position.cell);
    Vec3 feet = glms_vec3_sub(body->position.offset, corner);
    bool stopped = slide(&sweep, &feet, 1, distance.y);
    body->on_ground = stopped && distance.y < 0;
    Walk result =
        walk(&sweep, feet, distance, body->on_ground && rules->keeps_footing ? rules->step_height : 0);
    if (body->on_ground && rules->step_height > 0 && (result.blocked[0] || result.blocked[2]))
        result = walk_over_step(&sweep, feet, distance, rules->step_height, result);
    result.blocked[1] = stopped;
    for (int axis = 0; axis < 3; axis++)
        if (result.blocked[axis]) body->velocity.raw[axis] = 0;
    body->against_wall = result.blocked[0] || result.blocked[2];
    body->position = position_moved((Position){body->position.cell, corner}, result.feet);
}

bool body_in_liquid(const Terrain *terrain, Position position, float above_feet) {
    position.offset.y += above_feet;
    BlockPos at = position_block(position);
    return position.offset.y - (float)at.y < fluid_depth(terrain, at);
}

bool body_overlaps_block(Position position, BodySize size, BlockPos at, const BlockState *block) {
    Box body = body_box(position_delta(position_at(at, glms_vec3_zero()), position), size);
    for (uint32_t i = 0; block->solid && i < block->model.box_count; i++)
        if (boxes_overlap(body, block_obstacle(block, i))) return true;
    return false;
}
