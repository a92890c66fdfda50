// checks.h: checks the files in features/, structures/, ores/ and biomes/ as they load, so that a mod with a
// fault in one is skipped before any world is made.
#pragma once
#include "content/load/load.h"

void worldgen_add_checks(ContentDesc *desc);  // Sets `check_document` for those four.
void worldgen_add_fields(FieldTables *files); // Their tables, by folder.
// A DocumentCheck of all but its spawns' components, which a folder above this one understands.
void structure_check(const Content *content, const Definition *of, Json json, Problems *problems);
