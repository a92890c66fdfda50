// Charges for those of Lua's own functions whose cost depends on their arguments. A meter calls the function
// directly, in its own frame, so messages and error levels are as if it were not there.
#include "script/sandbox/budget.h"
#include "script/sandbox/library/library.h"

enum {
    CALL_WORK = 3,
    SCANNED_BYTES_PER_WORK = 4, // For a loop that takes one byte at a time.
    FORMAT_ITEM_WORK = 30,
};

static int call_metered(lua_State *L) {
    const Metered *metered = lua_touserdata(L, lua_upvalueindex(2));
    return metered->meter(L, lua_tocfunction(L, lua_upvalueindex(1)));
}

void meter_wrap(lua_State *L, const Metered *metered) {
    lua_pushlightuserdata(L, (void *)metered);
    lua_pushcclosure(L, call_metered, 2);
}

static size_t string_size(lua_State *L, int index) {
    return lua_type(L, index) == LUA_TSTRING ? lua_rawlen(L, index) : 0;
}

static size_t argument_bytes(lua_State *L) {
    size_t bytes = 0;
    for (int i = lua_gettop(L); i > 0; i--) bytes += string_size(L, i);
    return bytes;
}

static void charge_scan(lua_State *L, size_t bytes) {
    vm_charge(L, CALL_WORK + lua_gettop(L) + (int64_t)(bytes / SCANNED_BYTES_PER_WORK));
}

// A position as the string functions read it, kept within the string or just outside.
static lua_Integer position_in(size_t size, lua_Integer position) {
    lua_Integer length = (lua_Integer)size;
    return position >= 0 ? MIN(position, length + 1) : MAX(length + position + 1, 0);
}

// The bytes of the first argument from the position in the second to that in the third.
static size_t range_size(lua_State *L, bool to_the_end) {
    size_t size = string_size(L, 1);
    lua_Integer first = luaL_optinteger(L, 2, 1), last = luaL_optinteger(L, 3, to_the_end ? -1 : first);
    return (size_t)MAX(position_in(size, last) - position_in(size, first) + 1, 0);
}

static int by_arguments(lua_State *L, lua_CFunction call) {
    charge_scan(L, argument_bytes(L));
    return call(L);
}

static int by_range_scanned(lua_State *L, lua_CFunction call) {
    charge_scan(L, range_size(L, true));
    return call(L);
}

static int by_range_returned(lua_State *L, lua_CFunction call) {
    vm_charge(L, CALL_WORK + (int64_t)range_size(L, false));
    return call(L);
}

static int meter_error(lua_State *L, lua_CFunction call) {
    lua_Integer level = luaL_optinteger(L, 2, 1);
    vm_charge(L, CLAMP(level, 0, LUAI_MAXSTACK)); // Lua walks the stack to that level.
    return call(L);
}

static int meter_rep(lua_State *L, lua_CFunction call) {
    size_t size = 0, separator_size = 0;
    luaL_checklstring(L, 1, &size);
    lua_Integer count = luaL_checkinteger(L, 2);
    luaL_optlstring(L, 3, "", &separator_size);
    if (count > 0) {
        budget_expect_bytes(L, (double)count * (double)size + (double)(count - 1) * (double)separator_size);
        vm_charge(L, count / 2); // Even copies of nothing are made one by one.
    }
    return call(L);
}

// Turns the argument of a "%s" into text first, which is the only way to learn its size.
static size_t prepare_format_item(lua_State *L, char conversion, int argument) {
    vm_charge(L, FORMAT_ITEM_WORK);
    if (conversion == 'p') luaL_error(L, "mods may not use '%%p': addresses differ from run to run");
    if (argument > lua_gettop(L)) return 0;
    if (conversion == 's' && lua_type(L, argument) != LUA_TSTRING) {
        base_push_text(L, argument);
        lua_replace(L, argument);
    }
    return string_size(L, argument);
}

static int meter_format(lua_State *L, lua_CFunction call) {
    size_t size = 0, bytes = 0;
    const char *at = luaL_checklstring(L, 1, &size), *end = at + size;
    charge_scan(L, size);
    for (int argument = 2; at < end && (at = memchr(at, '%', (size_t)(end - at))); at++) {
        if (*++at == '%') continue;
        at += strspn(at, "-+ #0123456789.");
        size_t item_bytes = prepare_format_item(L, *at, argument++);
        if (*at == 'q') vm_charge(L, (int64_t)item_bytes);
        bytes += item_bytes;
    }
    budget_expect_bytes(L, (double)(size + bytes));
    return call(L);
}

// In a format for string.pack, "c" and a number pads a string to that size.
static int meter_pack(lua_State *L, lua_CFunction call) {
    const char *format = luaL_checkstring(L, 1);
    vm_charge(L, (int64_t)string_size(L, 1));
    double bytes = (double)argument_bytes(L);
    for (const char *at = format; (at = strchr(at, 'c'));) {
        double padded = 0;
        for (at++; *at >= '0' && *at <= '9'; at++) padded = padded * 10 + (*at - '0');
        bytes += padded;
    }
    budget_expect_bytes(L, bytes);
    charge_scan(L, (size_t)bytes);
    return call(L);
}

static int by_format(lua_State *L, lua_CFunction call) {
    vm_charge(L, CALL_WORK + (int64_t)string_size(L, 1));
    return call(L);
}

// How far these go is known only afterwards. They return a position, or nothing if they reach an end.
static int charge_distance(lua_State *L, lua_CFunction call, lua_Integer from, bool forward) {
    lua_Integer size = (lua_Integer)string_size(L, 1);
    int results = call(L);
    lua_Integer to = forward ? size : 0;
    if (results && lua_isinteger(L, -results)) to = lua_tointeger(L, -results);
    charge_scan(L, (size_t)llabs(to - position_in((size_t)size, from)));
    return results;
}

static int meter_offset(lua_State *L, lua_CFunction call) {
    lua_Integer characters = luaL_checkinteger(L, 2);
    return charge_distance(L, call, luaL_optinteger(L, 3, characters >= 0 ? 1 : -1), characters > 0);
}

static int meter_next_code(lua_State *L, lua_CFunction call) {
    return charge_distance(L, call, lua_tointeger(L, 2), true);
}

static int meter_codes(lua_State *L, lua_CFunction call) {
    static const Metered NEXT_CODE = {"codes", meter_next_code};
    int results = call(L);
    lua_pushvalue(L, -results);
    meter_wrap(L, &NEXT_CODE);
    lua_replace(L, -results - 1);
    return results;
}

const Metered BASE_METERS[] = {{"error", meter_error}, {"tonumber", by_arguments}, {0}};

const Metered STRING_METERS[] = {
    {"byte", by_range_returned},
    {"char", by_arguments},
    {"format", meter_format},
    {"lower", by_arguments},
    {"pack", meter_pack},
    {"packsize", by_format},
    {"rep", meter_rep},
    {"reverse", by_arguments},
    {"unpack", by_format},
    {"upper", by_arguments},
    {0},
};

const Metered STRING_ARITHMETIC_METERS[] = {
    {"__add", by_arguments}, {"__sub", by_arguments},  {"__mul", by_arguments},
    {"__div", by_arguments}, {"__idiv", by_arguments}, {"__mod", by_arguments},
    {"__pow", by_arguments}, {"__unm", by_arguments},  {0},
};

const Metered UTF8_METERS[] = {
    {"char", by_arguments},    {"codepoint", by_range_returned}, {"codes", meter_codes},
    {"len", by_range_scanned}, {"offset", meter_offset},         {0},
};
