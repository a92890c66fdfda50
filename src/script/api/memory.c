// What a mod keeps in the save: data about itself, a block, an entity or a stack, and timers.
#include <math.h>

#include "script/state.h"

enum { STACK_DATA_MAX_BYTES = 16 << 10, MOST_STACK_TEXTS = 20000, MOST_TIMER_SECONDS = 1000000000 };

// One of the three is set.
typedef struct {
    Topic topic;
    Entity *entity;
    ItemStack *stack; // With the entity that has it.
} Holder;

void script_touch(Sim *sim, Entity *entity) {
    Player *player = players_find(sim, entity);
    if (player) player->view.player_stale = player->view.inventory_stale = true;
    entities_touch(&sim->entities, entity);
}

void script_check_room(lua_State *L, const Sim *sim) {
    if (sim->notes.bytes > NOTES_MAX_BYTES || sim->entities.stack_data.entries.count > MOST_STACK_TEXTS)
        script_fail(L, "past the limit of %zu MB of mods' data in memory, or %d different stacks' data",
                    NOTES_MAX_BYTES >> 20, MOST_STACK_TEXTS);
}

static ItemStack *read_slot(lua_State *L, int index, const Entity *entity) {
    const Components *parts = &entity->components;
    if (lua_type(L, index) == LUA_TSTRING && text_equal(lua_tostring(L, index), "hand") &&
        (parts->item || parts->inventory))
        return parts->item ? &parts->item->stack : &parts->inventory->stacks[parts->inventory->selected];
    if (!parts->inventory) script_fail(L, "%s has no inventory", entity->ref);
    return &parts->inventory->stacks[(int)argument_number(L, index, 0, parts->inventory->slots - 1)];
}

static Holder read_holder(lua_State *L, const Script *script, int index) {
    if (lua_isnoneornil(L, index)) return (Holder){0};
    if (lua_istable(L, index)) lua_getfield(L, index, "slot");
    else lua_pushnil(L);
    Target target = argument_target(L, script, index);
    Holder holder = {.entity = target.entity};
    if (target.entity) holder.topic = topic_of_entity(target.entity);
    else if (terrain_block(&target.place->world->terrain, target.block))
        holder.topic = topic_of_block(target.place, target.block);
    else script_fail(L, "that ground is not loaded; game.load brings it in");
    if (target.entity && !lua_isnil(L, -1)) holder.stack = read_slot(L, -1, target.entity);
    lua_pop(L, 1);
    return holder;
}

static int data(lua_State *L, Script *script) {
    Holder holder = read_holder(L, script, 1);
    const char *key = lua_pushfstring(L, "%s.data", script->id);
    const char *text = holder.stack    ? holder.stack->data
                       : holder.entity ? map_get(&holder.entity->components.of_mods, TEXT_KEY(key))
                                       : notes_get(&script->scripts->sim->notes, holder.topic.book,
                                                   holder.topic.subject, key);
    if (!text) return lua_pushnil(L), 1;
    values_push_json_text(L, text);
    if (holder.stack) lua_getfield(L, -1, script->id);
    return 1;
}

// A stack's data is one object, with a member for each mod.
static void set_stack_data(lua_State *L, const Script *script, ItemStack *stack, int value) {
    if (!stack->count) script_fail(L, "that slot is empty");
    values_push_json_text(L, stack->data ? stack->data : "{}");
    lua_pushvalue(L, value), lua_setfield(L, -2, script->id);
    const char *text = values_to_json(L, -1, STACK_DATA_MAX_BYTES);
    stack->data = stack_data_keep(&script->scripts->sim->entities.stack_data, text);
}

static int set_data(lua_State *L, Script *script) {
    Sim *sim = script->scripts->sim;
    if (lua_gettop(L) == 1) lua_pushnil(L), lua_insert(L, 1);
    lua_settop(L, 2);
    const char *key = lua_pushfstring(L, "%s.data", script->id);
    const char *text = lua_isnil(L, 2) ? NULL : values_to_json(L, 2, DATA_MAX_BYTES);
    if (text) script_check_room(L, sim);
    Holder holder = read_holder(L, script, 1);
    vm_charge(L, 200);
    if (holder.stack) set_stack_data(L, script, holder.stack, 2);
    else if (holder.entity)
        components_give_text(&holder.entity->components, key, text ? mem_copy_text(text) : NULL);
    else notes_set(&sim->notes, holder.topic.book, holder.topic.subject, key, text);
    if (holder.entity) script_touch(sim, holder.entity);
    return 0;
}

static int timer(lua_State *L, Script *script) {
    lua_settop(L, 4);
    TimerDesc desc = {script->id, argument_name(L, 1), -1,
                      lua_isnil(L, 4) ? NULL : values_to_json(L, 4, DATA_MAX_BYTES)};
    if (lua_toboolean(L, 2)) {
        desc.ticks = (int64_t)ceil(argument_number(L, 2, 0, MOST_TIMER_SECONDS) * TICKS_PER_SECOND - 1e-6);
        script_check_room(L, script->scripts->sim);
    }
    Holder holder = read_holder(L, script, 3);
    if (holder.stack) script_fail(L, "a timer belongs to the game, a block or an entity, not to a stack");
    vm_charge(L, 500);
    timers_set(script->scripts->sim, &holder.topic, &desc);
    return 0;
}

const ApiFunction MEMORY_API[] = {
    {"game.data", "holder?: Place|Slot", "value: any", WHILE_PLAYING, data,
     "A copy of what this mod keeps on a block, an entity or a stack, or with no holder for itself; nil if "
     "nothing."},
    {"game.set_data", "holder?: Place|Slot, value: any", NULL, WHILE_PLAYING, set_data,
     "Keeps a value that JSON can hold, of up to 1 MB (16 KB on a stack); nil removes it. Stacks with "
     "different data "
     "do not merge."},
    {"game.timer", "name: string, seconds: number|false, holder?: Place, data?: any", NULL, WHILE_PLAYING,
     timer,
     "Sends this mod a `timer` event once, after that much play. It replaces one of that name on that "
     "holder, and "
     "false only cancels. It is saved; a block's waits while its cell is away."},
    {0},
};
