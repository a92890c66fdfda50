// Finds the files of each asset, and takes them through its decoder, its recipe and the transforms.
#include "content/load/loader.h"

enum { MOST_STAGES = 4096, MOST_STEPS = 64, MOST_RECIPE_DEPTH = 32 };
static const size_t MOST_HELD_BYTES = (size_t)1 << 30;
static const size_t MOST_WORKED_BYTES = (size_t)1 << 32;
#define PAST_MOST_WORKED "past the limit of %zu GB through all the pipeline's steps"

const AssetKindInfo ASSET_INFO[ASSET_KINDS] = {
    [ASSET_TEXTURE] = {"texture", "textures/", ".png", false},
    [ASSET_MODEL] = {"model", "models/", ".json", true},
    [ASSET_SOUND] = {"sound", "sounds/", ".ogg", false},
    [ASSET_ANIMATION] = {"animation", "animations/", ".json", true},
};

void asset_deinit(Asset *asset) {
    image_deinit(&asset->image);
    sound_deinit(&asset->sound);
}

size_t asset_bytes(const Asset *asset) { return image_bytes(&asset->image) + sound_bytes(&asset->sound); }

static Asset asset_copy(const Asset *asset) {
    Asset copy = *asset;
    if (asset->image.pixels) copy.image.pixels = mem_copy(asset->image.pixels, image_bytes(&asset->image));
    if (asset->sound.samples) copy.sound.samples = mem_copy(asset->sound.samples, sound_bytes(&asset->sound));
    return copy;
}

void pipeline_init(Loader *loader) {
    for (const Stage *stage = BUILT_IN_STAGES; stage->run; stage++) array_push(&loader->stages, *stage);
}

void pipeline_deinit(Loader *loader) {
    read_ahead_destroy(loader->read_ahead);
    for (size_t i = 0; i < loader->slots.count; i++) asset_deinit(&loader->slots.items[i]->made);
    array_deinit(&loader->slots);
    array_deinit(&loader->stages);
}

static const Stage *find_stage(const Loader *loader, StageRole role, AssetKind kind, const char *name) {
    for (const Stage *stage = loader->stages.items; stage < loader->stages.items + loader->stages.count;
         stage++)
        if (stage->role == role && stage->kind == kind && text_equal(stage->name, name)) return stage;
    return NULL;
}

bool pipeline_add(Loader *loader, const Stage *stage, Error *err) {
    const Stage *twin =
        stage->role == STAGE_TRANSFORM ? NULL : find_stage(loader, stage->role, stage->kind, stage->name);
    if (twin || text_equal(stage->name, ".json"))
        return error_set(err, "%s already has %s", twin && twin->mod ? twin->mod->id : "the game",
                         stage->name);
    if (loader->stages.count == MOST_STAGES)
        return error_set(err, "the limit is %d pipeline stages", MOST_STAGES);
    array_push(&loader->stages, *stage);
    loader->stages.items[loader->stages.count - 1].name = arena_copy_text(&loader->arena, stage->name);
    loader->transforms += stage->role == STAGE_TRANSFORM;
    return true;
}

// ASSET_KINDS for a file that is none of the pipeline's business.
static AssetKind kind_of(const Loader *loader, const char *path) {
    AssetKind kind = 0;
    while (kind < ASSET_KINDS && !text_starts_with(path, ASSET_INFO[kind].folder)) kind++;
    const char *ending = strrchr(path, '.');
    bool known = kind < ASSET_KINDS && ending &&
                 (text_equal(ending, ".json") || find_stage(loader, STAGE_DECODER, kind, ending));
    return known ? kind : ASSET_KINDS;
}

static size_t stem_size(const char *path) { return (size_t)(strrchr(path, '.') - path); }

static ModFile **part_for(AssetSlot *slot, const char *path) {
    return !ASSET_INFO[slot->kind].is_json && text_ends_with(path, ".json") ? &slot->recipe : &slot->source;
}

void pipeline_index(Loader *loader, Shelf *shelf) {
    ModFile *file = NULL;
    for (size_t i = 0; (file = shelf_at(shelf, i)); i++) {
        AssetKind kind = kind_of(loader, file->path);
        if (kind == ASSET_KINDS) continue;
        MapEntry *entry = map_insert(&shelf->assets, file->path, stem_size(file->path));
        if (!entry->pointer) {
            const char *name = (char *)entry->key + strlen(ASSET_INFO[kind].folder);
            char *id = text_format("%s.%s.%s", shelf->mod->id, ASSET_INFO[kind].name, name);
            AssetSlot slot = {kind, shelf, name, .id = arena_copy_text(&loader->arena, id)};
            array_push(&loader->slots, entry->pointer = arena_copy(&loader->arena, &slot, sizeof slot));
            free(id);
        }
        ModFile **part = part_for(entry->pointer, file->path);
        if (*part)
            problems_add(loader->problems, PROBLEM_WARNING, "%s: ignored, since %s has the same name",
                         file->origin, (*part)->origin);
        else *part = file;
    }
}

