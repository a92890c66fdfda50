// Brains and covens.
#include "sim/minds/minds.h"

#include "entity/parts/minds/standing.h"
#include "script/api.h"

enum { WORK_TO_LOOK = 500, WORK_TO_STIR = 20000, MOST_NESTED = 16 };

static Entity *entity_at(lua_State *L, const Script *script, int index) {
    Entity *entity = argument_entity(L, script, index).entity;
    if (entity->type->definition.placeholder)
        script_fail(L, "%s is a placeholder, and stays as it is", entity->ref);
    return entity;
}

static Entity *thinker_at(lua_State *L, const Script *script, int index) {
    Entity *entity = entity_at(L, script, index);
    if (!entity->components.brain) script_fail(L, "%s has no brain", entity->ref);
    return entity;
}

static int opinion(lua_State *L, Script *script) {
    lua_pushnumber(L, covens_opinion(script->scripts->sim, argument_entity(L, script, 1).entity,
                                     argument_entity(L, script, 2).entity));
    return 1;
}

static int standing(lua_State *L, Script *script) {
    Sim *sim = script->scripts->sim;
    const Document *coven = argument_definition(L, script, 1, KIND_COVEN);
    Entity *entity = entity_at(L, script, 2);
    if (!lua_isnoneornil(L, 3))
        coven_change_opinion(sim, coven, entity, (float)argument_number(L, 3, -STANDING_MOST, STANDING_MOST));
    lua_pushnumber(L, coven_opinion(sim, coven, entity));
    return 1;
}

static int guilt(lua_State *L, Script *script) {
    Sim *sim = script->scripts->sim;
    const Document *coven = argument_definition(L, script, 1, KIND_COVEN);
    Entity *entity = entity_at(L, script, 2);
    if (!lua_isnoneornil(L, 3))
        coven_set_guilt(sim, coven, entity, (float)argument_number(L, 3, 0, STANDING_MOST));
    lua_pushnumber(L, coven_guilt(sim, coven, entity));
    push_stack(L, sim, coven_fine(sim, coven, entity));
    return 2;
}

static int rank(lua_State *L, Script *script) {
    Sim *sim = script->scripts->sim;
    const Document *coven = argument_definition(L, script, 1, KIND_COVEN);
    Entity *entity = entity_at(L, script, 2);
    Error err;
    if (lua_isboolean(L, 3) && !lua_toboolean(L, 3)) coven_leave(sim, coven, entity);
    else if (!lua_isnoneornil(L, 3)) {
        const char *wanted = lua_isboolean(L, 3) ? NULL : argument_text(L, 3);
        if (wanted && !coven_check_rank(coven, wanted, &err)) script_fail(L, "%s", err.message);
        coven_join(sim, coven, entity, wanted);
        if (!coven_rank(coven, entity)) script_fail(L, "%s is in as many covens as it can be", entity->ref);
    }
    lua_pushstring(L, coven_rank(coven, entity));
    return 1;
}

static int crime(lua_State *L, Script *script) {
    Scripts *scripts = script->scripts;
    Crime kind = (Crime)luaL_checkoption(L, 2, NULL, CRIME_NAMES);
    Entity *culprit = entity_at(L, script, 1), *victim = entity_at(L, script, 3);
    if (scripts->nested_deeds == MOST_NESTED)
        script_fail(L, "the limit is %d crimes that come of one another", MOST_NESTED);
    vm_charge(L, WORK_TO_STIR);
    scripts->nested_deeds++;
    bool seen = minds_witness(scripts->sim, culprit, kind, victim);
    scripts->nested_deeds--;
    lua_pushboolean(L, seen);
    return 1;
}

static int follow(lua_State *L, Script *script) {
    const char *leader = lua_isnoneornil(L, 2) ? NULL : argument_entity(L, script, 2).entity->ref;
    minds_follow(script->scripts->sim, thinker_at(L, script, 1), leader);
    return 0;
}

static int provoke(lua_State *L, Script *script) {
    Entity *foe = lua_isnoneornil(L, 2) ? NULL : argument_entity(L, script, 2).entity;
    vm_charge(L, WORK_TO_STIR);
    lua_pushboolean(L, minds_provoke(script->scripts->sim, thinker_at(L, script, 1), foe));
    return 1;
}

static int sees(lua_State *L, Script *script) {
    const Entity *other = argument_entity(L, script, 2).entity;
    vm_charge(L, WORK_TO_LOOK);
    lua_pushboolean(L, minds_sees(script->scripts->sim, thinker_at(L, script, 1), other));
    return 1;
}

static int noise(lua_State *L, Script *script) {
    float loudness = lua_isnoneornil(L, 2) ? 1 : (float)argument_number(L, 2, 0, 4);
    vm_charge(L, WORK_TO_STIR);
    minds_noise(script->scripts->sim, argument_entity(L, script, 1).entity, loudness);
    return 0;
}

static int borrow(lua_State *L, Script *script) {
    int ticks = (int)(argument_number(L, 2, 0, 3600) * TICKS_PER_SECOND);
    lua_pushboolean(L, minds_borrow(script->scripts->sim, thinker_at(L, script, 1), ticks));
    return 1;
}

const ApiFunction MINDS_API[] = {
    {"game.opinion", "who: Place, of: Place", "opinion: number", WHILE_PLAYING, opinion,
     "What one entity thinks of another, by all its covens together: from -100 to 100."},
    {"game.standing", "coven: string, of: Place, change?: number", "opinion: number", WHILE_PLAYING, standing,
     "Tells what a coven thinks of an entity, after changing that for good."},
    {"game.guilt", "coven: string, of: Place, guilt?: number", "guilt: number, fine: Stack?", WHILE_PLAYING,
     guilt, "Tells or sets what a coven has yet to forgive, up to 200, and what would pay it off."},
    {"game.rank", "coven: string, entity: Place, rank?: string|boolean", "rank: string?", WHILE_PLAYING, rank,
     "Tells or sets its rank; nil if it is no member. `true` is the lowest, and `false` puts it out."},
    {"game.crime", "culprit: Place, crime: string, victim: Place", "seen: boolean", WHILE_PLAYING, crime,
     "A `theft`, `assault` or `murder`, which counts if it is witnessed. A theft's victim may be a thing "
     "with an "
     "owner."},
    {"game.follow", "entity: Place, leader?: Place", NULL, WHILE_PLAYING, follow,
     "It follows the leader in place of its schedule. With none it goes back to that, even if it was sent to "
     "stay somewhere."},
    {"game.provoke", "entity: Place, foe?: Place", "done: boolean", WHILE_PLAYING, provoke,
     "It fights or flees as if the foe had struck it; with none it stops. Both need bodies."},
    {"game.sees", "entity: Place, other: Place", "sees: boolean", WHILE_PLAYING, sees,
     "By range, cone, light and line of sight. Both need bodies."},
    {"game.noise", "maker: Place, loudness?: number", NULL, WHILE_PLAYING, noise,
     "Those who hear it look round, and its enemies come. 1 is as loud as digging, and 4 is the most."},
    {"game.borrow", "entity: Place, seconds: number", "lent: boolean", WHILE_PLAYING, borrow,
     "Its brain gives its body no orders for up to an hour, or until danger comes."},
    {0},
};
