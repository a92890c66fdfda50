// The table library. No meter could stand in front of Lua's own, since __len may give the meter one answer
// and the function another; these charge as they go.
#include <limits.h>

#include "script/sandbox/budget.h"
#include "script/sandbox/library/library.h"

enum { ELEMENT_WORK = 2, NUMBER_TEXT_WORK = 20, COMPARISON_WORK = 6, VALUE_BYTES = 16 };

// A userdata passes for a table if it has a metatable; Lua raises an error for any method that it lacks.
static void check_list(lua_State *L, int index) {
    if (lua_type(L, index) == LUA_TUSERDATA && lua_getmetatable(L, index)) lua_pop(L, 1);
    else luaL_checktype(L, index, LUA_TTABLE);
}

static lua_Integer check_length(lua_State *L) {
    check_list(L, 1);
    return luaL_len(L, 1);
}

static lua_Integer last_position(lua_State *L, int argument) {
    return lua_isnoneornil(L, argument) ? luaL_len(L, 1) : luaL_checkinteger(L, argument);
}

// Lua's integers wrap round, where C's may not.
static lua_Integer plus(lua_Integer a, lua_Integer b) {
    return (lua_Integer)((lua_Unsigned)a + (lua_Unsigned)b);
}

static int push_element(lua_State *L, int list, lua_Integer position) {
    vm_charge(L, ELEMENT_WORK);
    return lua_geti(L, list, position);
}

static void copy_element(lua_State *L, int from_list, lua_Integer from, int to_list, lua_Integer to) {
    push_element(L, from_list, from);
    lua_seti(L, to_list, to);
}

static int insert(lua_State *L) {
    lua_Integer end = plus(check_length(L), 1), position = end;
    int arguments = lua_gettop(L);
    if (arguments != 2 && arguments != 3) return luaL_error(L, "wrong number of arguments to 'insert'");
    if (arguments == 3) {
        position = luaL_checkinteger(L, 2);
        luaL_argcheck(L, position >= 1 && position <= end, 2, "position out of bounds");
    }
    for (lua_Integer i = end; i > position; i--) copy_element(L, 1, i - 1, 1, i);
    lua_seti(L, 1, position);
    return 0;
}

static int remove_element(lua_State *L) {
    lua_Integer length = check_length(L), position = luaL_optinteger(L, 2, length);
    luaL_argcheck(L, position == length || (position >= 1 && position - 1 <= length), 2,
                  "position out of bounds");
    push_element(L, 1, position);
    for (; position < length; position++) copy_element(L, 1, position + 1, 1, position);
    lua_pushnil(L);
    lua_seti(L, 1, position);
    return 1;
}

static int move(lua_State *L) {
    lua_Integer first = luaL_checkinteger(L, 2), last = luaL_checkinteger(L, 3), to = luaL_checkinteger(L, 4);
    int target = lua_isnoneornil(L, 5) ? 1 : 5;
    check_list(L, 1);
    check_list(L, target);
    if (first <= last) {
        lua_Unsigned distance = (lua_Unsigned)last - (lua_Unsigned)first;
        luaL_argcheck(L, distance < LUA_MAXINTEGER, 3, "too many elements to move");
        lua_Integer span = (lua_Integer)distance;
        luaL_argcheck(L, to <= LUA_MAXINTEGER - span, 4, "destination wrap around");
        bool backward = to > first && to <= last && lua_compare(L, 1, target, LUA_OPEQ);
        for (lua_Integer step = 0; step <= span; step++) {
            lua_Integer offset = backward ? span - step : step;
            copy_element(L, 1, first + offset, target, to + offset);
        }
    }
    lua_pushvalue(L, target);
    return 1;
}

