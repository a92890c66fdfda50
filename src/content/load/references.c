// Finds the files that definitions name, and loads each texture once.
#include "content/load/loader.h"
#include "resource/atlas.h"

enum { TEXTURE_AREA_LIMIT = 64 << 20 }; // Pixels in all, once padded to tiles.

const FileKindInfo TEXTURE_FILES = {"texture", "textures/", ".png"},
                   MODEL_FILES = {"model", "models/", ".json"};

// Blockbench writes "block/name" for a file that a mod may keep in block/ or beside the rest.
static const Resource *find_in(const Loader *loader, const char *mount, const FileKindInfo *files,
                               const char *name) {
    char *path =
        text_format("%s%s%s", files->folder, name, text_ends_with(name, files->ending) ? "" : files->ending);
    const Resource *file = resources_find(loader->resources, mount, path);
    free(path);
    const char *slash = strchr(name, '/');
    return file || !slash ? file : find_in(loader, mount, files, slash + 1);
}

static void report_miss(Loader *loader, const FileKindInfo *files, const char *name, const Mod *mod,
                        Json place, Severity severity) {
    NearMatch near = {.word = name};
    TextList stems = {0};
    const Resource *file = NULL;
    for (size_t i = 0; (file = resources_at(loader->resources, mod->mount, i)); i++) {
        if (!text_starts_with(file->path, files->folder) || !text_ends_with(file->path, files->ending))
            continue;
        const char *stem = file->path + strlen(files->folder);
        array_push(&stems, text_format("%.*s", (int)(strlen(stem) - strlen(files->ending)), stem));
        near_match_offer(&near, stems.items[stems.count - 1]);
    }
    json_report(place, loader->problems, severity, "no %s \"%s\"%s: there is no %s/%s%s%s", files->kind, name,
                near_match_hint(&near), mod->mount, files->folder, name, files->ending);
    text_list_deinit(&stems);
}

const Resource *loader_find_file(Loader *loader, const FileKindInfo *files, const char *name, const Mod **mod,
                                 Json place, Severity severity) {
    char *infix = text_format(".%s.", files->kind), *owner_id = mem_copy_text(name);
    char *split = strstr(owner_id, infix), *colon = strchr(owner_id, ':');
    if (split) name += (size_t)(split - owner_id) + strlen(infix);
    else if ((split = colon)) name += colon - owner_id + 1;
    if (split) *split = '\0';
    // An export from Blockbench names the namespace it was made for, which need not be a mod here.
    const Mod *named = split ? mods_find(loader->desc->mods, owner_id) : NULL, *owner = named ? named : *mod;
    bool searchable = named || split == colon;
    const Resource *file = searchable ? find_in(loader, owner->mount, files, name) : NULL;
    if (!file && searchable && files == &MODEL_FILES) file = find_in(loader, ENGINE_MOUNT, files, name);
    else *mod = owner;
    if (!searchable)
        json_report(place, loader->problems, severity, "no %s \"%s\": the mod \"%s\" is not loaded",
                    files->kind, name, owner_id);
    else if (!file) report_miss(loader, files, name, owner, place, severity);
    free(infix);
    free(owner_id);
    return file;
}

static bool decode(Loader *loader, const Resource *file, Image *image, Error *err) {
    if (!resources_image(loader->resources, file, image, err)) return false;
    size_t edge = (size_t)atlas_tile_edge(image);
    if (loader->content->textures.count < MAX_TEXTURES &&
        loader->texture_area + edge * edge <= TEXTURE_AREA_LIMIT) {
        loader->texture_area += edge * edge;
        return true;
    }
    image_deinit(image);
    return error_set(err, "%s: past the limit of %d textures or %d million pixels in all", file->origin,
                     MAX_TEXTURES, TEXTURE_AREA_LIMIT >> 20);
}

TextureId loader_texture_file(Loader *loader, const Resource *file) {
    const MapEntry *known = map_find(&loader->textures_by_origin, TEXT_KEY(file->origin));
    if (known) return (TextureId)known->number;
    size_t id = TEXTURE_MISSING;
    Image image;
    Error err;
    if (decode(loader, file, &image, &err)) {
        id = loader->content->textures.count;
        array_push(&loader->content->textures, image);
        array_push(&loader->texture_alphas, image_alpha_kind(&image));
    } else problems_add(loader->problems, PROBLEM_WARNING, "%s", err.message);
    map_insert(&loader->textures_by_origin, TEXT_KEY(file->origin))->number = id;
    return (TextureId)id;
}

TextureId loader_texture(Loader *loader, const Mod *mod, const char *name, Json place) {
    const Resource *file = loader_find_file(loader, &TEXTURE_FILES, name, &mod, place, PROBLEM_WARNING);
    return file ? loader_texture_file(loader, file) : TEXTURE_MISSING;
}
