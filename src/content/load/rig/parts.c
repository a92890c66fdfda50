#include "content/load/rig/parts.h"

#include "resource/atlas.h"

enum { MOST_SKIN_AREA = 32 << 20 }; // Pixels in all, once padded to squares.

typedef struct RigPart {
    struct RigPart *next;
    const Skeleton *skeleton; // That it was fitted to,
    const char *identifier;   // or that it was chosen by.
    const void *made;
} RigPart;

// Its `made` is NULL if it is new.
static RigPart *part_of(Loader *loader, AssetSlot *slot, const Skeleton *skeleton, const char *identifier) {
    for (RigPart *part = slot->rig_parts; part; part = part->next)
        if (part->skeleton == skeleton && text_equal(part->identifier, identifier)) return part;
    RigPart fresh = {slot->rig_parts, skeleton, identifier, NULL};
    return slot->rig_parts = arena_copy(&loader->arena, &fresh, sizeof fresh);
}

static AssetSlot *find_with(Loader *loader, AssetKind kind, const char *name, const char *ending, Json place,
                            bool needed) {
    char *whole = text_join(name, text_ends_with(name, ending) ? "" : ending, "");
    Problems unheard = {0}, *problems = loader->problems;
    if (!needed) loader->problems = &unheard;
    AssetSlot *slot = loader_find(loader, kind, whole, place, PROBLEM_ERROR);
    loader->problems = problems;
    problems_deinit(&unheard);
    free(whole);
    return slot;
}

const Skeleton *parts_skeleton(Loader *loader, const char *name, Json place, Json identifier) {
    AssetSlot *slot = find_with(loader, ASSET_MODEL, name, GEOMETRY_ENDING, place, true);
    if (!slot || !json_exists(pipeline_json(loader, slot))) return NULL;
    RigPart *part = part_of(loader, slot, NULL, json_string(identifier));
    if (!part->made)
        part->made = geometry_read(slot->json, identifier, &loader->content->arena, loader->problems);
    return part->made;
}

Repertoire *parts_repertoire(Loader *loader, const char *name, Json place, bool needed,
                             const Skeleton *skeleton) {
    AssetSlot *slot = find_with(loader, ASSET_ANIMATION, name, ANIMATIONS_ENDING, place, needed);
    RigPart *part = slot ? part_of(loader, slot, skeleton, "") : NULL;
    if (part && part->made) return (Repertoire *)part->made;
    AnimationReader reader = {loader->content, skeleton,
                              arena_push(&loader->content->arena, 1, sizeof(Repertoire)),
                              .problems = loader->problems};
    if (part && json_exists(pipeline_json(loader, slot))) animations_read(&reader, slot->json);
    if (part) part->made = reader.repertoire;
    return reader.repertoire;
}

static size_t padded_area(const Image *image) {
    return (size_t)atlas_tile_edge(image) * (size_t)atlas_tile_edge(image);
}

static bool take_picture(Loader *loader, AssetSlot *slot, size_t *index) {
    Content *content = loader->content;
    Asset asset;
    if (!slot || !pipeline_take(loader, slot, &asset)) return false;
    part_of(loader, slot, NULL, ""); // Which keeps it out of the terrain's atlas.
    size_t area = padded_area(&asset.image);
    for (size_t i = 0; i < content->skins.count; i++) area += padded_area(&content->skins.items[i]);
    if (area > MOST_SKIN_AREA) {
        asset_deinit(&asset);
        return problems_add(loader->problems, PROBLEM_ERROR,
                            "%s: past the limit of %d million pixels on all rigs",
                            (slot->source ? slot->source : slot->recipe)->origin, MOST_SKIN_AREA >> 20);
    }
    *index = content->skins.count;
    array_push(&content->skins, asset.image);
    return true;
}

static const Skin *make_skin(Loader *loader, AssetSlot *slot, const Skeleton *skeleton) {
    Content *content = loader->content;
    Skin skin = {0};
    if (!take_picture(loader, slot, &skin.picture)) return NULL;
    char *stem = text_join(ASSET_INFO[ASSET_TEXTURE].folder, slot->name, "_glow");
    bool glows = take_picture(loader, map_get(&slot->shelf->assets, TEXT_KEY(stem)), &skin.glow);
    free(stem);
    skin_fit(&skin, skeleton, &content->skins.items[skin.picture],
             glows ? &content->skins.items[skin.glow] : NULL, &content->arena);
    return arena_copy(&loader->arena, &skin, sizeof skin);
}

Skin parts_skin(Loader *loader, const char *name, Json place, const Skeleton *skeleton) {
    AssetSlot *choices[] = {loader_find(loader, ASSET_TEXTURE, name, place, PROBLEM_ERROR),
                            loader_own(loader, ASSET_TEXTURE, "missing")};
    for (size_t i = 0; i < COUNT_OF(choices); i++) {
        RigPart *part = choices[i] ? part_of(loader, choices[i], skeleton, "") : NULL;
        if (part && (part->made || (part->made = make_skin(loader, choices[i], skeleton))))
            return *(const Skin *)part->made;
    }
    return (Skin){0};
}
