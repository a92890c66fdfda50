// Harm, effects, and shooting.
#include "script/api.h"

enum { MOST_SPEED = 200, MOST_NESTED = 16, WORK_TO_HURT = 2000 };

static int hurt(lua_State *L, Script *script) {
    Scripts *scripts = script->scripts;
    lua_settop(L, 4);
    Harm harm = {(float)argument_number(L, 2, 0, HARM_MAX), lua_isnil(L, 3) ? "unknown" : argument_name(L, 3),
                 .by = lua_isnil(L, 4) ? NULL : argument_entity(L, script, 4).entity->ref};
    Entity *entity = argument_entity(L, script, 1).entity;
    if (scripts->nested_deeds == MOST_NESTED)
        script_fail(L, "the limit is %d harms that come of one another", MOST_NESTED);
    vm_charge(L, WORK_TO_HURT);
    scripts->nested_deeds++;
    float lost = harm_deal(scripts->sim, entity, harm);
    scripts->nested_deeds--;
    lua_pushnumber(L, lost);
    return 1;
}

static int effect(lua_State *L, Script *script) {
    Sim *sim = script->scripts->sim;
    const Effect *kind = argument_definition(L, script, 2, KIND_EFFECT);
    float seconds = lua_isnoneornil(L, 3) ? -1 : (float)argument_number(L, 3, 0, EFFECT_MAX_SECONDS);
    Entity *entity = argument_entity(L, script, 1).entity;
    if (!entity->components.vitals) script_fail(L, "%s has no vitals", entity->ref);
    if (seconds >= 0) {
        vitals_set_effect(entity->components.vitals, kind, seconds);
        sim_touch(sim, entity);
    }
    lua_pushnumber(L, vitals_effect_left(entity->components.vitals, kind));
    return 1;
}

static int shoot(lua_State *L, Script *script) {
    Sim *sim = script->scripts->sim;
    lua_settop(L, 5);
    float speed = (float)argument_number(L, 3, 0.1, MOST_SPEED);
    Flight flight = {.damage = (float)argument_number(L, 4, 0, HARM_MAX)};
    Vec3 direction = lua_isnil(L, 5) ? glms_vec3_zero() : argument_direction(L, 5);
    bool aimed = lua_isnil(L, 5);
    lua_settop(L, 2);
    ItemStack stack = stack_of(argument_stack(L, script, 2), 1);
    Target from = argument_standing_place(L, script, 1);
    const PlayerData *player = from.entity ? from.entity->components.player : NULL;
    if (aimed && !player) script_fail(L, "expected a direction, since only a player looks anywhere");
    if (aimed) direction = look_direction(player->pose.yaw, player->pose.pitch);
    flight.shooter = from.entity ? from.entity->puppet : 0;
    script_pay_for_entity(L, sim);
    Position start = position_moved(from.position, vec3_of(0, player ? PLAYER_EYE_HEIGHT - 0.1F : 0, 0));
    lua_pushstring(
        L, flight_launch(sim, from.place, stack, start, glms_vec3_scale(direction, speed), flight)->ref);
    return 1;
}

static int difficulty(lua_State *L, Script *script) {
    lua_pushstring(L, DIFFICULTY_NAMES[script->scripts->sim->difficulty]);
    return 1;
}

const ApiFunction SURVIVAL_API[] = {
    {"game.hurt", "entity: Place, amount: number, cause?: string, by?: Place", "lost: number", WHILE_PLAYING,
     hurt,
     "Takes health, less what its armour and the difficulty spare. `hurt` and `death` are heard before it "
     "returns."},
    {"game.effect", "entity: Place, effect: string, seconds?: number", "left: number", WHILE_PLAYING, effect,
     "Tells or sets how long a file of `effects/` has left to act on it; 0 ends it."},
    {"game.shoot", "from: Place, item: string|Stack, speed: number, damage: number, direction?: Point",
     "ref: string", WHILE_PLAYING, shoot,
     "Sends one new item flying, at up to 200 blocks a second, to hurt what it hits. From a player it goes "
     "as `game.ray` does."},
    {"game.difficulty", "", "name: string", WHILE_PLAYING, difficulty,
     "`peaceful`, `easy`, `normal` or `hard`."},
    {0},
};
