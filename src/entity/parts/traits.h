// traits.h: what components share in reading and writing their fields. Every reader here leaves its target
// as it is if the JSON is absent, and empties it for "". Every writer writes "" for none, since a save keeps
// only the fields that differ from the defaults.
#pragma once
#include "entity/components.h"

// Text that the component owns, or NULL.
void trait_set_text(char **kept, const char *text); // Copies it. NULL and "" both leave NULL.
void trait_read_text(char **kept, Json text);
void trait_write_text(const char *kept, const char *key, JsonWriter *out);

// A mod's name for a definition is checked and made a full id. The save's is kept, since its mod may be away.
void trait_read_full_id(char **kept, Kind kind, Json id, const ComponentReading *reading);

// The same with the definition at hand.
typedef struct {
    char *id;               // NULL for none.
    const void *definition; // NULL too while no mod defines it.
} KeptId;

void trait_read_id(KeptId *kept, Kind kind, Json id, const ComponentReading *reading);
KeptId trait_read_key(Kind kind, Json member, const ComponentReading *reading); // Of an object's member.
void trait_write_id(const KeptId *kept, const char *key, JsonWriter *out);

// Likewise the full id of a state, from JSON that is there. NULL after an error. Free the result.
char *trait_read_state_id(Kind kind, Json id, const ComponentReading *reading);

void trait_read_count(int64_t *kept, Json number); // For ages and days, which outgrow an int.

// Writes the rows of the table that are truths, single numbers or choices.
void traits_write(const Field *table, const void *from, JsonWriter *out);
