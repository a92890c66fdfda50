// What a script registers while it loads. A definition is a file that the mod need not have, so whatever JSON
// can say, a script can.
#include "script/api.h"

enum { WORK_PER_FIELD = 10 };

// Pushes the path of the file that would define it.
static const char *push_path(lua_State *L, const char *kind, size_t kind_size, const char *name) {
    const char *wanted = lua_pushlstring(L, kind, kind_size), *folder = NULL;
    NearMatch near = {.word = wanted};
    if (text_equal(wanted, "game")) return lua_pushstring(L, "game.json");
    for (Kind k = 0; k < KIND_COUNT; k++) {
        if (text_equal(KINDS[k].name, wanted)) folder = KINDS[k].plural;
        near_match_offer(&near, KINDS[k].name);
    }
    for (AssetKind k = 0; k < ASSET_KINDS; k++) {
        if (text_equal(ASSET_INFO[k].name, wanted)) folder = lua_pushfstring(L, "%ss", wanted);
        near_match_offer(&near, ASSET_INFO[k].name);
    }
    if (!folder) script_fail(L, "no kind of definition \"%.64s\"%s", wanted, near_match_hint(&near));
    return lua_pushfstring(L, "%s/%s.json", folder, name);
}

// Each field `on_EVENT` is a listener for that id, and the rest go in the file.
static void add_file(lua_State *L, Script *script, const char *path, const char *id, int fields) {
    lua_newtable(L);
    int plain = lua_gettop(L);
    if (!lua_isnoneornil(L, fields)) {
        luaL_checktype(L, fields, LUA_TTABLE);
        for (lua_pushnil(L); lua_next(L, fields); lua_pop(L, 1)) {
            vm_charge(L, WORK_PER_FIELD);
            if (lua_type(L, -2) == LUA_TSTRING && text_starts_with(lua_tostring(L, -2), "on_"))
                listeners_add(L, script, event_read_kind(L, lua_tostring(L, -2) + strlen("on_")), id,
                              lua_gettop(L));
            else {
                lua_pushvalue(L, -2);
                lua_pushvalue(L, -2);
                lua_rawset(L, plain);
            }
        }
    }
    const char *json = values_to_json(L, plain, JSON_MAX_BYTES);
    Error err;
    if (!files_add_json(script->scripts->loader, script->mod, path, json, vm_push_place(L), &err))
        script_fail(L, "%s", err.message);
}

static int define(lua_State *L, Script *script) {
    const char *kind = argument_text(L, 1), *name = argument_name(L, 2);
    lua_settop(L, 3);
    const char *path = push_path(L, kind, strlen(kind), name);
    const char *id = lua_pushfstring(L, "%s.%s.%s", script->id, kind, name);
    add_file(L, script, path, id, 3);
    lua_pushstring(L, id);
    return 1;
}

static int patch(lua_State *L, Script *script) {
    const char *id = argument_text(L, 1), *kind = strchr(id, '.');
    const char *name = kind ? strchr(kind + 1, '.') : NULL;
    luaL_checktype(L, 2, LUA_TTABLE);
    lua_settop(L, 2);
    if (!name || strlen(id) > PATH_PART_BYTES)
        script_fail(L, "expected a full id such as base.block.stone, not \"%.100s\"", id);
    const char *path = push_path(L, kind + 1, (size_t)(name - kind - 1), name + 1);
    const char *mod = lua_pushlstring(L, id, (size_t)(kind - id));
    add_file(L, script, lua_pushfstring(L, PATCH_FOLDER "%s/%s", mod, path), id, 2);
    return 0;
}

static int on(lua_State *L, Script *script) {
    bool filtered = lua_gettop(L) > 2;
    listeners_add(L, script, event_read_kind(L, argument_text(L, 1)), filtered ? argument_text(L, 2) : NULL,
                  filtered ? 3 : 2);
    return 0;
}

const ApiFunction DEFINING_API[] = {
    {"game.define", "kind: Kind, name: string, fields?: table", "id: string", WHILE_LOADING, define,
     "Registers what the JSON file of that kind and name would. A field `on_EVENT` is a listener for that "
     "event on "
     "this definition."},
    {"game.patch", "id: string, fields: table", NULL, WHILE_LOADING, patch,
     "Changes another definition, as a file in `patches/` would. It takes `on_EVENT` fields too."},
    {"game.on", "event: string, filter?: string, listener: function", NULL, WHILE_LOADING, on,
     "Calls the listener with a table for each such event, in the mods' order. The filter is an id or a "
     "tag."},
    {"game.import", "mod: string", "exports: any", ANY_TIME, script_import,
     "What that mod's `init.lua` returned, or nil if it is not running. The manifest must name it."},
    {"require", "name: string", "value: any", ANY_TIME, script_require,
     "Runs one of this mod's own files, once, and gives what it returned: `machines.press` is "
     "`machines/press.lua`."},
    {0},
};
