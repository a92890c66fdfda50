// The save's worlds.
#include "sim/worlds.h"

enum { MOST_WORLDS = 4096 };

static StreamedWorld *add(Sim *sim, const WorldRow *row, Error *err) {
    WorldDesc desc = {.content = sim->content, .save = sim->save, .pool = sim->pool, .row = row};
    StreamedWorld *place = streamed_world_create(&desc, &sim->entities, &sim->notes, err);
    if (place) array_push(&sim->worlds, place);
    return place;
}

bool worlds_load(Sim *sim, Error *err) {
    WorldRows rows = {0};
    bool ok = save_read_worlds(sim->save, &rows, err);
    for (size_t i = 0; ok && i < rows.count; i++) ok = add(sim, &rows.items[i], err) != NULL;
    world_rows_deinit(&rows);
    return ok;
}

StreamedWorld *worlds_find(const Sim *sim, const char *path, Error *err) {
    NearMatch near = {.word = path};
    for (size_t i = 0; i < sim->worlds.count; i++) {
        if (text_equal(sim->worlds.items[i]->world->path, path)) return sim->worlds.items[i];
        near_match_offer(&near, sim->worlds.items[i]->world->path);
    }
    error_set(err, "no world \"%s\"%s; \"list worlds\" shows them all", path, near_match_hint(&near));
    return NULL;
}

StreamedWorld *worlds_find_id(const Sim *sim, int64_t id) {
    for (size_t i = 0; i < sim->worlds.count; i++)
        if (sim->worlds.items[i]->world->id == id) return sim->worlds.items[i];
    return NULL;
}

StreamedWorld *worlds_create(Sim *sim, const Dimension *dimension, const char *name, Error *err) {
    if (!name_check(name, err)) return NULL;
    size_t count = sim->worlds.count;
    WorldRow row = {.id = count ? sim->worlds.items[count - 1]->world->id + 1 : 1,
                    .path = text_format("/%s/%s", dimension->definition.id, name)};
    char *seed = text_format("%s%s", sim->seed, count ? row.path : "");
    row.recipe = recipe_write(&(RecipeDesc){sim->content, dimension, sim->preset, seed, row.path});
    StreamedWorld *place = NULL;
    if (worlds_find(sim, row.path, err)) error_set(err, "%s already exists", row.path);
    else if (count == MOST_WORLDS) error_set(err, "the limit is %d worlds", MOST_WORLDS);
    else place = add(sim, &row, err);
    saving_facts_changed(sim);
    free(seed);
    free(row.path);
    free(row.recipe);
    return place;
}

void worlds_add_planned(Sim *sim) {
    const Registry *plans = &sim->content->registries[KIND_WORLD];
    for (size_t i = 0; i < registry_count(plans); i++) {
        const Document *document = registry_at(plans, i);
        WorldPlan plan = {0};
        Problems reported_on_loading = {0};
        Error err;
        char *path = world_plan_path(sim->content, document);
        if (!worlds_find(sim, path, &err) &&
            world_plan_read(&plan, sim->content, document->json, &reported_on_loading) &&
            !worlds_create(sim, plan.dimension, strrchr(path, '/') + 1, &err))
            view_send_notice(sim, err.message);
        problems_deinit(&reported_on_loading);
        free(path);
    }
}

StreamedWorld *worlds_start(Sim *sim, Error *err) {
    if (sim->worlds.count) return sim->worlds.items[0];
    const Dimension *dimension = sim->content->start_dimension;
    if (json_exists(json_get(dimension->generators, sim->preset)) || text_equal(sim->preset, "default"))
        return worlds_create(sim, dimension, sim->content->start_world, err);
    error_set(err, "%s has no generator for the preset \"%s\"", dimension->definition.id, sim->preset);
    return NULL;
}

bool worlds_has(const Sim *sim, const char *path) { return worlds_find(sim, path, &(Error){0}) != NULL; }
