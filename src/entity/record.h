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

// Components and their defaults as text. To compare them takes longer than to write them, and may be left to
// another thread.
typedef struct {
    char *whole, *usual;
} RecordDraft;

// Adds the ids that it mentions to `names`, which may be NULL.
RecordDraft record_draft(DefaultsCache *cache, const Content *content, Defaults defaults,
                         const Components *components, Map *names);
// Writes the member "components", with null for each of the defaults' that has been removed. Frees the draft.
void record_write_changes(RecordDraft draft, JsonWriter *writer);
void defaults_cache_deinit(DefaultsCache *cache);
