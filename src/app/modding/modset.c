#include "app/modding/modset.h"

#include "core/os/crash.h"
#include "sim/sim.h"

bool mod_choices_read(Map *out, Save *save, Error *err) {
    Text text = {0};
    ReadResult result = save_read_meta(save, MOD_CHOICES_KEY, &text, err);
    JsonDocument *choices =
        result == READ_FOUND ? json_parse(save_path(save), text.items, text.count, err) : NULL;
    JSON_EACH(choice, json_root(choices))
        map_insert(out, TEXT_KEY(json_key(choice)))->number = json_bool(choice);
    bool ok = choices || result == READ_ABSENT;
    json_destroy(choices);
    array_deinit(&text);
    return ok;
}

char *mod_choices_write(const Map *choices) {
    JsonWriter out = {0};
    json_begin_object(&out, NULL);
    for (size_t i = 0; i < choices->entries.count; i++)
        json_write_bool(&out, choices->entries.items[i].key, choices->entries.items[i].number);
    json_end_object(&out);
    return text_take(&out.text);
}

Map mod_choices_copy(const Map *choices) {
    Map copy = {0};
    for (size_t i = 0; i < choices->entries.count; i++) {
        const MapEntry *choice = &choices->entries.items[i];
        map_insert(&copy, choice->key, choice->key_size)->number = choice->number;
    }
    return copy;
}

static bool is_installed(const ModManager *mods, const char *id) {
    if (map_find(&mods->by_id, TEXT_KEY(id))) return true;
    for (size_t i = 0; i < mods_count(mods); i++)
        JSON_EACH(former, mods_at(mods, i)->aliases)
            if (text_equal(json_string(former), id)) return true;
    return false;
}

static void apply_choices(ModSet *set, const ModSetDesc *desc, Problems *problems) {
    for (size_t i = 0; i < set->choices.entries.count; i++) {
        const MapEntry *choice = &set->choices.entries.items[i];
        if (choice->number && !is_installed(&set->mods, choice->key))
            problems_add(problems, PROBLEM_NOTE,
                         "note: the mod %s is not here; all that is its own is kept for its return",
                         (char *)choice->key);
    }
    for (size_t i = 0; i < mods_count(&set->mods); i++) {
        Mod *mod = mods_at(&set->mods, i);
        const MapEntry *choice = map_find(&set->choices, TEXT_KEY(mod->id));
        if (choice) mod->on = choice->number;
        else map_insert(&set->choices, TEXT_KEY(mod->id))->number = mod->on;
        mod->on |= desc->check;
    }
}

// Before they are loaded, since that is when a mod first runs.
static void note_for_crash_report(const ModManager *mods) {
    Text lines = {0};
    for (size_t i = 0; i < mods_count(mods); i++) {
        const Mod *mod = mods_at(mods, i);
        const int *version = mod->version.parts;
        if (mod->on) text_print(&lines, "  %s %d.%d.%d\n", mod->id, version[0], version[1], version[2]);
    }
    crash_note_mods(text_string(&lines));
    array_deinit(&lines);
}

static bool load_servers(ModSet *set, const ModSetDesc *desc, Problems *problems, Error *err) {
    bundle_mount(desc->from, &set->mods, problems);
    note_for_crash_report(&set->mods);
    set->content = content_load(&(ContentDesc){&set->mods, .previous = desc->previous, .from = desc->from},
                                problems, err);
    resources_drop_bytes(set->resources);
    return set->content != NULL;
}

bool modset_init(ModSet *set, const ModSetDesc *desc, Problems *problems, Error *err) {
    *set = (ModSet){.resources = resources_create(), .scripts = scripts_create()};
    mods_init(&set->mods, set->resources);
    if (!resources_mount(set->resources, ENGINE_MOUNT, folder_source_create(desc->assets), problems))
        return error_set(err, "the game's own files are incomplete; install it again");
    if (desc->from) return load_servers(set, desc, problems, err);
    mods_add_folders(&set->mods, desc->folders, problems);
    if (desc->choices) set->choices = mod_choices_copy(desc->choices);
    TextList saved_ids = {0};
    if (!desc->save || desc->previous ||
        (mod_choices_read(&set->choices, desc->save, err) && save_read_names(desc->save, &saved_ids, err))) {
        ContentDesc content = {.mods = &set->mods,
                               .scripts = scripts_for_loading(set->scripts),
                               .saved_ids = &saved_ids,
                               .previous = desc->previous,
                               .check_everything = desc->check,
                               .fills = desc->offers ? bundle_create() : NULL};
        sim_add_content_checks(&content);
        apply_choices(set, desc, problems);
        if (desc->save || desc->check) note_for_crash_report(&set->mods);
        set->content = content_load(&content, problems, err);
        if (set->content && content.fills) set->offer = offer_create(content.fills, err);
        bundle_release(content.fills);
    }
    text_list_deinit(&saved_ids);
    resources_drop_bytes(set->resources);
    return set->content && (set->offer || !desc->offers);
}

void modset_deinit(ModSet *set) {
    offer_release(set->offer);
    scripts_destroy(set->scripts);
    content_destroy(set->content);
    mods_deinit(&set->mods);
    resources_destroy(set->resources);
    map_deinit(&set->choices);
    *set = (ModSet){0};
}
