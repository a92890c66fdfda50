// Joins each file in a mod's patches/ to the file of another mod that it changes.
#include "content/load/loader.h"

static void report_no_mod(Loader *loader, const ModFile *patch, const char *id) {
    if (mod_names(patch->author, id)) return;
    const ModManager *mods = loader->desc->mods;
    NearMatch near = {.word = id};
    for (size_t i = 0; i < mods_count(mods); i++) near_match_offer(&near, mods_at(mods, i)->id);
    if (near.best && text_equal(near.best, id)) return; // It is installed, and not loading.
    problems_add(loader->problems, PROBLEM_WARNING,
                 "%s: there is no mod \"%s\"%s; a patch goes in " PATCH_FOLDER "MOD/, and a mod that may be "
                 "absent in \"optional\"",
                 patch->origin, id, near_match_hint(&near));
}

static void report_no_file(Loader *loader, const ModFile *patch, const Shelf *target, const char *path) {
    NearMatch near = {.word = path};
    for (size_t i = 0; shelf_at(target, i); i++) near_match_offer(&near, shelf_at(target, i)->path);
    problems_add(loader->problems, PROBLEM_WARNING, "%s: %s has no %s to change%s", patch->origin,
                 target->mod->id, path, near_match_hint(&near));
}

// The item that comes with a block has no file, and yet may be patched.
static ModFile *find_or_imply(Loader *loader, Shelf *target, const char *path) {
    ModFile *file = shelf_find(target, path);
    if (file || !text_starts_with(path, "items/")) return file;
    char *block_path = text_format("blocks/%s", path + strlen("items/"));
    const ModFile *block = shelf_find(target, block_path);
    free(block_path);
    if (!block) return NULL;
    return files_put(loader, target,
                     &(ModFile){.author = target->mod, .path = path, .origin = block->origin, .text = "{}"});
}

static void apply(Loader *loader, Shelf *target, ModFile *patch, const char *path) {
    target->patched |= target->mod != patch->author;
    ModFile *file = text_ends_with(path, ".json") ? find_or_imply(loader, target, path) : NULL;
    if (file) {
        while (file->patch) file = file->patch;
        file->patch = patch;
    } else if (!pipeline_replace(loader, target, patch, path)) report_no_file(loader, patch, target, path);
}

void patches_apply(Loader *loader, Shelf *shelf) {
    for (size_t i = 0; i < shelf->patches.count; i++) {
        ModFile *patch = shelf->patches.items[i];
        const char *rest = patch->path + strlen(PATCH_FOLDER), *slash = strchr(rest, '/');
        char *id = text_format("%.*s", (int)strcspn(rest, "/"), rest);
        Shelf *target = slash ? files_shelf(loader, id) : NULL;
        if (target) apply(loader, target, patch, slash + 1);
        else if (slash || text_ends_with(rest, ".json")) report_no_mod(loader, patch, id);
        free(id);
    }
}
