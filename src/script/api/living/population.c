// Addresses and loot.
#include "sim/population/population.h"

#include "script/api.h"

enum { WORK_TO_FIND = 20000, WORK_TO_ROLL = 2000, WORK_PER_STACK = 200 };

// Leaves what keeps it alive on the stack.
static Json argument_address(lua_State *L, const Script *script, int index) {
    Json address = argument_json(L, script, index);
    Problems problems = {0};
    address_check(script->scripts->sim->content, address, &problems);
    raise_problems(L, &problems);
    vm_charge(L, WORK_TO_FIND);
    return address;
}

static const Entity *argument_whose(lua_State *L, const Script *script, int index) {
    return lua_isnoneornil(L, index) ? NULL : argument_entity(L, script, index).entity;
}

static int address(lua_State *L, Script *script) {
    Sim *sim = script->scripts->sim;
    const Entity *whose = argument_whose(L, script, 2);
    Location at;
    Error err;
    if (!address_find(sim, argument_address(L, script, 1), whose, &at, &err)) {
        lua_pushnil(L);
        lua_pushstring(L, err.message);
        return 2;
    }
    push_position(L, worlds_find_id(sim, at.world), at.position);
    return 1;
}

static int who(lua_State *L, Script *script) {
    const Entity *whose = argument_whose(L, script, 2);
    const Entity *found = address_entity(script->scripts->sim, argument_address(L, script, 1), whose);
    lua_pushstring(L, found ? found->ref : NULL);
    return 1;
}

static int roll_loot(lua_State *L, Script *script) {
    Sim *sim = script->scripts->sim;
    const Document *table = argument_definition(L, script, 1, KIND_LOOT);
    void **guard = values_push_guard(L, free);
    StackList stacks = {0};
    loot_roll(sim, table, &stacks);
    *guard = stacks.items;
    vm_charge(L, WORK_TO_ROLL + (int64_t)stacks.count * WORK_PER_STACK);
    lua_createtable(L, (int)stacks.count, 0);
    for (size_t i = 0; i < stacks.count; i++) {
        push_stack(L, sim, stacks.items[i]);
        lua_rawseti(L, -2, (int)i + 1);
    }
    return 1;
}

const ApiFunction POPULATION_API[] = {
    {"game.address", "address: table|string, whose?: Place", "place: Point?, problem: string?", WHILE_PLAYING,
     address, "Where an address such as `{structure = \"ruby.structure.mine\", marker = \"shaft\"}` is."},
    {"game.who", "address: table|string, whose?: Place", "ref: string?", WHILE_PLAYING, who,
     "The living entity that an address such as `{entity = \"innkeeper\"}` names."},
    {"game.roll_loot", "table: string", "stacks: Stack[]", WHILE_PLAYING, roll_loot,
     "Rolls a file of `loot/`, differently each time."},
    {0},
};
