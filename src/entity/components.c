// The table of components, and reading and writing an entity's whole set. Each one's own code is in parts/.
#include "entity/components.h"

#include "entity/parts/parts.h"

const char *const INVENTORY_NAMES[INVENTORY_KINDS + 1] = {"inventory", "armour", "workspace", NULL};

// By ComponentKind.
static const Field COMPONENTS[] = {
    {"health", FIELD_OBJECT, .fields = HEALTH_FIELDS},
    {"inventory", FIELD_OBJECT, .fields = INVENTORY_FIELDS},
    {"item", FIELD_OBJECT, .fields = STACK_FIELDS, .doc = "makes it a stack that can be picked up"},
    {"puppet_spawner", FIELD_OBJECT, .fields = SPAWNER_FIELDS,
     .doc = "gives it a body, and says what that looks like"},
    {"player", FIELD_OBJECT, .kept = true, .fields = PLAYER_FIELDS},
    {"armour", FIELD_OBJECT, .fields = INVENTORY_FIELDS, .doc = "what it wears: head, chest, legs and feet"},
    {"workspace", FIELD_OBJECT, .kept = true, .fields = INVENTORY_FIELDS,
     .doc = "a player's cursor and crafting grid"},
    {"vitals", FIELD_OBJECT, .fields = VITALS_FIELDS,
     .doc = "it breathes, burns and takes effects; a player hungers"},
    {"label", FIELD_OBJECT, .fields = LABEL_FIELDS, .doc = "what is written on it"},
    {"damageable", FIELD_OBJECT, .fields = DAMAGEABLE_FIELDS,
     .doc = "how harm tells on it, and what it leaves"},
    {"origin", FIELD_OBJECT, .fields = ORIGIN_FIELDS,
     .doc = "the place that it was made with, whose markers it knows"},
    {"owner", FIELD_OBJECT, .fields = OWNER_FIELDS,
     .doc = "whose it is, so that taking it or from it is theft"},
    {"loot", FIELD_OBJECT, .fields = LOOT_FIELDS, .doc = "what fills its inventory, once"},
    {"interactive", FIELD_OBJECT, .fields = INTERACTIVE_FIELDS, .doc = "what using it does"},
    {"trader", FIELD_OBJECT, .fields = TRADER_FIELDS, .doc = "what it buys and sells"},
    {"journal", FIELD_OBJECT, .kept = true, .fields = JOURNAL_FIELDS, .doc = "a player's quests"},
    {"door", FIELD_OBJECT, .fields = DOOR_FIELDS, .doc = "leads to another door, in any world"},
    {"journey", FIELD_OBJECT, .kept = true, .fields = JOURNEY_FIELDS,
     .doc = "where it is travelling, and by which legs"},
    {"walker", FIELD_OBJECT, .fields = WALKER_FIELDS, .doc = "how its body gets about"},
    {"physics", FIELD_OBJECT, .fields = PHYSICS_FIELDS,
     .doc = "makes its body a box that falls, slides and floats"},
    {"carrier", FIELD_OBJECT, .fields = CARRIER_FIELDS, .doc = "others can ride on it"},
    {"rider", FIELD_OBJECT, .kept = true, .fields = RIDER_FIELDS, .doc = "what it is riding on"},
    {"brain", FIELD_OBJECT, .fields = BRAIN_FIELDS, .doc = "what it does of its own accord"},
    {"coven_member", FIELD_OBJECT, .fields = COVEN_MEMBER_FIELDS, .doc = "its covens and ranks"},
    {"standing", FIELD_OBJECT, .kept = true, .fields = STANDING_FIELDS,
     .doc = "what it has done to change opinions of it"},
    {"animal", FIELD_OBJECT, .fields = ANIMAL_FIELDS, .doc = "it follows food and breeds"},
    {"wild", FIELD_OBJECT, .kept = true, .fields = WILD_FIELDS,
     .doc = "it came by a spawn rule, and goes when nobody is near"},
    {.is_map = true},
};

