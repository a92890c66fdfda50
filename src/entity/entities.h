// entities.h: the entity manager. An entity is a RefID, a type, a place and components; it has no body or
// looks of its own. It comes into memory when its cell loads or someone asks for it, and leaves once the save
// holds it and its cell is gone. So remember an entity by its RefID: a pointer lasts only for the tick.
// Belongs to the simulation's thread.
#pragma once
#include "content/translation.h"
#include "entity/record.h"
#include "save/save.h"

enum { REF_MAX_BYTES = 128 };
#define FIXED_REF_PREFIX "@" // Begins the RefID of an entity that lives in a block, and no other.

typedef struct {
    const char *ref;
    const EntityType *type;
    int64_t world;
    Position position;
    float yaw; // Which way it faces, in degrees. A player's is in their component.
    Components components;
    uint32_t puppet;  // Its body's id, or 0.
    uint64_t changed; // The save serial of its last change.
    bool fixed;       // It lives in the block at its position.
    bool destroyed;   // A tombstone, until the save has forgotten it too.
} Entity;

// A place in any world.
typedef struct {
    int64_t world;
    Position position;
    float yaw; // Which way one faces there.
} Location;

static inline Location entity_location(const Entity *entity) {
    return (Location){entity->world, entity->position, entity->yaw};
}

typedef struct {
    const Content *content;
    Save *save;
    Map resident;   // RefID to Entity.
    Map stack_data; // Its keys are what ItemStacks' data points to, until the next eviction after the last.
    DefaultsCache defaults;
    int64_t refs_made; // Kept in the save, so that no RefID is made twice.
} EntityManager;

void entities_deinit(EntityManager *entities);
static inline size_t entities_count(const EntityManager *entities) {
    return entities->resident.entries.count;
}
static inline Entity *entities_at(const EntityManager *entities, size_t index) { // Tombstones too.
    return entities->resident.entries.items[index].pointer;
}

// With no `ref`, makes one up.
Entity *entities_spawn(EntityManager *entities, const EntityType *type, const char *ref, int64_t world,
                       Position at, Error *err);
// Reads one row of the save if need be. On READ_FAILED the entity exists, but cannot be loaded.
ReadResult entities_find(EntityManager *entities, const char *ref, Entity **out, Error *err);
Entity *entities_resident(const EntityManager *entities, const char *ref);
void entities_touch(EntityManager *entities, Entity *entity); // After any change to it.
void entities_destroy(EntityManager *entities, Entity *entity);

void entities_translate(EntityManager *entities, const Translation *translation);
bool entities_check_ref(const char *ref, Error *err); // Whether someone may choose it.

// Rows that cannot be loaded stay in the save as they are.
void entities_adopt(EntityManager *entities, const EntityRows *rows);
void entities_add_to_batch(EntityManager *entities, SaveBatch *batch);
void entities_evict(EntityManager *entities, bool (*is_wanted)(void *user, const Entity *entity), void *user);
