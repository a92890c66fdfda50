// targets.h: what an object path names, for the console and for scripts, and where notes about it are kept.
#pragma once
#include "entity/streamed_world.h"
#include "protocol/path.h"
#include "sim/events.h"

typedef struct {
    StreamedWorld *place;
    BlockPos block;
    Position position;
    Entity *entity; // NULL for coordinates.
} Target;

// What a path's missing world, `~` and `player` mean.
typedef struct {
    StreamedWorld *place;
    Position position;
    const char *player; // A RefID.
} Viewpoint;

// READ_ABSENT, with an error too, for a RefID that no entity has.
ReadResult target_find(Sim *sim, const Viewpoint *from, const char *path, Target *out, Error *err);
char *target_path(const Target *target); // Free the result.
// Adds fields to an object.
void target_describe_entity(const Sim *sim, const Target *target, JsonWriter *out);

static inline Location target_location(const Target *target) {
    return (Location){target->place->world->id, target->position, 0};
}

// What a note is about.
typedef struct {
    BookId book;
    char subject[PATH_PART_BYTES];
} Topic;

Topic topic_of_block(const StreamedWorld *place, BlockPos at);
Topic topic_of_entity(const Entity *entity);
bool topic_read_block(const char *subject, BlockPos *at); // False unless that subject is a block.
