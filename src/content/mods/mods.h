// mods.h: the mod manager. Finds the mods in some folders, mounts each as a resource source, and puts those
// that can load into one repeatable order. Use: mods_init, mods_add_folder for each, mods_resolve.
#pragma once
#include "content/mods/version.h"
#include "core/json/fields.h"
#include "resource/resources.h"

enum { MAX_MODS = 2000 };
#define MOD_SKIPPED "this mod is skipped until its errors are mended"

typedef struct {
    const char *id;
    const char *mount; // Its name in the resource manager, which is also its folder or zip.
    Version version;
    Json manifest, depends, optional, conflicts, aliases; // Until the resource manager drops its bytes.
    bool on;      // At first as its manifest says; change it before mods_resolve.
    bool broken;  // It has errors of its own.
    bool skipped; // Off, broken, or without what it needs.
} Mod;

typedef ARRAY(Mod *) ModList;

typedef struct {
    ResourceManager *resources;
    Arena arena;
    Map by_id;
    ModList nameless; // Their manifests could not be read, so their ids are guesses.
    ModList order;    // Each after those that it needs, and otherwise by id. Skipped ones are left out.
} ModManager;

extern const Field MANIFEST_FIELDS[];

void mods_init(ModManager *mods, ResourceManager *resources);
void mods_deinit(ModManager *mods);
void mods_add_folder(ModManager *mods, const char *folder, Problems *problems); // A mod, or one of mods.
void mods_add_folders(ModManager *mods, const TextList *folders, Problems *problems); // Those that exist.
bool mods_is_zip(const char *path);
void mods_add_source(ModManager *mods, ResourceSource *source, Problems *problems); // Takes it.
void mods_add_zip(ModManager *mods, const char *path, Problems *problems);
// Skips whatever lacks what it needs, saying why, and fills `order`. Call it again after any change.
void mods_resolve(ModManager *mods, Problems *problems);
void mods_skip(Mod *mod, Problems *problems);                 // For a mod whose errors have been reported.
const Mod *mods_find(const ModManager *mods, const char *id); // NULL for a skipped one too.

// All that are installed, in the order found.
static inline size_t mods_count(const ModManager *mods) { return mods->by_id.entries.count; }
static inline Mod *mods_at(const ModManager *mods, size_t index) {
    return mods->by_id.entries.items[index].pointer;
}
static inline bool mod_names(const Mod *mod, const char *other) { // In "depends" or "optional".
    return json_exists(json_get(mod->depends, other)) || json_exists(json_get(mod->optional, other));
}
