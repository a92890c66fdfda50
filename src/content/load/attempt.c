// One try at loading a list of mods. Every name is registered before any definition is read, so that each may
// refer to any other.
#include "content/load/loader.h"

static const Mod ENGINE = {.id = "Engine", .mount = ENGINE_MOUNT};

// Errors since the last call are those of the mod whose turn ends.
static void turn_to(Loader *loader, const Mod *mod) {
    if (loader->problems->errors > loader->errors_seen) files_shelf(loader, loader->mod->id)->failed = true;
    loader->errors_seen = loader->problems->errors;
    loader->mod = mod;
}

void loader_blame(Loader *loader, const Mod *mod, const char *message) {
    if (*message) problems_add(loader->problems, PROBLEM_ERROR, "%s", message);
    loader->errors_seen += *message != '\0';
    files_shelf(loader, mod->id)->failed = true;
}

bool loader_has_failed(const Loader *loader, const Mod *mod) { return files_shelf(loader, mod->id)->failed; }

// A mod that needs one whose script failed would only report what that one left undone.
static bool has_its_needs(const Loader *loader, const Mod *mod) {
    JSON_EACH(need, mod->depends) {
        const Shelf *needed = files_shelf(loader, json_key(need));
        if (!mod->skipped && (!needed || needed->failed)) return false;
    }
    return true;
}

static void gather_files(Loader *loader, const ModList *mods, Map *own_fault) {
    const ContentScripts *scripts = &loader->desc->scripts;
    if (scripts->begin) scripts->begin(scripts->user, loader);
    for (size_t i = 0; i < mods->count; i++) {
        const Mod *mod = mods->items[i];
        if (files_shelf(loader, mod->id) || !has_its_needs(loader, mod)) continue;
        files_open(loader, mod);
        turn_to(loader, mod);
        if (scripts->run) scripts->run(scripts->user, mod);
        turn_to(loader, &ENGINE);
        if (loader_has_failed(loader, mod)) map_insert(own_fault, TEXT_KEY(mod->id));
    }
}

static void each_shelf(Loader *loader, void (*visit)(Loader *loader, Shelf *shelf)) {
    for (size_t i = 0; i < loader->shelves.entries.count; i++) {
        Shelf *shelf = loader->shelves.entries.items[i].pointer;
        turn_to(loader, shelf->mod);
        visit(loader, shelf);
    }
    turn_to(loader, &ENGINE);
}

static void declare(Loader *loader, Kind kind, const char *name, Json json) {
    Definition *definition = loader_register(loader, kind, name, json);
    if (definition) array_push(&loader->declared[kind], (Declared){loader->mod, definition, json});
}

static void declare_file(Loader *loader, ModFile *file) {
    Kind kind = loader_kind_of_path(file->path);
    if (kind == KIND_COUNT || !text_ends_with(file->path, ".json")) return;
    const char *name = strchr(file->path, '/') + 1;
    char *stem = text_format("%.*s", (int)(strlen(name) - strlen(".json")), name);
    Error err;
    // A file that does not parse still gives its name, so that those that refer to it are not blamed.
    if (name_check(stem, &err)) declare(loader, kind, stem, files_json(loader, file));
    else problems_add(loader->problems, PROBLEM_ERROR, "%s: %s", file->origin, err.message);
    free(stem);
}

static void declare_shelf(Loader *loader, Shelf *shelf) {
    size_t first_block = loader->declared[KIND_BLOCK].count;
    for (size_t i = 0; shelf_at(shelf, i); i++) declare_file(loader, shelf_at(shelf, i));
    for (size_t i = first_block; i < loader->declared[KIND_BLOCK].count; i++) {
        const Declared *block = &loader->declared[KIND_BLOCK].items[i];
        Json wanted = json_get(block->json, "item");
        if (!json_exists(wanted)) wanted = json_get(loader_template(loader, block->json), "item");
        if ((!json_exists(wanted) || json_bool(wanted)) &&
            !loader_namesake(loader, block->definition, KIND_ITEM))
            declare(loader, KIND_ITEM, block->definition->name, (Json){.document = block->json.document});
        loader_share_aliases(loader, block);
    }
}

static void define_all(Loader *loader) {
    Content *content = loader->content;
    content->blocks =
        arena_push(&content->arena, content_state_count(content, KIND_BLOCK), sizeof(BlockState));
    content->items = arena_push(&content->arena, content_state_count(content, KIND_ITEM), sizeof(ItemState));
    loader_define_placeholders(loader);
    for (Kind kind = 0; kind < KIND_COUNT; kind++) {
        if (kind == KIND_ENTITY + 1) loader_nest_tags(loader); // No later kind can join a tag.
        for (size_t i = 0; i < loader->declared[kind].count; i++) {
            const Declared *declared = &loader->declared[kind].items[i];
            turn_to(loader, declared->mod);
            if (declared->json.document) KINDS[kind].define(loader, declared->definition, declared->json);
        }
    }
    turn_to(loader, &ENGINE);
    loader_suit_tools(loader);
    loader_dress_placeholders(loader);
}

