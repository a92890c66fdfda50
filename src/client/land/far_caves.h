// far_caves.h: which chunks need no mesh yet. Most of a cell's quads are in its caves, and much of a cell is
// beyond the fog, so a chunk that no daylight touches is baked only once the player comes near.
#pragma once
#include "voxel/terrain.h"

typedef uint64_t SectionSet;

// Zero leaves nothing out.
typedef struct {
    Position middle;
    float reach;
} FarCaves;

// True if the middle moved, which it does in steps, so that pottering about bakes nothing.
bool far_caves_follow(FarCaves *caves, Position player, int cell_radius);
bool far_caves_include(const FarCaves *caves, ColumnPos at);
// Those with no sky light in them or above them. For any thread.
SectionSet column_caves(const Column *column);
