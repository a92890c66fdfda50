// Writes a lot as a structure, and has its things name each other in ways that hold on any seed.
#include "sim/editor/publish/lots.h"
#include "sim/worlds.h"

static const char *const COMPASS[] = {"north", "east", "south", "west"};

static const Lot *lot_of(const Publication *publication, const Thing *thing) {
    return lots_holding(publication, draft_find(publication->sim, thing->name));
}

bool thing_is_instance(const Publication *publication, const Thing *thing) {
    const Lot *lot = lot_of(publication, thing);
    const Thing *placed = draft_find(publication->sim, thing->name);
    return placed && thing->kind == THING_ENTITY &&
           (lot ? lot->kind == LOT_UNIQUE || lot->kind == LOT_FIXED
                : lots_world_of(publication->sim, placed) != NULL);
}

// `key` is "marker" or "entity". What is in the asker's own site needs no more said.
static void write_in_lot(const Publication *publication, const Lot *lot, const Lot *own, const char *key,
                         const char *name, JsonWriter *out) {
    if (lot && (lot != own || lot->kind == LOT_FIXED)) json_write_string(out, "structure", lot->name);
    if (lot && lot->kind == LOT_FIXED)
        json_write_string(out, "world", worlds_path_of(publication->sim, lot->world));
    json_write_string(out, key, name);
}

static const Lot *lot_with_marker(const Publication *publication, const Lot *own, const char *name) {
    const Lot *found = NULL;
    for (size_t i = 0; i < draft_count(publication->sim) && (!found || found != own); i++) {
        const Thing *marker = draft_at(publication->sim, i);
        const Lot *lot = marker->kind == THING_MARKER && text_equal(marker->what, name)
                             ? lots_holding(publication, marker)
                             : NULL;
        if (lot && (!found || lot == own || strcmp(lot->name, found->name) < 0)) found = lot;
    }
    return found;
}

// The value, with each bare marker in it tied to its lot.
static void write_tied(const Publication *publication, const Lot *own, const char *key, Json value,
                       JsonWriter *out) {
    bool object = json_type(value) == JSON_OBJECT;
    if (!object && json_type(value) != JSON_ARRAY) {
        json_write_value(out, key, value);
        return;
    }
    (object ? json_begin_object : json_begin_array)(out, key);
    const char *marker = json_string(json_get(value, "marker"));
    if (*marker && json_count(value) == 1)
        write_in_lot(publication, lot_with_marker(publication, own, marker), own, "marker", marker, out);
    else
        JSON_EACH(member, value) write_tied(publication, own, object ? json_key(member) : NULL, member, out);
    (object ? json_end_object : json_end_array)(out);
}

static void write_door(const Publication *publication, Json door, const Lot *own, JsonWriter *out) {
    const Thing *partner = draft_find(publication->sim, json_string(json_get(door, "to")));
    const Lot *far = lots_holding(publication, partner);
    json_begin_object(out, "door");
    JSON_EACH(field, door) {
        if (!text_equal(json_key(field), "to") || !far || thing_is_instance(publication, partner))
            write_tied(publication, own, json_key(field), field, out);
        else if (far->kind == LOT_OWN && far != own) json_write_string(out, "dimension", far->name);
        else {
            json_begin_object(out, "to");
            write_in_lot(publication, far, own, "entity", partner->name, out);
            json_end_object(out);
        }
    }
    json_end_object(out);
}

static void write_brain(Publication *publication, const Thing *thing, const Lot *own, JsonWriter *out) {
    JsonWriter schedule = {0};
    json_begin_object(&schedule, NULL);
    write_tied(publication, own, "activities", json_get(thing->fields, "activities"), &schedule);
    publication_add(publication, "schedules", thing->name, &schedule);
    json_begin_object(out, "brain");
    JSON_EACH(field, json_get(thing->fields, "brain"))
        if (!text_equal(json_key(field), "schedule")) json_write_value(out, json_key(field), field);
    json_write_string(out, "schedule", thing->name);
    json_end_object(out);
}

void thing_write_components(Publication *publication, const Thing *thing, const Lot *own, JsonWriter *out) {
    bool has_day = json_count(json_get(thing->fields, "activities")) && (!own || own->source);
    JsonWriter all = {0};
    JSON_EACH(component, thing->fields) {
        const char *name = json_key(component);
        if (text_equal(name, "door") && json_count(component)) write_door(publication, component, own, &all);
        else if (!text_equal(name, "activities") && !(has_day && text_equal(name, "brain")))
            json_write_value(&all, name, component);
    }
    if (has_day) write_brain(publication, thing, own, &all);
    char *text = text_join("{", text_string(&all.text), "}");
    if (all.text.count) json_write_text(out, "components", text);
    free(text);
    array_deinit(&all.text);
}

