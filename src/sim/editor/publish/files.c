// The draft as the files of a mod. They go back in the reply, and whoever asked writes them on their own
// machine.
#include <inttypes.h>

#include "sim/editor/publish/lots.h"
#include "sim/worlds.h"
#include "worldgen/structures/structures.h"

enum { MOST_BYTES = JSON_MAX_BYTES * 3 / 4 };

void publication_add(Publication *publication, const char *folder, const char *name, JsonWriter *object) {
    json_end_object(object);
    JsonDocument *document = json_parse_own(name, object->text.items, &(Error){0});
    char *path = text_format("%s%s%s.json", folder, *folder ? "/" : "", name);
    MapEntry *entry = map_insert(&publication->files, TEXT_KEY(path));
    free(entry->pointer);
    entry->pointer = json_tidy(json_root(document));
    free(path);
    json_destroy(document);
    array_deinit(&object->text);
}

static void publication_deinit(Publication *publication) {
    for (size_t i = 0; i < publication->lots.count; i++) clip_deinit(&publication->lots.items[i].clip);
    array_deinit(&publication->lots);
    map_deinit_freeing(&publication->files);
    arena_deinit(&publication->arena);
}

static JsonWriter begin_file(void) {
    JsonWriter out = {0};
    json_begin_object(&out, NULL);
    return out;
}

// How much of a door's own room is below y = 0.
static int64_t sink_of(const Lot *lot) { return CLAMP(-lot->region.min.y, 0, STRUCTURE_MAX_EDGE); }

static void add_structure(Publication *publication, const Lot *lot) {
    JsonWriter out = begin_file();
    if (lot->source->kind == THING_SITE)
        JSON_EACH(field, lot->source->fields) json_write_value(&out, json_key(field), field);
    else {
        json_write_integer(&out, "chance", 0);
        json_write_bool(&out, "turns", false);
        json_write_integer(&out, "sink", lot->kind == LOT_OWN ? sink_of(lot) : 0);
    }
    lot_write(publication, lot, &out);
    publication_add(publication, "structures", lot->name, &out);
}

static void add_dimension(Publication *publication, const Lot *lot) {
    const Generator *generator = worlds_find_id(publication->sim, lot->world)->world->layout.generator;
    Surface top = generator->type->sample(generator, 0, 0);
    BlockPos size = region_size(lot->region);
    int64_t sink = sink_of(lot), bottom = floor_div(-sink - 1, CHUNK_EDGE) * CHUNK_EDGE;
    JsonWriter out = begin_file();
    json_write_integer(&out, "bottom", bottom);
    json_write_integer(&out, "height", ((size.y - sink - bottom) / CHUNK_EDGE + 1) * CHUNK_EDGE);
    char *text = text_format(
        "{\"default\":{\"type\":\"rooms\",\"rock\":\"%s\",\"spacing\":%" PRId64
        ",\"wings\":[{\"first\":\"%s\"}]}}",
        content_block_id(generator->content, top.y > lot->region.max.y ? top.block : generator->content->air),
        MAX(size.x, size.z) + 8, lot->name);
    json_write_text(&out, "generators", text);
    free(text);
    publication_add(publication, "dimensions", lot->name, &out);
}

static BlockPos foot_of(const Lot *lot) {
    return block_plus(lot->region.min,
                      (BlockPos){lot->clip.blueprint.size.x / 2, 0, lot->clip.blueprint.size.z / 2});
}

static bool stands_in(const Lot *lot, const Thing *world, CellPos cell) {
    return lot->source == world && cell_equal(cell_of(column_of(foot_of(lot))), cell);
}

