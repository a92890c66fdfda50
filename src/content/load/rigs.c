#include "content/load/loader.h"
#include "content/rig/rig.h"

const Field RIG_FIELDS[] = {{.is_map = true}}; // SKELETON

void loader_imply_rigs(Loader *loader, Shelf *shelf) {
    for (size_t i = 0; i < shelf->assets.entries.count; i++) {
        const AssetSlot *slot = shelf->assets.entries.items[i].pointer;
        if (slot->kind != ASSET_MODEL || !text_ends_with(slot->name, ".geo")) continue;
        char *path = text_format("rigs/%.*s.json", (int)strlen(slot->name) - 4, slot->name);
        if (!shelf_find(shelf, path)) {
            Json json = files_parse(loader, shelf->mod, slot->source->origin, "{}");
            path[strlen(path) - 5] = 0;
            Definition *rig = loader_register(loader, KIND_RIG, path + 5, json);
            if (rig) array_push(&loader->declared[KIND_RIG], (Declared){shelf->mod, rig, json});
        }
        free(path);
    }
}

void loader_define_rig(Loader *loader, Definition *definition, Json json) {
    (void)json;
    ((Rig *)definition)->repertoire = arena_push(&loader->content->arena, 1, sizeof(Repertoire));
}
