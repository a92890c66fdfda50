// Loading has two rounds. The first registers every name, so that in the second any definition may refer to
// any other.
#include "content/load/loader.h"

// In the order defined: an item takes its looks from its block.
static const struct {
    const char *name, *folder;
    size_t size;
    void (*define)(Loader *loader, Definition *definition, Json json);
} KINDS[KIND_COUNT] = {
    [KIND_BLOCK] = {"block", "blocks/", sizeof(BlockType), loader_define_block},
    [KIND_ITEM] = {"item", "items/", sizeof(Definition), loader_define_item},
    [KIND_ENTITY] = {"entity", "entities/", sizeof(EntityType), loader_define_entity},
    [KIND_DIMENSION] = {"dimension", "dimensions/", sizeof(Dimension), loader_define_dimension},
};

typedef struct {
    Mod *mod;
    Definition *definition;
    Json json;
} Declared;

typedef struct {
    Loader loader;
    ARRAY(Declared) declared[KIND_COUNT];
    Map failed; // The ids of the mods that had errors.
    size_t errors_seen;
} Attempt;

// Ends one mod's turn: errors since the last call are its own.
static void account(Attempt *attempt) {
    if (attempt->loader.problems->errors > attempt->errors_seen)
        map_insert(&attempt->failed, TEXT_KEY(attempt->loader.mod->id));
    attempt->errors_seen = attempt->loader.problems->errors;
}

static void declare(Attempt *attempt, Mod *mod, Kind kind, const char *name, Json json) {
    Definition *definition = loader_register(&attempt->loader, kind, name, json);
    if (definition) array_push(&attempt->declared[kind], (Declared){mod, definition, json});
}

static void declare_file(Attempt *attempt, Mod *mod, Kind kind, const Resource *file) {
    Loader *loader = &attempt->loader;
    const char *name = file->path + strlen(KINDS[kind].folder);
    if (!text_ends_with(name, ".json")) {
        if (text_ends_with(name, ".json.txt"))
            problems_add(loader->problems, PROBLEM_WARNING, "%s: ignored; remove the .txt from its name",
                         file->origin);
        return;
    }
    char *stem = text_format("%.*s", (int)(strlen(name) - strlen(".json")), name);
    Error err;
    // A file that does not parse still gives its name, so that those that refer to it are not blamed.
    if (name_check(stem, &err))
        declare(attempt, mod, kind, stem, resources_json(loader->resources, file, loader->problems));
    else problems_add(loader->problems, PROBLEM_ERROR, "%s: %s", file->origin, err.message);
    free(stem);
}

static void declare_mod(Attempt *attempt, Mod *mod) {
    Loader *loader = &attempt->loader;
    loader->mod = mod;
    size_t first_block = attempt->declared[KIND_BLOCK].count;
    const Resource *file = NULL;
    for (size_t i = 0; (file = resources_at(loader->resources, mod->mount, i)); i++)
        for (Kind kind = 0; kind < KIND_COUNT; kind++)
            if (text_starts_with(file->path, KINDS[kind].folder)) declare_file(attempt, mod, kind, file);
    for (size_t i = first_block; i < attempt->declared[KIND_BLOCK].count; i++) {
        const Declared *block = &attempt->declared[KIND_BLOCK].items[i];
        Json wanted = json_get(block->json, "item");
        if ((!json_exists(wanted) || json_bool(wanted)) &&
            !loader_namesake(loader, block->definition, KIND_ITEM))
            declare(attempt, mod, KIND_ITEM, block->definition->name,
                    (Json){.document = block->json.document});
    }
    account(attempt);
}

static void declare_placeholders(Content *content, const TextList *ids) {
    for (size_t i = 0; ids && i < ids->count; i++) {
        const char *id = ids->items[i], *dot = strchr(id, '.');
        Registry *registry =
            &content->registries[dot && text_starts_with(dot, ".item.") ? KIND_ITEM : KIND_BLOCK];
        Error err;
        if (dot && !registry_find_state(registry, NULL, id, &err)) registry_add_placeholder(registry, id);
    }
}

