// A mod's JSON, as a parcel. Loading the base mod for each input would be too slow, so there are two ways in.
// A parcel whose first file is a Document, such as a biome or a quest, is checked against the base mod. Any
// other is laid over the least that makes a game, and loaded.
#include "content/load/loader.h"
#include "content/rig/rig.h"
#include "core/json/tidy.h"
#include "fuzz/meadow.h"
#include "fuzz/parcel.h"

static const char LEAST_GAME[] =
    "base/mod.json\n{\"id\":\"base\"}\f"
    "base/"
    "game.json\n{\"air\":\"air\",\"player\":\"player\",\"dropped_item\":\"item\",\"dimension\":\"d\","
    "\"world\":\"w\"}\f"
    "base/blocks/air.json\n{\"draw\":\"none\",\"replaceable\":true,\"item\":false}\f"
    "base/entities/"
    "player.json\n{\"components\":{\"player\":{},\"health\":{\"max\":20},\"inventory\":{\"slots\":36}}}\f"
    "base/entities/item.json\n{\"components\":{\"item\":{},\"puppet_spawner\":{}}}\f"
    "base/dimensions/"
    "d.json\n{\"bottom\":0,\"height\":16,\"generators\":{\"default\":{\"type\":\"layers\",\"layers\":[]}}}";

typedef struct {
    void *base;
    ContentDesc checks;
    Text picture; // For each PNG that a parcel leaves empty.
} Library;

static Kind document_kind(const Library *library, const char *path) { // KIND_COUNT for anything else.
    for (Kind kind = 0; kind < KIND_COUNT; kind++) // An instance looks for itself among the rest.
        if (kind != KIND_INSTANCE && library->checks.check_document[kind] && !KINDS[kind].fields &&
            text_starts_with(path, KINDS[kind].plural) && path[strlen(KINDS[kind].plural)] == '/')
            return kind;
    return KIND_COUNT;
}

static bool check_document(const Library *library, Kind kind, const BundleFile *file) {
    JsonDocument *document = json_parse(file->path, file->bytes.items, file->bytes.count, &(Error){0});
    if (!document) return false;
    json_set_owner(document, "base", false);
    Document own = {{"base.thing.input", "base", .name = "input"}, json_root(document)};
    Problems problems = {0};
    library->checks.check_document[kind](base_content(library->base), &own.definition, own.json, &problems);
    bool ok = !problems.errors;

    char *tidy = json_tidy(own.json);
    JsonDocument *again = json_parse_own("the tidy text", tidy, &(Error){0});
    require(again, "it does not parse once it is tidied");
    json_destroy(again), json_destroy(document), problems_deinit(&problems), free(tidy);
    return ok;
}

static void animate(const Rig *rig) {
    static const float TIMES[] = {0, 0.3F, 1e4F};
    MolangState state = {0};
    BonePose pose[RIG_MAX_BONES];
    mat4s bones[RIG_MAX_BONES];
    if (!rig->skeleton) return;
    pose_rest(pose, rig->skeleton->bone_count);
    for (size_t i = 0; rig->repertoire && i < rig->repertoire->count * COUNT_OF(TIMES); i++) {
        float time = state.queries[QUERY_ANIM_TIME] = TIMES[i % COUNT_OF(TIMES)];
        animation_apply(&rig->repertoire->animations[i / COUNT_OF(TIMES)], time, (Blend)(i % 2), 0.5F, &state,
                        pose);
    }
    pose_place(rig->skeleton, pose, glms_mat4_identity(), bones);
}

// Decoding the menus' pictures would take longer than all the rest.
static bool list_engine(ResourceSource *source, TextList *paths, Error *err) {
    (void)source, (void)err;
    TextList all = files_under("assets/models");
    for (size_t i = 0; i < all.count; i++) array_push(paths, mem_copy_text(all.items[i] + strlen("assets/")));
    array_push(paths, mem_copy_text("textures/missing.png"));
    text_list_deinit(&all);
    return true;
}

