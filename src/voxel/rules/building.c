#include "voxel/rules/building.h"

#include <math.h>

#include "voxel/rules/fluid.h"

static bool can_edit(const Terrain *terrain, const Builder *builder, BlockPos at) {
    static const float SLACK = 3; // For the eye's height, the block's own size, and a tick of motion.
    Vec3 to_block = position_delta(builder->position, position_at(at, glms_vec3_broadcast(0.5F)));
    return glms_vec3_norm(to_block) <= PLAYER_REACH + SLACK && terrain_can_change(terrain, at) &&
           terrain_has_surroundings(terrain, column_of(at));
}

EditPlan plan_dig(const Terrain *terrain, const Builder *builder, BlockPos at) {
    EditPlan plan = {0};
    const BlockState *block = terrain_state(terrain, at);
    if (can_edit(terrain, builder, at) && block->pickable && (block->hardness >= 0 || builder->creative))
        plan_break(&plan, terrain, at);
    return plan;
}

static StateId toggled(const BlockState *block, const BlockState *leader) {
    const Definition *definition = &leader->type->definition;
    const Property *property = definition_property(definition, leader->type->toggles);
    uint32_t i = 0;
    while (!text_equal(property->values[i], block_value(leader, property->name))) i++;
    return state_set(definition, block->id, property->name, property->values[(i + 1) % property->count]);
}

StateId block_toggled(const BlockState *block) { return toggled(block, block); }

EditPlan plan_toggle(const Terrain *terrain, const Builder *builder, BlockPos at) {
    EditPlan plan = {0};
    const BlockState *block = terrain_state(terrain, at);
    if (!can_edit(terrain, builder, at) || !block->type || !block->type->toggles) return plan;
    plan_change(&plan, terrain, (BlockEdit){at, block_toggled(block)});
    BlockPos other = block_beside(at, block->pair_side);
    const BlockState *half = plan_block(&plan, terrain, other);
    if (block->pair && half->type == block->type)
        plan_change(&plan, terrain, (BlockEdit){other, toggled(half, block)});
    return plan;
}

// A block on its way in.
typedef struct {
    const Terrain *terrain;
    const BlockType *type;
    Click click; // With `block` as the place that it goes to.
    Face ahead;
} Placing;

// Beside another of its kind it makes a double door. Otherwise the hinge is on the side that was clicked.
static const char *hinge_side(const Placing *placing) {
    Face left = face_left_of(placing->ahead);
    for (int i = 0; i < 2; i++) {
        const BlockState *beside = terrain_state(
            placing->terrain, block_beside(placing->click.block, i ? face_opposite(left) : left));
        if (beside->type == placing->type) return i ? "left" : "right";
    }
    float leftward = (placing->click.point.raw[face_axis(left)] - 0.5F) * (float)face_sign(left);
    return leftward >= 0 ? "left" : "right";
}

static const char *placement_value(const Placing *placing, PlacementRule rule) {
    static const char *const AXES[] = {"x", "y", "z"};
    Face face = placing->click.face;
    bool level = face_axis(face) != 1;
    switch (rule) {
    case PLACE_BY_AXIS: return AXES[face_axis(face)];
    case PLACE_BY_FACE: return FACE_NAMES[face];
    case PLACE_BY_LOOK: return FACE_NAMES[placing->ahead];
    case PLACE_BY_BACK: return FACE_NAMES[face_opposite(placing->ahead)];
    case PLACE_BY_WALL: return FACE_NAMES[level ? face : face_opposite(placing->ahead)];
    case PLACE_BY_HALF:
        return face == FACE_DOWN || (level && placing->click.point.y > 0.5F) ? "top" : "bottom";
    case PLACE_BY_HINGE: return hinge_side(placing);
    default: return "true";
    }
}

static StateId oriented(const Placing *placing, StateId state) {
    const BlockType *type = placing->type;
    for (size_t i = 0; i < type->placement_count; i++)
        state = state_set(&type->definition, state, type->placements[i].property,
                          placement_value(placing, type->placements[i].rule));
    return state;
}

