// The table of all that scripts can call, and how it reaches them.
#include "script/api.h"

enum { WORK_PER_CALL = 40, WORK_TO_SUGGEST = 20000 };

const ApiSection API[] = {
    {"Defining", DEFINING_API},
    {"Blocks", BLOCK_API},
    {"About blocks", BLOCK_FACT_API},
    {"Entities", ENTITY_API},
    {"Items", STACK_API},
    {"Recipes", CRAFTING_API},
    {"Forms", FORM_API},
    {"Survival", SURVIVAL_API},
    {"The map", CHART_API},
    {"Population", POPULATION_API},
    {"Travel", TRAVEL_API},
    {"Bodies", BODIES_API},
    {"Looks", LOOKS_API},
    {"Brains and covens", MINDS_API},
    {"Wild creatures", WILDLIFE_API},
    {"Quests and talk", TALES_API},
    {"Data and timers", MEMORY_API},
    {"General", GENERAL_API},
    {"Players", PLAYER_API},
    {"The resource pipeline", PIPELINE_API},
    {"In worldgen.lua", CANVAS_API},
    {0},
};

// Its upvalues are the ApiFunction, the Script, and the table that it is in.
static int dispatch(lua_State *L) {
    const ApiFunction *function = lua_touserdata(L, lua_upvalueindex(1));
    Script *script = lua_touserdata(L, lua_upvalueindex(2)); // NULL for a method.
    if (function->phase != ANY_TIME && script->scripts->for_land != (function->phase == WHILE_LAND_LOADS))
        script_fail(L, "%s works only in %s", function->name,
                    script->scripts->for_land ? FIRST_FILE " and its listeners" : LAND_FILE);
    if (function->phase == WHILE_LAND_LOADS && !script->scripts->defining)
        script_fail(L, "%s works only while that file loads", function->name);
    if (function->phase == WHILE_LOADING) { // What a library defines, it defines for the mod that is loading.
        const Scripts *scripts = script->scripts;
        if (!scripts->defining) script_fail(L, "%s works only while an init.lua runs", function->name);
        script = map_get(&scripts->by_id, TEXT_KEY(scripts->loader->mod->id));
    }
    if (script && lua_istable(L, 1) && lua_rawequal(L, 1, lua_upvalueindex(3)))
        script_fail(L, "call %s with a dot, not a colon", function->name);
    if (function->phase == WHILE_PLAYING && !script->scripts->event)
        script_fail(L, "%s needs a running game; call it from a listener, such as game.on(\"start\", ...)",
                    function->name);
    vm_charge(L, WORK_PER_CALL);
    return function->run(L, script);
}

// Into the table on top, those whose names are `prefix` and a word.
static void add_functions(lua_State *L, const char *prefix, Script *script) {
    for (const ApiSection *section = API; section->title; section++)
        for (const ApiFunction *function = section->functions; function->name; function++) {
            if (!text_starts_with(function->name, prefix) || strpbrk(function->name + strlen(prefix), ".:"))
                continue;
            lua_pushlightuserdata(L, (void *)function);
            lua_pushlightuserdata(L, script);
            lua_pushvalue(L, -3);
            lua_pushcclosure(L, dispatch, 3);
            lua_setfield(L, -2, function->name + strlen(prefix));
        }
}

static int refuse_unknown(lua_State *L) {
    if (lua_type(L, 2) != LUA_TSTRING) return 0;
    NearMatch near = {.word = lua_tostring(L, 2)};
    for (const ApiSection *section = API; section->title; section++)
        for (const ApiFunction *function = section->functions; function->name; function++)
            if (text_starts_with(function->name, "game."))
                near_match_offer(&near, function->name + strlen("game."));
    vm_charge(L, WORK_TO_SUGGEST);
    script_fail(L, "there is no game.%.64s%s; rawget tests for what a later version adds", near.word,
                near_match_hint(&near));
}

void api_install(lua_State *L, Script *script) {
    vm_push_globals(L, script->vm);
    add_functions(L, "", script);
    lua_newtable(L);
    add_functions(L, "game.", script);
    table_set_text(L, "mod", script->id);
    values_push_null(L);
    lua_setfield(L, -2, "null");
    lua_newtable(L);
    lua_pushcfunction(L, refuse_unknown);
    lua_setfield(L, -2, "__index");
    lua_setmetatable(L, -2);
    lua_setfield(L, -2, "game");
    lua_pop(L, 1);
}

static int index_object(lua_State *L) {
    lua_pushvalue(L, 2);
    if (lua_rawget(L, lua_upvalueindex(1)) != LUA_TNIL) return 1;
    return lua_tocfunction(L, lua_upvalueindex(2))(L);
}

void api_set_class(lua_State *L, const char *name, lua_CFunction get_field) {
    if (luaL_newmetatable(L, name)) {
        table_set_flag(L, "__metatable", false);
        const char *prefix = lua_pushfstring(L, "%s:", name);
        lua_newtable(L);
        add_functions(L, prefix, NULL);
        lua_pushcfunction(L, get_field);
        lua_pushcclosure(L, index_object, 2);
        lua_setfield(L, -3, "__index");
        lua_pop(L, 1);
    }
    lua_setmetatable(L, -2);
}