static bool load(Library *library, const char *parcel) {
    Bundle *bundle = bundle_create();
    parcel_unpack(LEAST_GAME, bundle), parcel_unpack(parcel, bundle);
    for (BundleFile *file = bundle->files.items; file < bundle->files.items + bundle->files.count; file++)
        if (text_ends_with(file->path, ".png") && !file->bytes.count)
            text_add(&file->bytes, library->picture.items, library->picture.count);
    ResourceManager *resources = resources_create();
    Problems problems = {0};
    ModManager mods;
    mods_init(&mods, resources);
    ResourceSource *engine = folder_source_create("assets");
    engine->list = list_engine, engine->shared = false;
    resources_mount(resources, ENGINE_MOUNT, engine, &problems);
    bundle_mount(bundle, &mods, &problems);
    ContentDesc desc = library->checks;
    desc.mods = &mods, desc.fills = bundle_create();
    Content *content = content_load(&desc, &problems, &(Error){0});
    for (size_t i = 0; content && i < registry_count(&content->registries[KIND_RIG]); i++)
        animate(registry_at(&content->registries[KIND_RIG], i));
    bool ok = content && !problems.errors;
    content_destroy(content), mods_deinit(&mods), resources_destroy(resources);
    bundle_release(desc.fills), bundle_release(bundle), problems_deinit(&problems);
    return ok;
}

static bool run(void *state, const Text *input) {
    Bundle *bundle = bundle_create();
    parcel_unpack(input->items, bundle);
    Kind kind = bundle->files.count ? document_kind(state, bundle->files.items[0].path) : KIND_COUNT;
    bool ok =
        kind < KIND_COUNT ? check_document(state, kind, &bundle->files.items[0]) : load(state, input->items);
    bundle_release(bundle);
    return ok;
}

static void seed_from_base(const Library *library, bool shapes, size_t room, Seeds *out) {
    BaseIndex index = base_index_of();
    for (size_t i = 0; i < index.paths.count; i++) {
        const char *path = index.paths.items[i] + strlen(BASE_FOLDER);
        if (!text_ends_with(path, ".json") || text_starts_with(path, "models/") ||
            text_starts_with(path, "animations/"))
            continue;
        Text text = file_bytes(index.paths.items[i]);
        if (shapes == (text_starts_with(path, "rigs/") || strstr(text.items, "\"model")) && text.count < room)
            array_push(out,
                       parcel_of(&index, index.paths.items[i], document_kind(library, path) == KIND_COUNT));
        array_deinit(&text);
    }
    base_index_deinit(&index);
}

static void seed_definitions(void *library, Seeds *out) {
    static const char PATCHED[] =
        "m/mod.json\n{\"id\":\"m\",\"depends\":{\"base\":\"*\"}}\f"
        "m/patches/base/tags/t.json\n{\"+blocks\":[\"base.block.air\"],\"-blocks\":[\"b\"]}\f"
        "m/patches/base/blocks/b.json\n{\"-hardness\":true,\"emission\":[1,2,3]}\f"
        "m/actions/a.json\n{\"keys\":[\"key.k\"]}\fm/commands/c.json\n{\"arguments\":\"A [B]\"}\f"
        "m/components/c.json\n{\"defaults\":{\"a\":1}}\f"
        "base/blocks/b.json\n{\"hardness\":1} // A comment.\fbase/tags/t.json\n{\"blocks\":[\"b\",],}";
    seeds_add(out, TEXT_KEY(PATCHED));
    seed_from_base(library, false, DEFINITIONS.most_bytes / 2, out);
}

static void seed_models(void *library, Seeds *out) {
    seed_from_base(library, true, MODELS.most_bytes * 3 / 4, out);
}

static void *open_library(void) {
    Library library = {base_open(), .picture = file_bytes("assets/textures/missing.png")};
    sim_add_content_checks(&library.checks);
    return mem_copy(&library, sizeof library);
}

static void close_library(void *state) {
    Library *library = state;
    base_close(library->base), array_deinit(&library->picture), free(library);
}

const FuzzTarget DEFINITIONS = {"definitions",    12 << 10, open_library,   close_library,
                                seed_definitions, run,      .is_text = true};
const FuzzTarget MODELS = {"models",    24 << 10, open_library,   close_library,
                           seed_models, run,      .is_text = true};
