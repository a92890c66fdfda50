// entities.h: the entity manager. An entity is a RefID, a type, a place and components; it has no body or
// looks of its own. Its type gives its defaults, an instance may lay others over them, and the save keeps the
// rest. It comes into memory when its cell loads, its time to wake comes or someone asks for it. Once nobody
// has asked for it or changed it for a while it is flagged, and the next save drops it, unless its cell is
// loaded. So remember an entity by its RefID: a pointer lasts only for the tick.
// Belongs to the simulation's thread.
#pragma once
#include "content/translation.h"
#include "entity/manager/keeping.h"
#include "entity/record.h"

#define FIXED_REF_PREFIX "@" // Begins the RefID of an entity that lives in a block, and no other.

struct Entity {
    const char *ref;
    const EntityType *type;
    int64_t world;
    Position position;
    float yaw; // Which way it faces, in degrees. A player's is in their component.
    Components components;
    char *holder;     // Of a unique item that is in an inventory, whose that is. It is then in no cell.
    int64_t wake;     // The age at which it is next due, or 0.
    uint32_t puppet;  // Its body's id, or 0.
    bool fixed;       // It lives in the block at its position.
    bool of_instance; // The instance with its RefID lies between its type and its changes.
    bool destroyed;   // Until the save has forgotten it too.
    bool newborn;     // Nobody has heard of it yet.
    bool embodied;    // The simulation's systems have heard of its puppet.
    Keeping keeping;
};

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
    const int64_t *age; // The clock, in ticks.
    int64_t residency;  // How many of them pass before an entity that is left alone is flagged.
    Map resident;       // RefID to Entity.
    Map stack_data;     // Its keys are what ItemStacks' texts point to. Evicting drops the unused.
    DefaultsCache defaults;
    int64_t refs_made;  // Kept in the save, so that no RefID is made twice.
    EntityList stirred; // Made, loaded, changed or destroyed since entities_take_stirred.
    Keeper keeper;
} EntityManager;

void entities_deinit(EntityManager *entities);
static inline size_t entities_count(const EntityManager *entities) {
    return entities->resident.entries.count;
}
static inline Entity *entities_at(const EntityManager *entities, size_t index) { // The destroyed too.
    return entities->resident.entries.items[index].pointer;
}

// With no `ref`, makes one up. It is due to wake at once.
Entity *entities_spawn(EntityManager *entities, const EntityType *type, const char *ref, int64_t world,
                       Position at, Error *err);
Entity *entities_spawn_instance(EntityManager *entities, const Document *instance, Location at, Error *err);
const Document *entities_instance(EntityManager *entities, const char *ref); // Or NULL.
const char *instance_ref(const Document *instance);
bool entities_check_ref(const char *ref, Error *err); // Whether someone may choose it.

// Reads one row of the save if need be. On READ_FAILED the entity exists, but cannot be loaded.
ReadResult entities_find(EntityManager *entities, const char *ref, Entity **out, Error *err);
// These only look: they keep nothing in memory for longer.
Entity *entities_resident(const EntityManager *entities, const char *ref);
EntityList entities_in_cell(const EntityManager *entities, BookId cell); // Borrowed until anything changes.
void entities_load_cell(EntityManager *entities, BookId cell);           // Waits for the save.

void entities_touch(EntityManager *entities, Entity *entity); // After any change to it.
// After a change that could be worked out again from what was saved, such as its progress along a journey.
// It is written when that is convenient, and before the entity leaves memory.
void entities_drift(EntityManager *entities, Entity *entity);
void entities_refer(EntityManager *entities, Entity *entity); // It stays in memory for a while from now,
void entities_flag(EntityManager *entities, Entity *entity);  // or goes as soon as it can.
void entities_destroy(EntityManager *entities, Entity *entity);
Entity *entities_take_stirred(EntityManager *entities); // The first of them, or NULL.

void entities_set_wake(EntityManager *entities, Entity *entity, int64_t age); // 0 for never.
void entities_load_due(EntityManager *entities); // A tick's share of those that are only in the save.
Entity *entities_first_due(const EntityManager *entities); // Of those in memory. NULL if none is due yet.

void entities_translate(EntityManager *entities, const Translation *translation); // For a reload.

// Rows that cannot be loaded stay in the save as they are.
void entities_adopt(EntityManager *entities, const EntityRows *rows);
void entities_catch_up_save(EntityManager *entities); // All that has drifted goes in the next batch.
void entities_add_to_batch(EntityManager *entities, SaveBatch *batch);
// Drops those that are flagged and saved, unless their cell is loaded.
void entities_evict(EntityManager *entities, bool (*is_loaded)(void *user, BookId cell), void *user);