bool pipeline_replace(Loader *loader, const Shelf *shelf, ModFile *patch, const char *path) {
    if (text_starts_with(path, "music/")) return loader_replace_music(shelf, patch, path);
    if (kind_of(loader, path) == ASSET_KINDS) // An artist's working files do no harm.
        return !text_ends_with(path, ".json") && !text_ends_with(path, ".lua") &&
               !text_ends_with(path, ".png");
    AssetSlot *slot = map_get(&shelf->assets, path, stem_size(path));
    if (!slot) return false;
    ModFile **part = part_for(slot, path);
    if (part == &slot->source && slot->replacer && slot->replacer != patch->author)
        problems_add(loader->problems, PROBLEM_NOTE,
                     "%s: note: %s and %s both replace %s; %s loads later, and overrides it", patch->origin,
                     slot->replacer->id, patch->author->id, slot->id, patch->author->id);
    if (part == &slot->source) slot->replacer = patch->author;
    *part = patch;
    if (part == &slot->recipe || !slot->recipe) return true;
    // The new file stands for all that a recipe put together, but one that only worked on the old file stays.
    ModFile so_far = *slot->recipe; // More patches may be joined to it yet.
    if (so_far.author != patch->author && json_exists(json_get(files_json(loader, &so_far), "from")))
        slot->recipe = NULL;
    return true;
}

void pipeline_read_ahead(Loader *loader) {
    ResourceList pictures = {0};
    for (size_t i = 0; i < loader->slots.count; i++) {
        const AssetSlot *slot = loader->slots.items[i];
        if (slot->kind == ASSET_TEXTURE && slot->source && text_ends_with(slot->source->path, ".png"))
            array_push(&pictures, slot->source->resource);
    }
    loader->read_ahead = read_ahead_create(&pictures);
    array_deinit(&pictures);
}

// A fallback stands in for what cannot be made, unless a reload would lose a good picture by that.
static Severity severity_for(const Loader *loader, const AssetSlot *slot) {
    const Content *previous = loader->desc->previous;
    bool had_it = previous && map_find(&previous->texture_ids, TEXT_KEY(slot->id));
    return had_it || ASSET_INFO[slot->kind].is_json ? PROBLEM_ERROR : PROBLEM_WARNING;
}

static bool run(Loader *loader, const Stage *stage, Asset *asset, const StageInput *input, Text *why) {
    if (loader->worked_bytes > MOST_WORKED_BYTES) {
        text_print(why, PAST_MOST_WORKED, MOST_WORKED_BYTES >> 30);
        return false;
    }
    bool ok = stage->run(loader, stage, asset, input, why);
    loader->worked_bytes += asset_bytes(asset);
    return ok;
}

static bool decode(Loader *loader, const AssetSlot *slot, Asset *out) {
    ModFile *file = slot->source;
    if (text_ends_with(file->path, ".json")) return json_exists(out->json = files_json(loader, file));
    if (read_ahead_take(loader->read_ahead, file->resource, &out->image)) return true;
    Error err;
    Text why = {0};
    const Text *bytes = files_bytes(loader, file, &err);
    const Stage *decoder = find_stage(loader, STAGE_DECODER, slot->kind, strrchr(file->path, '.'));
    bool ok = bytes && run(loader, decoder, out, &(StageInput){.id = slot->id, .bytes = bytes}, &why);
    if (!bytes) problems_add(loader->problems, severity_for(loader, slot), "%s", err.message);
    else if (why.count)
        problems_add(loader->problems, severity_for(loader, slot), "%s: %s", file->origin, text_string(&why));
    array_deinit(&why);
    return ok;
}

static const Stage *find_step(const Loader *loader, AssetKind kind, Json member) {
    char *own = text_format("%s.step.%s", json_owner(member), json_key(member));
    const Stage *step = find_stage(loader, STAGE_STEP, kind, own);
    free(own);
    if (!step) step = find_stage(loader, STAGE_STEP, kind, json_key(member));
    if (step) return step;
    const char *dot = strrchr(json_key(member), '.');
    NearMatch near = {.word = dot ? dot + 1 : json_key(member)};
    const char *suggestion = NULL;
    for (const Stage *stage = loader->stages.items; stage < loader->stages.items + loader->stages.count;
         stage++) {
        const char *name =
            stage->mod && stage->role == STAGE_STEP ? strrchr(stage->name, '.') + 1 : stage->name;
        if (stage->role == STAGE_STEP && stage->kind == kind) near_match_offer(&near, name);
        if (near.best == name) suggestion = stage->name;
    }
    near.best = suggestion;
    json_report_key(member, loader->problems, PROBLEM_ERROR, "no step \"%s\" for a %s%s", json_key(member),
                    ASSET_INFO[kind].name, near_match_hint(&near));
    return NULL;
}

