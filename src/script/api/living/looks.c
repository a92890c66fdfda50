// What a puppet plays and says.
#include "sim/looks/looks.h"

#include "entity/parts/bodies/puppet_spawner.h"
#include "script/api.h"

enum { WORK_TO_SHOW = 2000 };

static int animate(lua_State *L, Script *script) {
    vm_charge(L, WORK_TO_SHOW);
    const char *name = argument_text(L, 2);
    Error err;
    if (!looks_play(script->scripts->sim, argument_entity(L, script, 1).entity, name, &err))
        script_fail(L, "%s", err.message);
    return 0;
}

static int set_variable(lua_State *L, Script *script) {
    const char *name = argument_name(L, 2);
    float value = (float)(lua_isboolean(L, 3) ? lua_toboolean(L, 3) : argument_number(L, 3, -1e9, 1e9));
    Target target = argument_entity(L, script, 1);
    PuppetSpawner *spawner = target.entity->components.puppet_spawner;
    Error err;
    if (!spawner) script_fail(L, "%s has no puppet_spawner", target.entity->ref);
    if (!spawner_set_variable(spawner, name, value, &err)) script_fail(L, "%s", err.message);
    Puppet *puppet = streamed_world_find(target.place, target.entity->puppet);
    if (puppet) puppet->revision++;
    sim_touch(script->scripts->sim, target.entity);
    return 0;
}

static int speak(lua_State *L, Script *script) {
    luaL_checkany(L, 2);
    vm_charge(L, WORK_TO_SHOW);
    const char *phrase = argument_phrase(L, script, 2);
    if (strlen(phrase) > SPEECH_MAX_BYTES)
        script_fail(L, "the limit is %d bytes of speech", SPEECH_MAX_BYTES);
    looks_say(script->scripts->sim, argument_entity(L, script, 1).entity, phrase);
    return 0;
}

const ApiFunction LOOKS_API[] = {
    {"game.animate", "entity: Place, animation: string", NULL, WHILE_PLAYING, animate,
     "Plays one of its rig's animations once, over the rest. The end of the name is enough: `wave`."},
    {"game.set_variable", "entity: Place, name: string, value: number|boolean", NULL, WHILE_PLAYING,
     set_variable, "Sets what its rig's Molang reads as `variable.NAME`. It is saved with the entity."},
    {"game.speak", "entity: Place, text: Phrase", NULL, WHILE_PLAYING, speak,
     "Shows a line over its head for a few seconds, to the players within 24 blocks."},
    {0},
};