static void decode_unused(Loader *loader) {
    const Resource *file = NULL;
    for (size_t i = 0; (file = resources_at(loader->resources, loader->mod->mount, i)); i++) {
        if (text_starts_with(file->path, TEXTURE_FILES.folder) &&
            text_ends_with(file->path, TEXTURE_FILES.ending))
            loader_texture_file(loader, file);
        if (text_starts_with(file->path, MODEL_FILES.folder) &&
            text_ends_with(file->path, MODEL_FILES.ending))
            loader_check_model(loader, file);
    }
}

static void finish_mod(Attempt *attempt, const Mod *mod) {
    Loader *loader = &attempt->loader;
    loader->mod = mod;
    const Resource *game = resources_find(loader->resources, mod->mount, "game.json");
    if (game) loader_read_game(loader, resources_json(loader->resources, game, loader->problems));
    if (loader->desc->decode_everything) decode_unused(loader);
    array_push(&loader->content->mods, mem_copy_text(mod->id));
    account(attempt);
}

static void define_all(Attempt *attempt) {
    Loader *loader = &attempt->loader;
    Content *content = loader->content;
    content->blocks =
        arena_push(&content->arena, content_state_count(content, KIND_BLOCK), sizeof(BlockState));
    content->items = arena_push(&content->arena, content_state_count(content, KIND_ITEM), sizeof(ItemState));
    loader_define_placeholders(loader);
    for (Kind kind = 0; kind < KIND_COUNT; kind++)
        for (size_t i = 0; i < attempt->declared[kind].count; i++) {
            const Declared *declared = &attempt->declared[kind].items[i];
            loader->mod = declared->mod;
            if (declared->json.document) KINDS[kind].define(loader, declared->definition, declared->json);
            account(attempt);
        }
}

// NULL if a mod had to be skipped, since the others may have used what it defined.
static Content *try_load(const ContentDesc *desc, const Resource *fallback, Problems *problems) {
    ModManager *mods = desc->mods;
    mods_resolve(mods, problems);
    Content *content = mem_alloc(1, sizeof *content);
    for (Kind kind = 0; kind < KIND_COUNT; kind++)
        registry_init(&content->registries[kind], KINDS[kind].name, KINDS[kind].size);
    Attempt attempt = {
        .loader = {.desc = desc, .content = content, .resources = mods->resources, .problems = problems},
        .errors_seen = problems->errors};
    loader_texture_file(&attempt.loader, fallback);
    for (size_t i = 0; i < mods->order.count; i++) declare_mod(&attempt, mods->order.items[i]);
    declare_placeholders(content, desc->saved_ids);
    define_all(&attempt);
    for (size_t i = 0; i < mods->order.count; i++) finish_mod(&attempt, mods->order.items[i]);

    bool whole = attempt.failed.entries.count == 0;
    for (size_t i = 0; i < mods->order.count; i++)
        if (map_find(&attempt.failed, TEXT_KEY(mods->order.items[i]->id)))
            mods_skip(mods->order.items[i], problems);
    for (Kind kind = 0; kind < KIND_COUNT; kind++) array_deinit(&attempt.declared[kind]);
    map_deinit(&attempt.failed);
    map_deinit(&attempt.loader.textures_by_origin);
    array_deinit(&attempt.loader.texture_alphas);
    if (whole) return content;
    content_destroy(content);
    return NULL;
}

static bool check_engine_files(ResourceManager *resources, const Resource *fallback, Error *err) {
    Image image = {0};
    if (!fallback || !resources_find(resources, ENGINE_MOUNT, "models/cube.json"))
        return error_set(err, "the game's assets folder is incomplete; install the game again");
    bool ok = resources_image(resources, fallback, &image, err);
    image_deinit(&image);
    return ok;
}

Content *content_load(const ContentDesc *desc, Problems *problems, Error *err) {
    const Resource *fallback = resources_find(desc->mods->resources, ENGINE_MOUNT, "textures/missing.png");
    if (!check_engine_files(desc->mods->resources, fallback, err)) return NULL;
    Content *content = NULL;
    while (!content) content = try_load(desc, fallback, problems);
    if (content->air && content->player && content->dropped_item && content->start_dimension &&
        content->start_world)
        return content;
    content_destroy(content);
    error_set(err, "there is no game to play: no mod that loaded has a game.json that names air, player, "
                   "dropped_item, dimension and world");
    return NULL;
}