// As the click asks; failing support there, as if the floor or another wall had been clicked.
static StateId supported(Placing placing, StateId state) {
    const Face tries[] = {placing.click.face, FACE_UP, FACE_NORTH, FACE_EAST, FACE_SOUTH, FACE_WEST};
    for (size_t i = 0; i < COUNT_OF(tries); i++) {
        placing.click.face = tries[i];
        const BlockState *block = &placing.terrain->content->blocks[oriented(&placing, state)];
        if (block->support == FACE_NONE ||
            block_supports(terrain_state(placing.terrain, block_beside(placing.click.block, block->support)),
                           block))
            return block->id;
    }
    return STATE_NONE;
}

// The state that a block becomes by taking in what is placed: a second slab, or water. Or STATE_NONE.
static StateId merged(const Content *content, const BlockState *there, const BlockState *held) {
    if (there->type == held->type && there->doubled) {
        const BlockState *doubled = &content->blocks[there->doubled];
        return doubled->wet ? doubled->id : state_set(&there->type->definition, doubled->id, "wet", "false");
    }
    return held->id == content->water && !there->fluid && !there->replaceable ? there->wet : STATE_NONE;
}

static bool is_inner_face(const BlockState *block, Face face) {
    int axis = face_axis(face);
    return face_sign(face) > 0 ? block->model.bounds.max.raw[axis] < 1
                               : block->model.bounds.min.raw[axis] > 0;
}

static BlockPos place_for(const Terrain *terrain, const Builder *builder, Click click,
                          const BlockState *held) {
    const BlockState *clicked = terrain_state(terrain, click.block);
    bool merges =
        merged(terrain->content, clicked, held) && (held->liquid || is_inner_face(clicked, click.face));
    BlockPos at = merges || clicked->replaceable ? click.block : block_beside(click.block, click.face);
    while (held->floats && terrain_state(terrain, at)->source && can_edit(terrain, builder, at)) at.y++;
    return at;
}

static bool add_block(EditPlan *plan, const Terrain *terrain, const Builder *builder, BlockEdit edit) {
    const Content *content = terrain->content;
    edit.state = block_soaked(content, &content->blocks[edit.state], terrain_state(terrain, edit.at));
    edit.state = plan_joined(plan, terrain, edit.at, edit.state);
    if (!can_edit(terrain, builder, edit.at) || edit.state == terrain_block(terrain, edit.at) ||
        body_overlaps_block(builder->position, PLAYER_SIZE, edit.at, &content->blocks[edit.state]))
        return false;
    plan_change(plan, terrain, edit);
    return true;
}

EditPlan plan_place(const Terrain *terrain, const Builder *builder, Click click, StateId state) {
    const BlockState *blocks = terrain->content->blocks, *held = &blocks[state];
    EditPlan plan = {0};
    if (!state || click.face >= FACE_COUNT) return plan;
    BlockPos at = place_for(terrain, builder, click, held);
    const BlockState *there = terrain_state(terrain, at);
    StateId placed = merged(terrain->content, there, held);
    if (!placed && there->replaceable) {
        Vec3 ahead = look_direction(builder->yaw, 0);
        int axis = fabsf(ahead.x) > fabsf(ahead.z) ? 0 : 2;
        Face face = block_equal(at, click.block) ? FACE_UP : click.face;
        placed = supported(
            (Placing){terrain, held->type, {at, face, click.point}, face_of(axis, ahead.raw[axis] > 0)},
            held->id);
    }
    if (!placed || !add_block(&plan, terrain, builder, (BlockEdit){at, placed})) return (EditPlan){0};
    if (!blocks[placed].pair || !there->replaceable) return plan;
    BlockEdit half = {block_beside(at, blocks[placed].pair_side), blocks[placed].pair};
    bool has_room = terrain_state(terrain, half.at)->replaceable && add_block(&plan, terrain, builder, half);
    return has_room ? plan : (EditPlan){0};
}
