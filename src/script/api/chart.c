// Marks on players' maps.
#include "script/api.h"
#include "sim/chart/marks.h"

enum { WORK_TO_MARK = 20000, WORK_TO_UNMARK = 500 };

static const char *argument_mark_name(lua_State *L, int index) {
    const char *name = argument_text(L, index);
    if (!*name || strlen(name) > MARK_NAME_MAX)
        script_fail(L, "a mark's name takes from 1 to %d bytes", MARK_NAME_MAX);
    return name;
}

static const Entity *argument_player(lua_State *L, const Script *script, int index) {
    const Entity *entity = argument_entity(L, script, index).entity;
    if (!entity->components.player) script_fail(L, "%s is no player, and so has no map", entity->ref);
    return entity;
}

static int mark(lua_State *L, Script *script) {
    Sim *sim = script->scripts->sim;
    lua_settop(L, 4);
    Mark made = {script->id, argument_mark_name(L, 2), .label = "", .icon = ""};
    bool has_looks = !lua_isnil(L, 4);
    if (has_looks) luaL_checktype(L, 4, LUA_TTABLE);
    if (has_looks && lua_getfield(L, 4, "icon") != LUA_TNIL)
        made.icon = content_item_id(sim->content, argument_state(L, script, lua_gettop(L), KIND_ITEM));
    if (has_looks && lua_getfield(L, 4, "label") != LUA_TNIL) made.label = argument_phrase(L, script, -1);
    if (strlen(made.label) > MARK_LABEL_MAX)
        script_fail(L, "the limit for a mark's label is %d bytes", MARK_LABEL_MAX);
    Target place = argument_target(L, script, 3);
    made.world = place.place->world->id;
    made.at = place.block;
    vm_charge(L, WORK_TO_MARK);
    marks_set(sim, argument_player(L, script, 1), &made);
    return 0;
}

static int unmark(lua_State *L, Script *script) {
    const char *name = argument_mark_name(L, 2);
    vm_charge(L, WORK_TO_UNMARK);
    marks_remove(script->scripts->sim, argument_player(L, script, 1), script->id, name);
    return 0;
}

const ApiFunction CHART_API[] = {
    {"game.mark", "player: Place, name: string, place: Place, looks?: table", NULL, WHILE_PLAYING, mark,
     "Marks a place on a player's map, or moves this mod's mark of that name. `looks` may have a `label`, as "
     "`game.say` takes it, and an `icon`, which is an item. Marks are saved; a mod keeps its latest 100 for "
     "each "
     "player."},
    {"game.unmark", "player: Place, name: string", NULL, WHILE_PLAYING, unmark,
     "Removes this mod's mark of that name, if there is one."},
    {0},
};
