// The save's worlds, and edits to them.
#include "sim/state.h"

enum { MOST_WORLDS = 4096, MOST_SINGLE_EDITS = 64 };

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
    row.recipe = world_recipe(sim->content, dimension, sim->preset, seed);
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

StreamedWorld *worlds_start(Sim *sim, Error *err) {
    if (sim->worlds.count) return sim->worlds.items[0];
    const Dimension *dimension = sim->content->start_dimension;
    if (json_exists(json_get(dimension->generators, sim->preset)) || text_equal(sim->preset, "default"))
        return worlds_create(sim, dimension, sim->content->start_world, err);
    error_set(err, "%s has no generator for the preset \"%s\"", dimension->definition.id, sim->preset);
    return NULL;
}

static bool changes_type(const Sim *sim, StateId old, StateId state) {
    return state && sim->content->blocks[old].type != sim->content->blocks[state].type;
}

bool worlds_set_block(Sim *sim, StreamedWorld *place, BlockEdit edit) {
    StateId old = terrain_block(&place->world->terrain, edit.at);
    if (!world_set_block(place->world, edit.at, edit.state)) return false;
    if (changes_type(sim, old, edit.state) &&
        notes_has_book(&sim->notes, (BookId){place->world->id, cell_of(column_of(edit.at))})) {
        Topic topic = topic_of_block(place, edit.at);
        notes_clear(&sim->notes, topic.book, topic.subject);
    }
    for (size_t i = 0; i < sim->players.count; i++)
        if (sim->players.items[i]->place == place) view_send_edit(sim->players.items[i], edit);
    events_note_change(sim, place, (Region){edit.at, edit.at});
    return true;
}

typedef struct {
    Sim *sim;
    const Terrain *terrain;
    Region region;
    Filling filling;
} Fill;

static void clear_if_replaced(void *user, BookId book, const char *subject, const char *key,
                              const char *text) {
    (void)text;
    const Fill *fill = user;
    BlockPos at;
    if (topic_read_block(subject, &at) && region_holds(fill->region, at) &&
        changes_type(fill->sim, terrain_block(fill->terrain, at),
                     filling_at(fill->filling, fill->region, at)))
        notes_set(&fill->sim->notes, book, subject, key, NULL);
}

int64_t worlds_fill(Sim *sim, StreamedWorld *place, Region region, Filling filling) {
    BlockPos min = region.min, max = region.max;
    int64_t changed = 0;
    if (region_volume(region) <= MOST_SINGLE_EDITS) {
        for (BlockPos at = min; at.x <= max.x; at.x++)
            for (at.y = min.y; at.y <= max.y; at.y++)
                for (at.z = min.z; at.z <= max.z; at.z++) {
                    StateId state = filling_at(filling, region, at);
                    changed += state && worlds_set_block(sim, place, (BlockEdit){at, state});
                }
        return changed;
    }
    Fill fill = {sim, &place->world->terrain, region, filling};
    CellPos first = cell_of(column_of(min)), last = cell_of(column_of(max));
    for (CellPos cell = first; cell.x <= last.x; cell.x++)
        for (cell.z = first.z; cell.z <= last.z; cell.z++)
            notes_each(&sim->notes, (BookId){place->world->id, cell}, clear_if_replaced, &fill);
    FillResult result = world_fill(place->world, region, filling);
    for (size_t i = 0; i < sim->players.count; i++)
        if (sim->players.items[i]->place == place) view_send_columns(sim->players.items[i], &result.relit);
    if ((changed = result.blocks)) events_note_change(sim, place, region);
    fill_result_deinit(&result);
    return changed;
}