static int compass_of(const Thing *thing) { return (int)lroundf(thing->at.yaw / 90) & 3; }

static void begin_record(JsonWriter *out, const char *name, BlockPos at, int facing) {
    json_begin_object(out, NULL);
    json_write_string(out, "name", name);
    write_block(out, "at", at);
    if (facing) json_write_string(out, "facing", COMPASS[facing]);
}

// In a door's own world, the door that leads out is the game's to make, behind the entrance.
static bool is_way_out(const Publication *publication, const Lot *lot, const Thing *thing) {
    const Thing *partner = draft_find(publication->sim, json_string(json_at(thing->fields, "door.to")));
    return lot->kind == LOT_OWN && partner && partner->at.world != lot->world;
}

static void write_marker(const Publication *publication, const Lot *lot, const Thing *thing,
                         JsonWriter *out) {
    static const Face AHEAD[] = {FACE_NORTH, FACE_EAST, FACE_SOUTH, FACE_WEST};
    char *own = text_join(thing->name, "_place", "");
    int facing = compass_of(thing);
    bool leads_out = is_way_out(publication, lot, thing);
    const char *name = NULL;
    if (thing->kind == THING_MARKER) name = thing->what;
    else if (leads_out) name = "entrance";
    else if (lot->kind == LOT_UNIQUE && thing->kind == THING_ENTITY) name = own;
    if (name) {
        BlockPos at = thing_block(thing);
        begin_record(out, name, leads_out ? block_beside(at, AHEAD[facing]) : at, facing);
        json_end_object(out);
    }
    free(own);
}

static void write_spawn(Publication *publication, const Lot *lot, const Thing *thing, JsonWriter *out) {
    if (!thing_has_components(thing) || (lot->source && thing_is_instance(publication, thing)) ||
        is_way_out(publication, lot, thing))
        return;
    begin_record(out, thing->name, thing_block(thing), compass_of(thing));
    if (thing_has_body(thing)) json_write_string(out, "type", thing->what);
    thing_write_components(publication, thing, lot, out);
    json_end_object(out);
}

static void write_link(const Publication *publication, const Lot *lot, const Thing *link, JsonWriter *out) {
    if (link->kind != THING_LINK || lot->kind == LOT_FIXED) return;
    double cost = json_number(json_get(link->fields, "cost"));
    if (cost > 1) json_begin_object(out, NULL);
    json_begin_array(out, cost > 1 ? "through" : NULL);
    for (int end = 0; end < 2; end++)
        write_block(out, NULL,
                    block_minus(thing_block(draft_find(publication->sim, end ? link->other : link->what)),
                                lot->region.min));
    json_end_array(out);
    if (cost > 1) {
        json_write_number(out, "cost", cost);
        json_end_object(out);
    }
}

void lot_write(Publication *publication, const Lot *lot, JsonWriter *out) {
    static const char *const LISTS[] = {"markers", "spawns", "links"};
    for (size_t list = 0; list < COUNT_OF(LISTS); list++) {
        JsonWriter own = {0};
        for (size_t i = 0; i < lot->clip.things.count; i++) {
            const Thing *thing = &lot->clip.things.items[i].thing;
            if (list == 0) write_marker(publication, lot, thing, &own);
            else if (list == 1) write_spawn(publication, lot, thing, &own);
            else write_link(publication, lot, thing, &own);
        }
        char *text = text_join("[", text_string(&own.text), "]");
        if (own.text.count) json_write_text(out, LISTS[list], text);
        free(text);
        array_deinit(&own.text);
    }
    blueprint_write_layers(&lot->clip.blueprint, publication->sim->content, out);
}

char *lot_write_alone(Sim *sim, const Lot *lot) {
    Publication publication = {sim, .lots = {(Lot *)lot, 1, 1}};
    JsonWriter out = {0};
    json_begin_object(&out, NULL);
    json_write_integer(&out, "sink", 0);
    lot_write(&publication, lot, &out);
    publication_add(&publication, "", "", &out);
    char *text = mem_copy_text(publication.files.entries.items[0].pointer);
    map_deinit_freeing(&publication.files);
    return text;
}
