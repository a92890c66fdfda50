// Stacks of items, and the slots that hold them.
#include "entity/inventory.h"
#include "script/api.h"
#include "sim/population/unique.h"

enum { MOST_GIVEN = 1000000 };

ItemStack argument_stack(lua_State *L, Script *script, int index) {
    bool counted = !lua_isnoneornil(L, index + 1);
    int count = counted ? (int)argument_number(L, index + 1, 0, MOST_GIVEN) : 1;
    if (!lua_istable(L, index))
        return (ItemStack){argument_state(L, script, index, KIND_ITEM), .count = count};
    Json json = argument_json(L, script, index);
    script_check_room(L, script, NULL, lua_rawlen(L, -2));
    Sim *sim = script->scripts->sim;
    Problems problems = {0};
    ComponentReading reading = {sim->content, &sim->entities.stack_data, &problems, false};
    ItemStack stack = components_read_stack(json, &reading);
    raise_problems(L, &problems);
    if (!stack.count) script_fail(L, "expected a stack such as {id = \"ruby\", count = 2}");
    if (counted) stack.count = count;
    return stack;
}

static Entity *read_carrier(lua_State *L, const Script *script, int index) {
    Entity *carrier = argument_entity(L, script, index).entity;
    if (!carrier->components.inventory) script_fail(L, "%s has no inventory", carrier->ref);
    vm_charge(L, carrier->components.inventory->slots);
    return carrier;
}

static int give(lua_State *L, Script *script) {
    ItemStack stack = argument_stack(L, script, 2);
    Entity *carrier = read_carrier(L, script, 1);
    int left = inventory_add(carrier->components.inventory, script->scripts->sim->content, stack);
    sim_touch(script->scripts->sim, carrier);
    lua_pushinteger(L, left);
    return 1;
}

static int take(lua_State *L, Script *script) {
    ItemStack wanted = argument_stack(L, script, 2);
    Entity *carrier = read_carrier(L, script, 1);
    Inventory *inventory = carrier->components.inventory;
    int taken = 0;
    for (int i = 0; i < inventory->slots; i++) {
        int slot = (inventory->selected + i) % inventory->slots;
        const ItemStack *there = &inventory->stacks[slot];
        if (there->item == wanted.item && (!wanted.data || there->data == wanted.data) &&
            (!wanted.ref || there->ref == wanted.ref))
            taken += inventory_take(inventory, slot, wanted.count - taken).count;
    }
    if (taken) sim_touch(script->scripts->sim, carrier);
    lua_pushinteger(L, taken);
    return 1;
}

static int drop(lua_State *L, Script *script) {
    Sim *sim = script->scripts->sim;
    ItemStack stack = argument_stack(L, script, 2);
    Target target = argument_standing_place(L, script, 1);
    if (stack.count > STACK_MAX) script_fail(L, "the limit is %d in a stack", STACK_MAX);
    if (!stack.count) return 0;
    script_pay_for_entity(L, sim);
    bool on_corner = position_equal(target.position, position_at(target.block, glms_vec3_zero()));
    Position at = on_corner ? position_at(target.block, vec3_of(0.5F, 0.3F, 0.5F)) : target.position;
    lua_pushstring(L, loose_release(sim, target.place, stack, at)->ref);
    return 1;
}

static Inventory *read_inventory(lua_State *L, int index, const Entity *entity) {
    lua_getfield(L, index, "inventory");
    Inventory *inventory = components_inventory(&entity->components,
                                                luaL_checkoption(L, -1, INVENTORY_NAMES[0], INVENTORY_NAMES));
    lua_pop(L, 1);
    return inventory;
}

ItemStack *argument_slot(lua_State *L, int index, const Entity *entity) {
    luaL_checktype(L, index, LUA_TTABLE);
    Inventory *inventory = read_inventory(L, index, entity);
    bool in_hand = lua_getfield(L, index, "slot") == LUA_TSTRING && text_equal(lua_tostring(L, -1), "hand");
    if (in_hand && entity->components.item) {
        lua_pop(L, 1);
        return &entity->components.item->stack;
    }
    if (!inventory) script_fail(L, "%s has no inventory", entity->ref);
    int slot = in_hand ? inventory->selected : (int)argument_number(L, -1, 0, inventory->slots - 1);
    lua_pop(L, 1);
    return &inventory->stacks[slot];
}

