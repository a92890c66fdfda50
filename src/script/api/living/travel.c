// Journeys, doors and networks.
#include "sim/travel/travel.h"

#include "script/api.h"
#include "sim/travel/networks.h"

enum { WORK_TO_SEND = 5000, WORK_TO_PASS = 50000, WORK_TO_LINK = 3000, WORK_TO_MAKE_WORLD = 2000000 };

static Location argument_location(lua_State *L, const Script *script, int index) {
    Target target = argument_standing_place(L, script, index);
    if (target.entity && target.entity->components.door) return doors_front(target.entity);
    return (Location){target.place->world->id, target.position, 0};
}

// Pushes a field of an optional table, and says whether it is there.
static bool has_option(lua_State *L, int table, const char *name) {
    if (lua_isnoneornil(L, table)) return false;
    luaL_checktype(L, table, LUA_TTABLE);
    return lua_getfield(L, table, name) != LUA_TNIL;
}

static float option_yaw(lua_State *L, int table, const char *name) {
    return has_option(L, table, name) ? (float)argument_number(L, lua_gettop(L), -360, 360) : 0;
}

static int send(lua_State *L, Script *script) {
    lua_settop(L, 3);
    TravelDesc desc = {.errand = has_option(L, 3, "errand") ? argument_name(L, lua_gettop(L)) : SENT_ERRAND};
    desc.hurries = has_option(L, 3, "hurries") && lua_toboolean(L, -1);
    float yaw = option_yaw(L, 3, "yaw");
    desc.goal = argument_location(L, script, 2);
    desc.goal.yaw = yaw;
    Entity *entity = argument_entity(L, script, 1).entity;
    Error err;
    if (!travel_is_possible(entity, &err)) script_fail(L, "%s", err.message);
    vm_charge(L, WORK_TO_SEND);
    travel_begin(script->scripts->sim, entity, &desc);
    return 0;
}

static int halt(lua_State *L, Script *script) {
    travel_stop(script->scripts->sim, argument_entity(L, script, 1).entity);
    return 0;
}

static int errand(lua_State *L, Script *script) {
    lua_pushstring(L, travel_errand(argument_entity(L, script, 1).entity));
    return 1;
}

static int stand_doors(lua_State *L, Script *script) {
    Sim *sim = script->scripts->sim;
    lua_settop(L, 3);
    const Definition *key = NULL;
    if (has_option(L, 3, "key")) key = argument_definition(L, script, lua_gettop(L), KIND_ITEM);
    Location places[2] = {argument_location(L, script, 1), argument_location(L, script, 2)};
    places[0].yaw = option_yaw(L, 3, "yaw");
    places[1].yaw = option_yaw(L, 3, "far_yaw");
    script_pay_for_entity(L, sim);
    script_pay_for_entity(L, sim);
    Entity *made[2];
    Error err;
    if (!doors_stand_pair(sim, places, key ? key->id : NULL, made, &err)) script_fail(L, "%s", err.message);
    lua_pushstring(L, made[0]->ref);
    lua_pushstring(L, made[1]->ref);
    return 2;
}

static int pass(lua_State *L, Script *script) {
    Entity *who = argument_entity(L, script, 1).entity, *door = argument_entity(L, script, 2).entity;
    if (!door->components.door) script_fail(L, "%s is no door", door->ref);
    if (who->fixed || who->holder || who == door) script_fail(L, "%s cannot go through a door", who->ref);
    vm_charge(L, door->components.door->to ? WORK_TO_PASS : WORK_TO_MAKE_WORLD);
    Error err;
    lua_pushboolean(L, doors_pass(script->scripts->sim, door, who, &err));
    lua_pushstring(L, *err.message ? err.message : NULL);
    return 2;
}

static int link(lua_State *L, Script *script) {
    Sim *sim = script->scripts->sim;
    Target from = argument_target(L, script, 1), to = argument_target(L, script, 2);
    bool removes = lua_isboolean(L, 3) && !lua_toboolean(L, 3);
    float cost = removes ? 0 : 1;
    if (!removes && !lua_isnoneornil(L, 3)) cost = (float)argument_number(L, 3, 1, LINK_MAX_WEIGHT);
    if (from.place != to.place) script_fail(L, "a link stays in one world; between worlds, stand a door");
    if (block_distance(from.block, to.block) > LINK_MAX_LENGTH)
        script_fail(L, "the limit for a link is %d blocks", LINK_MAX_LENGTH);
    if (!removes && notes_bytes_of(&sim->notes, script->id) > MOST_LINK_BYTES)
        script_fail(L, "the limit is %d MB of a mod's links and data", MOST_LINK_BYTES >> 20);
    vm_charge(L, WORK_TO_LINK);
    networks_set_link(sim, script->id, from.place->world->id, (SiteLink){from.block, to.block, cost});
    return 0;
}

const ApiFunction TRAVEL_API[] = {
    {"game.send", "entity: Place, place: Place, options?: table", NULL, WHILE_PLAYING, send,
     "Tells a walker to travel there, through doors if need be, and stay. `arrive` or `give_up` follows. "
     "`options` may have `hurries`, the `yaw` to face there, and an `errand`, which is the events' `name`."},
    {"game.halt", "entity: Place", NULL, WHILE_PLAYING, halt, "Ends its journey where it is, with no event."},
    {"game.errand", "entity: Place", "name: string?", WHILE_PLAYING, errand,
     "The name of the journey that it is on, if any."},
    {"game.door", "place: Place, far: Place, options?: table", "ref: string, far_ref: string", WHILE_PLAYING,
     stand_doors,
     "Stands a door at each place, each leading to the other. `options` may have a `key`, which is an item, "
     "and the `yaw` and `far_yaw` that they face."},
    {"game.pass", "entity: Place, door: Place", "passed: boolean, problem: string?", WHILE_PLAYING, pass,
     "Takes it through a door from wherever it is, even a locked one. `door` is heard first."},
    {"game.link", "from: Place, to: Place, cost?: number|false", NULL, WHILE_PLAYING, link,
     "Adds a link to that world's network, which is saved. `cost`, from 1 to 100, multiplies its length; "
     "`false` removes this mod's link there."},
    {0},
};
