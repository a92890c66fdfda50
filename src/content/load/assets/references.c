// Finds the assets that definitions name, and gives the Content those that it keeps.
#include "content/load/loader.h"
#include "core/json/patch.h"
#include "resource/atlas.h"

enum { TEXTURE_AREA_LIMIT = 64 << 20 }; // Pixels in all, once padded to tiles.

// Blockbench writes "block/name" for a file that a mod may keep in block/ or beside the rest.
static AssetSlot *find_in(const Shelf *shelf, AssetKind kind, const char *name) {
    const AssetKindInfo *info = &ASSET_INFO[kind];
    Text stem = {0};
    text_add(&stem, TEXT_KEY(info->folder));
    text_add(&stem, TEXT_KEY(name));
    text_lower(stem.items);
    if (text_ends_with(stem.items, info->usual_ending)) stem.count -= strlen(info->usual_ending);
    AssetSlot *slot = map_get(&shelf->assets, stem.items, stem.count);
    array_deinit(&stem);
    const char *slash = strchr(name, '/');
    return slot || !slash ? slot : find_in(shelf, kind, slash + 1);
}

static void report_miss(Loader *loader, AssetKind kind, const char *name, const Shelf *shelf, Json place,
                        Severity severity) {
    const AssetKindInfo *info = &ASSET_INFO[kind];
    NearMatch near = {.word = name};
    for (size_t i = 0; i < shelf->assets.entries.count; i++) {
        const AssetSlot *slot = shelf->assets.entries.items[i].pointer;
        if (slot->kind == kind) near_match_offer(&near, slot->name);
    }
    for (size_t i = 0; !near.best && i < loader->shelves.entries.count; i++) {
        const AssetSlot *namesake = find_in(loader->shelves.entries.items[i].pointer, kind, name);
        if (namesake && namesake->shelf != loader->engine) near.best = namesake->id;
    }
    json_report(place, loader->problems, severity, "no %s \"%s\"%s: there is no %s/%s%s%s", info->name, name,
                near_match_hint(&near), shelf->mod->mount, info->folder, name, info->usual_ending);
}

AssetSlot *loader_find(Loader *loader, AssetKind kind, const char *name, Json place, Severity severity) {
    const char *kind_name = ASSET_INFO[kind].name;
    size_t prefix = strcspn(name, ".:"), kind_size = strlen(kind_name);
    bool full = name[prefix] == '.' && text_starts_with(name + prefix + 1, kind_name) &&
                name[prefix + 1 + kind_size] == '.';
    const Shelf *shelf = NULL;
    if (full || name[prefix] == ':') shelf = map_get(&loader->shelves, name, prefix);
    if (full && !shelf) {
        json_report(place, loader->problems, severity, "no %s \"%s\": the mod \"%.*s\" is not loaded",
                    kind_name, name, (int)prefix, name);
        return NULL;
    }
    if (full) name += prefix + kind_size + 2;
    else if (name[prefix] == ':') name += prefix + 1;
    // An export from Blockbench names the namespace it was made for, which need not be a mod here.
    if (!shelf) shelf = files_shelf(loader, json_owner(place));
    if (!shelf) shelf = files_shelf(loader, loader->mod->id);
    AssetSlot *slot = find_in(shelf, kind, name);
    if (!slot && kind == ASSET_MODEL) slot = find_in(loader->engine, kind, name);
    if (!slot) report_miss(loader, kind, name, shelf, place, severity);
    return slot;
}

void loader_reserve_textures(Loader *loader) {
    const Content *previous = loader->desc->previous;
    for (size_t i = 0; previous && i < previous->textures.count; i++) {
        array_push(&loader->content->textures, image_create(1, 1));
        array_push(&loader->texture_alphas, ALPHA_OPAQUE);
    }
}

static size_t number_for(Loader *loader, const char *id) {
    const Content *previous = loader->desc->previous;
    const MapEntry *old = previous ? map_find(&previous->texture_ids, TEXT_KEY(id)) : NULL;
    if (old) return old->number;
    array_push(&loader->content->textures, (Image){0});
    array_push(&loader->texture_alphas, ALPHA_OPAQUE);
    return loader->content->textures.count - 1;
}

static TextureId add_texture(Loader *loader, const AssetSlot *slot, Asset *asset) {
    Content *content = loader->content;
    Image first = asset->image;
    bool moves = asset->frame_seconds > 0 && first.height >= 2 * first.width;
    if (moves) first.height = first.width;
    size_t edge = (size_t)atlas_tile_edge(&first);
    if (content->textures.count >= MAX_TEXTURES || loader->texture_area + edge * edge > TEXTURE_AREA_LIMIT) {
        problems_add(loader->problems, PROBLEM_WARNING,
                     "%s: past the limit of %d textures or %d million pixels in all",
                     (slot->source ? slot->source : slot->recipe)->origin, MAX_TEXTURES,
                     TEXTURE_AREA_LIMIT >> 20);
        asset_deinit(asset);
        return TEXTURE_MISSING;
    }
    loader->texture_area += edge * edge;
    TextureId id = (TextureId)number_for(loader, slot->id);
    if (moves) {
        first.pixels = mem_copy(first.pixels, image_bytes(&first));
        array_push(&content->strips, (TextureStrip){id, asset->image, asset->frame_seconds});
    }
    image_deinit(&content->textures.items[id]);
    content->textures.items[id] = first;
    loader->texture_alphas.items[id] = image_alpha_kind(&asset->image);
    map_insert(&content->texture_ids, TEXT_KEY(slot->id))->number = id;
    return id;
}

TextureId loader_texture_in(Loader *loader, AssetSlot *slot) {
    Asset asset;
    if (slot && !slot->taken && pipeline_take(loader, slot, &asset))
        slot->texture = add_texture(loader, slot, &asset);
    if (slot) slot->taken = true;
    return slot ? slot->texture : TEXTURE_MISSING;
}

TextureId loader_texture(Loader *loader, const char *name, Json place) {
    return loader_texture_in(loader, loader_find(loader, ASSET_TEXTURE, name, place, PROBLEM_WARNING));
}

AssetSlot *loader_own(const Loader *loader, AssetKind kind, const char *name) {
    return find_in(loader->engine, kind, name);
}

Json loader_keep(Loader *loader, const char *id, Json value) {
    if (!json_exists(value)) return (Json){0};
    array_push(&loader->content->documents, json_copy(value, id));
    return json_root(loader->content->documents.items[loader->content->documents.count - 1]);
}

void loader_finish_asset(Loader *loader, AssetSlot *slot) {
    Content *content = loader->content;
    if (slot->kind == ASSET_SOUND) loader_clip(loader, slot);
    if (slot->kind == ASSET_ANIMATION && json_exists(pipeline_json(loader, slot)))
        map_insert(&content->animations, TEXT_KEY(slot->id))->pointer =
            (void *)loader_keep(loader, slot->id, slot->json).document;
    if (!loader->desc->check_everything) return;
    if (slot->kind == ASSET_MODEL && !text_ends_with(slot->name, ".geo")) loader_check_model(loader, slot);
    if (slot->kind == ASSET_TEXTURE && !slot->rig_parts) loader_texture_in(loader, slot);
}
