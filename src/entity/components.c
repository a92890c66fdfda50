#include "entity/components.h"

#include "entity/parts/bodies/puppet_spawner.h"
#include "entity/parts/parts.h"

typedef ComponentReading Reading;
typedef ComponentWriting Writing;

const char *const INVENTORY_NAMES[INVENTORY_KINDS + 1] = {"inventory", "armour", "workspace", NULL};

typedef struct {
    Json id, data, ref;
    int count, slot, wear;
} StackFields;

typedef struct {
    int slots, selected;
    Json items;
} InventoryFields;

static const Field HEALTH_FIELDS[] = {
    {FIELD(Health, current, FIELD_FLOAT), .max = 1e9}, {FIELD(Health, max, FIELD_FLOAT), .max = 1e9}, {0}};
static const Field STACK_FIELDS[] = {
    {FIELD(StackFields, id, FIELD_TEXT), .doc = "an item"},
    {FIELD(StackFields, count, FIELD_INT), .min = 1, .max = STACK_MAX},
    {FIELD(StackFields, slot, FIELD_INT), .max = INVENTORY_MAX_SLOTS - 1,
     .doc = "from 0; by default the next"},
    {FIELD(StackFields, wear, FIELD_INT), .max = WEAR_MAX, .doc = "uses so far, of its durability"},
    {FIELD(StackFields, data, FIELD_OBJECT), .doc = "each mod's, by its id"},
    {FIELD(StackFields, ref, FIELD_TEXT), .doc = "makes it the unique item with this RefID"},
    {0},
};
static const Field INVENTORY_FIELDS[] = {
    {FIELD(InventoryFields, slots, FIELD_INT), .min = 1, .max = INVENTORY_MAX_SLOTS},
    {FIELD(InventoryFields, selected, FIELD_INT), .kept = true, .max = INVENTORY_MAX_SLOTS - 1},
    {FIELD(InventoryFields, items, FIELD_LIST), .fields = STACK_FIELDS},
    {0},
};
static const Field PLAYER_FIELDS[] = {
    {FIELD(Pose, yaw, FIELD_FLOAT), .min = -360, .max = 360},
    {FIELD(Pose, pitch, FIELD_FLOAT), .min = -90, .max = 90},
    {FIELD(Pose, flying, FIELD_BOOL)},
    {FIELD(PlayerData, creative, FIELD_BOOL)},
    {0},
};
static const Field LABEL_FIELDS[] = {{"text", FIELD_TEXT, .doc = "up to 1,024 bytes"}, {0}};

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

static void write_name(const Writing *writing, const char *key, const char *id) {
    json_write_string(writing->out, key, id);
    if (writing->names) map_insert(writing->names, TEXT_KEY(id));
}

static void read_health(void *component, Json json, const Reading *reading) {
    Health *health = component;
    bool fresh = health->max == 0 && health->current == 0;
    bool full = fresh || (reading->defaults && health->current == health->max);
    if (fresh) health->max = 20;
    fields_read(json, HEALTH_FIELDS, health, reading->problems);
    if ((full && !json_exists(json_get(json, "current"))) || health->current > health->max)
        health->current = health->max;
}

static void write_health(const void *component, const Writing *writing) {
    const Health *health = component;
    json_write_number(writing->out, "current", health->current);
    json_write_number(writing->out, "max", health->max);
}

const char *stack_data_keep(Map *stack_data, const char *json) {
    return text_equal(json, "{}") ? NULL : map_insert(stack_data, TEXT_KEY(json))->key;
}

// An entity may be given back what it had, even if no mod defines that now.
static StateId read_item_id(Json id, const Reading *reading) {
    const MapEntry *exact =
        map_find(&reading->content->registries[KIND_ITEM].states_by_id, TEXT_KEY(json_string(id)));
    if (exact && !reading->defaults) return (StateId)exact->number;
    return content_read_state(reading->content, KIND_ITEM, NULL, id, reading->problems);
}

