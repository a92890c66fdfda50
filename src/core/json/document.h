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
    bool generated;                  // Nobody can open its text, so lines and columns are no help.
    struct JsonSpots *_Atomic spots; // Made for the first problem, by whichever thread meets that.

    // One that is put together from others has no text. Each node's `valueint` is its index here.
    ARRAY(JsonOrigin) origins;
    Map names; // Holds the owners' strings.
};

JsonOrigin json_origin(Json value);
const char *json_keep_name(JsonDocument *document, const char *name); // Accepts NULL.

// syntax.c: checks the document's text, and blanks what people write and cJSON refuses.
bool json_clean(JsonDocument *document, Error *err);

// spots.c: where things stand in a document's text.
typedef struct {
    const char *at;
    int line, column;
} TextSpot;

static inline TextSpot json_start(const JsonDocument *document) { return (TextSpot){document->text, 1, 1}; }
TextSpot text_spot_on(TextSpot from, const char *to);
TextSpot json_locate(Json value, bool of_key); // Its document must have a text.
void json_forget_spots(JsonDocument *document);
const char *json_skip_string(const char *at); // Just past its closing quote, or NULL if its line ends first.

// report.c: these set `FILE:LINE:COLUMN: what`, and are always false. `what` may be err's own message.
bool json_fail_there(const JsonDocument *document, TextSpot spot, Error *err, const char *what);
bool json_fail_at(const JsonDocument *document, const char *place, Error *err, const char *what);
