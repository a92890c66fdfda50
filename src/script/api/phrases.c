// Turns what a script wants to say into a phrase; see content/lang.h.
#include "content/lang.h"
#include "script/arguments.h"

enum { MOST_SAID_BYTES = 2000 };

// Lua's own would show addresses.
void push_as_text(lua_State *L, const Script *script, int index) {
    vm_push_globals(L, script->vm);
    lua_getfield(L, -1, "tostring");
    lua_pushvalue(L, index);
    lua_call(L, 1, 1);
    lua_remove(L, -2);
}

// Control characters could drive a terminal.
const char *argument_printable(lua_State *L, int index) {
    char line[MOST_SAID_BYTES + 1];
    size_t size = 0;
    const char *text = luaL_checklstring(L, index, &size);
    size = MIN(size, MOST_SAID_BYTES);
    for (size_t i = 0; i < size; i++)
        line[i] = (char)((unsigned char)text[i] < ' ' && text[i] != '\n' ? ' ' : text[i]);
    vm_charge(L, (int64_t)size);
    return lua_pushlstring(L, line, size);
}

// Replaces the value on top. A table's `text` is what a player wrote, and is never taken for a key.
static void make_part(lua_State *L, const Script *script) {
    int value = lua_gettop(L);
    bool verbatim = lua_istable(L, value) && lua_getfield(L, value, "text") != LUA_TNIL;
    push_as_text(L, script, verbatim ? value + 1 : value);
    lua_pushfstring(L, "%s%s", verbatim ? PHRASE_VERBATIM : "", argument_printable(L, -1));
    lua_replace(L, value);
    lua_settop(L, value);
}

const char *argument_phrase(lua_State *L, const Script *script, int index) {
    index = lua_absindex(L, index);
    int parts = lua_istable(L, index) ? (int)MIN(lua_rawlen(L, index), LANG_MAX_ARGUMENTS + 1) : 0;
    if (parts) lua_rawgeti(L, index, 1);
    else lua_pushvalue(L, index);
    make_part(L, script);
    for (int i = 2; i <= parts; i++) {
        lua_pushstring(L, PHRASE_SEPARATOR);
        lua_rawgeti(L, index, i);
        make_part(L, script);
        lua_concat(L, 3);
    }
    return lua_tostring(L, -1);
}
