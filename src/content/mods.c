#include "content/mods.h"

#include "content/registry.h"
#include "core/json/fields.h"
#include "core/os/file.h"

enum { MOST_WRAPPERS = 2 }; // Unpacking a download leaves ruby/ruby-main/mod.json.

typedef struct {
    Json id, name, version, depends, optional, conflicts;
} Manifest;

static const Field MANIFEST_FIELDS[] = {
    {FIELD(Manifest, id, FIELD_TEXT), .required = true},
    {FIELD(Manifest, name, FIELD_TEXT)},
    {FIELD(Manifest, version, FIELD_TEXT)},
    {FIELD(Manifest, depends, FIELD_OBJECT)},
    {FIELD(Manifest, optional, FIELD_OBJECT)},
    {FIELD(Manifest, conflicts, FIELD_OBJECT)},
    {.name = "description", .type = FIELD_IGNORED},
    {.name = "author", .type = FIELD_IGNORED},
    {.name = "authors", .type = FIELD_IGNORED},
    {.name = "license", .type = FIELD_IGNORED},
    {.name = "homepage", .type = FIELD_IGNORED},
    {0},
};

void mods_init(ModManager *mods, ResourceManager *resources) { *mods = (ModManager){.resources = resources}; }

void mods_deinit(ModManager *mods) {
    map_deinit(&mods->by_id);
    array_deinit(&mods->order);
    arena_deinit(&mods->arena);
}

const Mod *mods_find(const ModManager *mods, const char *id) {
    const Mod *mod = map_get(&mods->by_id, TEXT_KEY(id));
    return mod && !mod->skipped ? mod : NULL;
}

void mods_skip(Mod *mod, Problems *problems) {
    mod->skipped = true;
    problems_add(problems, PROBLEM_ERROR, "%s: this mod is skipped until its errors are mended", mod->mount);
}

static void check_ranges(Json ranges, Problems *problems) {
    JSON_EACH(range, ranges) {
        if (json_expect(range, JSON_STRING, problems) &&
            version_in_range((Version){0}, json_string(range)) == RANGE_MALFORMED)
            json_report(range, problems, PROBLEM_ERROR,
                        "expected a version range such as \"*\" or \">=1.2 <2\"");
    }
}

static void read_manifest(ModManager *mods, Mod *mod, Problems *problems) {
    const Resource *file = resources_find(mods->resources, mod->mount, "mod.json");
    if (file) mod->manifest = resources_json(mods->resources, file, problems);
    if (!json_exists(mod->manifest)) return;
    Manifest manifest = {0};
    Error err;
    fields_read(mod->manifest, MANIFEST_FIELDS, &manifest, problems);
    if (name_check(json_string(manifest.id), &err))
        mod->id = arena_copy_text(&mods->arena, json_string(manifest.id));
    else if (json_exists(manifest.id)) json_report(manifest.id, problems, PROBLEM_ERROR, "%s", err.message);
    if (json_exists(manifest.version) && !version_parse(json_string(manifest.version), &mod->version))
        json_report(manifest.version, problems, PROBLEM_ERROR, "expected a version such as \"1.0.0\"");
    check_ranges(mod->depends = manifest.depends, problems);
    check_ranges(mod->optional = manifest.optional, problems);
    check_ranges(mod->conflicts = manifest.conflicts, problems);
}

