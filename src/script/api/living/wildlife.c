// Wild creatures.
#include "sim/wildlife/wildlife.h"

#include "script/api.h"

static int spawning(lua_State *L, Script *script) {
    Sim *sim = script->scripts->sim;
    if (!lua_isnoneornil(L, 1)) {
        luaL_checktype(L, 1, LUA_TBOOLEAN);
        wildlife_set_spawning(sim, lua_toboolean(L, 1));
    }
    lua_pushboolean(L, wildlife_is_spawning(sim));
    return 1;
}

static int keep(lua_State *L, Script *script) {
    wildlife_keep(script->scripts->sim, argument_entity(L, script, 1).entity);
    return 0;
}

const ApiFunction WILDLIFE_API[] = {
    {"game.spawning", "on?: boolean", "on: boolean", WHILE_PLAYING, spawning,
     "Tells or sets whether the files of `spawns/` make creatures, for the whole save. In the flat preset "
     "they never do."},
    {"game.keep", "entity: Place", NULL, WHILE_PLAYING, keep,
     "It is wild no longer, and so it stays when nobody is near."},
    {0},
};
