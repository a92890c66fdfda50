// maze.h: which squares of a grid hold rooms, and which of those are joined. It knows nothing of blocks.
//
// A maze is a chain of wings, each wholly north of the one before, and the only way into a wing is one join.
// So whatever lies in a wing can be reached before the next one's gate, and no gate can be walked round.
#pragma once
#include <stdbool.h>
#include <stdint.h>

enum { MAZE_MAX_WINGS = 8, WING_MAX_ROOMS = 30, MAZE_MAX_DROP = 3 };
enum { MAZE_MAX_ROOMS = MAZE_MAX_WINGS * (WING_MAX_ROOMS + 2) };

typedef enum { ROOM_FIRST, ROOM_ORDINARY, ROOM_LAST } RoomRole;

typedef struct {
    int count[2];  // Of ordinary rooms: the least and the most.
    bool has_last; // A dead end, as far from the way in as can be.
} WingDesc;

typedef struct {
    WingDesc wings[MAZE_MAX_WINGS];
    int wing_count;
    int depth;   // The furthest that a floor may be below the first.
    float loops; // The chance that two neighbouring rooms of a wing get a join that they do not need.
} MazeDesc;

typedef struct {
    int x, z, floor; // The first room is at 0, 0 and 0.
    int wing, steps; // From the first room.
    int heading;     // Quarter turns clockwise from north, of one who walks into it from there.
    RoomRole role;
} MazeRoom;

typedef struct {
    int from, to; // `to` is no higher, and at most MAZE_MAX_DROP lower.
    int heading;
} MazeJoin;

typedef struct {
    MazeRoom rooms[MAZE_MAX_ROOMS];
    MazeJoin joins[2 * MAZE_MAX_ROOMS];
    int room_count, join_count;
} Maze;

static inline int heading_x(int heading) { return (heading == 1) - (heading == 3); }
static inline int heading_z(int heading) { return (heading == 2) - (heading == 0); }

void maze_grow(Maze *maze, const MazeDesc *desc, uint64_t seed);