static ItemStack read_stack(Json json, ItemStack stack, int *slot, const Reading *reading) {
    StackFields fields = {.count = MAX(stack.count, 1),
                          .slot = *slot,
                          .wear = json_exists(json_get(json, "id")) ? 0 : stack.wear};
    if (!fields_read(json, STACK_FIELDS, &fields, reading->problems)) return (ItemStack){0};
    *slot = fields.slot;
    if (json_exists(fields.id)) stack = (ItemStack){.item = read_item_id(fields.id, reading)};
    if (json_exists(fields.data)) {
        JsonWriter data = {0};
        json_write_value(&data, NULL, fields.data);
        if (data.text.count > STACK_DATA_MAX_BYTES && json_owner(fields.data))
            json_report(fields.data, reading->problems, PROBLEM_ERROR,
                        "the limit is %d KB of data on a stack", STACK_DATA_MAX_BYTES >> 10);
        else stack.data = stack_data_keep(reading->stack_data, data.text.items);
        array_deinit(&data.text);
    }
    size_t ref_size = strlen(json_string(fields.ref));
    if (ref_size > REF_MAX_BYTES)
        json_report(fields.ref, reading->problems, PROBLEM_ERROR, "the limit is %d bytes", REF_MAX_BYTES);
    else if (ref_size) stack.ref = stack_data_keep(reading->stack_data, json_string(fields.ref));
    stack.count = fields.count, stack.wear = fields.wear;
    return stack.item ? stack : (ItemStack){0};
}

ItemStack components_read_stack(Json json, const Reading *reading) {
    return read_stack(json, (ItemStack){0}, &(int){0}, reading);
}

static void write_stack(ItemStack stack, const Writing *writing) {
    if (!stack.count) return;
    write_name(writing, "id", content_item_id(writing->content, stack.item));
    json_write_integer(writing->out, "count", stack.count);
    if (stack.wear) json_write_integer(writing->out, "wear", stack.wear);
    if (stack.data) json_write_text(writing->out, "data", stack.data);
    if (stack.ref) json_write_string(writing->out, "ref", stack.ref);
}

void components_write_stack(ItemStack stack, const Content *content, JsonWriter *out) {
    write_stack(stack, &(Writing){.content = content, .out = out});
}

// An inventory only ever grows, so a mod that makes one smaller cannot lose what a save has in it.
void inventory_grow(Inventory *inventory, int slots) {
    if (slots <= inventory->slots) return;
    ItemStack *stacks = mem_alloc((size_t)slots, sizeof *stacks);
    if (inventory->slots) memcpy(stacks, inventory->stacks, (size_t)inventory->slots * sizeof *stacks);
    free(inventory->stacks);
    inventory->stacks = stacks;
    inventory->slots = slots;
}

static void read_inventory(void *component, Json json, const Reading *reading) {
    Inventory *inventory = component;
    InventoryFields fields = {.slots = inventory->slots ? inventory->slots : 27,
                              .selected = inventory->selected};
    fields_read(json, INVENTORY_FIELDS, &fields, reading->problems);
    inventory_grow(inventory, MAX(fields.slots, fields.selected + 1));
    inventory->selected = fields.selected;
    if (json_exists(fields.items)) memset(inventory->stacks, 0, (size_t)inventory->slots * sizeof(ItemStack));
    int slot = 0;
    JSON_EACH(item, fields.items) {
        ItemStack stack = read_stack(item, (ItemStack){0}, &slot, reading);
        if (slot >= INVENTORY_MAX_SLOTS) {
            json_report(item, reading->problems, PROBLEM_ERROR, "the limit is %d slots", INVENTORY_MAX_SLOTS);
            return;
        }
        inventory_grow(inventory, slot + 1);
        inventory->stacks[slot++] = stack;
    }
}

static void write_inventory(const void *component, const Writing *writing) {
    const Inventory *inventory = component;
    json_write_integer(writing->out, "slots", inventory->slots);
    json_write_integer(writing->out, "selected", inventory->selected);
    json_begin_array(writing->out, "items");
    for (int slot = 0; slot < inventory->slots; slot++) {
        if (!inventory->stacks[slot].count) continue;
        json_begin_object(writing->out, NULL);
        write_stack(inventory->stacks[slot], writing);
        json_write_integer(writing->out, "slot", slot);
        json_end_object(writing->out);
    }
    json_end_array(writing->out);
}

static void deinit_inventory(void *component) { free(((Inventory *)component)->stacks); }

static void read_item(void *component, Json json, const Reading *reading) {
    LooseItem *item = component;
    item->stack = read_stack(json, item->stack, &(int){0}, reading);
}

static void write_item(const void *component, const Writing *writing) {
    write_stack(((const LooseItem *)component)->stack, writing);
}

static void read_player(void *component, Json json, const Reading *reading) {
    fields_read(json, PLAYER_FIELDS, component, reading->problems);
}

