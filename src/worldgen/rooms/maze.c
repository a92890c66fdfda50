#include "worldgen/rooms/maze.h"

#include <limits.h>

#include "core/hash.h"
#include "core/memory.h"

enum { NORTH = 0, HEADINGS = 4, NO_ROOM = -1 };
enum { GENTLE_PULL = 8, FURTHEST_PULL = 100 }; // See choose_side. The second outweighs any roll.

typedef struct {
    Maze *maze;
    const MazeDesc *desc;
    Random random;
    int first; // Of the wing that is growing.
} Growth;

typedef struct {
    int room, heading;
} Side;

static int room_beside(const Maze *maze, Side side) {
    const MazeRoom *room = &maze->rooms[side.room];
    for (int i = 0; i < maze->room_count; i++)
        if (maze->rooms[i].x == room->x + heading_x(side.heading) &&
            maze->rooms[i].z == room->z + heading_z(side.heading))
            return i;
    return NO_ROOM;
}

static void add_room(Growth *growth, Side side, int wing, RoomRole role) {
    Maze *maze = growth->maze;
    const MazeRoom *from = &maze->rooms[side.room];
    int drop = random_between(&growth->random, 0, MAZE_MAX_DROP);
    maze->rooms[maze->room_count] = (MazeRoom){.x = from->x + heading_x(side.heading),
                                               .z = from->z + heading_z(side.heading),
                                               .floor = MAX(from->floor - drop, -growth->desc->depth),
                                               .wing = wing,
                                               .steps = from->steps + 1,
                                               .heading = side.heading,
                                               .role = role};
    maze->joins[maze->join_count++] = (MazeJoin){side.room, maze->room_count++, side.heading};
}

// A free side of the growing wing, leading no further north than `north`. Each step from the way in counts
// for `pull` against a roll of up to 99. The west of the westmost room is always such a side.
static Side choose_side(Growth *growth, int north, int pull) {
    const Maze *maze = growth->maze;
    Side best = {0};
    int best_score = INT_MIN;
    for (int room = growth->first; room < maze->room_count; room++)
        for (int heading = 0; heading < HEADINGS; heading++) {
            int z = maze->rooms[room].z + heading_z(heading);
            int score = maze->rooms[room].steps * pull + random_between(&growth->random, 0, 99);
            if (z < north || z > maze->rooms[growth->first].z || score <= best_score ||
                room_beside(maze, (Side){room, heading}) != NO_ROOM)
                continue;
            best = (Side){room, heading};
            best_score = score;
        }
    return best;
}

static void add_loops(Growth *growth) {
    Maze *maze = growth->maze;
    for (int from = growth->first; from < maze->room_count; from++)
        for (int heading = 0; heading < HEADINGS; heading++) {
            int to = room_beside(maze, (Side){from, heading});
            if (to < growth->first) continue;
            const MazeRoom *a = &maze->rooms[from], *b = &maze->rooms[to];
            bool joined = b->heading == heading || a->heading == (heading + 2) % HEADINGS;
            bool downhill = a->floor > b->floor || (a->floor == b->floor && from < to);
            if (!joined && downhill && a->floor - b->floor <= MAZE_MAX_DROP &&
                random_unit(&growth->random) < growth->desc->loops)
                maze->joins[maze->join_count++] = (MazeJoin){from, to, heading};
        }
}

static int northmost(const Growth *growth) {
    int found = growth->first;
    for (int i = found; i < growth->maze->room_count; i++)
        if (growth->maze->rooms[i].z <= growth->maze->rooms[found].z) found = i;
    return found;
}

// Returns the room whose north side leads on.
static int grow_wing(Growth *growth, int wing) {
    const WingDesc *desc = &growth->desc->wings[wing];
    for (int left = random_between(&growth->random, desc->count[0], desc->count[1]); left > 0; left--)
        add_room(growth, choose_side(growth, INT_MIN, GENTLE_PULL), wing, ROOM_ORDINARY);
    add_loops(growth);
    int way_on = northmost(growth);
    bool is_final = wing + 1 == growth->desc->wing_count;
    if (desc->has_last)
        add_room(growth,
                 choose_side(growth, is_final ? INT_MIN : growth->maze->rooms[way_on].z, FURTHEST_PULL), wing,
                 ROOM_LAST);
    return way_on;
}

void maze_grow(Maze *maze, const MazeDesc *desc, uint64_t seed) {
    *maze = (Maze){.room_count = 1};
    Growth growth = {maze, desc, {seed}, 0};
    int way_on = grow_wing(&growth, 0);
    for (int wing = 1; wing < desc->wing_count; wing++) {
        growth.first = maze->room_count;
        add_room(&growth, (Side){way_on, NORTH}, wing, ROOM_FIRST);
        way_on = grow_wing(&growth, wing);
    }
}
