// Talk, quests, and the conditions and effects that they are written in.
#include "script/api.h"
#include "sim/tales/conditions.h"
#include "sim/tales/effects.h"
#include "sim/tales/quests/pages.h"
#include "sim/tales/quests/quests.h"
#include "sim/tales/state.h"

enum { WORK_TO_ASK = 3000, WORK_TO_ACT = 20000, WORK_PER_BYTE = 200 };

static Player *argument_playing(lua_State *L, const Script *script, int index) {
    const Entity *entity = argument_entity(L, script, index).entity;
    Player *player = players_find(script->scripts->sim, entity);
    if (!player) script_fail(L, "%s is not playing", entity->ref);
    return player;
}

// A player and then a speaker, either of which may be nil.
static Cast argument_cast(lua_State *L, const Script *script, int first) {
    return (Cast){script->scripts->sim, lua_isnil(L, first) ? NULL : argument_playing(L, script, first),
                  lua_isnil(L, first + 1) ? NULL : argument_entity(L, script, first + 1).entity};
}

// Each of its parts may be costly, so it is paid for by its length.
static Json argument_checked(lua_State *L, const Script *script,
                             void (*check)(const Content *content, Json json, Problems *problems)) {
    luaL_checktype(L, 1, LUA_TTABLE);
    vm_charge(L, WORK_TO_ASK + WORK_PER_BYTE * (int64_t)strlen(argument_data(L, 1)));
    Json json = argument_json(L, script, 1);
    Problems problems = {0};
    check(script->scripts->sim->content, json, &problems);
    raise_problems(L, &problems);
    return json;
}

static int holds(lua_State *L, Script *script) {
    lua_settop(L, 3);
    Cast cast = argument_cast(L, script, 2);
    lua_pushboolean(L, condition_holds(&cast, argument_checked(L, script, condition_check)));
    return 1;
}

static int apply(lua_State *L, Script *script) {
    lua_settop(L, 3);
    Cast cast = argument_cast(L, script, 2);
    Json effects = argument_checked(L, script, effects_check);
    vm_charge(L, WORK_TO_ACT * (int64_t)json_count(effects));
    effects_run(&cast, effects);
    return 0;
}

static int raise_signal(lua_State *L, Script *script) {
    lua_settop(L, 4);
    const char *name = argument_name(L, 1);
    Cast cast = argument_cast(L, script, 2);
    vm_charge(L, WORK_TO_ASK);
    effects_signal(&cast, name, lua_isnil(L, 4) ? (Json){0} : argument_json(L, script, 4));
    return 0;
}

static int quest(lua_State *L, Script *script) {
    const Player *player = argument_playing(L, script, 1);
    const Document *file = argument_definition(L, script, 2, KIND_QUEST);
    vm_charge(L, WORK_TO_ASK);
    void **guard = values_push_guard(L, free);
    JsonWriter out = {0};
    json_begin_object(&out, NULL);
    pages_describe_quest(player, file, &out);
    json_end_object(&out);
    values_push_json_text(L, *guard = text_take(&out.text));
    return 1;
}

static int begin_quest(lua_State *L, Script *script) {
    lua_settop(L, 3);
    Cast cast = {script->scripts->sim, argument_playing(L, script, 1),
                 lua_isnil(L, 3) ? NULL : argument_entity(L, script, 3).entity};
    vm_charge(L, WORK_TO_ACT);
    lua_pushboolean(L, quest_begin(&cast, argument_definition(L, script, 2, KIND_QUEST)));
    return 1;
}

static int jump_quest(lua_State *L, Script *script) {
    Player *player = argument_playing(L, script, 1);
    const Document *file = argument_definition(L, script, 2, KIND_QUEST);
    const char *step = argument_name(L, 3);
    if (ending_named(step) == QUEST_ACTIVE && !json_exists(quest_step(file, step)))
        script_fail(L, "%s has no step \"%s\"", file->definition.id, step);
    vm_charge(L, WORK_TO_ACT);
    lua_pushboolean(L, quest_jump(player, file, step));
    return 1;
}

static int talk(lua_State *L, Script *script) {
    Player *player = argument_playing(L, script, 1);
    vm_charge(L, WORK_TO_ACT);
    if (lua_isnoneornil(L, 2)) {
        talk_close(player);
        return 0;
    }
    lua_pushboolean(L, talk_open(player, argument_entity(L, script, 2).entity, &(Error){0}));
    return 1;
}

static const char *push_flag_name(lua_State *L, const Script *script, int index) {
    const char *name = argument_text(L, index);
    return strchr(name, '.') ? name : lua_pushfstring(L, "%s.%s", script->id, name);
}

static int flag(lua_State *L, Script *script) {
    const Entity *player = argument_entity(L, script, 1).entity;
    lua_pushinteger(L, journal_flag(player->components.journal, push_flag_name(L, script, 2)));
    return 1;
}

static int fact(lua_State *L, Script *script) {
    lua_pushinteger(L, fact_get(script->scripts->sim, push_flag_name(L, script, 1)));
    return 1;
}

const ApiFunction TALES_API[] = {
    {"game.talk", "player: Place, speaker?: Place", "opened: boolean?", WHILE_PLAYING, talk,
     "Starts a talk with an entity within reach, as using it does. With no speaker, ends the player's talk."},
    {"game.quest", "player: Place, quest: string", "progress: table", WHILE_PLAYING, quest,
     "Its `state` (`unbegun`, `active`, `done` or `failed`), `step` and `goals`, as the console's `quest` "
     "gives "
     "them."},
    {"game.begin_quest", "player: Place, quest: string, giver?: Place", "begun: boolean", WHILE_PLAYING,
     begin_quest, "False unless it is open to that player."},
    {"game.jump_quest", "player: Place, quest: string, step: string", "moved: boolean", WHILE_PLAYING,
     jump_quest, "Takes an active quest to a step, or to `done` or `failed`, whatever its goals."},
    {"game.signal", "name: string, player?: Place, entity?: Place, data?: any", NULL, WHILE_PLAYING,
     raise_signal,
     "Raises a signal, for scripts and for that player's goals; with no player, for everyone's."},
    {"game.holds", "condition: table, player?: Place, speaker?: Place", "holds: boolean", WHILE_PLAYING,
     holds, "Tests a condition, written as in a dialogue."},
    {"game.apply", "effects: table, player?: Place, speaker?: Place", NULL, WHILE_PLAYING, apply,
     "Carries out a list of effects, written as in a dialogue. This is how a script sets flags and facts."},
    {"game.flag", "player: Place, name: string", "value: integer", WHILE_PLAYING, flag,
     "One of a player's flags; 0 until an effect sets it."},
    {"game.fact", "name: string", "value: integer", WHILE_PLAYING, fact,
     "Likewise, one of the whole game's."},
    {0},
};
