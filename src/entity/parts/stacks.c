// The components that hold items: inventories, armour, and a stack that lies in the world.
#include "entity/parts/parts.h"

enum { USUAL_SLOTS = 27 };

typedef struct {
    Json id, data, ref;
    int count, slot, wear;
} StackFields;

typedef struct {
    int slots, selected;
    Json items;
} InventoryFields;

const Field STACK_FIELDS[] = {
    {FIELD(StackFields, id, FIELD_TEXT), .doc = "an item"},
    {FIELD(StackFields, count, FIELD_INT), .min = 1, .max = STACK_MAX},
    {FIELD(StackFields, slot, FIELD_INT), .max = INVENTORY_MAX_SLOTS - 1,
     .doc = "from 0; by default the next"},
    {FIELD(StackFields, wear, FIELD_INT), .max = WEAR_MAX, .doc = "uses so far, of its durability"},
    {FIELD(StackFields, data, FIELD_OBJECT), .doc = "each mod's, by its id"},
    {FIELD(StackFields, ref, FIELD_TEXT), .doc = "makes it the unique item with this RefID"},
    {0},
};
const Field INVENTORY_FIELDS[] = {
    {FIELD(InventoryFields, slots, FIELD_INT), .min = 1, .max = INVENTORY_MAX_SLOTS},
    {FIELD(InventoryFields, selected, FIELD_INT), .kept = true, .max = INVENTORY_MAX_SLOTS - 1},
    {FIELD(InventoryFields, items, FIELD_LIST), .fields = STACK_FIELDS},
    {0},
};

const char *stack_data_keep(Map *stack_data, const char *json) {
    return text_equal(json, "{}") ? NULL : map_insert(stack_data, TEXT_KEY(json))->key;
}

// An entity may be given back what it had, even if no mod defines that now.
static StateId read_item_id(Json id, const ComponentReading *reading) {
    const MapEntry *exact =
        map_find(&reading->content->registries[KIND_ITEM].states_by_id, TEXT_KEY(json_string(id)));
    if (exact && !reading->defaults) return (StateId)exact->number;
    return content_read_state(reading->content, KIND_ITEM, NULL, id, reading->problems);
}

static ItemStack read_stack(Json json, ItemStack stack, int *slot, const ComponentReading *reading) {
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
    stack.count = fields.count;
    stack.wear = fields.wear;
    return stack.item ? stack : (ItemStack){0};
}

ItemStack components_read_stack(Json json, const ComponentReading *reading) {
    return read_stack(json, (ItemStack){0}, &(int){0}, reading);
}

static void write_stack(ItemStack stack, const ComponentWriting *writing) {
    if (!stack.count) return;
    const char *id = content_item_id(writing->content, stack.item);
    if (writing->names) map_insert(writing->names, TEXT_KEY(id));
    json_write_string(writing->out, "id", id);
    json_write_integer(writing->out, "count", stack.count);
    if (stack.wear) json_write_integer(writing->out, "wear", stack.wear);
    if (stack.data) json_write_text(writing->out, "data", stack.data);
    if (stack.ref) json_write_string(writing->out, "ref", stack.ref);
}

void components_write_stack(ItemStack stack, const Content *content, JsonWriter *out) {
    write_stack(stack, &(ComponentWriting){.content = content, .out = out});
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

static void read_inventory(void *component, Json json, const ComponentReading *reading) {
    Inventory *inventory = component;
    InventoryFields fields = {.slots = inventory->slots ? inventory->slots : USUAL_SLOTS,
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

static void write_inventory(const void *component, const ComponentWriting *writing) {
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

static void read_item(void *component, Json json, const ComponentReading *reading) {
    LooseItem *item = component;
    item->stack = read_stack(json, item->stack, &(int){0}, reading);
}

static void write_item(const void *component, const ComponentWriting *writing) {
    write_stack(((const LooseItem *)component)->stack, writing);
}

static void read_armour(void *component, Json json, const ComponentReading *reading) {
    inventory_grow(component, WORN_PLACES);
    read_inventory(component, json, reading);
}

const ComponentType INVENTORY_COMPONENT = {sizeof(Inventory), read_inventory, write_inventory,
                                           deinit_inventory};
const ComponentType ARMOUR_COMPONENT = {sizeof(Inventory), read_armour, write_inventory, deinit_inventory};
const ComponentType ITEM_COMPONENT = {sizeof(LooseItem), read_item, write_item, NULL};
