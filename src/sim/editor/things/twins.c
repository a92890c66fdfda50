// Keeps the living world like the draft, and takes into the draft what was there before it.
#include "sim/editor/state.h"
#include "sim/travel/networks.h"
#include "sim/worlds.h"

Entity *twins_entity(Sim *sim, const Thing *thing) {
    if (thing_has_body(thing)) return population_find(sim, thing->name);
    return thing->kind == THING_FIXTURE ? (Entity *)fixtures_peek(sim, thing->at.world, thing_block(thing))
                                        : NULL;
}

static void bring_to_life(Sim *sim, const Thing *thing) {
    StreamedWorld *place = worlds_find_id(sim, thing->at.world);
    const EntityType *type = place ? thing_type(sim, thing) : NULL;
    char *text = json_with(thing->fields, "activities", NULL, &(Error){0});
    JsonDocument *components = json_parse_own(thing->name, text ? text : "{}", &(Error){0});
    if (type && thing_has_body(thing))
        population_spawn(sim, type, thing->name, thing->at, json_root(components), &(Error){0});
    Entity *fixture =
        place && thing->kind == THING_FIXTURE ? fixtures_find(sim, place, thing_block(thing)) : NULL;
    if (fixture) {
        population_dress(sim, fixture, json_root(components));
        entities_touch(&sim->entities, fixture);
    }
    json_destroy(components);
    free(text);
}

static void note_ways(Sim *sim, const Thing *thing) {
    if (thing && thing->kind == THING_LINK) thing = draft_find(sim, thing->what);
    if (thing && (thing->kind == THING_POINT || thing->kind == THING_GAP))
        networks_survey_again(sim, thing->at.world);
}

void twins_change(Sim *sim, const char *name, const char *text) {
    const Thing *thing = draft_find(sim, name);
    Entity *twin = thing ? twins_entity(sim, thing) : NULL;
    if (twin) {
        components_remove(&twin->components, COMPONENT_ORIGIN);
        population_remove(sim, twin);
    }
    note_ways(sim, thing);
    draft_store(sim, name, text);
    thing = draft_find(sim, name);
    note_ways(sim, thing);
    if (thing && thing_has_components(thing)) bring_to_life(sim, thing);
}

// What it has that its type lacks. Free it.
static JsonDocument *changes_in(Sim *sim, const Entity *entity) {
    JsonWriter out = {0};
    json_begin_object(&out, NULL);
    components_write(&entity->components, sim->content, &out, NULL);
    json_end_object(&out);
    JsonDocument *full = json_parse_own(entity->ref, out.text.items, &(Error){0});
    char *own = fields_that_differ(sim, entity->type, json_get(json_root(full), "components"));
    JsonDocument *changes = json_parse_own(entity->ref, own, &(Error){0});
    json_destroy(full);
    array_deinit(&out.text);
    free(own);
    return changes;
}

char *twins_body_fields(Sim *sim, const Entity *entity) {
    JsonDocument *live = changes_in(sim, entity);
    char *text = fields_text(json_root(live), "{}");
    json_destroy(live);
    return text;
}

// A chest is filled and a sign is written on by hand, as well as in the inspector.
static bool is_set_by_hand(const char *component, bool has_loot) {
    return text_equal(component, "label") || (!has_loot && text_equal(component, "inventory"));
}

char *twins_fixture_fields(Sim *sim, const Entity *entity, Json own) {
    JsonDocument *live = changes_in(sim, entity);
    bool has_loot = json_exists(json_get(own, "loot"));
    JsonWriter out = {0};
    json_begin_object(&out, NULL);
    JSON_EACH(component, json_root(live))
        if (is_set_by_hand(json_key(component), has_loot))
            json_write_value(&out, json_key(component), component);
    JSON_EACH(component, own)
        if (!is_set_by_hand(json_key(component), has_loot))
            json_write_value(&out, json_key(component), component);
    json_end_object(&out);
    json_destroy(live);
    return text_take(&out.text);
}

static const Thing *store(Sim *sim, Thing thing, const char *stem, const char *fields) {
    char *name = thing.name ? mem_copy_text(thing.name) : draft_free_name(sim, stem);
    JsonDocument *document = json_parse_own(name, fields, &(Error){0});
    thing.name = name;
    thing.fields = json_root(document);
    char *text = thing_write(&thing);
    draft_store(sim, name, text);
    const Thing *stored = draft_find(sim, name);
    json_destroy(document);
    free(text);
    free(name);
    return stored;
}

const Thing *twins_adopt_fixture(Sim *sim, const Entity *entity) {
    const Thing *known = draft_find_at(sim, THING_FIXTURE, entity->world, position_block(entity->position));
    if (!known && !draft_has_room(sim, 1, &(Error){0})) return NULL;
    Thing thing = known ? *known : (Thing){THING_FIXTURE, .at = entity_location(entity)};
    char *fields = twins_fixture_fields(sim, entity, thing.fields);
    thing.what = entity->type->definition.id;
    known = store(sim, thing, entity->type->definition.name, fields);
    free(fields);
    return known;
}

// One whose RefID could not be a file's name gives way to a twin with another.
static const Thing *adopt_body(Sim *sim, Request *request, Entity *entity) {
    if (entity->components.player || entity->holder || entity->type->definition.placeholder)
        return error_set(&request->error, "a player, a carried item or a placeholder cannot be edited"), NULL;
    bool keeps_name = name_check(entity->ref, &(Error){0}) && !entity->of_instance;
    char *fields = twins_body_fields(sim, entity);
    const Thing *thing = store(sim,
                               (Thing){THING_ENTITY, keeps_name ? entity->ref : NULL,
                                       entity->type->definition.id, .at = entity_location(entity)},
                               entity->type->definition.name, fields);
    free(fields);
    if (keeps_name) return thing;
    Desk *desk = desk_of(sim, request);
    if (desk->chosen && text_equal(desk->chosen, entity->ref)) {
        free(desk->chosen);
        desk->chosen = mem_copy_text(thing->name);
    }
    components_remove(&entity->components, COMPONENT_ORIGIN);
    population_remove(sim, entity);
    bring_to_life(sim, thing);
    return thing;
}

const Thing *twins_adopt(Sim *sim, Request *request, const char *path) {
    const Thing *thing = draft_find(sim, path);
    if (thing && thing->kind != THING_FIXTURE) return thing;
    Target target = {0};
    if (thing) target = (Target){worlds_find_id(sim, thing->at.world), .block = thing_block(thing)};
    else if (!request_target(sim, request, path, &target) || !draft_has_room(sim, 1, &request->error))
        return NULL;
    if (target.entity && !target.entity->fixed) return adopt_body(sim, request, target.entity);
    if (!target.place) return thing;
    if (!request_load(request, target.place, (Region){target.block, target.block})) return NULL;
    const Entity *fixture = fixtures_find(sim, target.place, target.block);
    if (!fixture && !thing) error_set(&request->error, "expected an object, or a block that holds something");
    return fixture ? twins_adopt_fixture(sim, fixture) : thing;
}

EntityList twins_fixtures_in(Sim *sim, int64_t world, Region region) {
    EntityList found = fixtures_in(sim, world, region);
    for (size_t i = found.count; i-- > 0;)
        if (found.items[i]->destroyed || found.items[i]->type->definition.placeholder)
            array_remove(&found, i);
    return found;
}
