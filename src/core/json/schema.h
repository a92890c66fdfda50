// schema.h: writes a table of fields as a JSON Schema, from which editors offer completion and help.
#pragma once
#include "core/json/fields.h"

// A table that a Field names as its `extension`. With several of one name, a value may follow any.
typedef struct {
    const char *name;
    const Field *fields;
} NamedFields;
typedef ARRAY(NamedFields) FieldTables;

// `for_patch` makes nothing required, and allows "+key" and "-key". Free the result.
char *schema_write(const char *title, const Field *table, const FieldTables *extensions, bool for_patch);