// Adds the cell's file, and its entry in the world's, unless an earlier lot has.
static void add_cell(Publication *publication, const Lot *first, JsonWriter *cells) {
    CellPos cell = cell_of(column_of(foot_of(first)));
    for (const Lot *lot = publication->lots.items; lot < first; lot++)
        if (stands_in(lot, first->source, cell)) return;
    JsonWriter out = begin_file();
    json_begin_array(&out, "place");
    for (const Lot *lot = first; lot < publication->lots.items + publication->lots.count; lot++) {
        if (!stands_in(lot, first->source, cell)) continue;
        json_begin_object(&out, NULL);
        json_write_string(&out, "id", lot->name);
        write_block(&out, "at", block_minus(foot_of(lot), cell_block(cell, 0, 0, 0)));
        json_end_object(&out);
    }
    json_end_array(&out);
    char *key = text_format("%" PRId64 ",%" PRId64, cell.x, cell.z);
    char *name = text_format("%.40s_%s", first->source->name, key);
    for (char *sign = name; (sign = strpbrk(sign, "-,"));) *sign = *sign == '-' ? 'm' : '_';
    json_write_string(cells, key, name);
    publication_add(publication, "cells", name, &out);
    free(key);
    free(name);
}

static void add_world(Publication *publication, const Thing *world, const StreamedWorld *place) {
    JsonDocument *recipe = json_parse_own("a recipe", place->world->recipe, &(Error){0});
    const char *path = place->world->path;
    char *dimension = text_format("%.*s", (int)(strrchr(path, '/') - path - 1), path + 1);
    JsonWriter out = begin_file();
    json_write_string(&out, "dimension", dimension);
    json_write_value(&out, "generator", json_get(json_root(recipe), "generator"));
    JSON_EACH(field, world->fields)
        if (!text_equal(json_key(field), "own")) json_write_value(&out, json_key(field), field);
    const Thing *start = NULL;
    for (size_t i = 0; i < draft_count(publication->sim); i++) {
        const Thing *marker = draft_at(publication->sim, i);
        if (marker->kind == THING_MARKER && marker->at.world == world->at.world &&
            text_equal(marker->what, "start"))
            start = marker;
    }
    write_block(&out, "start", start ? thing_block(start) : (BlockPos){0});
    json_begin_object(&out, "cells");
    for (size_t i = 0; i < publication->lots.count; i++)
        if (publication->lots.items[i].source == world)
            add_cell(publication, &publication->lots.items[i], &out);
    json_end_object(&out);
    publication_add(publication, "worlds", world->name, &out);
    json_destroy(recipe);
    free(dimension);
}

static void add_network(Publication *publication, const Thing *world, const TextList *names) {
    const Sim *sim = publication->sim;
    JsonWriter out = begin_file(), links = {0};
    json_write_string(&out, "world", worlds_path_of(sim, world->at.world));
    json_begin_object(&out, "points");
    for (size_t i = 0; i < names->count; i++) {
        const Thing *thing = draft_find(sim, names->items[i]);
        const Thing *from = thing->kind == THING_LINK ? draft_find(sim, thing->what) : NULL;
        if (thing->kind == THING_POINT && thing->at.world == world->at.world)
            write_block(&out, thing->name, thing_block(thing));
        if (from && from->at.world == world->at.world)
            text_print(&links.text, "%s{\"through\":[\"%s\",\"%s\"],\"cost\":%g}",
                       links.text.count ? "," : "[", thing->what, thing->other,
                       fmax(json_number(json_get(thing->fields, "cost")), 1));
    }
    json_end_object(&out);
    if (links.text.count) {
        json_end_array(&links);
        json_write_text(&out, "links", links.text.items);
        publication_add(publication, "networks", world->name, &out);
    }
    array_deinit(&links.text);
    array_deinit(&out.text);
}

static void add_instance(Publication *publication, const Thing *thing) {
    const Lot *lot = lots_holding(publication, thing);
    JsonWriter out = begin_file();
    json_write_string(&out, "base", thing->what);
    double at[3];
    position_to_doubles(thing->at.position, at);
    bool at_marker = lot && lot->kind == LOT_UNIQUE;
    char *text = at_marker
                     ? text_format("{\"structure\":\"%s\",\"marker\":\"%s_place\"}", lot->name, thing->name)
                     : text_format("\"%s/%.10g,%.6g,%.10g\"",
                                   worlds_path_of(publication->sim, thing->at.world), at[0], at[1], at[2]);
    json_write_text(&out, "at", text);
    free(text);
    if (!at_marker) json_write_number(&out, "yaw", thing->at.yaw);
    thing_write_components(publication, thing, lot, &out);
    publication_add(publication, "instances", thing->name, &out);
}

