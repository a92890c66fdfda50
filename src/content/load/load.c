// Tries the mods until what is left of them loads, and works out whose fault each failure was.
#include "content/load/rig/reader.h"

static void verdict_deinit(Verdict *verdict) {
    array_deinit(&verdict->failed);
    array_deinit(&verdict->suspects);
}

static bool lists(const ModList *list, const Mod *mod) {
    for (size_t i = 0; i < list->count; i++)
        if (list->items[i] == mod) return true;
    return false;
}

static void add_needs(const ModManager *mods, const Mod *mod, Map *ids) {
    if (!mod || map_insert(ids, TEXT_KEY(mod->id))->number++) return;
    JSON_EACH(need, mod->depends) add_needs(mods, mods_find(mods, json_key(need)), ids);
}

// With those that it needs, and the first `others` of the order.
static bool fails_among(const ContentDesc *desc, const Mod *mod, size_t others) {
    Map needed = {0};
    ModList company = {0};
    add_needs(desc->mods, mod, &needed);
    for (size_t i = 0; i < desc->mods->order.count; i++) {
        Mod *other = desc->mods->order.items[i];
        if (i < others || map_find(&needed, TEXT_KEY(other->id))) array_push(&company, other);
    }
    Problems known = {0};
    Verdict verdict = {0};
    ContentDesc trial = *desc;
    trial.fills = NULL;
    content_destroy(loader_attempt(&trial, &company, &known, &verdict));
    bool fails = lists(&verdict.failed, mod);
    verdict_deinit(&verdict);
    problems_deinit(&known);
    array_deinit(&company);
    map_deinit(&needed);
    return fails;
}

// A bad patch makes errors in the mod that it changes, which must not be the one to go.
static Mod *find_culprit(const ContentDesc *desc, Mod *mod) {
    if (fails_among(desc, mod, 0)) return mod;
    size_t sound = 0, failing = desc->mods->order.count;
    while (failing - sound > 1) {
        size_t middle = (sound + failing) / 2;
        if (fails_among(desc, mod, middle)) failing = middle;
        else sound = middle;
    }
    return desc->mods->order.items[failing - 1];
}

static void skip_culprits(const ContentDesc *desc, const Verdict *verdict, Problems *problems) {
    ModList culprits = {0};
    for (size_t i = 0; i < verdict->failed.count; i++) {
        Mod *mod = verdict->failed.items[i];
        Mod *culprit = lists(&verdict->suspects, mod) ? find_culprit(desc, mod) : mod;
        if (culprit != mod)
            problems_add(problems, PROBLEM_ERROR,
                         "%s: %s fails with this mod's changes, and loads without them", culprit->mount,
                         mod->id);
        array_push(&culprits, culprit);
    }
    for (size_t i = 0; i < culprits.count; i++) mods_skip(culprits.items[i], problems);
    array_deinit(&culprits);
}

// The files of mods that cannot load have their own problems, which would otherwise take a second run to see.
static void check_skipped(const ContentDesc *desc, Problems *problems) {
    ModManager *mods = desc->mods;
    ModList all = {0};
    mods_resolve(mods, problems);
    for (size_t i = 0; i < mods->order.count; i++) array_push(&all, mods->order.items[i]);
    for (size_t i = 0; i < mods_count(mods); i++)
        if (mods_at(mods, i)->skipped) array_push(&all, mods_at(mods, i));
    for (size_t i = 0; i < mods->nameless.count; i++) array_push(&all, mods->nameless.items[i]);
    Verdict verdict = {0};
    if (all.count > mods->order.count) content_destroy(loader_attempt(desc, &all, problems, &verdict));
    verdict_deinit(&verdict);
    array_deinit(&all);
}

static Content *load_what_can(const ContentDesc *desc, Problems *problems) {
    Content *content = NULL;
    while (!content) {
        Problems of_order = {0}; // They count only for the last order: a conflict may go with a broken mod.
        Verdict verdict = {0};
        mods_resolve(desc->mods, &of_order);
        content = loader_attempt(desc, &desc->mods->order, problems, &verdict);
        if (content) problems_add_all(problems, &of_order);
        else skip_culprits(desc, &verdict, problems);
        verdict_deinit(&verdict);
        problems_deinit(&of_order);
    }
    return content;
}

// It is all or nothing, since the host's numbers must mean the same here.
static Content *load_bundle(const ContentDesc *desc, Problems *problems, Error *err) {
    Verdict verdict = {0};
    mods_resolve(desc->mods, problems);
    Content *content = loader_attempt(desc, &desc->mods->order, problems, &verdict);
    verdict_deinit(&verdict);
    if (content && content_numbering(content) == desc->from->numbering) return content;
    content_destroy(content);
    error_set(err, "%s", problems->errors ? problems->last_error.message : "they define other things here");
    return NULL;
}

static bool check_engine_files(ResourceManager *resources, Error *err) {
    const Resource *fallback = resources_find(resources, ENGINE_MOUNT, "textures/missing.png");
    if (!fallback || !resources_find(resources, ENGINE_MOUNT, "models/cube.json"))
        return error_set(err, "the game's assets folder is incomplete; install the game again");
    Image image = {0};
    bool ok = resources_image(resources, fallback, &image, err);
    image_deinit(&image);
    return ok;
}

Content *content_load(const ContentDesc *desc, Problems *problems, Error *err) {
    if (!check_engine_files(desc->mods->resources, err)) return NULL;
    if (desc->check_everything) check_skipped(desc, problems);
    Content *content = desc->from ? load_bundle(desc, problems, err) : load_what_can(desc, problems);
    if (!content) return NULL;
    if (content->air && content->player && content->dropped_item && content->start_dimension &&
        content->start_world)
        return content;
    content_destroy(content);
    error_set(err, "there is no game to play: no mod that loaded has a game.json that names air, player, "
                   "dropped_item, dimension and world");
    return NULL;
}

void content_add_fields(FieldTables *files) {
    static const Field ANY_KEYS[] = {{.is_map = true}};
    array_push(files, (NamedFields){"lang", ANY_KEYS});
    array_push(files, (NamedFields){"mod.json", MANIFEST_FIELDS});
    array_push(files, (NamedFields){"game.json", GAME_FIELDS});
    array_push(files, (NamedFields){"models", MODEL_FIELDS});
    array_push(files, (NamedFields){"geometry", GEOMETRY_FILE_FIELDS});
    array_push(files, (NamedFields){"animations", ANIMATION_FILE_FIELDS});
    array_push(files, (NamedFields){"templates", BLOCK_FIELDS});
    array_push(files, (NamedFields){"textures", RECIPE_FIELDS});
    array_push(files, (NamedFields){"sounds", RECIPE_FIELDS});
    for (Kind kind = 0; kind < KIND_COUNT; kind++)
        if (KINDS[kind].fields) array_push(files, (NamedFields){KINDS[kind].plural, KINDS[kind].fields});
}
