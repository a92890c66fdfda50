// traits.h: what the components of minds and covens share in reading and writing themselves.
#pragma once
#include "entity/components.h"

// The id of a definition, which outlasts its mod.
typedef struct {
    char *id;               // NULL for none.
    const void *definition; // NULL too while no mod defines it.
} KeptId;

// Absent JSON leaves it as it is, and "" empties it.
void trait_read_id(KeptId *kept, Kind kind, Json id, const ComponentReading *reading);
KeptId trait_read_key(Kind kind, Json member, const ComponentReading *reading); // Of an object's member.
void trait_write_id(const KeptId *kept, const char *key, JsonWriter *out);

void trait_set_text(char **kept, const char *text); // Copies it. NULL and "" both leave NULL.
void trait_read_text(char **kept, Json text);       // Absent JSON leaves it as it is.
void trait_read_count(int64_t *kept, Json number);  // Likewise. For ages and days, which outgrow an int.

// Writes the rows of the table that are truths, single numbers or choices.
void traits_write(const Field *table, const void *from, JsonWriter *out);
