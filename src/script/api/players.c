// Who is playing, and what a server lets them do.
#include "script/api.h"

static int players(lua_State *L, Script *script) {
    const Sim *sim = script->scripts->sim;
    lua_newtable(L);
    for (size_t i = 0; i < sim->players.count; i++) table_set_item(L, i, sim->players.items[i]->entity->ref);
    return 1;
}

static const Player *argument_player(lua_State *L, const Script *script, int index) {
    Target target;
    return argument_find(L, script, index, &target) ? players_find(script->scripts->sim, target.entity)
                                                    : NULL;
}

static int player(lua_State *L, Script *script) {
    const Player *found = argument_player(L, script, 1);
    if (!found) return 0;
    lua_pushstring(L, found->name);
    lua_pushboolean(L, found->caller->commands);
    return 2;
}

static int may_change(lua_State *L, Script *script) {
    const Player *found = argument_player(L, script, 1);
    Target at = argument_target(L, script, 2);
    const Sim *sim = script->scripts->sim;
    vm_charge(L, (int64_t)sim->hosting.wards.count);
    lua_pushboolean(L, found && !wards_against(sim, found->caller, at.place->world->id, at.block));
    return 1;
}

static int sleepers(lua_State *L, Script *script) {
    const Sim *sim = script->scripts->sim;
    lua_pushinteger(L, host_rules_sleepers(&sim->hosting.rules, (int)sim->players.count));
    return 1;
}

const ApiFunction PLAYER_API[] = {
    {"game.players", "", "refs: string[]", WHILE_PLAYING, players,
     "Those who are playing. A server may have none."},
    {"game.player", "player: Place", "name: string?, operator: boolean?", WHILE_PLAYING, player,
     "Nothing unless they are playing. The host is an operator."},
    {"game.may_change", "player: Place, place: Place", "may: boolean", WHILE_PLAYING, may_change,
     "False in an area that is protected from that player."},
    {"game.sleepers", "", "count: integer", WHILE_PLAYING, sleepers,
     "How many players must be in bed for the night to pass."},
    {0},
};
