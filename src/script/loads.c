// Holds the ground that scripts have asked for, and calls them back once it is there.
#include "script/state.h"

void loads_add(Script *script, int function, StreamedWorld *place, Ticket ticket) {
    Scripts *scripts = script->scripts;
    PendingLoad *pending = mem_copy(&(PendingLoad){script, function, place, ticket}, sizeof *pending);
    streamer_add_ticket(&place->world->streamer, &pending->ticket);
    array_push(&scripts->loads, pending);
    script->pending_loads++;
    scripts->sim->hooks.heard |= 1 << ON_TICK;
}

static void call_back(lua_State *L, void *context) {
    const PendingLoad *pending = context;
    lua_rawgeti(L, LUA_REGISTRYINDEX, pending->function);
    luaL_unref(L, LUA_REGISTRYINDEX, pending->function);
    lua_call(L, 0, 0);
}

static void drop_load(Scripts *scripts, size_t index) {
    PendingLoad *pending = scripts->loads.items[index];
    streamer_remove_ticket(&pending->place->world->streamer, &pending->ticket);
    array_remove(&scripts->loads, index);
    free(pending);
}

// Those that a callback adds wait for the next tick.
void loads_update(Scripts *scripts) {
    const GameEvent *tick = scripts->event;
    for (size_t i = 0, left = scripts->loads.count; left > 0; left--) {
        PendingLoad *pending = scripts->loads.items[i++];
        if (!streamer_holds(&pending->place->world->streamer, &pending->ticket)) continue;
        pending->script->pending_loads--;
        scripts->event = &(GameEvent){ON_TICK, .place = pending->place};
        script_run(pending->script, call_back, pending, &(Error){0});
        scripts->event = tick;
        drop_load(scripts, --i);
    }
}

void loads_let_go(void *user) {
    Scripts *scripts = user;
    while (scripts->loads.count) drop_load(scripts, 0);
}
