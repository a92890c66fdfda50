// json.h: reading JSON as people write it. Accepts any common encoding, comments and trailing commas, and
// knows the line and column of every value. Use: json_parse, json_root, read values, json_destroy.
#pragma once
#include "core/problems.h"

enum { JSON_MAX_BYTES = 16 << 20, JSON_MAX_DEPTH = 64 };

typedef struct JsonDocument JsonDocument;

// A value, borrowed from its document. Zero is "absent", which every reader below accepts.
typedef struct {
    const JsonDocument *document;
    const struct cJSON *node;
} Json;

typedef enum {
    JSON_ABSENT,
    JSON_NULL,
    JSON_BOOL,
    JSON_NUMBER,
    JSON_STRING,
    JSON_ARRAY,
    JSON_OBJECT
} JsonType;

// `file` is the name that messages give. A key that stands twice in one object is an error.
JsonDocument *json_parse(const char *file, const void *bytes, size_t size, Error *err);
JsonDocument *json_parse_file(const char *path, Error *err); // On disk, rather than in a mod.
// For what the game wrote itself, which no limit may keep it from reading back.
JsonDocument *json_parse_own(const char *name, const char *text, Error *err);
void json_destroy(JsonDocument *document); // Accepts NULL.
// Says whose words these are. `generated` text has no lines that anyone can see, so only `file` is reported.
void json_set_owner(JsonDocument *document, const char *owner, bool generated);
const char *json_owner(Json value); // NULL unless one was set.
Json json_root(const JsonDocument *document);

JsonType json_type(Json value);
static inline bool json_exists(Json value) { return value.node != NULL; }
bool json_bool(Json value);                     // False for anything but true.
double json_number(Json value);                 // 0 for anything but a number.
NEVER_NULL const char *json_string(Json value); // "" for anything but a string.
NEVER_NULL const char *json_key(Json member);   // "" outside an object.
Json json_get(Json object, const char *key);
Json json_first(Json container);
Json json_next(Json member);
size_t json_count(Json container);
bool json_equal(Json a, Json b); // Members in another order differ, and so does anything absent.
#define JSON_EACH(member, container)                                                                         \
    for (Json member = json_first(container); json_exists(member); (member) = json_next(member))

// Adds `FILE:LINE:COLUMN: message` for a value, or for the key in front of it. Always false.
bool json_report(Json value, Problems *problems, Severity severity, const char *format, ...) PRINTF_LIKE(4);
bool json_report_key(Json member, Problems *problems, Severity severity, const char *format, ...)
    PRINTF_LIKE(4);
// Likewise, for one byte of a string.
void json_report_inside(Json string, size_t byte, Problems *problems, Severity severity, Error problem);
// Whether the value has that type; reports an error if not. {} passes for [], since Lua has one empty table.
bool json_expect(Json value, JsonType type, Problems *problems);
