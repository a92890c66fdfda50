// Puts the mods in order, and skips those that cannot load.
#include "content/mods/mods.h"

static bool satisfies(const Mod *mod, Json range) {
    return mod && version_in_range(mod->version, json_string(range)) == RANGE_INSIDE;
}

static bool check_need(const ModManager *mods, const Mod *mod, Json need, Problems *problems) {
    const Mod *other = map_get(&mods->by_id, TEXT_KEY(json_key(need)));
    if (other && other->skipped)
        return json_report_key(need, problems, PROBLEM_ERROR, "%s is skipped: it needs %s, which is %s",
                               mod->id, other->id, other->on ? "skipped" : "switched off");
    if (other)
        return satisfies(other, need) ||
               json_report(need, problems, PROBLEM_ERROR,
                           "%s is skipped: it needs %s %s, and %d.%d.%d is installed", mod->id, other->id,
                           json_string(need), other->version.parts[0], other->version.parts[1],
                           other->version.parts[2]);
    NearMatch near = {.word = json_key(need)};
    for (size_t i = 0; i < mods->by_id.entries.count; i++)
        if (mods_at(mods, i) != mod) near_match_offer(&near, mods_at(mods, i)->id);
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
        if (sorting->trail.items[i] == mod) {
            skip_cycle(sorting, i);
            return false;
        }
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
    for (size_t i = 0; i < mods_count(mods); i++) {
        Mod *mod = mods_at(mods, i);
        mod->skipped = mod->broken || !mod->on;
        array_push(&ids, mem_copy_text(mod->id));
    }
    text_list_sort(&ids);
    while (!try_order(mods, &ids, problems)) continue;
    text_list_deinit(&ids);
}
