// record.h: an entity's components as the save keeps them: only what differs from its defaults, so that a
// mod's change to a type or an instance reaches the entities that are already there.
#pragma once
#include "entity/components.h"

typedef struct {
    const EntityType *type;
    const Document *instance; // Lies over the type. May be NULL.
} Defaults;

// Zero is empty. It holds defaults as JSON, so empty it when the content changes.
typedef struct {
    Map by_id;
} DefaultsCache;

void record_read_defaults(const Content *content, Defaults defaults, Map *stack_data, Components *out);
// Writes the member "components", with null for each of the defaults' that has been removed.
void record_write_changes(DefaultsCache *cache, Defaults defaults, const Components *components,
                          const ComponentWriting *writing);
void defaults_cache_deinit(DefaultsCache *cache);