static void check_documents(Loader *loader) {
    for (Kind kind = 0; kind < KIND_COUNT; kind++)
        for (size_t i = 0; loader->desc->check_document[kind] && i < loader->declared[kind].count; i++) {
            const Declared *declared = &loader->declared[kind].items[i];
            turn_to(loader, declared->mod);
            if (json_exists(declared->json))
                loader->desc->check_document[kind](loader->content, declared->definition, declared->json,
                                                   loader->problems);
        }
}

static void read_game(Loader *loader, Shelf *shelf) {
    ModFile *game = shelf == loader->engine ? NULL : shelf_find(shelf, "game.json");
    if (game) loader_read_game(loader, files_json(loader, game));
}

static void finish_shelf(Loader *loader, Shelf *shelf) {
    if (shelf == loader->engine) return;
    for (size_t i = 0; i < shelf->assets.entries.count; i++)
        loader_finish_asset(loader, shelf->assets.entries.items[i].pointer);
    loader_read_music(loader, shelf);
    loader_read_lang(loader, shelf);
    loader_check_strays(loader, shelf);
    array_push(&loader->content->mods, mem_copy_text(shelf->mod->id));
}

static void judge(const Loader *loader, const ModList *mods, const Map *own_fault, Verdict *verdict) {
    for (size_t i = 0; i < mods->count; i++) {
        const Shelf *shelf = files_shelf(loader, mods->items[i]->id);
        if (!shelf || !shelf->failed || shelf->mod != mods->items[i]) continue;
        array_push(&verdict->failed, mods->items[i]);
        bool exposed = shelf->patched || loader->transforms || shelf_find(shelf, "game.json");
        if (exposed && !map_find(own_fault, TEXT_KEY(shelf->mod->id)))
            array_push(&verdict->suspects, mods->items[i]);
    }
}

// The files are all there, with those that scripts add, and each has its patches.
static void prepare_files(Loader *loader, const ModList *mods, Map *own_fault) {
    pipeline_init(loader);
    files_open(loader, &ENGINE);
    loader->engine = files_shelf(loader, ENGINE.id);
    gather_files(loader, mods, own_fault);
    if (loader->desc->from) bundling_open(loader);
    each_shelf(loader, pipeline_index);
    if (!loader->desc->from) each_shelf(loader, loader_imply_rigs);
    each_shelf(loader, patches_apply);
    pipeline_read_ahead(loader);
}

static void read_files(Loader *loader) {
    const ContentDesc *desc = loader->desc;
    each_shelf(loader, declare_shelf);
    loader_declare_placeholders(loader);
    loader_reserve_textures(loader);
    loader_texture_in(loader, loader_own(loader, ASSET_TEXTURE, "missing")); // First, to be TEXTURE_MISSING.
    define_all(loader);
    loader_take_trimmings(loader);
    each_shelf(loader, read_game);
    check_documents(loader);
    each_shelf(loader, finish_shelf);
    if (desc->scripts.finish) desc->scripts.finish(desc->scripts.user);
    if (desc->from) bundling_mark_usable(loader);
}

static void loader_deinit(Loader *loader) {
    for (Kind kind = 0; kind < KIND_COUNT; kind++) array_deinit(&loader->declared[kind]);
    array_deinit(&loader->texture_alphas);
    pipeline_deinit(loader);
    files_close(loader);
    arena_deinit(&loader->arena);
}

Content *loader_attempt(const ContentDesc *desc, const ModList *mods, Problems *problems, Verdict *verdict) {
    Content *content = mem_alloc(1, sizeof *content);
    for (Kind kind = 0; kind < KIND_COUNT; kind++)
        registry_init(&content->registries[kind], KINDS[kind].name, KINDS[kind].plural, KINDS[kind].size);
    Loader loader = {.desc = desc,
                     .content = content,
                     .resources = desc->mods->resources,
                     .problems = problems,
                     .mod = &ENGINE,
                     .errors_seen = problems->errors};
    Map own_fault = {0}; // The ids of the mods whose own scripts failed.
    prepare_files(&loader, mods, &own_fault);
    read_files(&loader);
    judge(&loader, mods, &own_fault, verdict);
    if (!verdict->failed.count) bundling_finish(&loader);
    map_deinit(&own_fault);
    loader_deinit(&loader);
    if (!verdict->failed.count) return content;
    content_destroy(content);
    return NULL;
}
