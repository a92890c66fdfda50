#include "voxel/rules/edit_plan.h"

#include "voxel/rules/fluid.h"

Face face_named(const char *name) {
    Face face = 0;
    while (face < FACE_COUNT && !text_equal(FACE_NAMES[face], name)) face++;
    return face;
}

Face face_left_of(Face ahead) {
    return face_axis(ahead) == 2 ? face_of(0, face_sign(ahead) > 0) : face_of(2, face_sign(ahead) < 0);
}

static size_t index_in(const EditPlan *plan, BlockPos at) {
    size_t i = 0;
    while (i < plan->count && !block_equal(plan->edits[i].at, at)) i++;
    return i;
}

const BlockState *plan_block(const EditPlan *plan, const Terrain *terrain, BlockPos at) {
    size_t i = index_in(plan, at);
    return i < plan->count ? &terrain->content->blocks[plan->edits[i].state] : terrain_state(terrain, at);
}

bool block_supports(const BlockState *holder, const BlockState *block) {
    if (block->stacks && holder->type == block->type) return true;
    if (block->floats && holder->source) return true;
    if (block->rests_on) return block_has_tag(holder, block->rests_on);
    return holder->solid && holder->model.firm_sides & face_bit(face_opposite(block->support));
}

// Whether the block relies on this neighbour, which is on that side of it.
static bool leans_on(const BlockState *block, const BlockState *holder, Face side) {
    if (block->pair && block->pair_side == side)
        return holder->type == block->type && holder->pair && holder->pair_side == face_opposite(side);
    return block->support == side && block_supports(holder, block);
}

bool block_connects_to(const BlockState *block, const BlockState *beside, Face side) {
    FaceSet facing = face_bit(face_opposite(side));
    if (block_has_tag(beside, block->type->connects)) return beside->links & facing;
    return beside->type && beside->solid && !beside->usable && !beside->climbable &&
           beside->model.closed_sides & facing;
}

// The way that stairs beside these face, if they are the same way up. Otherwise FACE_NONE.
static Face stairs_facing(const BlockState *block, const BlockState *beside) {
    if (!block_has_tag(beside, block->type->corners) ||
        !text_equal(block_value(block, "half"), block_value(beside, "half")))
        return FACE_NONE;
    Face facing = face_named(block_value(beside, "facing"));
    return face_axis(facing) == 1 ? FACE_NONE : facing;
}

// Stairs bend to meet others that cross behind or before them, unless that would break a straight flight.
static const char *corner_shape(const EditPlan *plan, const Terrain *terrain, BlockPos at,
                                const BlockState *block) {
    Face facing = face_named(block_value(block, "facing")), around[FACE_COUNT];
    if (facing == FACE_NONE || face_axis(facing) == 1) return "straight";
    for (Face side = 0; side < FACE_COUNT; side++)
        around[side] = stairs_facing(block, plan_block(plan, terrain, block_beside(at, side)));
    Face left = face_left_of(facing), right = face_opposite(left);
    if (around[facing] == left && around[right] != facing) return "outer_left";
    if (around[facing] == right && around[left] != facing) return "outer_right";
    if (around[face_opposite(facing)] == left && around[left] != facing) return "inner_left";
    if (around[face_opposite(facing)] == right && around[right] != facing) return "inner_right";
    return "straight";
}

StateId plan_joined(const EditPlan *plan, const Terrain *terrain, BlockPos at, StateId state) {
    const BlockState *block = &terrain->content->blocks[state];
    if (!block->type || (!block->type->connects && !block->type->corners)) return state;
    const Definition *definition = &block->type->definition;
    state = block->id;
    for (Face side = 0; block->type->connects && side < FACE_COUNT; side++)
        if (face_axis(side) != 1 &&
            block_connects_to(block, plan_block(plan, terrain, block_beside(at, side)), side))
            state = state_set(definition, state, FACE_NAMES[side], "true");
    if (block->type->corners && text_equal(block_value(block, "shape"), "straight"))
        state = state_set(definition, state, "shape", corner_shape(plan, terrain, at, block));
    return state;
}

void plan_reaction(EditPlan *plan, const Terrain *terrain, BlockPos changed, const BlockState *old,
                   Face side) {
    BlockPos at = block_beside(changed, side);
    const BlockState *block = plan_block(plan, terrain, at), *now = plan_block(plan, terrain, changed);
    Face back = face_opposite(side);
    if (!block->type) return;
    if (leans_on(block, old, back) && !leans_on(block, now, back)) {
        plan_break(plan, terrain, at);
        return;
    }
    if (face_axis(side) == 1) return;
    const BlockType *type = block->type;
    StateId state = block->id;
    if (type->connects)
        state = state_set(&type->definition, state, FACE_NAMES[back],
                          block_connects_to(block, now, back) ? "true" : "false");
    if (type->corners && stairs_facing(block, old) != stairs_facing(block, now))
        state = state_set(&type->definition, state, "shape", corner_shape(plan, terrain, at, block));
    if (state != block->id) plan_change(plan, terrain, (BlockEdit){at, state});
}

static void add(EditPlan *plan, const Terrain *terrain, BlockEdit edit, bool broken) {
    const BlockState *old = plan_block(plan, terrain, edit.at);
    size_t i = index_in(plan, edit.at);
    // A block that changes again passes nothing on unless it breaks, so no mod's rules can go round for ever.
    bool is_new = i == plan->count;
    if (i == PLAN_MAX_EDITS) return;
    plan->broken[i] = broken || (!is_new && plan->broken[i]);
    plan->edits[i] = edit;
    plan->count += is_new;
    for (Face side = 0; (is_new || broken) && side < FACE_COUNT; side++)
        plan_reaction(plan, terrain, edit.at, old, side);
}

void plan_change(EditPlan *plan, const Terrain *terrain, BlockEdit edit) { add(plan, terrain, edit, false); }

void plan_break(EditPlan *plan, const Terrain *terrain, BlockPos at) {
    size_t i = index_in(plan, at);
    if (i < plan->count && plan->broken[i]) return;
    add(plan, terrain, (BlockEdit){at, block_remains(terrain->content, plan_block(plan, terrain, at))}, true);
}
