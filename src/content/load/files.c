// Lists each mod's files, and parses one with its patches when it is first asked for.
#include "content/load/loader.h"
#include "core/json/patch.h"

Shelf *files_shelf(const Loader *loader, const char *mod) {
    return mod ? map_get(&loader->shelves, TEXT_KEY(mod)) : NULL;
}

ModFile *files_put(Loader *loader, Shelf *shelf, const ModFile *file) {
    ModFile *kept = arena_copy(&loader->arena, file, sizeof *file);
    kept->shelf = shelf;
    if (text_starts_with(file->path, PATCH_FOLDER)) array_push(&shelf->patches, kept);
    else map_insert(&shelf->files, TEXT_KEY(file->path))->pointer = kept;
    return kept;
}

void files_open(Loader *loader, const Mod *mod) {
    Shelf *shelf = arena_copy(&loader->arena, &(Shelf){.mod = mod}, sizeof *shelf);
    map_insert(&loader->shelves, TEXT_KEY(mod->id))->pointer = shelf;
    const Resource *resource = NULL;
    for (size_t i = 0; (resource = resources_at(loader->resources, mod->mount, i)); i++) {
        ModFile file = {
            .author = mod, .path = resource->path, .origin = resource->origin, .resource = resource};
        files_put(loader, shelf, &file);
    }
}

void files_close(Loader *loader) {
    for (size_t i = 0; i < loader->shelves.entries.count; i++) {
        Shelf *shelf = loader->shelves.entries.items[i].pointer;
        map_deinit(&shelf->files);
        map_deinit(&shelf->assets);
        array_deinit(&shelf->patches);
        for (size_t k = 0; k < shelf->bundled.count; k++) bundle_file_deinit(&shelf->bundled.items[k]);
        array_deinit(&shelf->bundled);
    }
    for (size_t i = 0; i < loader->documents.count; i++) json_destroy(loader->documents.items[i]);
    array_deinit(&loader->documents);
    map_deinit(&loader->shelves);
}

bool files_add_json(Loader *loader, const Mod *mod, const char *path, const char *text, const char *origin,
                    Error *err) {
    Shelf *shelf = files_shelf(loader, mod->id);
    const ModFile *twin = shelf_find(shelf, path);
    if (twin) return error_set(err, "that is already defined, by %s", twin->origin);
    if (shelf->files.entries.count + shelf->patches.count >= SOURCE_MAX_FILES)
        return error_set(err, "the limit is %d files and definitions in a mod", SOURCE_MAX_FILES);
    files_put(loader, shelf,
              &(ModFile){.author = mod,
                         .path = arena_copy_text(&loader->arena, path),
                         .origin = arena_copy_text(&loader->arena, origin),
                         .text = arena_copy_text(&loader->arena, text)});
    return true;
}

const Text *files_bytes(Loader *loader, const ModFile *file, Error *err) {
    return resources_bytes(loader->resources, file->resource, err);
}

static Json adopt(Loader *loader, JsonDocument *document, const Mod *author, bool generated,
                  const Error *err) {
    if (document) {
        json_set_owner(document, author->id, generated);
        array_push(&loader->documents, document);
    } else problems_add(loader->problems, PROBLEM_ERROR, "%s", err->message);
    return json_root(document);
}

Json files_parse(Loader *loader, const Mod *author, const char *origin, const char *text) {
    Error err;
    return adopt(loader, json_parse(origin, TEXT_KEY(text), &err), author, true, &err);
}

static Json parse_alone(Loader *loader, const ModFile *file) {
    if (file->text) return files_parse(loader, file->author, file->origin, file->text);
    Error err;
    const Text *bytes = files_bytes(loader, file, &err);
    return adopt(loader, bytes ? json_parse(file->origin, bytes->items, bytes->count, &err) : NULL,
                 file->author, false, &err);
}

static void note_clashes(Loader *loader, const ModFile *file, const ModFile *later, bool lists_grow) {
    for (const ModFile *earlier = file->patch; earlier != later; earlier = earlier->patch) {
        if (earlier->author == later->author) continue;
        Json clash = {0};
        while (json_exists(clash = json_patch_clash(earlier->json, later->json, lists_grow, clash)))
            json_report_key(clash, loader->problems, PROBLEM_NOTE,
                            "note: %s and %s both change \"%s\" in %s's %s; %s loads later, and overrides it",
                            earlier->author->id, later->author->id, json_key(clash), file->shelf->mod->id,
                            file->path, later->author->id);
    }
}

Json files_json(Loader *loader, ModFile *file) {
    if (file->parsed) return file->json;
    file->parsed = true;
    file->json = parse_alone(loader, file);
    bool lists_grow = text_starts_with(file->path, "tags/");
    JsonDocument *merged = NULL;
    for (ModFile *patch = file->patch; patch && json_exists(file->json); patch = patch->patch) {
        if (!json_exists(patch->json = parse_alone(loader, patch))) continue;
        note_clashes(loader, file, patch, lists_grow);
        JsonDocument *next = json_patch(file->json, patch->json, lists_grow, loader->problems);
        json_destroy(merged);
        file->json = json_root(merged = next);
    }
    if (merged) array_push(&loader->documents, merged);
    return file->json;
}
