// The functions of Lua's that would give away an address, the collector's timing or the time of day.
#include <inttypes.h>
#include <stdio.h>

#include "script/sandbox/heap.h"
#include "script/sandbox/library/library.h"
#include "script/sandbox/order.h"

enum { TEXT_WORK = 20, METATABLE_WORK = 10 };

static bool has_metafield(lua_State *L, int index, const char *name) {
    if (luaL_getmetafield(L, index, name) == LUA_TNIL) return false;
    lua_pop(L, 1);
    return true;
}

void base_push_text(lua_State *L, int index) {
    vm_charge(L, TEXT_WORK);
    if (lua_isstring(L, index) || lua_isnil(L, index) || lua_isboolean(L, index) ||
        has_metafield(L, index, "__tostring")) {
        luaL_tolstring(L, index, NULL);
        return;
    }
    char serial[24];
    snprintf(serial, sizeof serial, "0x%08" PRIx64, heap_serial(L, index));
    int top = lua_gettop(L);
    bool named = luaL_getmetafield(L, index, "__name") == LUA_TSTRING;
    lua_pushfstring(L, "%s: %s", named ? lua_tostring(L, -1) : luaL_typename(L, index), serial);
    lua_copy(L, -1, top + 1);
    lua_settop(L, top + 1);
}

static int to_string(lua_State *L) {
    luaL_checkany(L, 1);
    base_push_text(L, 1);
    return 1;
}

static int set_metatable(lua_State *L) {
    luaL_checktype(L, 1, LUA_TTABLE);
    luaL_argexpected(L, lua_isnil(L, 2) || lua_istable(L, 2), 2, "nil or table");
    vm_charge(L, METATABLE_WORK);
    if (has_metafield(L, 1, "__metatable")) return luaL_error(L, "cannot change a protected metatable");
    if (lua_istable(L, 2)) {
        // Lua looks for __gc only now, so one that is added later is never called.
        lua_pushliteral(L, "__gc");
        if (lua_rawget(L, 2) != LUA_TNIL) return luaL_error(L, "mods may not use __gc; use __close instead");
        heap_forbid_weakness(L, 2);
    }
    lua_settop(L, 2);
    lua_setmetatable(L, 1);
    return 1;
}

const luaL_Reg BASE_FUNCTIONS[] = {
    {"next", order_lua_next},
    {"pairs", order_lua_pairs},
    {"setmetatable", set_metatable},
    {"tostring", to_string},
    {0},
};

// Up to and including `most`. A remainder would favour small numbers, so a draw that is too large is redone.
static uint64_t draw_up_to(Random *random, uint64_t most) {
    uint64_t mask = most ? UINT64_MAX >> __builtin_clzll(most) : 0, drawn = random_next(random) & mask;
    while (drawn > most) drawn = random_next(random) & mask;
    return drawn;
}

static int draw(lua_State *L) {
    Random *random = &vm_of(L)->run->mod->random;
    int arguments = lua_gettop(L);
    if (arguments > 2) return luaL_error(L, "wrong number of arguments");
    if (arguments == 0) {
        lua_pushnumber(L, (double)(random_next(random) >> 11) * 0x1p-53);
        return 1;
    }
    lua_Integer low = arguments == 2 ? luaL_checkinteger(L, 1) : 1, high = luaL_checkinteger(L, arguments);
    if (arguments == 1 && high == 0) {
        low = LUA_MININTEGER;
        high = LUA_MAXINTEGER;
    }
    luaL_argcheck(L, low <= high, arguments, "interval is empty");
    lua_pushinteger(L, (lua_Integer)((uint64_t)low + draw_up_to(random, (uint64_t)high - (uint64_t)low)));
    return 1;
}

static uint64_t seed_at(lua_State *L, int index) {
    int is_whole = false;
    lua_Integer whole = lua_tointegerx(L, index, &is_whole);
    if (is_whole) return (uint64_t)whole;
    lua_Number fraction = luaL_optnumber(L, index, 0);
    uint64_t bits = 0;
    memcpy(&bits, &fraction, sizeof bits);
    return bits;
}

// With no seed Lua would take one from the clock; here the stream just goes on.
static int seed(lua_State *L) {
    if (!lua_isnone(L, 1)) vm_seed(vm_of(L)->run->mod, seed_at(L, 1) ^ hash_mix(seed_at(L, 2)));
    return 0;
}

const luaL_Reg RANDOM_FUNCTIONS[] = {{"random", draw}, {"randomseed", seed}, {0}};
