// texts.h: for components that hold text of their own.
#pragma once
#include "entity/components.h"

// Each leaves `*text` alone if the JSON is absent, and makes it NULL if that is empty.
void part_read_text(char **text, Json json);
// A mod's name for a definition is checked and made a full id. The save's is kept, whether or not it is
// defined.
void part_read_id(char **id, Kind kind, Json json, const ComponentReading *reading);