static bool run_steps(Loader *loader, Json steps, const char *id, Asset *asset) {
    size_t count = 0;
    JSON_EACH(step, steps) {
        if (!json_expect(step, JSON_OBJECT, loader->problems)) return false;
        JSON_EACH(member, step) {
            if (text_equal(json_key(member), "comment")) continue;
            if (++count > MOST_STEPS)
                return json_report(step, loader->problems, PROBLEM_ERROR, "the limit is %d steps",
                                   MOST_STEPS);
            const Stage *stage = find_step(loader, asset->kind, member);
            Text why = {0};
            bool ok = stage && run(loader, stage, asset, &(StageInput){.id = id, .arguments = member}, &why);
            if (why.count) json_report_key(member, loader->problems, PROBLEM_ERROR, "%s", why.items);
            array_deinit(&why);
            if (!ok) return false;
        }
    }
    return true;
}

// `slot` is NULL for a recipe within a recipe.
static bool cook(Loader *loader, const AssetSlot *slot, Json json, Asset *out) {
    Recipe recipe = {0};
    if (!json_exists(json) || !fields_read(json, RECIPE_FIELDS, &recipe, loader->problems)) return false;
    bool own = slot && (!json_exists(recipe.from) || text_equal(json_string(recipe.from), slot->name));
    if (own ? !slot->source : !json_exists(recipe.from))
        return json_report(json, loader->problems, PROBLEM_ERROR,
                           "expected \"from\", or a file of the same name beside this one, to start with");
    return (own ? decode(loader, slot, out) : pipeline_make(loader, out->kind, recipe.from, out)) &&
           run_steps(loader, recipe.steps, slot ? slot->id : "", out);
}

bool pipeline_hold(Loader *loader, const ModFile *file, size_t bytes) {
    if (loader->held_bytes + bytes > MOST_HELD_BYTES)
        return problems_add(loader->problems, PROBLEM_WARNING,
                            "%s: past the limit of %zu GB of pictures and sounds", file->origin,
                            MOST_HELD_BYTES >> 30);
    loader->held_bytes += bytes;
    return true;
}

static bool make(Loader *loader, AssetSlot *slot) {
    if (slot->progress != SLOT_UNMADE) return slot->progress == SLOT_MADE;
    slot->progress = SLOT_MAKING;
    slot->made.kind = slot->kind;
    bool ok = slot->recipe ? cook(loader, slot, files_json(loader, slot->recipe), &slot->made)
                           : decode(loader, slot, &slot->made);
    ok = ok && pipeline_hold(loader, slot->recipe ? slot->recipe : slot->source, asset_bytes(&slot->made));
    if (!ok) asset_deinit(&slot->made);
    slot->progress = ok ? SLOT_MADE : SLOT_FAILED;
    return ok;
}

bool pipeline_make(Loader *loader, AssetKind kind, Json name_or_recipe, Asset *out) {
    *out = (Asset){.kind = kind};
    bool named = json_type(name_or_recipe) == JSON_STRING;
    AssetSlot *slot =
        named ? loader_find(loader, kind, json_string(name_or_recipe), name_or_recipe, PROBLEM_WARNING)
              : NULL;
    if (loader->recipe_depth == MOST_RECIPE_DEPTH || (slot && slot->progress == SLOT_MAKING))
        return json_report(name_or_recipe, loader->problems, PROBLEM_ERROR,
                           "these recipes go round in a circle, or more than %d deep", MOST_RECIPE_DEPTH);
    if (loader->worked_bytes > MOST_WORKED_BYTES)
        return json_report(name_or_recipe, loader->problems, PROBLEM_ERROR, PAST_MOST_WORKED,
                           MOST_WORKED_BYTES >> 30);
    loader->recipe_depth++;
    bool ok = named ? slot && make(loader, slot) : cook(loader, NULL, name_or_recipe, out);
    if (ok && named) {
        *out = asset_copy(&slot->made);
        loader->worked_bytes += asset_bytes(out); // A copy is as much work as a step.
    }
    loader->recipe_depth--;
    return ok;
}

bool pipeline_take(Loader *loader, AssetSlot *slot, Asset *out) {
    if (!make(loader, slot)) return false;
    *out = asset_copy(&slot->made);
    for (size_t i = 0; loader->transforms && i < loader->stages.count; i++) {
        const Stage *stage = &loader->stages.items[i];
        Text why = {0};
        if (stage->role == STAGE_TRANSFORM && stage->kind == slot->kind &&
            !loader_has_failed(loader, stage->mod) &&
            !run(loader, stage, out, &(StageInput){.id = slot->id}, &why))
            loader_blame(loader, stage->mod, text_string(&why));
        array_deinit(&why);
    }
    bundling_keep_asset(loader, slot, out);
    return true;
}

Json pipeline_json(Loader *loader, AssetSlot *slot) {
    Asset asset = {0};
    if (!json_exists(slot->json) && pipeline_take(loader, slot, &asset)) slot->json = asset.json;
    asset_deinit(&asset);
    return slot->json;
}
