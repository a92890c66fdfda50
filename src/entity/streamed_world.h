// streamed_world.h: what is present in one world: the puppets of the cells in range, and global ones, the
// players', which do not depend on a cell. A puppet is an entity's body; it is never saved.
// Belongs to the simulation's thread.
#pragma once
#include "entity/entities.h"
#include "entity/notes.h"
#include "stream/world.h"

// Of an item that was shot.
typedef struct {
    enum { FLIGHT_NONE, FLIGHT_FLYING, FLIGHT_STUCK } stage;
    float damage;
    uint32_t shooter; // A puppet, or 0.
    Vec3 heading;
    BlockPos stuck_in;
} Flight;

typedef struct {
    uint32_t id;
    uint32_t revision; // Goes up whenever clients need to hear of it again.
    char *ref;
    Body body;
    BodySize size;
    bool global; // Its player moves it, and it stays until it is removed.
    bool still;  // A placeholder stays just where it was, and so do doors and what lives in a block.
    Flight flight;
    Posture posture;
    float head_yaw, head_pitch; // Where it looks, in degrees; the yaw is from its entity's.
    uint32_t parent;            // The puppet that carries it, or 0.
    BlockPos touched;           // The block that its feet were in, when scripts last heard.
    bool has_touched;
    struct Motion *motion; // Belongs to sim/bodies/. One allocation, which goes with the puppet.
} Puppet;

typedef struct StreamedWorld {
    World *world;
    EntityManager *entities;
    Notes *notes;
    Map puppets; // By id.
    uint32_t last_id;
    uint32_t edits; // Goes up when blocks change, which wakes the bodies that are at rest.
} StreamedWorld;

StreamedWorld *streamed_world_create(const WorldDesc *desc, EntityManager *entities, Notes *notes,
                                     Error *err); // Sets the hooks itself.
void streamed_world_destroy(StreamedWorld *streamed);

static inline size_t streamed_world_count(const StreamedWorld *streamed) {
    return streamed->puppets.entries.count;
}
static inline Puppet *streamed_world_at(const StreamedWorld *streamed, size_t index) {
    return streamed->puppets.entries.items[index].pointer;
}
Puppet *streamed_world_find(const StreamedWorld *streamed, uint32_t id); // Borrowed until it is removed.

Puppet *streamed_world_add(StreamedWorld *streamed, Entity *entity, BodySize size);
void streamed_world_remove(StreamedWorld *streamed, Puppet *puppet);
void streamed_world_moved(StreamedWorld *streamed, Puppet *puppet); // Tells its entity where its body is now.
void streamed_world_refresh(StreamedWorld *streamed, Puppet *puppet); // After its entity's looks changed.
