#include "entity/components.h"

#include "core/json/fields.h"

typedef struct {
    const Content *content;
    const char *mod;
    Problems *problems;
} Reading;

typedef struct {
    const Content *content;
    JsonWriter *out;
    Map *names;
} Writing;

static void read_health(void *component, Json json, const Reading *reading) {
    static const Field FIELDS[] = {{FIELD(Health, current, FIELD_FLOAT), .max = 1e9},
                                   {FIELD(Health, max, FIELD_FLOAT), .max = 1e9},
                                   {0}};
    Health *health = component;
    if (health->max == 0) health->max = 20;
    health->current = -1;
    fields_read(json, FIELDS, health, reading->problems);
    if (health->current < 0) health->current = health->max;
}

static void write_health(const void *component, const Writing *writing) {
    const Health *health = component;
    json_write_number(writing->out, "current", health->current);
    json_write_number(writing->out, "max", health->max);
}

typedef struct {
    Json id;
    int count, slot;
} StackFields;

static ItemStack read_stack(Json json, int *slot, const Reading *reading) {
    static const Field FIELDS[] = {{FIELD(StackFields, id, FIELD_TEXT)},
                                   {FIELD(StackFields, count, FIELD_INT), .min = 1, .max = STACK_MAX},
                                   {FIELD(StackFields, slot, FIELD_INT), .max = INVENTORY_MAX_SLOTS - 1},
                                   {0}};
    StackFields fields = {.count = 1, .slot = *slot};
    if (!fields_read(json, FIELDS, &fields, reading->problems) || !json_exists(fields.id))
        return (ItemStack){0};
    *slot = fields.slot;
    StateId item =
        content_read_state(reading->content, KIND_ITEM, reading->mod, fields.id, reading->problems);
    return (ItemStack){item, item ? fields.count : 0};
}

static void write_stack(ItemStack stack, const Writing *writing) {
    if (!stack.count) return;
    const char *id = content_item_id(writing->content, stack.item);
    json_write_string(writing->out, "id", id);
    json_write_integer(writing->out, "count", stack.count);
    if (writing->names) map_insert(writing->names, TEXT_KEY(id));
}

// An inventory only ever grows, so a mod that makes one smaller cannot lose what a save has in it.
static void grow(Inventory *inventory, int slots) {
    if (slots <= inventory->slots) return;
    ItemStack *stacks = mem_alloc((size_t)slots, sizeof *stacks);
    if (inventory->slots) memcpy(stacks, inventory->stacks, (size_t)inventory->slots * sizeof *stacks);
    free(inventory->stacks);
    inventory->stacks = stacks;
    inventory->slots = slots;
}

typedef struct {
    int slots, selected;
    Json items;
} InventoryFields;

static void read_inventory(void *component, Json json, const Reading *reading) {
    static const Field FIELDS[] = {
        {FIELD(InventoryFields, slots, FIELD_INT), .min = 1, .max = INVENTORY_MAX_SLOTS},
        {FIELD(InventoryFields, selected, FIELD_INT), .max = INVENTORY_MAX_SLOTS - 1},
        {FIELD(InventoryFields, items, FIELD_LIST)},
        {0}};
    Inventory *inventory = component;
    InventoryFields fields = {.slots = inventory->slots ? inventory->slots : 27};
    fields_read(json, FIELDS, &fields, reading->problems);
    grow(inventory, MAX(fields.slots, fields.selected + 1));
    inventory->selected = fields.selected;
    if (json_exists(fields.items)) memset(inventory->stacks, 0, (size_t)inventory->slots * sizeof(ItemStack));
    int slot = 0;
    JSON_EACH(item, fields.items) {
        ItemStack stack = read_stack(item, &slot, reading);
        if (slot >= INVENTORY_MAX_SLOTS) {
            json_report(item, reading->problems, PROBLEM_ERROR, "the limit is %d slots", INVENTORY_MAX_SLOTS);
            return;
        }
        grow(inventory, slot + 1);
        inventory->stacks[slot++] = stack;
    }
}

