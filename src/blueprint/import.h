// import.h: blueprints from files: MagicaVoxel's, Luanti's, WorldEdit's, and those of structures/.
// A file is known by what is in it, whatever its name. docs/editor.md tells what becomes of each.
#pragma once
#include "blueprint/blueprint.h"
#include "content/load/load.h"
#include "core/json/writer.h"
#include "worldgen/structures/records.h"

enum { IMPORT_MAX_BYTES = 128 << 20 }; // Of a file, and of what it unpacks to.

typedef struct {
    Blueprint blueprint;
    Map unknown; // The names that no table has, each to how many blocks were left out for it.
    bool joins;  // Its fences do not say what they reach out to.

    Records records; // Of one of our own. They borrow from the next two, and from the content.
    JsonDocument *document;
    Arena arena;
} Import;

// Call import_deinit whatever the result. Errors begin with `name`.
bool import_read(Import *import, const Content *content, const char *name, const Text *bytes, Error *err);
void import_deinit(Import *import);

// Adds "palette" and "layers" to an open object, as a file in structures/ has them.
void blueprint_write_layers(const Blueprint *blueprint, const Content *content, JsonWriter *out);

// The files in imports/.
extern const Field IMPORT_TABLE_FIELDS[];
void import_table_check(const Content *content, const Definition *of, Json json, Problems *problems);