static void write_player(const void *component, const Writing *writing) {
    const PlayerData *player = component;
    json_write_number(writing->out, "yaw", player->pose.yaw);
    json_write_number(writing->out, "pitch", player->pose.pitch);
    json_write_bool(writing->out, "flying", player->pose.flying);
    json_write_bool(writing->out, "creative", player->creative);
}

static void read_armour(void *component, Json json, const Reading *reading) {
    inventory_grow(component, WORN_PLACES);
    read_inventory(component, json, reading);
}

static void read_vitals(void *component, Json json, const Reading *reading) {
    vitals_read(component, json, reading->content, reading->problems);
}

static void write_vitals(const void *component, const Writing *writing) {
    vitals_write(component, writing->out);
}

static void read_label(void *component, Json json, const Reading *reading) {
    Json text = {0};
    if (!fields_read(json, LABEL_FIELDS, &text, reading->problems) || !json_exists(text)) return;
    size_t size = strlen(json_string(text));
    if (size <= LABEL_MAX_BYTES) memcpy(((Label *)component)->text, json_string(text), size + 1);
    else json_report(text, reading->problems, PROBLEM_ERROR, "the limit is %d bytes", LABEL_MAX_BYTES);
}

static void write_label(const void *component, const Writing *writing) {
    json_write_string(writing->out, "text", ((const Label *)component)->text);
}

static const ComponentType *const KINDS[COMPONENT_COUNT] = {
    [COMPONENT_HEALTH] = &(const ComponentType){sizeof(Health), read_health, write_health, NULL},
    [COMPONENT_INVENTORY] =
        &(const ComponentType){sizeof(Inventory), read_inventory, write_inventory, deinit_inventory},
    [COMPONENT_ITEM] = &(const ComponentType){sizeof(LooseItem), read_item, write_item, NULL},
    [COMPONENT_PUPPET_SPAWNER] = &SPAWNER_COMPONENT,
    [COMPONENT_PLAYER] = &(const ComponentType){sizeof(PlayerData), read_player, write_player, NULL},
    [COMPONENT_ARMOUR] =
        &(const ComponentType){sizeof(Inventory), read_armour, write_inventory, deinit_inventory},
    [COMPONENT_WORKSPACE] =
        &(const ComponentType){sizeof(Inventory), read_inventory, write_inventory, deinit_inventory},
    [COMPONENT_VITALS] = &(const ComponentType){sizeof(Vitals), read_vitals, write_vitals, NULL},
    [COMPONENT_LABEL] = &(const ComponentType){sizeof(Label), read_label, write_label, NULL},
    [COMPONENT_DAMAGEABLE] = &DAMAGEABLE_COMPONENT,
    [COMPONENT_ORIGIN] = &ORIGIN_COMPONENT,
    [COMPONENT_OWNER] = &OWNER_COMPONENT,
    [COMPONENT_LOOT] = &LOOT_COMPONENT,
    [COMPONENT_INTERACTIVE] = &INTERACTIVE_COMPONENT,
    [COMPONENT_TRADER] = &TRADER_COMPONENT,
    [COMPONENT_JOURNAL] = &JOURNAL_COMPONENT,
    [COMPONENT_DOOR] = &DOOR_COMPONENT,
    [COMPONENT_JOURNEY] = &JOURNEY_COMPONENT,
    [COMPONENT_WALKER] = &WALKER_COMPONENT,
    [COMPONENT_PHYSICS] = &PHYSICS_COMPONENT,
    [COMPONENT_CARRIER] = &CARRIER_COMPONENT,
    [COMPONENT_RIDER] = &RIDER_COMPONENT,
    [COMPONENT_BRAIN] = &BRAIN_COMPONENT,
    [COMPONENT_COVEN_MEMBER] = &COVEN_MEMBER_COMPONENT,
    [COMPONENT_STANDING] = &STANDING_COMPONENT,
    [COMPONENT_ANIMAL] = &ANIMAL_COMPONENT,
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

static void read_other(Components *components, Json json, NearMatch *built_in, const Reading *reading) {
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

void components_read_one(Components *components, ComponentKind kind, Json json, const Reading *reading) {
    KINDS[kind]->read(components_add(components, kind), json, reading);
}

bool components_read(Components *components, Json json, const Reading *reading) {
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
        KINDS[kind]->write(components->by_kind[kind], &(Writing){content, out, names});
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
    components_read(&trial, json, &(Reading){content, &stack_data, problems, true});
    components_deinit(&trial);
    map_deinit(&stack_data);
}