static void add_manifest(Publication *publication, const char *id) {
    const TextList *mods = &publication->sim->content->mods;
    JsonWriter out = begin_file();
    json_write_string(&out, "id", id);
    json_write_string(&out, "version", "1.0.0");
    json_begin_object(&out, "depends");
    for (size_t m = 0; m < mods->count; m++) {
        char *quoted = text_join("\"", mods->items[m], "."), *in_path = text_join("\"/", mods->items[m], ".");
        bool used = false;
        for (size_t i = 0; !used && i < publication->files.entries.count; i++)
            used = strstr(publication->files.entries.items[i].pointer, quoted) ||
                   strstr(publication->files.entries.items[i].pointer, in_path);
        if (used && !text_equal(mods->items[m], id)) json_write_string(&out, mods->items[m], "*");
        free(quoted);
        free(in_path);
    }
    json_end_object(&out);
    publication_add(publication, "", "mod", &out);
}

static bool is_left_out(const Publication *publication, const Thing *thing) {
    const Sim *sim = publication->sim;
    const Thing *from = thing->kind == THING_LINK ? draft_find(sim, thing->what) : thing;
    if (thing->kind == THING_GAP) return true; // What it hides depends on the seed, or on another mod.
    if (thing->kind >= THING_SITE || !from || lots_world_of(sim, from)) return false;
    const Lot *lot = lots_holding(publication, from);
    return !lot ||
           (thing->kind == THING_LINK && lots_holding(publication, draft_find(sim, thing->other)) != lot);
}

static void add_things(Publication *publication, JsonWriter *reply) {
    Sim *sim = publication->sim;
    TextList names = {0};
    for (size_t i = 0; i < draft_count(sim); i++) array_push(&names, mem_copy_text(draft_at(sim, i)->name));
    text_list_sort(&names);
    json_begin_array(reply, "left_out");
    for (size_t i = 0; i < names.count; i++) {
        const Thing *thing = draft_find(sim, names.items[i]);
        const StreamedWorld *place = thing->kind == THING_WORLD ? worlds_find_id(sim, thing->at.world) : NULL;
        if (place && !json_bool(json_get(thing->fields, "own"))) {
            add_world(publication, thing, place);
            add_network(publication, thing, &names);
        }
        if (thing_is_instance(publication, thing)) add_instance(publication, thing);
        if (is_left_out(publication, thing)) json_write_string(reply, NULL, thing->name);
    }
    json_end_array(reply);
    text_list_deinit(&names);
}

static bool write_files(Publication *publication, Request *request, const char *id) {
    for (const Lot *lot = publication->lots.items;
         publication->lots.count && lot < publication->lots.items + publication->lots.count; lot++) {
        add_structure(publication, lot);
        if (lot->kind == LOT_OWN) add_dimension(publication, lot);
    }
    add_things(publication, &request->reply);
    if (!publication->files.entries.count)
        return error_set(
            &request->error,
            "there is nothing to save yet: select some blocks and make them a site, or make a world");
    add_manifest(publication, id);
    json_begin_object(&request->reply, "files");
    for (size_t i = 0; i < publication->files.entries.count; i++)
        json_write_string(&request->reply, publication->files.entries.items[i].key,
                          publication->files.entries.items[i].pointer);
    json_end_object(&request->reply);
    return request->reply.text.count <= MOST_BYTES ||
           error_set(&request->error, "the limit is %d MB of files", MOST_BYTES >> 20);
}

static bool mod_files(Sim *sim, Request *request, const char *const *args) {
    if (!name_check(args[0], &request->error) || !request_save(sim, request)) return false;
    Publication publication = {.sim = sim};
    bool ok = lots_gather(&publication, &request->error) && write_files(&publication, request, args[0]);
    publication_deinit(&publication);
    return ok;
}

const ConsoleCommand PUBLISH_COMMANDS[] = {
    {{"mod_files", "MOD", "gives the files that save_mod would write"}, mod_files, USE_TOOL},
    {{0}, NULL, 0},
};
