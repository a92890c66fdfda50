// building.h: what digging or placing would change. The simulation and the client's prediction both ask here.
#pragma once
#include "voxel/movement.h"

#define PLAYER_REACH 5.0F

typedef struct {
    BlockPos at;
    StateId state;
} BlockEdit;

// Empty when the rules forbid it.
typedef struct {
    BlockEdit edits[1 + FACE_COUNT]; // The block itself, then any that it was holding up.
    size_t count;
} EditPlan;

typedef struct {
    Position position;
    float yaw;
    bool creative;
} Builder;

EditPlan plan_dig(const Terrain *terrain, const Builder *builder, BlockPos at);
EditPlan plan_place(const Terrain *terrain, const Builder *builder, BlockPos clicked, Face face,
                    StateId state);
