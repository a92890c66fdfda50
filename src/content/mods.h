// mods.h: the mod manager. Finds the mods in some folders, mounts each as a resource source, and puts those
// that can load into one repeatable order. Use: mods_init, mods_add_folder for each, mods_resolve.
#pragma once
#include "content/version.h"
#include "resource/resources.h"

enum { MAX_MODS = 2000 };

typedef struct {
    const char *id;
    const char *mount; // Its name in the resource manager, which is also its folder.
    Version version;
    Json manifest, depends, optional, conflicts; // Until the resource manager drops its bytes.
    bool skipped;
} Mod;

typedef struct {
    ResourceManager *resources;
    Arena arena;
    Map by_id;
    ARRAY(Mod *) order; // Each after those that it needs, and otherwise by id. Skipped ones are left out.
} ModManager;

void mods_init(ModManager *mods, ResourceManager *resources);
void mods_deinit(ModManager *mods);
void mods_add_folder(ModManager *mods, const char *folder, Problems *problems);
// Skips whatever lacks what it needs, saying why, and fills `order`. Call it again after skipping a mod.
void mods_resolve(ModManager *mods, Problems *problems);
void mods_skip(Mod *mod, Problems *problems);                 // For a mod whose errors have been reported.
const Mod *mods_find(const ModManager *mods, const char *id); // NULL for a skipped one too.