static int slot(lua_State *L, Script *script) {
    push_stack(L, script->scripts->sim, *argument_slot(L, 1, argument_entity(L, script, 1).entity));
    return 1;
}

// A lying item that is left with nothing is gone.
static void follow_slot(Sim *sim, const Target *holder) {
    Puppet *puppet = streamed_world_find(holder->place, holder->entity->puppet);
    if (puppet) streamed_world_refresh(holder->place, puppet);
    sim_touch(sim, holder->entity);
    const LooseItem *item = holder->entity->components.item;
    if (item && !item->stack.count) loose_destroy(sim, holder->place, holder->entity);
}

static int set_slot(lua_State *L, Script *script) {
    lua_settop(L, 3);
    ItemStack stack = lua_isnil(L, 2) ? (ItemStack){0} : argument_stack(L, script, 2);
    if (stack.count > STACK_MAX) script_fail(L, "the limit is %d in a stack", STACK_MAX);
    Target holder = argument_entity(L, script, 1);
    ItemStack *there = argument_slot(L, 1, holder.entity);
    // The script may be about to put it somewhere else.
    if (!stack.count && unique_is_lying(holder.entity) && there == &holder.entity->components.item->stack)
        unique_put_away(script->scripts->sim, holder.entity, holder.entity);
    else *there = stack_of(stack, stack.count);
    follow_slot(script->scripts->sim, &holder);
    return 0;
}

static int wear(lua_State *L, Script *script) {
    int uses = lua_isnoneornil(L, 2) ? 1 : (int)argument_number(L, 2, -WEAR_MAX, WEAR_MAX);
    Target holder = argument_entity(L, script, 1);
    lua_pushboolean(
        L, handling_wear(script->scripts->sim, holder.entity, argument_slot(L, 1, holder.entity), uses));
    follow_slot(script->scripts->sim, &holder);
    return 1;
}

static int item(lua_State *L, Script *script) {
    const Content *content = script->scripts->sim->content;
    const ItemState *state = &content->items[argument_state(L, script, 1, KIND_ITEM)];
    lua_createtable(L, 0, 5);
    table_set_integer(L, "stack", state->stack);
    table_set_integer(L, "durability", state->gear.durability);
    table_set_text(L, "tool", state->gear.tool);
    table_set_integer(L, "tier", state->gear.tier);
    table_set_text(L, "places", state->places ? content_block_id(content, state->places) : NULL);
    return 1;
}

const ApiFunction STACK_API[] = {
    {"game.give", "entity: Place, item: string|Stack, count?: integer", "left: integer", WHILE_PLAYING, give,
     "Adds to its inventory, and says how many did not fit."},
    {"game.take", "entity: Place, item: string|Stack, count?: integer", "taken: integer", WHILE_PLAYING, take,
     "Removes up to that many, from the hand first."},
    {"game.drop", "place: Place, item: string|Stack, count?: integer", "ref: string?", WHILE_PLAYING, drop,
     "Leaves a stack lying there."},
    {"game.slot", "slot: Slot", "stack: Stack?", WHILE_PLAYING, slot, "A copy of what is there."},
    {"game.set_slot", "slot: Slot, item?: string|Stack, count?: integer", NULL, WHILE_PLAYING, set_slot,
     "Replaces it; nil, or a count of 0, empties the slot."},
    {"game.wear", "slot: Slot, uses?: integer", "broke: boolean", WHILE_PLAYING, wear,
     "Wears what is there, or with a negative number mends it. A creative player's things do not wear."},
    {"game.item", "id: string", "facts: table", WHILE_PLAYING, item,
     "An item's `stack`, `durability`, `tool` (its kind), `tier` and `places`."},
    {0},
};
