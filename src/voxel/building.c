#include "voxel/building.h"

#include <math.h>

static bool can_edit(const Terrain *terrain, const Builder *builder, BlockPos at) {
    static const float SLACK = 3; // For the eye's height, the block's own size, and a tick of motion.
    Vec3 to_block = position_delta(builder->position, position_at(at, glms_vec3_broadcast(0.5F)));
    return glms_vec3_norm(to_block) <= PLAYER_REACH + SLACK && shape_holds(terrain->shape, at.y) &&
           terrain_has_surroundings(terrain, column_of(at));
}

EditPlan plan_dig(const Terrain *terrain, const Builder *builder, BlockPos at) {
    EditPlan plan = {0};
    const BlockState *block = terrain_state(terrain, at);
    if (!can_edit(terrain, builder, at) || !block->pickable || (block->hardness < 0 && !builder->creative))
        return plan;
    plan.edits[plan.count++] = (BlockEdit){at, terrain->content->air};
    for (Face face = 0; face < FACE_COUNT; face++) {
        BlockPos beside = block_beside(at, face);
        Face support = terrain_state(terrain, beside)->support;
        if (support != FACE_NONE && block_equal(block_beside(beside, support), at))
            plan.edits[plan.count++] = (BlockEdit){beside, terrain->content->air};
    }
    return plan;
}

static const char *placement_value(PlacementRule rule, Face face, float yaw) {
    static const char *const AXES[] = {"x", "y", "z"};
    if (rule == PLACE_BY_AXIS) return AXES[face_axis(face)];
    if (rule == PLACE_BY_FACE) return FACE_NAMES[face];
    Vec3 ahead = look_direction(yaw, 0);
    int axis = fabsf(ahead.x) > fabsf(ahead.z) ? 0 : 2;
    return FACE_NAMES[face_of(axis, ahead.raw[axis] > 0)];
}

// A value that the property does not have leaves it as it was.
static StateId oriented(const BlockType *type, StateId state, Face face, float yaw) {
    for (size_t i = 0; i < type->placement_count; i++) {
        const Placement *placement = &type->placements[i];
        char *assignment =
            text_format("%s=%s", placement->property, placement_value(placement->rule, face, yaw));
        Error ignored;
        StateId turned = state_with(&type->definition, state, assignment, &ignored);
        if (turned) state = turned;
        free(assignment);
    }
    return state;
}

EditPlan plan_place(const Terrain *terrain, const Builder *builder, BlockPos clicked, Face face,
                    StateId state) {
    const BlockState *blocks = terrain->content->blocks;
    BlockPos at = clicked;
    if (terrain_state(terrain, clicked)->replaceable) face = FACE_UP;
    else at = block_beside(clicked, face);
    if (!state || !can_edit(terrain, builder, at) || !terrain_state(terrain, at)->replaceable)
        return (EditPlan){0};
    state = oriented(blocks[state].type, state, face, builder->yaw);
    if (blocks[state].support != FACE_NONE) {
        const BlockState *holder = terrain_state(terrain, block_beside(at, blocks[state].support));
        if (!holder->solid || !holder->model.is_cube) return (EditPlan){0};
    }
    if (state == terrain_block(terrain, at) ||
        body_overlaps_block(builder->position, PLAYER_SIZE, at, &blocks[state]))
        return (EditPlan){0};
    return (EditPlan){.edits = {{at, state}}, .count = 1};
}
