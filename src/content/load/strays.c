// Files that nothing reads, and that look as if someone meant them to be read.
#include "content/load/loader.h"

static const char *near_folder(const char *folder, NearMatch *near) {
    static const char *const OTHERS[] = {"patches", "templates",  "textures", "models",
                                         "sounds",  "animations", "music",    "lang"};
    *near = (NearMatch){.word = folder};
    for (Kind kind = 0; kind < KIND_COUNT; kind++) near_match_offer(near, KINDS[kind].plural);
    for (size_t i = 0; i < COUNT_OF(OTHERS); i++) near_match_offer(near, OTHERS[i]);
    if (text_equal(folder, "entity")) *near = (NearMatch){.best = KINDS[KIND_ENTITY].plural, .distance = 1};
    return near->best && (near->distance <= 1 || text_starts_with(near->best, folder)) ? near->best : NULL;
}

static const char *advice_for(const Shelf *shelf, const char *path) {
    static const char *const PICTURES[] = {".jpg", ".jpeg", ".bmp", ".gif", ".tga", ".webp"};
    const char *ending = strrchr(path, '.');
    if (!ending) return NULL;
    if (text_ends_with(path, ".json.txt") || text_ends_with(path, ".lua.txt"))
        return "remove the .txt from its name";
    if (text_equal(ending, ".jsonc") || text_equal(ending, ".json5"))
        return "name it .json, which may have comments";
    if (text_equal(ending, ".lua") && !shelf_find(shelf, "init.lua") && !shelf_find(shelf, "worldgen.lua"))
        return "a mod's scripts begin at init.lua";
    bool has_asset = map_find(&shelf->assets, path, (size_t)(ending - path));
    for (size_t i = 0; !has_asset && text_starts_with(path, "textures/") && i < COUNT_OF(PICTURES); i++)
        if (text_equal(ending, PICTURES[i])) return "export it as PNG";
    return text_equal(ending, ".mp3") && !has_asset ? "export it as Ogg, WAV or FLAC" : NULL;
}

void loader_check_strays(Loader *loader, Shelf *shelf) {
    ModFile *file = NULL;
    for (size_t i = 0; (file = shelf_at(shelf, i)); i++) {
        if (file->parsed || text_equal(file->path, "mod.json")) continue;
        const char *advice = advice_for(shelf, file->path), *slash = strchr(file->path, '/');
        bool is_json = text_ends_with(file->path, ".json");
        if (advice) problems_add(loader->problems, PROBLEM_WARNING, "%s: ignored; %s", file->origin, advice);
        if (advice || !slash || text_starts_with(file->path, "textures/") ||
            !(is_json || text_ends_with(file->path, ".png")))
            continue;
        char *folder = text_format("%.*s", (int)(slash - file->path), file->path);
        NearMatch near;
        if (near_folder(folder, &near) && near.distance)
            problems_add(loader->problems, PROBLEM_WARNING,
                         "%s: ignored, since nothing reads the folder \"%s\"%s", file->origin, folder,
                         near_match_hint(&near));
        else if (is_json && loader->desc->check_everything) files_json(loader, file);
        free(folder);
    }
}
