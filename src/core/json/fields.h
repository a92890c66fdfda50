// fields.h: reads a JSON object into a struct through a table, so that every definition checks its types,
// ranges and spelling in the same way. Fill the struct with its defaults first: absent fields are left alone.
#pragma once
#include "core/json/json.h"

typedef enum {
    FIELD_BOOL,   // bool
    FIELD_INT,    // int, or int[count], within min..max
    FIELD_FLOAT,  // float, or float[count], within min..max
    FIELD_CHOICE, // int: the index of the text in `choices`
    FIELD_TEXT,   // Json, checked to be a string
    FIELD_LIST,   // Json, checked to be an array
    FIELD_OBJECT, // Json, checked to be an object
    FIELD_ANY,    // Json
    FIELD_IGNORED // Allowed, and not stored.
} FieldType;

// A table ends with a row that has no name. If that row has `is_map`, the schema allows other keys too.
typedef struct Field {
    const char *name;
    FieldType type;
    size_t offset;
    double min, max;
    size_t count;               // More than 0 for a list of exactly that many numbers.
    const char *const *choices; // Ends with NULL.
    bool required;

    // The rest is for schema.h. Whoever takes the Json reads what is inside it.
    const char *doc;
    const struct Field *fields; // Those of this object, or of each member of this list or map.
    const char *extension;      // Likewise, but the name of tables that a folder above supplies.
    bool kept;                  // By the game, so the editor neither shows nor writes it.
    bool is_map;                // An object whose keys are the writer's own.
} Field;

// The start of a row that is named after the struct's member: {FIELD(Block, stack, FIELD_INT), .max = 9}.
#define FIELD(Struct, member, field_type)                                                                    \
    .name = #member, .type = (field_type), .offset = offsetof(Struct, member)

// False if there was an error. An unknown field is a warning with its near match; "$schema" and "comment" are
// allowed everywhere. An absent object has no fields.
bool fields_read(Json object, const Field *table, void *target, Problems *problems);
// Reads one value as the field describes it.
bool field_read(Json value, const Field *field, void *target, Problems *problems);
