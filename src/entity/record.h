// record.h: an entity's components as the save keeps them: only what differs from its type, so that a mod's
// change to a type reaches the entities that are already there.
#pragma once
#include "entity/components.h"

// Zero is empty. It holds each type's defaults as JSON, so empty it when the content changes.
typedef struct {
    Map by_type;
} DefaultsCache;

// Writes the member "components". `names` is as for components_write.
void record_write_changes(DefaultsCache *cache, const Content *content, const EntityType *type,
                          const Components *components, JsonWriter *out, Map *names);
void defaults_cache_deinit(DefaultsCache *cache);
