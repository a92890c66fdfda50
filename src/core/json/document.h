// document.h: the inside of a JsonDocument, for the files in this folder.
#pragma once
#include <cjson/cJSON.h>

#include "core/json/json.h"

typedef struct {
    Json written; // Absent once the document that it was written in may be gone.
    const char *owner;
} JsonOrigin;

struct JsonDocument {
    char *file;
    char *text; // With comments and trailing commas blanked, and everything else where it was.
    cJSON *root;
    const char *owner;
    bool generated; // Nobody can open its text, so lines and columns are no help.

    // One that is put together from others has no text. Each node's `valueint` is its index here.
    ARRAY(JsonOrigin) origins;
    Map names; // Holds the owners' strings.
};

JsonOrigin json_origin(Json value);
const char *json_keep_name(JsonDocument *document, const char *name); // Accepts NULL.
