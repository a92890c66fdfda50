// The catalogue of the save's worlds: making them, waking them and letting them doze.
#include "sim/worlds.h"

enum { MOST_DOZING = 64 };

typedef struct {
    int64_t id;
    const char *path;
    StreamedWorld *place; // NULL until it is first opened.
    enum { WORLD_SHUT, WORLD_DOZING, WORLD_AWAKE } state;
    bool asked_for;   // Since the last update.
    uint64_t made_in; // A save serial. Until the save has it, only memory has its recipe.
} Listing;

typedef struct Catalogue {
    Sim *sim;
    Map by_path, by_id;
    int64_t last_id;
    ARRAY(Listing *) woken;  // Awake, but not yet in sim->worlds, which someone may be walking.
    ARRAY(Listing *) dozing; // The longest first.
    int64_t past_cell_loads;
} Catalogue;

static Listing *listing_of(const Sim *sim, int64_t id) {
    return map_get(&sim->catalogue->by_id, VALUE_KEY(id));
}

static Listing *list(Catalogue *catalogue, int64_t id, const char *path) {
    MapEntry *entry = map_insert(&catalogue->by_path, TEXT_KEY(path));
    if (!entry->pointer) entry->pointer = mem_copy(&(Listing){.id = id, .path = entry->key}, sizeof(Listing));
    catalogue->last_id = MAX(catalogue->last_id, id);
    return map_insert(&catalogue->by_id, VALUE_KEY(id))->pointer = entry->pointer;
}

static StreamedWorld *create_place(Sim *sim, const WorldRow *row, Error *err) {
    WorldDesc desc = {.content = sim->content, .save = sim->save, .pool = sim->pool, .row = row};
    return streamed_world_create(&desc, &sim->entities, &sim->notes, err);
}

static bool open_world(Sim *sim, Listing *listing, Error *err) {
    WorldRows rows = {0};
    bool ok = save_read_world(sim->save, listing->id, &rows, err) &&
              (rows.count || error_set(err, "%s has lost the world %s", save_path(sim->save), listing->path));
    if (ok && listing->place) ok = world_reopen(listing->place->world, rows.items[0].recipe, err);
    else if (ok) ok = (listing->place = create_place(sim, &rows.items[0], err)) != NULL;
    world_rows_deinit(&rows);
    return ok;
}

static StreamedWorld *wake(Catalogue *catalogue, Listing *listing, Error *err) {
    listing->asked_for = true;
    if (listing->state == WORLD_AWAKE) return listing->place;
    if (listing->state == WORLD_SHUT && !open_world(catalogue->sim, listing, err)) return NULL;
    for (size_t i = catalogue->dozing.count; i-- > 0;)
        if (catalogue->dozing.items[i] == listing) array_remove(&catalogue->dozing, i);
    listing->state = WORLD_AWAKE;
    array_push(&catalogue->woken, listing);
    return listing->place;
}

static int by_id(const void *a, const void *b) {
    return COMPARE((*(StreamedWorld *const *)a)->world->id, (*(StreamedWorld *const *)b)->world->id);
}

static void admit_woken(Sim *sim) {
    Catalogue *catalogue = sim->catalogue;
    if (!catalogue->woken.count) return;
    for (size_t i = 0; i < catalogue->woken.count; i++)
        array_push(&sim->worlds, catalogue->woken.items[i]->place);
    catalogue->woken.count = 0;
    array_sort(&sim->worlds, by_id);
}

static void shut_all_but(Catalogue *catalogue, size_t kept) {
    while (catalogue->dozing.count > kept) {
        world_shut(catalogue->dozing.items[0]->place->world);
        catalogue->dozing.items[0]->state = WORLD_SHUT;
        array_remove(&catalogue->dozing, 0);
    }
}

static bool doze_if_idle(Sim *sim, StreamedWorld *place) {
    Listing *listing = listing_of(sim, place->world->id);
    bool asked_for = listing->asked_for;
    listing->asked_for = false;
    if (asked_for || streamed_world_count(place) || !save_holds(sim->save, listing->made_in) ||
        !world_is_idle(place->world))
        return false;
    listing->state = WORLD_DOZING;
    array_push(&sim->catalogue->dozing, listing);
    sim->catalogue->past_cell_loads += place->world->streamer.cell_loads;
    place->world->streamer.cell_loads = 0;
    shut_all_but(sim->catalogue, MOST_DOZING);
    return true;
}

void worlds_update(Sim *sim) {
    admit_woken(sim);
    size_t kept = MIN(sim->worlds.count, 1); // The first is always awake.
    for (size_t i = kept; i < sim->worlds.count; i++)
        if (!doze_if_idle(sim, sim->worlds.items[i])) sim->worlds.items[kept++] = sim->worlds.items[i];
    sim->worlds.count = kept;
}

void worlds_put_away(Sim *sim) {
    admit_woken(sim);
    shut_all_but(sim->catalogue, 0);
}

