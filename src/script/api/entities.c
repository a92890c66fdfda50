// Entities and their components.
#include "script/api.h"
#include "sim/population/population.h"

enum { MOST_RESIDENT = 50000, MOST_RADIUS = 500, MOST_CHARGED = 10000 };
enum { WORK_TO_SPAWN = 5000, WORK_TO_MOVE = 200, WORK_TO_CHANGE_WORLD = 500000, WORK_PER_ENTITY = 4 };

// In the table on top: data is for game.data, and the mod's own components answer to their bare names too.
static void present_components(lua_State *L, const Script *script, const Entity *described) {
    const Map *texts = &described->components.of_mods;
    const char *own = lua_pushfstring(L, "%s.component.", script->id);
    lua_getfield(L, -2, "components");
    for (size_t i = 0; i < texts->entries.count; i++) {
        const char *key = texts->entries.items[i].key;
        if (text_starts_with(key, own)) {
            lua_getfield(L, -1, key);
            lua_setfield(L, -2, key + strlen(own));
        } else if (text_ends_with(key, ".data") && !strstr(key, ".component.")) {
            lua_pushnil(L);
            lua_setfield(L, -2, key);
        }
    }
    lua_pop(L, 2);
}

static int entity(lua_State *L, Script *script) {
    Target target;
    if (!argument_find(L, script, 1, &target)) return 0;
    if (!target.entity) script_fail(L, "expected an entity's RefID or path, not a place");
    void **guard = values_push_guard(L, free);
    JsonWriter out = {0};
    json_begin_object(&out, NULL);
    target_describe_entity(script->scripts->sim, &target, &out);
    json_end_object(&out);
    values_push_json_text(L, *guard = text_take(&out.text));
    present_components(L, script, target.entity);
    push_position(L, target.place, target.position);
    lua_setfield(L, -2, "position");
    const Player *player = players_find(script->scripts->sim, target.entity);
    table_set_text(L, "name", player ? player->name : NULL);
    return 1;
}

static ComponentReading reading_for(Sim *sim, Problems *problems) {
    return (ComponentReading){sim->content, &sim->entities.stack_data, problems, false};
}

// Tried on nothing first, so that a mistake changes nothing.
static Json read_components(lua_State *L, Script *script, int index, const Entity *changed) {
    Sim *sim = script->scripts->sim;
    luaL_checktype(L, index, LUA_TTABLE);
    Json json = argument_json(L, script, index);
    bool is_player = changed && changed->components.player;
    if (json_type(json) != JSON_OBJECT) script_fail(L, "expected components by name, not a list");
    if (json_exists(json_get(json, is_player ? "item" : "player")))
        script_fail(L, "%s", is_player ? "a player cannot be an item" : "a player comes only by joining");
    JSON_EACH(component, json)
        if (changed && json_type(component) == JSON_NULL)
            script_fail(L, "expected a table for \"%s\": a component cannot be taken away",
                        json_key(component));
    if (changed && changed->type->definition.placeholder)
        script_fail(L, "%s is a placeholder, and stays as it is", changed->ref);
    script_check_room(L, script, changed, lua_rawlen(L, -2));
    Components trial = {0};
    Problems problems = {0};
    ComponentReading reading = reading_for(sim, &problems);
    components_read(&trial, json, &reading);
    components_deinit(&trial);
    raise_problems(L, &problems);
    return json;
}

static void apply_components(Sim *sim, const Target *target, Json json) {
    Problems none = {0};
    ComponentReading reading = reading_for(sim, &none);
    components_read(&target->entity->components, json, &reading);
    problems_deinit(&none);
    Puppet *puppet = streamed_world_find(target->place, target->entity->puppet);
    if (puppet) streamed_world_refresh(target->place, puppet);
    sim_touch(sim, target->entity);
    population_wake_by(sim, target->entity, sim->age); // It may have something to do now.
}

static int change(lua_State *L, Script *script) {
    Target target = argument_entity(L, script, 1);
    apply_components(script->scripts->sim, &target, read_components(L, script, 2, target.entity));
    return 0;
}

void script_pay_for_entity(lua_State *L, const Sim *sim) {
    if (entities_count(&sim->entities) >= MOST_RESIDENT)
        script_fail(L, "the limit is %d entities in memory", MOST_RESIDENT);
    vm_charge(L, WORK_TO_SPAWN);
}

