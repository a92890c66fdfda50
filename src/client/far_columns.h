// far_columns.h: which columns need no mesh yet. Half of the cells in range lie beyond where blocks are
// drawn, so a column is baked only once the player comes near.
#pragma once
#include "voxel/terrain.h"

// Zero leaves nothing out.
typedef struct {
    Position middle;
    float reach;
} FarColumns;

// True if the middle moved, which it does in steps, so that pottering about bakes nothing.
bool far_columns_follow(FarColumns *far, Position player, int cell_radius);
bool far_columns_include(const FarColumns *far, ColumnPos at);
