// edit_plan.h: a change to a block with all that follows from it at once: fences and stairs beside it join up
// or part, and what it held breaks. Planning changes nothing, so the client can predict with it.
#pragma once
#include "voxel/terrain.h"

enum { PLAN_MAX_EDITS = 128 }; // What would follow after so many does not.

typedef struct {
    BlockPos at;
    StateId state;
} BlockEdit;

// Zero is empty. No place is listed twice.
typedef struct {
    BlockEdit edits[PLAN_MAX_EDITS]; // In order, the cause first.
    bool broken[PLAN_MAX_EDITS];     // The block that was there is broken, and may drop something.
    size_t count;
} EditPlan;

const BlockState *plan_block(const EditPlan *plan, const Terrain *terrain, BlockPos at); // As it would be.

void plan_change(EditPlan *plan, const Terrain *terrain, BlockEdit edit);
void plan_break(EditPlan *plan, const Terrain *terrain, BlockPos at);
// What follows on one side of a block that has already changed, and was `old`.
void plan_reaction(EditPlan *plan, const Terrain *terrain, BlockPos changed, const BlockState *old,
                   Face side);

// The state joined to the blocks round `at`. Joints and corners that it has already are kept.
StateId plan_joined(const EditPlan *plan, const Terrain *terrain, BlockPos at, StateId state);
bool block_connects_to(const BlockState *block, const BlockState *beside, Face side); // As a fence does.
bool block_supports(const BlockState *holder, const BlockState *block); // From the side where it needs that.

Face face_named(const char *name); // FACE_NONE if it is none.
Face face_left_of(Face ahead);     // For the four that are level.
