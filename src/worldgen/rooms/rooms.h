// rooms.h: the generator of dungeons and cellars: structures set in solid rock on the squares of a maze, and
// joined by passages that are built of slices. The whole world is one site.
#pragma once
#include "worldgen/rooms/maze.h"
#include "worldgen/structures/structures.h"

enum { ROOMS_MAX_CHOICES = 64 };

// Structures to choose among, by their full ids.
typedef struct {
    const char **ids;
    size_t count;
} RoomChoice;

typedef struct {
    RoomChoice by_role[ROOM_LAST + 1], gate;
} Wing;

// A room, or a slice of a passage.
typedef struct {
    const Structure *structure;
    BlockPos origin;
    int turns, part;
} Fitting;

typedef struct {
    Generator generator;
    StateId rock;
    int spacing;
    RoomChoice passages, arches, stairs;
    Wing wings[MAZE_MAX_WINGS];
    MazeDesc shape;

    // The rest is made by rooms_build.
    Maze maze;
    const Definition *entrance; // Names the site. NULL if any structure is missing, as when its mod is.
    Fitting *fittings; // The maze's rooms in order, and then the slices, which are painted over them.
    size_t fitting_count;
} Rooms;

extern const GeneratorType ROOMS_GENERATOR;

// settings.c
extern const Field ROOMS_FIELDS[];
void rooms_read(Generator *generator, Json settings, Problems *problems);
void rooms_record(Generator *generator, JsonWriter *out);

// build.c
void rooms_build(Generator *generator, Problems *problems);