void components_add_fields(FieldTables *extensions) {
    array_push(extensions, (NamedFields){"components", COMPONENTS});
}

static const ComponentType *const KINDS[COMPONENT_COUNT] = {
    [COMPONENT_HEALTH] = &HEALTH_COMPONENT,       [COMPONENT_INVENTORY] = &INVENTORY_COMPONENT,
    [COMPONENT_ITEM] = &ITEM_COMPONENT,           [COMPONENT_PUPPET_SPAWNER] = &SPAWNER_COMPONENT,
    [COMPONENT_PLAYER] = &PLAYER_COMPONENT,       [COMPONENT_ARMOUR] = &ARMOUR_COMPONENT,
    [COMPONENT_WORKSPACE] = &INVENTORY_COMPONENT, [COMPONENT_VITALS] = &VITALS_COMPONENT,
    [COMPONENT_LABEL] = &LABEL_COMPONENT,         [COMPONENT_DAMAGEABLE] = &DAMAGEABLE_COMPONENT,
    [COMPONENT_ORIGIN] = &ORIGIN_COMPONENT,       [COMPONENT_OWNER] = &OWNER_COMPONENT,
    [COMPONENT_LOOT] = &LOOT_COMPONENT,           [COMPONENT_INTERACTIVE] = &INTERACTIVE_COMPONENT,
    [COMPONENT_TRADER] = &TRADER_COMPONENT,       [COMPONENT_JOURNAL] = &JOURNAL_COMPONENT,
    [COMPONENT_DOOR] = &DOOR_COMPONENT,           [COMPONENT_JOURNEY] = &JOURNEY_COMPONENT,
    [COMPONENT_WALKER] = &WALKER_COMPONENT,       [COMPONENT_PHYSICS] = &PHYSICS_COMPONENT,
    [COMPONENT_CARRIER] = &CARRIER_COMPONENT,     [COMPONENT_RIDER] = &RIDER_COMPONENT,
    [COMPONENT_BRAIN] = &BRAIN_COMPONENT,         [COMPONENT_COVEN_MEMBER] = &COVEN_MEMBER_COMPONENT,
    [COMPONENT_STANDING] = &STANDING_COMPONENT,   [COMPONENT_ANIMAL] = &ANIMAL_COMPONENT,
    [COMPONENT_WILD] = &WILD_COMPONENT,
};

void *components_add(Components *components, ComponentKind kind) {
    if (!components->by_kind[kind]) components->by_kind[kind] = mem_alloc(1, KINDS[kind]->size);
    return components->by_kind[kind];
}

void components_remove(Components *components, ComponentKind kind) {
    if (components->by_kind[kind] && KINDS[kind]->deinit) KINDS[kind]->deinit(components->by_kind[kind]);
    free(components->by_kind[kind]);
    components->by_kind[kind] = NULL;
}

void components_give_text(Components *components, const char *id, char *json) {
    free(map_get(&components->of_mods, TEXT_KEY(id)));
    if (json) map_insert(&components->of_mods, TEXT_KEY(id))->pointer = json;
    else map_remove(&components->of_mods, TEXT_KEY(id));
}

void components_keep_as_it_is(Components *components, Json member) {
    JsonWriter out = {0};
    json_write_value(&out, NULL, member);
    components_give_text(components, json_key(member), text_take(&out.text));
}

static char *fields_over(Json changes, Json before) {
    JsonWriter out = {0};
    json_begin_object(&out, NULL);
    JSON_EACH(field, before) {
        if (!json_exists(json_get(changes, json_key(field)))) json_write_value(&out, json_key(field), field);
    }
    JSON_EACH(field, changes) json_write_value(&out, json_key(field), field);
    json_end_object(&out);
    return text_take(&out.text);
}