static int spawn(lua_State *L, Script *script) {
    Sim *sim = script->scripts->sim;
    lua_settop(L, 4);
    const EntityType *type = argument_definition(L, script, 1, KIND_ENTITY);
    Target target = argument_standing_place(L, script, 2);
    Json components = lua_isnil(L, 3) ? (Json){0} : read_components(L, script, 3, NULL);
    const char *ref = lua_isnil(L, 4) ? NULL : argument_text(L, 4);
    if (json_exists(json_get(type->components, "player"))) script_fail(L, "a player comes only by joining");
    script_pay_for_entity(L, sim);
    Error err;
    if ((ref && !entities_check_ref(ref, &err)) ||
        !(target.entity = population_spawn(sim, type, ref, target_location(&target), components, &err)))
        script_fail(L, "%s", err.message);
    lua_pushstring(L, target.entity->ref);
    return 1;
}

static int remove_entity(lua_State *L, Script *script) {
    Sim *sim = script->scripts->sim;
    Target target;
    bool found = argument_find(L, script, 1, &target);
    if (found && (!target.entity || target.entity->components.player))
        script_fail(L, "expected an entity that is not a player");
    if (found) population_remove(sim, target.entity);
    lua_pushboolean(L, found);
    return 1;
}

static int move(lua_State *L, Script *script) {
    Sim *sim = script->scripts->sim;
    Target to = argument_standing_place(L, script, 2), from = argument_entity(L, script, 1);
    if (from.entity->fixed) script_fail(L, "%s lives in a block, and stays there", from.entity->ref);
    if (from.entity->holder) script_fail(L, "%s is carried by %s", from.entity->ref, from.entity->holder);
    Player *player = players_find(sim, from.entity);
    vm_charge(L, player && to.place != from.place ? WORK_TO_CHANGE_WORLD : WORK_TO_MOVE);
    if (player && !lua_isnoneornil(L, 3)) {
        Pose *pose = &player->entity->components.player->pose;
        pose->yaw = (float)argument_number(L, 3, -360, 360);
        pose->pitch = 0;
        player->view.turned = true;
    }
    Location there = target_location(&to);
    there.yaw = lua_isnoneornil(L, 3) ? from.entity->yaw : (float)argument_number(L, 3, -360, 360);
    population_move(sim, from.entity, there);
    if (from.entity->components.brain) population_wake_by(sim, from.entity, sim->age);
    return 0;
}

static int near(lua_State *L, Script *script) {
    Sim *sim = script->scripts->sim;
    double radius = argument_number(L, 2, 0, MOST_RADIUS);
    Target target = argument_target(L, script, 1);
    vm_charge(L, (int64_t)MIN(entities_count(&sim->entities), MOST_CHARGED) * WORK_PER_ENTITY);
    void **guard = values_push_guard(L, free);
    Neighbours found = population_near(sim, target_location(&target), radius);
    *guard = found.items;
    lua_createtable(L, (int)found.count, 0);
    for (size_t i = 0; i < found.count; i++) table_set_item(L, i, found.items[i].entity->ref);
    return 1;
}

const ApiFunction ENTITY_API[] = {
    {"game.entity", "entity: Place", "copy: Entity?", WHILE_PLAYING, entity,
     "A copy of it as it is now, or nil if there is none."},
    {"game.change", "entity: Place, components: table", NULL, WHILE_PLAYING, change,
     "Sets the fields that are given, adding any component that it lacks: `{health = {current = 5}}`."},
    {"game.spawn", "type: string, place: Place, components?: table, ref?: string", "ref: string",
     WHILE_PLAYING, spawn, "Makes an entity."},
    {"game.move", "entity: Place, place: Place, yaw?: number", NULL, WHILE_PLAYING, move,
     "Puts it there, in any world. With `yaw`, it is turned that way."},
    {"game.remove", "entity: Place", "removed: boolean", WHILE_PLAYING, remove_entity,
     "Destroys it, with its data and timers."},
    {"game.near", "place: Place, radius: number", "refs: string[]", WHILE_PLAYING, near,
     "The loaded entities within up to 500 blocks, nearest first."},
    {0},
};
