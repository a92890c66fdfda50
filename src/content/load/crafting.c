// Reads recipes and their kinds.
#include "content/crafting.h"
#include "content/load/loader.h"

const Field RECIPE_KIND_FIELDS[] = {{0}};

void loader_define_recipe_kind(Loader *loader, Definition *definition, Json json) {
    fields_read(json, RECIPE_KIND_FIELDS, definition, loader->problems);
}

const Field CRAFT_RECIPE_FIELDS[] = {{0}};

void loader_define_recipe(Loader *loader, Definition *definition, Json json) {
    fields_read(json, CRAFT_RECIPE_FIELDS, definition, loader->problems);
}
