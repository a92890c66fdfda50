#include "script/sandbox/library/library.h"

#include <lualib.h>

typedef struct {
    const char *name; // NULL for the globals themselves.
    lua_CFunction open;
    const char *kept; // As Lua has them, with spaces between. They cost little, or pay by allocating.
    const Metered *metered;
    const luaL_Reg *ours[2];
} Library;

static const Library LIBRARIES[] = {
    {NULL,
     luaopen_base,
     "_VERSION assert getmetatable ipairs rawequal rawget rawlen rawset select type",
     BASE_METERS,
     {BASE_FUNCTIONS, CATCH_FUNCTIONS}},
    {"coroutine", luaopen_coroutine, "isyieldable yield", NULL, {COROUTINE_FUNCTIONS}},
    {"math",
     luaopen_math,
     "abs acos asin atan ceil cos deg exp floor fmod huge log max maxinteger min mininteger modf pi rad sin "
     "sqrt tan tointeger type ult",
     NULL,
     {RANDOM_FUNCTIONS}},
    {"string", luaopen_string, "len sub", STRING_METERS, {SEARCH_FUNCTIONS}},
    {"table", luaopen_table, "pack", NULL, {TABLE_FUNCTIONS}},
    {"utf8", luaopen_utf8, "charpattern", UTF8_METERS, {NULL}},
};

// Its address is the registry's key for the globals that every mod's are copied from.
static const char ORIGINAL = 0;

static void copy_metered(lua_State *L, int from, int to, const Metered *metered) {
    for (; metered && metered->name; metered++) {
        lua_getfield(L, from, metered->name);
        meter_wrap(L, metered);
        lua_setfield(L, to, metered->name);
    }
}

static void push_library(lua_State *L, const Library *library) {
    lua_newtable(L);
    int guarded = lua_gettop(L), stock = guarded + 1;
    lua_pushcfunction(L, library->open);
    lua_call(L, 0, 1);
    for (const char *name = library->kept; *name; name += strspn(name, " ")) {
        size_t size = strcspn(name, " ");
        lua_pushlstring(L, name, size);
        lua_pushvalue(L, -1);
        lua_rawget(L, stock);
        lua_rawset(L, guarded);
        name += size;
    }
    copy_metered(L, stock, guarded, library->metered);
    lua_pop(L, 1);
    for (size_t i = 0; i < COUNT_OF(library->ours) && library->ours[i]; i++)
        luaL_setfuncs(L, library->ours[i], 0);
}

// All strings share one metatable, which Lua pointed at its own string library.
static void guard_string_metatable(lua_State *L, int globals) {
    lua_pushliteral(L, "");
    lua_getmetatable(L, -1);
    int metatable = lua_gettop(L);
    lua_getfield(L, globals, "string");
    lua_setfield(L, metatable, "__index");
    lua_pushboolean(L, false);
    lua_setfield(L, metatable, "__metatable");
    copy_metered(L, metatable, metatable, STRING_ARITHMETIC_METERS);
    lua_pop(L, 2);
}

void library_start(lua_State *L) {
    push_library(L, &LIBRARIES[0]);
    int globals = lua_gettop(L);
    for (size_t i = 1; i < COUNT_OF(LIBRARIES); i++) {
        push_library(L, &LIBRARIES[i]);
        lua_setfield(L, globals, LIBRARIES[i].name);
    }
    guard_string_metatable(L, globals);
    lua_rawsetp(L, LUA_REGISTRYINDEX, &ORIGINAL);
    // The state's own globals now hold `load` and `dofile`. Nothing leads to them, but nothing needs them.
    lua_newtable(L);
    lua_rawseti(L, LUA_REGISTRYINDEX, LUA_RIDX_GLOBALS);
    coroutines_start(L);
}

// Replaces the table on top of the stack with a copy, in which the tables are still the original's.
static void copy_table(lua_State *L) {
    int original = lua_gettop(L), count = 0;
    for (lua_pushnil(L); lua_next(L, original); lua_pop(L, 1)) count++;
    lua_createtable(L, 0, count);
    for (lua_pushnil(L); lua_next(L, original);) {
        lua_pushvalue(L, -2);
        lua_insert(L, -2);
        lua_rawset(L, original + 1);
    }
    lua_replace(L, original);
}

void library_push_globals(lua_State *L) {
    lua_rawgetp(L, LUA_REGISTRYINDEX, &ORIGINAL);
    copy_table(L);
    for (size_t i = 1; i < COUNT_OF(LIBRARIES); i++) {
        lua_getfield(L, -1, LIBRARIES[i].name);
        copy_table(L);
        lua_setfield(L, -2, LIBRARIES[i].name);
    }
    lua_pushvalue(L, -1);
    lua_setfield(L, -2, LUA_GNAME);
}