static void read_mods_component(Components *components, const Document *kind, Json json, Problems *problems) {
    if (!json_expect(json, JSON_OBJECT, problems)) return;
    JSON_EACH(field, json) {
        NearMatch near = {.word = json_key(field)};
        if (!json_owner(field) || json_exists(json_get(kind->json, near.word))) continue;
        JSON_EACH(known, kind->json) near_match_offer(&near, json_key(known));
        json_report_key(field, problems, PROBLEM_WARNING, "%s has no field \"%s\"%s", kind->definition.id,
                        near.word, near_match_hint(&near));
    }
    const char *current = map_get(&components->of_mods, TEXT_KEY(kind->definition.id));
    JsonDocument *before = current ? json_parse_own(kind->definition.id, current, &(Error){0}) : NULL;
    components_give_text(components, kind->definition.id,
                         fields_over(json, before ? json_root(before) : kind->json));
    json_destroy(before);
}

static void read_other(Components *components, Json json, NearMatch *built_in,
                       const ComponentReading *reading) {
    const char *name = json_key(json);
    Error err;
    const Document *kind =
        !json_owner(json) && text_ends_with(name, ".data") && !strstr(name, ".component.")
            ? NULL
            : registry_find(&reading->content->registries[KIND_COMPONENT], json_owner(json), name, &err);
    if (kind && json_type(json) == JSON_NULL) components_give_text(components, kind->definition.id, NULL);
    else if (kind) read_mods_component(components, kind, json, reading->problems);
    else if (!json_owner(json)) components_keep_as_it_is(components, json);
    else if (built_in->best)
        json_report_key(json, reading->problems, PROBLEM_ERROR, "no component \"%s\"%s", name,
                        near_match_hint(built_in));
    else json_report_key(json, reading->problems, PROBLEM_ERROR, "%s", err.message);
}

void components_read_one(Components *components, ComponentKind kind, Json json,
                         const ComponentReading *reading) {
    KINDS[kind]->read(components_add(components, kind), json, reading);
}

bool components_read(Components *components, Json json, const ComponentReading *reading) {
    size_t errors = reading->problems->errors;
    JSON_EACH(member, json) {
        NearMatch near = {.word = json_key(member)};
        int kind = 0;
        while (kind < COMPONENT_COUNT && !text_equal(COMPONENTS[kind].name, near.word)) kind++;
        if (kind == COMPONENT_COUNT) {
            for (int i = 0; json_owner(member) && i < COMPONENT_COUNT; i++)
                near_match_offer(&near, COMPONENTS[i].name);
            read_other(components, member, &near, reading);
            continue;
        }
        if (json_type(member) == JSON_NULL) components_remove(components, (ComponentKind)kind);
        else components_read_one(components, (ComponentKind)kind, member, reading);
    }
    return reading->problems->errors == errors;
}

void components_write(const Components *components, const Content *content, JsonWriter *out, Map *names) {
    json_begin_object(out, "components");
    for (int kind = 0; kind < COMPONENT_COUNT; kind++) {
        if (!components->by_kind[kind]) continue;
        json_begin_object(out, COMPONENTS[kind].name);
        KINDS[kind]->write(components->by_kind[kind], &(ComponentWriting){content, out, names});
        json_end_object(out);
    }
    for (size_t i = 0; i < components->of_mods.entries.count; i++)
        json_write_text(out, components->of_mods.entries.items[i].key,
                        components->of_mods.entries.items[i].pointer);
    json_end_object(out);
}

void components_deinit(Components *components) {
    for (ComponentKind kind = 0; kind < COMPONENT_COUNT; kind++) components_remove(components, kind);
    map_deinit_freeing(&components->of_mods);
    *components = (Components){0};
}

void components_check(const Content *content, const char *mod, Json json, Problems *problems) {
    (void)mod; // Each value knows its own.
    Components trial = {0};
    Map stack_data = {0};
    components_read(&trial, json, &(ComponentReading){content, &stack_data, problems, true});
    components_deinit(&trial);
    map_deinit(&stack_data);
}
