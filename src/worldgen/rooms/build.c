// Turns a maze into rooms and slices of passage, each a structure with a place and a turn.
#include <assert.h>

#include "worldgen/rooms/rooms.h"

enum { ROOM_UNDER_FLOORS = 8 }; // For pits, above the bottom of the world.

typedef struct {
    Rooms *rooms;
    Map structures; // By id.
    ARRAY(Fitting) fittings;
    bool incomplete;
} Builder;

static const Document *find_file(const Generator *generator, const char *id) {
    return registry_find(&generator->content->registries[KIND_STRUCTURE], generator->mod, id, &(Error){0});
}

static const Structure *find(Builder *builder, const char *id) {
    Generator *generator = &builder->rooms->generator;
    MapEntry *entry = map_insert(&builder->structures, TEXT_KEY(id));
    if (entry->pointer) return entry->pointer;
    const Document *file = find_file(generator, id);
    Problems reported_on_loading = {0};
    entry->pointer = arena_push(&generator->arena, 1, sizeof(Structure));
    builder->incomplete |= !file || !structure_read(entry->pointer, generator->content, file->definition.mod,
                                                    file->json, &generator->arena, &reported_on_loading);
    problems_deinit(&reported_on_loading);
    return entry->pointer;
}

// Deals a wing's rooms as from a shuffled pack, so that none comes twice before all have come.
static const char *deal(RoomChoice choice, uint64_t seed, size_t turn) {
    size_t order[ROOMS_MAX_CHOICES] = {0};
    Random random = {hash_point(seed, (int64_t)(turn / choice.count), 0)};
    for (size_t i = 0; i < choice.count; i++) {
        size_t other = random_next(&random) % (i + 1);
        order[i] = order[other];
        order[other] = i;
    }
    return choice.ids[order[turn % choice.count]];
}

static void add_rooms(Builder *builder) {
    Rooms *rooms = builder->rooms;
    size_t dealt = 0;
    for (int i = 0; i < rooms->maze.room_count; i++) {
        const MazeRoom *room = &rooms->maze.rooms[i];
        if (room->role == ROOM_FIRST) dealt = 0;
        const char *id = deal(rooms->wings[room->wing].by_role[room->role],
                              hash_point(rooms->generator.seed, room->wing, room->role),
                              room->role == ROOM_ORDINARY ? dealt++ : 0);
        if (!i) rooms->entrance = (const Definition *)find_file(&rooms->generator, id);
        BlockPos origin = {(int64_t)room->x * rooms->spacing, room->floor, (int64_t)room->z * rooms->spacing};
        array_push(&builder->fittings, (Fitting){find(builder, id), origin, room->heading, i});
    }
}

// How far it is from a room's middle to its wall, going that way.
static int wall_distance(const Fitting *room, int heading) {
    int own = (heading - room->turns) & 3, size = room->structure->size[own % 2 ? 0 : 2];
    return own == 0 || own == 3 ? size / 2 : (size - 1) / 2;
}

static void add_passage(Builder *builder, MazeJoin join) {
    const Rooms *rooms = builder->rooms;
    assert(builder->fittings.items); // The rooms come first.
    Fitting from = builder->fittings.items[join.from], to = builder->fittings.items[join.to];
    int wing = rooms->maze.rooms[join.to].wing, drop = (int)(from.origin.y - to.origin.y);
    int start = wall_distance(&from, join.heading);
    int end = rooms->spacing - wall_distance(&to, join.heading + 2);
    int first_stair = (start + end - drop + 1) / 2;
    bool is_gated = wing != rooms->maze.rooms[join.from].wing && rooms->wings[wing].gate.count;
    for (int step = start; step <= end; step++) {
        BlockPos at = {from.origin.x + (int64_t)heading_x(join.heading) * step,
                       from.origin.y - CLAMP(step - first_stair + 1, 0, drop),
                       from.origin.z + (int64_t)heading_z(join.heading) * step};
        RoomChoice choice = rooms->passages;
        if (is_gated && step == start + 1) choice = rooms->wings[wing].gate;
        else if (step >= first_stair && step < first_stair + drop) choice = rooms->stairs;
        else if ((step == start || step == end) && rooms->arches.count) choice = rooms->arches;
        const char *id = choice.ids[hash_point(rooms->generator.seed, at.x, at.z) % choice.count];
        array_push(&builder->fittings, (Fitting){find(builder, id), at, join.heading, join.to});
    }
}

void rooms_build(Generator *generator, Problems *problems) {
    (void)problems;
    Rooms *rooms = (Rooms *)generator;
    Builder builder = {.rooms = rooms};
    rooms->shape.depth = rooms->stairs.count ? MAX(0, -generator->shape.bottom - ROOM_UNDER_FLOORS) : 0;
    maze_grow(&rooms->maze, &rooms->shape, generator->seed);
    add_rooms(&builder);
    for (int i = 0; i < rooms->maze.join_count; i++) add_passage(&builder, rooms->maze.joins[i]);
    if (builder.incomplete) rooms->entrance = NULL;
    else rooms->fitting_count = builder.fittings.count;
    rooms->fittings =
        arena_copy(&generator->arena, builder.fittings.items, builder.fittings.count * sizeof(Fitting));
    array_deinit(&builder.fittings);
    map_deinit(&builder.structures);
}