bool worlds_load(Sim *sim, Error *err) {
    Catalogue *catalogue = sim->catalogue = mem_copy(&(Catalogue){.sim = sim}, sizeof *catalogue);
    WorldRows rows = {0};
    bool ok = save_read_worlds(sim->save, &rows, err);
    for (size_t i = 0; ok && i < rows.count; i++) list(catalogue, rows.items[i].id, rows.items[i].path);
    ok = ok && (!rows.count || wake(catalogue, listing_of(sim, rows.items[0].id), err));
    admit_woken(sim);
    world_rows_deinit(&rows);
    return ok;
}

void worlds_close(Sim *sim) {
    Catalogue *catalogue = sim->catalogue;
    if (!catalogue) return;
    for (size_t i = 0; i < worlds_count(sim); i++) {
        const Listing *listing = catalogue->by_path.entries.items[i].pointer;
        if (listing->place) streamed_world_destroy(listing->place);
    }
    map_deinit_freeing(&catalogue->by_path);
    map_deinit(&catalogue->by_id);
    array_deinit(&catalogue->woken);
    array_deinit(&catalogue->dozing);
    free(catalogue);
}

size_t worlds_count(const Sim *sim) { return sim->catalogue->by_path.entries.count; }

const char *worlds_path_at(const Sim *sim, size_t index) {
    return sim->catalogue->by_path.entries.items[index].key;
}

bool worlds_has(const Sim *sim, const char *path) {
    return map_find(&sim->catalogue->by_path, TEXT_KEY(path));
}

const char *worlds_path_of(const Sim *sim, int64_t id) {
    const Listing *listing = listing_of(sim, id);
    return listing ? listing->path : NULL;
}

int64_t worlds_cell_loads(const Sim *sim) {
    int64_t loads = sim->catalogue->past_cell_loads;
    for (size_t i = 0; i < sim->worlds.count; i++) loads += sim->worlds.items[i]->world->streamer.cell_loads;
    return loads;
}

StreamedWorld *worlds_find(const Sim *sim, const char *path, Error *err) {
    Listing *listing = map_get(&sim->catalogue->by_path, TEXT_KEY(path));
    if (listing) return wake(sim->catalogue, listing, err);
    NearMatch near = {.word = path};
    for (size_t i = 0; i < worlds_count(sim); i++) near_match_offer(&near, worlds_path_at(sim, i));
    error_set(err, "no world \"%s\"%s; \"list worlds\" shows them all", path, near_match_hint(&near));
    return NULL;
}

StreamedWorld *worlds_find_id(const Sim *sim, int64_t id) {
    Listing *listing = listing_of(sim, id);
    Error err;
    StreamedWorld *place = listing ? wake(sim->catalogue, listing, &err) : NULL;
    if (listing && !place) log_line("%s", err.message);
    return place;
}

StreamedWorld *worlds_find_awake(const Sim *sim, int64_t id) {
    const Listing *listing = listing_of(sim, id);
    return listing && listing->state == WORLD_AWAKE ? listing->place : NULL;
}

Column *worlds_read_column(const StreamedWorld *place, ColumnPos at) {
    Arena scratch = {0};
    CellSource *source = world_map_source(&place->world->layout.map, cell_of(at));
    Column *column = source->column(source, at, &scratch);
    arena_deinit(&scratch);
    return column;
}

// It goes into sim->worlds at once, so that no batch has its entities without it.
static StreamedWorld *add(Sim *sim, const WorldRow *row, Error *err) {
    StreamedWorld *place = create_place(sim, row, err);
    if (!place) return NULL;
    Listing *listing = list(sim->catalogue, row->id, row->path);
    listing->place = place;
    listing->state = WORLD_AWAKE;
    listing->made_in = save_serial(sim->save);
    array_push(&sim->worlds, place);
    saving_facts_changed(sim);
    return place;
}

StreamedWorld *worlds_create(Sim *sim, const Dimension *dimension, const char *name, Error *err) {
    return worlds_create_with(sim, dimension, name, (Json){0}, err);
}

StreamedWorld *worlds_create_with(Sim *sim, const Dimension *dimension, const char *name, Json generator,
                                  Error *err) {
    if (!name_check(name, err)) return NULL;
    WorldRow row = {.id = sim->catalogue->last_id + 1,
                    .path = text_format("/%s/%s", dimension->definition.id, name)};
    StreamedWorld *place = NULL;
    if (!worlds_has(sim, row.path)) {
        char *seed = text_format("%s%s", sim->seed, worlds_count(sim) ? row.path : "");
        row.recipe =
            recipe_write(&(RecipeDesc){sim->content, dimension, sim->preset, seed, row.path, generator});
        place = add(sim, &row, err);
        free(seed);
    } else error_set(err, "%s already exists", row.path);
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
        if (!worlds_has(sim, path) &&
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
