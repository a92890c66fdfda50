// rooms.h: the open spaces of a chunk and where each meets its six sides, for deciding what can be seen
// through it. Any thread.
#pragma once
#include "voxel/column.h"

enum { MOST_ROOMS = 4 }; // Any more count as part of the last.

// Where a room touches a side: a bit for each row of it that it touches, along each of the other two axes in
// turn, counted on from the side's own. Zero where it does not.
typedef struct {
    uint16_t spans[2];
} Opening;

typedef struct {
    Opening openings[MOST_ROOMS][FACE_COUNT];
    uint8_t count;
    bool known;   // Zero is a chunk that hides nothing.
    bool has_lid; // Some water too deep to see into counts as a wall, which is true only from far off.
} Rooms;

Rooms rooms_of(const Content *content, const Column *column, int section);
