#include "voxel/rules/fluid.h"

static const Face SIDES[] = {FACE_WEST, FACE_EAST, FACE_NORTH, FACE_SOUTH};

static bool is_open(const BlockState *block, Face side) {
    return !block->solid || !(block->model.closed_sides & face_bit(side));
}

// Whether a liquid could pass between a block and the one on that side of it.
static bool are_open(const BlockState *block, const BlockState *beside, Face side) {
    return is_open(block, side) && is_open(beside, face_opposite(side));
}

static bool gives_way(const BlockState *block) { return block->washes_away && !block->source; }

float fluid_depth(const Terrain *terrain, BlockPos at) {
    const BlockState *block = terrain_state(terrain, at);
    if (!block->fluid) return 0;
    if (block->fluid_level == FLUID_FULL || terrain_state(terrain, block_beside(at, FACE_UP))->fluid)
        return 1;
    return (float)block->fluid_level / FLUID_FULL;
}

Vec3 fluid_current(const Terrain *terrain, BlockPos at) {
    const BlockState *block = terrain_state(terrain, at);
    Vec3 way = glms_vec3_zero();
    if (!block->fluid || block->source) return way;
    if (block->fluid_level == FLUID_FULL) way.y = -FLUID_FULL;
    for (size_t i = 0; i < COUNT_OF(SIDES); i++) {
        const BlockState *beside = terrain_state(terrain, block_beside(at, SIDES[i]));
        if (beside->fluid == block->fluid)
            way.raw[face_axis(SIDES[i])] +=
                (float)(face_sign(SIDES[i]) * (block->fluid_level - beside->fluid_level));
    }
    return glms_vec3_normalize(way);
}

// A flow that can fall does not spread, and nor does one that has reached a pool.
static bool spreads_sideways(const Terrain *terrain, BlockPos at, const BlockState *block) {
    if (block->source) return true;
    const BlockState *below = terrain_state(terrain, block_beside(at, FACE_DOWN));
    return !gives_way(below) && !(below->fluid && is_open(below, FACE_UP));
}

typedef struct {
    StateId fluid;
    int level, sources;
} Inflow;

// Of two liquids, the one that the block has already keeps it, and otherwise the first found.
static Inflow find_inflow(const Terrain *terrain, BlockPos at, const BlockState *block) {
    const BlockState *above = terrain_state(terrain, block_beside(at, FACE_UP));
    Inflow inflow = {.fluid = block->fluid};
    if (above->fluid && are_open(block, above, FACE_UP) && (!inflow.fluid || inflow.fluid == above->fluid))
        inflow = (Inflow){above->fluid, FLUID_FULL, 0};
    for (size_t i = 0; i < COUNT_OF(SIDES); i++) {
        BlockPos from = block_beside(at, SIDES[i]);
        const BlockState *beside = terrain_state(terrain, from);
        if (!beside->fluid || (inflow.fluid && beside->fluid != inflow.fluid) ||
            !are_open(block, beside, SIDES[i]))
            continue;
        int level = beside->fluid_level - terrain->content->blocks[beside->fluid].type->flow.drop;
        inflow.sources += beside->source;
        if (level > inflow.level && spreads_sideways(terrain, from, beside)) {
            inflow.fluid = beside->fluid;
            inflow.level = level;
        }
    }
    return inflow;
}

static bool renews(const Terrain *terrain, BlockPos at, Inflow inflow) {
    if (inflow.sources < 2 || !inflow.fluid || !terrain->content->blocks[inflow.fluid].type->flow.renews)
        return false;
    const BlockState *below = terrain_state(terrain, block_beside(at, FACE_DOWN));
    return below->solid || (below->source && below->fluid == inflow.fluid);
}

static Meeting meeting_of(const Content *content, StateId fluid, StateId other) {
    const Flow *flow = fluid && other ? &content->blocks[fluid].type->flow : NULL;
    for (size_t i = 0; flow && i < flow->meeting_count; i++)
        if (content->blocks[flow->meetings[i].other].fluid == other) return flow->meetings[i];
    return (Meeting){0};
}

// What another liquid turns this one into, or STATE_NONE.
static StateId quenched(const Terrain *terrain, BlockPos at, const BlockState *block) {
    for (Face side = 0; side < FACE_COUNT; side++) {
        if (side == FACE_DOWN) continue;
        const BlockState *beside = terrain_state(terrain, block_beside(at, side));
        if (beside->fluid == block->fluid || !are_open(block, beside, side)) continue;
        Meeting own = meeting_of(terrain->content, block->fluid, beside->fluid);
        StateId result = block->source ? own.still : own.flowing;
        if (!result && side == FACE_UP)
            result = meeting_of(terrain->content, beside->fluid, block->fluid).beneath;
        if (result) return result;
    }
    return STATE_NONE;
}

StateId fluid_next(const Terrain *terrain, BlockPos at) {
    const Content *content = terrain->content;
    StateId state = terrain_block(terrain, at);
    const BlockState *block = &content->blocks[state];
    StateId result = block->liquid ? quenched(terrain, at, block) : STATE_NONE;
    if (result) return result;
    if (block->source || (!block->washes_away && !block->wet)) return state;
    Inflow inflow = find_inflow(terrain, at, block);
    bool fills = renews(terrain, at, inflow);
    if (block->wet && inflow.fluid && inflow.fluid == content->water) {
        const BlockState *above = terrain_state(terrain, block_beside(at, FACE_UP));
        if (fills || (inflow.level == FLUID_FULL && above->source)) return block->wet;
    }
    if (!block->washes_away) return state;
    if (fills) return inflow.fluid;
    if (inflow.level) return liquid_at_level(&content->blocks[inflow.fluid], inflow.level);
    return block->liquid ? content->air : state;
}
