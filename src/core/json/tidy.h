// tidy.h: JSON as people read, compare and edit it. Free any text that these give.
#pragma once
#include "core/json/writer.h"

// What fits on a line stays on one, but for the top and for rows of a picture: strings in a list of lists.
// A float is written as briefly as a float can be.
NEVER_NULL char *json_tidy(Json value);

// `value`, which is JSON, put at a path such as "items.0.count". The step + adds to a list. With no value,
// what is there is taken out. NULL if the path does not fit.
char *json_with(Json root, const char *path, const char *value, Error *err);
Json json_at(Json root, const char *path); // Absent if nothing is there.