static int concat(lua_State *L) {
    check_list(L, 1);
    size_t separator_size = 0;
    const char *separator = luaL_optlstring(L, 2, "", &separator_size);
    lua_Integer first = luaL_optinteger(L, 3, 1), last = last_position(L, 4);
    luaL_Buffer joined;
    luaL_buffinit(L, &joined);
    for (lua_Integer i = first; i <= last; i++) {
        int type = push_element(L, 1, i);
        if (type == LUA_TNUMBER) vm_charge(L, NUMBER_TEXT_WORK);
        else if (type != LUA_TSTRING)
            return luaL_error(L, "invalid value (%s) at index %I in table for 'concat'",
                              lua_typename(L, type), i);
        luaL_addvalue(&joined);
        if (i == last) break;
        luaL_addlstring(&joined, separator, separator_size);
    }
    luaL_pushresult(&joined);
    return 1;
}

static int unpack(lua_State *L) {
    lua_Integer first = luaL_optinteger(L, 2, 1), last = last_position(L, 3);
    if (first > last) return 0;
    lua_Unsigned span = (lua_Unsigned)last - (lua_Unsigned)first;
    if (span >= LUAI_MAXSTACK || !lua_checkstack(L, (int)span + 2))
        return luaL_error(L, "too many results to unpack");
    for (int i = 0; i <= (int)span; i++) push_element(L, 1, first + i);
    return (int)span + 1;
}

// The stack while sorting.
enum { SORT_LIST = 1, SORT_COMPARISON, SORT_FROM, SORT_TO, SORT_LEFT, SORT_RIGHT };

static bool right_comes_first(lua_State *L) {
    if (lua_isnil(L, SORT_COMPARISON)) {
        bool is_text = lua_type(L, SORT_LEFT) == LUA_TSTRING;
        vm_charge(L, COMPARISON_WORK + (is_text ? (int64_t)lua_rawlen(L, SORT_LEFT) / BYTES_PER_WORK : 0));
        return lua_compare(L, SORT_RIGHT, SORT_LEFT, LUA_OPLT);
    }
    vm_charge(L, COMPARISON_WORK);
    lua_pushvalue(L, SORT_COMPARISON);
    lua_pushvalue(L, SORT_RIGHT);
    lua_pushvalue(L, SORT_LEFT);
    lua_call(L, 2, 1);
    return lua_toboolean(L, -1);
}

// Merges the sorted runs that begin at `left` and at `middle`. A tie goes to the left, which keeps it stable.
static void merge(lua_State *L, lua_Integer left, lua_Integer middle, lua_Integer end) {
    for (lua_Integer to = left, right = middle; to < end; to++) {
        lua_rawgeti(L, SORT_FROM, left);
        lua_rawgeti(L, SORT_FROM, right);
        bool take_right = left == middle || (right < end && right_comes_first(L));
        lua_settop(L, take_right ? SORT_RIGHT : SORT_LEFT);
        lua_rawseti(L, SORT_TO, to);
        lua_settop(L, SORT_TO);
        if (take_right) right++;
        else left++;
    }
}

// Sorts a copy, so a comparison that fails or contradicts itself loses no element.
static int sort(lua_State *L) {
    lua_Integer count = check_length(L), end = plus(count, 1);
    if (count < 2) return 0;
    luaL_argcheck(L, count < INT_MAX, 1, "array too big");
    if (!lua_isnoneornil(L, SORT_COMPARISON)) luaL_checktype(L, SORT_COMPARISON, LUA_TFUNCTION);
    lua_settop(L, SORT_COMPARISON);
    budget_expect_bytes(L, 2.0 * VALUE_BYTES * (double)count);
    lua_createtable(L, (int)count, 0);
    lua_createtable(L, (int)count, 0);
    for (lua_Integer i = 1; i < end; i++) copy_element(L, SORT_LIST, i, SORT_FROM, i);
    for (lua_Integer width = 1; width < count; width *= 2) {
        for (lua_Integer left = 1; left < end; left += 2 * width)
            merge(L, left, MIN(left + width, end), MIN(left + 2 * width, end));
        lua_insert(L, SORT_FROM); // The two change places.
    }
    for (lua_Integer i = 1; i < end; i++) copy_element(L, SORT_FROM, i, SORT_LIST, i);
    return 0;
}

const luaL_Reg TABLE_FUNCTIONS[] = {
    {"concat", concat},
    {"insert", insert},
    {"move", move},
    {"remove", remove_element},
    {"sort", sort},
    {"unpack", unpack},
    {0},
};
