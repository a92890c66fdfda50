// files.h: the mods' files as the loader sees them: with those that scripts add, and with every patch
// applied. A file patches/MOD/PATH changes that mod's PATH: JSON is merged into it, and anything else
// replaces it.
#pragma once
#include "content/load/load.h"

#define PATCH_FOLDER "patches/"

typedef struct ModFile {
    const struct Shelf *shelf; // Whose ids it defines.
    const Mod *author;         // Who wrote it.
    const char *path, *origin;
    const Resource *resource; // NULL if a script made it,
    const char *text;         // and then this is its JSON.
    struct ModFile *patch;    // The next to be merged in.
    Json json;
    bool parsed;
} ModFile;

// One mod's files.
typedef struct Shelf {
    const Mod *mod;
    Map files;                 // Path to ModFile.
    Map assets;                // A path without its ending to the pipeline's AssetSlot.
    ARRAY(ModFile *) patches;  // Its changes to others.
    ARRAY(BundleFile) bundled; // For the host's Bundle, if the mod turns out to load.
    bool patched, failed;
} Shelf;

void files_open(Loader *loader, const Mod *mod); // Adds its Shelf.
void files_close(Loader *loader);
Shelf *files_shelf(const Loader *loader, const char *mod); // NULL unless it is loading.
static inline ModFile *shelf_find(const Shelf *shelf, const char *path) {
    return map_get(&shelf->files, TEXT_KEY(path));
}
static inline ModFile *shelf_at(const Shelf *shelf, size_t index) {
    return index < shelf->files.entries.count ? shelf->files.entries.items[index].pointer : NULL;
}
NEVER_NULL ModFile *files_put(Loader *loader, Shelf *shelf, const ModFile *file); // Replaces any at its path.

// As if the mod had that file. `origin` is the line of script that asks for it.
bool files_add_json(Loader *loader, const Mod *mod, const char *path, const char *text, const char *origin,
                    Error *err);

const Text *files_bytes(Loader *loader, const ModFile *file, Error *err);
Json files_json(Loader *loader, ModFile *file); // Absent, with an error, if it does not parse.
Json files_parse(Loader *loader, const Mod *author, const char *origin, const char *text); // A script's JSON.

void patches_apply(Loader *loader, Shelf *shelf); // In the mods' order, once all files are there.