static void add_mod(ModManager *mods, const char *folder, Problems *problems) {
    if (mods->by_id.entries.count == MAX_MODS) {
        problems_add(problems, PROBLEM_ERROR, "%s: skipped, since the limit is %d mods", folder, MAX_MODS);
        return;
    }
    Mod *mod = arena_push(&mods->arena, 1, sizeof *mod);
    mod->mount = arena_copy_text(&mods->arena, folder);
    size_t errors = problems->errors;
    resources_mount(mods->resources, folder, folder_source_create(folder), problems);
    read_manifest(mods, mod, problems);
    if (problems->errors > errors || !mod->id) mods_skip(mod, problems);
    if (!mod->id) return;
    MapEntry *entry = map_insert(&mods->by_id, TEXT_KEY(mod->id));
    Mod *other = entry->pointer;
    if (!other || other->skipped || (!mod->skipped && version_compare(mod->version, other->version) >= 0))
        entry->pointer = mod;
    if (other && !(file_is_inside(mod->mount, other->mount) && file_is_inside(other->mount, mod->mount)))
        log_line("warning: %s and %s are both the mod \"%s\"; using %s", other->mount, mod->mount, mod->id,
                 ((Mod *)entry->pointer)->mount);
}

// Returns how many mods the folder is or holds.
static size_t search(ModManager *mods, const char *folder, int depth, Problems *problems) {
    TextList names = {0};
    Error err;
    size_t found = 0;
    if (!folder_list(folder, &names, &err)) problems_add(problems, PROBLEM_ERROR, "%s", err.message);
    for (size_t i = 0; i < names.count; i++) found |= text_equal_any_case(names.items[i], "mod.json");
    if (found) add_mod(mods, folder, problems);
    for (size_t i = 0, is_mod = found; !is_mod && depth <= MOST_WRAPPERS && i < names.count; i++) {
        char *path = text_format("%s/%s", folder, names.items[i]);
        if (file_kind(path) == FILE_FOLDER && !text_equal(names.items[i], "__MACOSX")) {
            size_t inside = search(mods, path, depth + 1, problems);
            if (!inside && !depth)
                problems_add(problems, PROBLEM_WARNING, "%s: not a mod, since it has no mod.json", path);
            found += inside;
        } else if (!depth && (text_ends_with(path, ".zip") || text_ends_with(path, ".ZIP")))
            problems_add(problems, PROBLEM_WARNING, "%s: a mod must be a folder; unpack this one", path);
        free(path);
    }
    text_list_deinit(&names);
    return found;
}

void mods_add_folder(ModManager *mods, const char *folder, Problems *problems) {
    search(mods, folder, 0, problems);
}

static bool satisfies(const Mod *mod, Json range) {
    return mod && version_in_range(mod->version, json_string(range)) == RANGE_INSIDE;
}

static bool check_need(const ModManager *mods, const Mod *mod, Json need, Problems *problems) {
    const Mod *other = map_get(&mods->by_id, TEXT_KEY(json_key(need)));
    if (other && other->skipped)
        return json_report_key(need, problems, PROBLEM_ERROR, "%s is skipped: it needs %s, which is skipped",
                               mod->id, other->id);
    if (other)
        return satisfies(other, need) ||
               json_report(need, problems, PROBLEM_ERROR,
                           "%s is skipped: it needs %s %s, and %d.%d.%d is installed", mod->id, other->id,
                           json_string(need), other->version.parts[0], other->version.parts[1],
                           other->version.parts[2]);
    NearMatch near = {.word = json_key(need)};
    for (size_t i = 0; i < mods->by_id.entries.count; i++)
        near_match_offer(&near, mods->by_id.entries.items[i].key);
    return json_report_key(need, problems, PROBLEM_ERROR,
                           "%s is skipped: it needs the mod \"%s\", which did not load%s", mod->id, near.word,
                           near_match_hint(&near));
}

static bool has_its_needs(const ModManager *mods, const Mod *mod, Problems *problems) {
    bool ok = true;
    JSON_EACH(need, mod->depends) ok &= check_need(mods, mod, need, problems);
    JSON_EACH(wish, mod->optional) {
        if (mods_find(mods, json_key(wish))) ok &= check_need(mods, mod, wish, problems);
    }
    return ok;
}

static bool has_no_conflict(const ModManager *mods, const Mod *mod, Problems *problems) {
    bool ok = true;
    JSON_EACH(conflict, mod->conflicts) {
        if (satisfies(mods_find(mods, json_key(conflict)), conflict))
            ok = json_report_key(conflict, problems, PROBLEM_ERROR, "%s is skipped: it conflicts with %s",
                                 mod->id, json_key(conflict));
    }
    return ok;
}