static void write_inventory(const void *component, const Writing *writing) {
    const Inventory *inventory = component;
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

static void read_item(void *component, Json json, const Reading *reading) {
    ((LooseItem *)component)->stack = read_stack(json, &(int){0}, reading);
}

static void write_item(const void *component, const Writing *writing) {
    write_stack(((const LooseItem *)component)->stack, writing);
}

typedef struct {
    float size[2];
    Json block;
} SpawnerFields;

static void read_spawner(void *component, Json json, const Reading *reading) {
    static const Field FIELDS[] = {
        {FIELD(SpawnerFields, size, FIELD_FLOAT), .min = 0.05, .max = 8, .count = 2},
        {FIELD(SpawnerFields, block, FIELD_TEXT)},
        {0}};
    PuppetSpawner *spawner = component;
    if (spawner->size.width == 0) spawner->size = (BodySize){1, 1};
    SpawnerFields fields = {.size = {spawner->size.width, spawner->size.height}};
    fields_read(json, FIELDS, &fields, reading->problems);
    spawner->size = (BodySize){fields.size[0], fields.size[1]};
    if (json_exists(fields.block))
        spawner->block =
            content_read_state(reading->content, KIND_BLOCK, reading->mod, fields.block, reading->problems);
}

static void read_player(void *component, Json json, const Reading *reading) {
    static const Field FIELDS[] = {{FIELD(Pose, yaw, FIELD_FLOAT), .min = -360, .max = 360},
                                   {FIELD(Pose, pitch, FIELD_FLOAT), .min = -90, .max = 90},
                                   {FIELD(Pose, flying, FIELD_BOOL)},
                                   {FIELD(PlayerData, creative, FIELD_BOOL)},
                                   {0}};
    fields_read(json, FIELDS, component, reading->problems);
}

static void write_player(const void *component, const Writing *writing) {
    const PlayerData *player = component;
    json_write_number(writing->out, "yaw", player->pose.yaw);
    json_write_number(writing->out, "pitch", player->pose.pitch);
    json_write_bool(writing->out, "flying", player->pose.flying);
    json_write_bool(writing->out, "creative", player->creative);
}

static const struct {
    const char *name;
    size_t size;
    void (*read)(void *component, Json json, const Reading *reading);
    void (*write)(const void *component, const Writing *writing); // NULL if play never changes it.
} KINDS[COMPONENT_COUNT] = {
    [COMPONENT_HEALTH] = {"health", sizeof(Health), read_health, write_health},
    [COMPONENT_INVENTORY] = {"inventory", sizeof(Inventory), read_inventory, write_inventory},
    [COMPONENT_ITEM] = {"item", sizeof(LooseItem), read_item, write_item},
    [COMPONENT_PUPPET_SPAWNER] = {"puppet_spawner", sizeof(PuppetSpawner), read_spawner, NULL},
    [COMPONENT_PLAYER] = {"player", sizeof(PlayerData), read_player, write_player},
};

bool components_read(Components *components, const Content *content, const char *mod, Json json,
                     Problems *problems) {
    size_t errors = problems->errors;
    JSON_EACH(member, json) {
        NearMatch near = {.word = json_key(member)};
        int kind = 0;
        for (; kind < COMPONENT_COUNT && !text_equal(KINDS[kind].name, near.word); kind++)
            near_match_offer(&near, KINDS[kind].name);
        if (kind == COMPONENT_COUNT) {
            json_report_key(member, problems, PROBLEM_ERROR, "no component \"%s\"%s", near.word,
                            near_match_hint(&near));
            continue;
        }
        if (!components->by_kind[kind]) components->by_kind[kind] = mem_alloc(1, KINDS[kind].size);
        KINDS[kind].read(components->by_kind[kind], member, &(Reading){content, mod, problems});
    }
    return problems->errors == errors;
}

void components_write(const Components *components, const Content *content, JsonWriter *out, Map *names) {
    json_begin_object(out, "components");
    for (int kind = 0; kind < COMPONENT_COUNT; kind++) {
        if (!components->by_kind[kind]) continue;
        json_begin_object(out, KINDS[kind].name);
        if (KINDS[kind].write) KINDS[kind].write(components->by_kind[kind], &(Writing){content, out, names});
        json_end_object(out);
    }
    json_end_object(out);
}

void components_deinit(Components *components) {
    if (components->inventory) free(components->inventory->stacks);
    for (int kind = 0; kind < COMPONENT_COUNT; kind++) free(components->by_kind[kind]);
    *components = (Components){0};
}

void components_check(const Content *content, const char *mod, Json json, Problems *problems) {
    Components trial = {0};
    components_read(&trial, content, mod, json, problems);
    components_deinit(&trial);
}
