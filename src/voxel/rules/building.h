// building.h: what digging, placing or using a block would change. The simulation and the client's prediction
// both ask here. A plan is empty when the rules forbid it.
#pragma once
#include "voxel/motion/movement.h"
#include "voxel/rules/edit_plan.h"

#define PLAYER_REACH 5.0F

typedef struct {
    Position position;
    float yaw;
    bool creative;
} Builder;

typedef struct {
    BlockPos block;
    Face face;
    Vec3 point; // From the block's corner.
} Click;

EditPlan plan_dig(const Terrain *terrain, const Builder *builder, BlockPos at);
EditPlan plan_place(const Terrain *terrain, const Builder *builder, Click click, StateId state);
EditPlan plan_toggle(const Terrain *terrain, const Builder *builder, BlockPos at); // Opens or shuts it.
StateId block_toggled(const BlockState *block); // Whose type must have `toggles`.