typedef struct {
    ModManager *mods;
    Problems *problems;
    Map placed;
    ARRAY(Mod *) trail; // The mods being visited, outermost first.
} Sorting;

static void skip_cycle(Sorting *sorting, size_t first) {
    Text cycle = {0};
    for (size_t i = first; i < sorting->trail.count; i++) {
        sorting->trail.items[i]->skipped = true;
        text_print(&cycle, "%s -> ", sorting->trail.items[i]->id);
    }
    const Mod *mod = sorting->trail.items[first];
    json_report(mod->depends, sorting->problems, PROBLEM_ERROR,
                "these mods need each other, and are skipped: %s%s", text_string(&cycle), mod->id);
    array_deinit(&cycle);
}

// Whether `mod` cannot load without one of those being visited, so that it cannot go before them.
static bool needs_trail(const Sorting *sorting, const Mod *mod, Map *seen) {
    if (!mod || map_insert(seen, TEXT_KEY(mod->id))->number++) return false;
    for (size_t i = 0; i < sorting->trail.count; i++)
        if (sorting->trail.items[i] == mod) return true;
    JSON_EACH(need, mod->depends) {
        if (needs_trail(sorting, mods_find(sorting->mods, json_key(need)), seen)) return true;
    }
    return false;
}

// Places a mod after those that it needs. False on meeting a cycle.
static bool place(Sorting *sorting, const char *id) {
    Mod *mod = map_get(&sorting->mods->by_id, TEXT_KEY(id));
    if (!mod || mod->skipped || map_find(&sorting->placed, TEXT_KEY(id))) return true;
    for (size_t i = 0; i < sorting->trail.count; i++)
        if (sorting->trail.items[i] == mod) return skip_cycle(sorting, i), false;
    array_push(&sorting->trail, mod);
    bool ok = true;
    JSON_EACH(need, mod->depends) ok = ok && place(sorting, json_key(need));
    JSON_EACH(wish, mod->optional) {
        Map seen = {0};
        if (!needs_trail(sorting, mods_find(sorting->mods, json_key(wish)), &seen))
            ok = ok && place(sorting, json_key(wish));
        map_deinit(&seen);
    }
    sorting->trail.count--;
    map_insert(&sorting->placed, TEXT_KEY(id));
    array_push(&sorting->mods->order, mod);
    return ok;
}

// False if it skipped a mod, which may leave others without what they need.
static bool try_order(ModManager *mods, const TextList *ids, Problems *problems) {
    Sorting sorting = {.mods = mods, .problems = problems};
    mods->order.count = 0;
    bool ok = true;
    for (size_t i = 0; ok && i < ids->count; i++) ok = place(&sorting, ids->items[i]);
    map_deinit(&sorting.placed);
    array_deinit(&sorting.trail);
    if (!ok) return false;
    for (size_t i = 0; i < mods->order.count; i++) {
        Mod *mod = mods->order.items[i];
        mod->skipped = !has_its_needs(mods, mod, problems);
        ok &= !mod->skipped;
    }
    // Conflicts come last and one at a time, since one with a mod that does not load is no conflict.
    for (size_t i = 0; ok && i < mods->order.count; i++) {
        ok = has_no_conflict(mods, mods->order.items[i], problems);
        mods->order.items[i]->skipped = !ok;
    }
    return ok;
}

void mods_resolve(ModManager *mods, Problems *problems) {
    TextList ids = {0};
    for (size_t i = 0; i < mods->by_id.entries.count; i++)
        array_push(&ids, mem_copy_text(mods->by_id.entries.items[i].key));
    text_list_sort(&ids);
    while (!try_order(mods, &ids, problems)) continue;
    text_list_deinit(&ids);
}
