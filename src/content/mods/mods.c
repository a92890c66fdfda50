// Finds mods, and reads their manifests.
#include "content/mods/mods.h"

#include "content/registry.h"
#include "core/os/file.h"

enum { MOST_WRAPPERS = 2 }; // Unpacking a download leaves ruby/ruby-main/mod.json.

typedef struct {
    Json id, name, version, depends, optional, conflicts, aliases;
    bool enabled;
} Manifest;

const Field MANIFEST_FIELDS[] = {
    {FIELD(Manifest, id, FIELD_TEXT), .required = true, .doc = "the first part of every id in the mod"},
    {FIELD(Manifest, name, FIELD_TEXT), .doc = "what players call it"},
    {FIELD(Manifest, version, FIELD_TEXT), .doc = "such as 1.2.0; of two copies, the higher loads"},
    {FIELD(Manifest, depends, FIELD_OBJECT), .doc = "mods that it needs, to ranges such as * or >=1.2 <2"},
    {FIELD(Manifest, optional, FIELD_OBJECT), .doc = "mods that load before it if they are there"},
    {FIELD(Manifest, conflicts, FIELD_OBJECT), .doc = "mods that it cannot load beside"},
    {FIELD(Manifest, aliases, FIELD_LIST), .doc = "its former ids; all that was theirs is its own"},
    {FIELD(Manifest, enabled, FIELD_BOOL), .doc = "false keeps it off until a save switches it on"},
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
    array_deinit(&mods->nameless);
    array_deinit(&mods->order);
    arena_deinit(&mods->arena);
}

const Mod *mods_find(const ModManager *mods, const char *id) {
    const Mod *mod = map_get(&mods->by_id, TEXT_KEY(id));
    return mod && !mod->skipped ? mod : NULL;
}

void mods_skip(Mod *mod, Problems *problems) {
    mod->broken = mod->skipped = true;
    problems_add(problems, PROBLEM_ERROR, "%s: " MOD_SKIPPED, mod->mount);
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
    Manifest manifest = {.enabled = true};
    Error err;
    fields_read(mod->manifest, MANIFEST_FIELDS, &manifest, problems);
    if (name_check(json_string(manifest.id), &err))
        mod->id = arena_copy_text(&mods->arena, json_string(manifest.id));
    else if (json_exists(manifest.id)) json_report(manifest.id, problems, PROBLEM_ERROR, "%s", err.message);
    if (json_exists(manifest.version) && !version_parse(json_string(manifest.version), &mod->version))
        json_report(manifest.version, problems, PROBLEM_ERROR, "expected a version such as \"1.0.0\"");
    mod->on = manifest.enabled;
    mod->aliases = manifest.aliases;
    mod->depends = manifest.depends;
    mod->optional = manifest.optional;
    mod->conflicts = manifest.conflicts;
    JSON_EACH(alias, mod->aliases)
        if (!name_check(json_string(alias), &err))
            json_report(alias, problems, PROBLEM_ERROR, "%s", err.message);
    check_ranges(mod->depends, problems);
    check_ranges(mod->optional, problems);
    check_ranges(mod->conflicts, problems);
}

void mods_add_source(ModManager *mods, ResourceSource *source, Problems *problems) {
    const char *folder = source->origin;
    if (mods_count(mods) + mods->nameless.count == MAX_MODS) {
        problems_add(problems, PROBLEM_ERROR, "%s: skipped, since the limit is %d mods", folder, MAX_MODS);
        source->destroy(source);
        return;
    }
    Mod *mod = arena_push(&mods->arena, 1, sizeof *mod);
    mod->mount = arena_copy_text(&mods->arena, folder);
    size_t errors = problems->errors;
    resources_mount(mods->resources, folder, source, problems);
    read_manifest(mods, mod, problems);
    if (problems->errors > errors || !mod->id) mods_skip(mod, problems);
    if (!mod->id) {
        const char *slash = strrchr(mod->mount, '/'), *name = slash ? slash + 1 : mod->mount;
        mod->id = name_check(name, &(Error){0}) ? name : "unnamed";
        if (resources_at(mods->resources, folder, 0)) array_push(&mods->nameless, mod);
        return;
    }
    MapEntry *entry = map_insert(&mods->by_id, TEXT_KEY(mod->id));
    Mod *other = entry->pointer;
    if (!other || other->broken || (!mod->broken && version_compare(mod->version, other->version) >= 0))
        entry->pointer = mod;
    if (other && !(file_is_inside(mod->mount, other->mount) && file_is_inside(other->mount, mod->mount)))
        problems_add(problems, PROBLEM_NOTE, "warning: %s and %s are both the mod \"%s\"; using %s",
                     other->mount, mod->mount, mod->id, ((Mod *)entry->pointer)->mount);
}

bool mods_is_zip(const char *path) {
    const char *ending = strrchr(path, '.');
    return ending && text_equal_any_case(ending, ".zip") && file_kind(path) == FILE_REGULAR;
}

// Returns how many mods the folder is or holds.
static size_t search(ModManager *mods, const char *folder, int depth, Problems *problems) {
    TextList names = {0};
    Error err;
    if (!folder_list(folder, &names, &err)) problems_add(problems, PROBLEM_ERROR, "%s", err.message);
    bool is_mod = false;
    for (size_t i = 0; i < names.count; i++) is_mod |= text_equal_any_case(names.items[i], "mod.json");
    if (is_mod) mods_add_source(mods, folder_source_create(folder), problems);
    size_t found = is_mod;
    for (size_t i = 0; !is_mod && depth <= MOST_WRAPPERS && i < names.count; i++) {
        char *path = text_format("%s/%s", folder, names.items[i]);
        if (file_kind(path) == FILE_FOLDER && !text_equal(names.items[i], "__MACOSX")) {
            size_t inside = search(mods, path, depth + 1, problems);
            if (!inside && !depth)
                problems_add(problems, PROBLEM_WARNING, "%s: not a mod, since it has no mod.json", path);
            found += inside;
        } else if (!depth && mods_is_zip(path)) mods_add_zip(mods, path, problems);
        free(path);
    }
    text_list_deinit(&names);
    return found;
}

void mods_add_folder(ModManager *mods, const char *folder, Problems *problems) {
    search(mods, folder, 0, problems);
}

void mods_add_folders(ModManager *mods, const TextList *folders, Problems *problems) {
    for (size_t i = 0; i < folders->count; i++)
        if (file_kind(folders->items[i]) == FILE_FOLDER) mods_add_folder(mods, folders->items[i], problems);
}

void mods_add_zip(ModManager *mods, const char *path, Problems *problems) {
    mods_add_source(mods, zip_source_create(path), problems);
}
