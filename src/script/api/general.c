// Ids, tags, the clock, and saying things.
#include "script/api.h"

enum { WORK_TO_SAY = 20000, WORK_TO_ANNOUNCE = 2000, WORK_PER_PROPERTY = 100 };

// A full id says its kind; a bare name is a block's, or failing that an item's or an entity's.
static StateId read_any_state(lua_State *L, const Script *script, int index, Kind *kind) {
    static const Kind BARE[] = {KIND_ENTITY, KIND_ITEM, KIND_BLOCK};
    const Content *content = script->scripts->sim->content;
    const char *id = argument_text(L, index);
    *kind = content_kind_of(content, id);
    for (size_t i = 0; !strchr(id, '.') && i < COUNT_OF(BARE); i++) {
        const char *full = lua_pushfstring(L, "%s.%s.%s", script->id, KINDS[BARE[i]].name, id);
        if (map_find(&content->registries[BARE[i]].definitions, full, strcspn(full, "["))) *kind = BARE[i];
        lua_pop(L, 1);
    }
    if (*kind == KIND_COUNT) *kind = KIND_BLOCK;
    return argument_state(L, script, index, *kind);
}

static void push_property_value(lua_State *L, const char *value) {
    int64_t number = 0;
    if (text_equal(value, "true") || text_equal(value, "false")) lua_pushboolean(L, *value == 't');
    else if (text_to_integer(value, &number)) lua_pushinteger(L, number);
    else lua_pushstring(L, value);
}

static int state(lua_State *L, Script *script) {
    Kind kind = 0;
    lua_settop(L, 2);
    StateId id = read_any_state(L, script, 1, &kind);
    const Content *content = script->scripts->sim->content;
    const Definition *type = content_definition(content, kind, id);
    if (!lua_isnil(L, 2)) luaL_checktype(L, 2, LUA_TTABLE);
    for (lua_pushnil(L); !lua_isnil(L, 2) && lua_next(L, 2); lua_settop(L, 3)) {
        Error err;
        const char *property = luaL_tolstring(L, 3, NULL), *value = luaL_tolstring(L, 4, NULL);
        vm_charge(L, WORK_PER_PROPERTY);
        if (!(id = state_with(type, id, lua_pushfstring(L, "%s=%s", property, value), &err)))
            script_fail(L, "%s", err.message);
    }
    lua_pushstring(L, registry_state_id(&content->registries[kind], id));
    lua_pushstring(L, type->id);
    lua_newtable(L);
    for (uint32_t i = 0; i < type->property_count; i++) {
        const char *name = type->properties[i].name;
        push_property_value(L, state_value(type, id, name));
        lua_setfield(L, -2, name);
    }
    return 3;
}

// Whether an id is of an optional mod that is not here.
static bool is_of_absent_mod(const Script *script, const char *id) {
    size_t size = strcspn(id, ".");
    return id[size] && !map_find(&script->scripts->by_id, id, size) && map_find(&script->imports, id, size);
}

static bool is_of(lua_State *L, const Script *script) {
    const Content *content = script->scripts->sim->content;
    Kind kind = 0;
    StateId id = read_any_state(L, script, 1, &kind);
    const Definition *type = content_definition(content, kind, id);
    const char *other = argument_text(L, 2), *own_tag = lua_pushfstring(L, "%s.tag.%s", script->id, other);
    if (is_of_absent_mod(script, other)) return false;
    if (content_kind_of(content, other) == KIND_TAG ||
        map_find(&content->registries[KIND_TAG].definitions, TEXT_KEY(own_tag)))
        return content_has_tag(argument_definition(L, script, 2, KIND_TAG), type);
    // A block and its item share a bare name, which here means the one of the same kind.
    if (!strchr(other, '.')) {
        const char *full = lua_pushfstring(L, "%s.%s.%s", script->id, KINDS[kind].name, other);
        if (registry_find_nearest(&content->registries[kind], full))
            return argument_definition(L, script, 2, kind) == type;
    }
    StateId other_id = read_any_state(L, script, 2, &kind);
    return content_definition(content, kind, other_id) == type;
}

static int is(lua_State *L, Script *script) {
    lua_pushboolean(L, !lua_isnoneornil(L, 1) && is_of(L, script));
    return 1;
}

static int list(lua_State *L, Script *script) {
    const Sim *sim = script->scripts->sim;
    const char *what = argument_text(L, 1);
    if (content_kind_of(sim->content, what) == KIND_TAG) {
        const Tag *tag = argument_definition(L, script, 1, KIND_TAG);
        const Map *members = &tag->members;
        lua_newtable(L);
        for (size_t i = 0, count = 0; i < members->entries.count; i++)
            if (content_kind_of(sim->content, members->entries.items[i].key) != KIND_TAG)
                table_set_item(L, count++, members->entries.items[i].key);
        return 1;
    }
    void **guard = values_push_guard(L, free);
    JsonWriter out = {0};
    Error err;
    json_begin_object(&out, NULL);
    bool known = console_list(sim, what, &out, &err);
    json_end_object(&out);
    *guard = text_take(&out.text);
    if (!known) script_fail(L, "%s", err.message);
    values_push_json_text(L, *guard);
    lua_getfield(L, -1, "ids");
    return 1;
}

static int time_now(lua_State *L, Script *script) {
    const Sim *sim = script->scripts->sim;
    lua_pushnumber(L, (double)sim->age / TICKS_PER_SECOND);
    lua_pushnumber(L, (double)(sim->time.ticks % DAY_TICKS) * 24 / DAY_TICKS);
    return 2;
}

static int set_time(lua_State *L, Script *script) {
    Sim *sim = script->scripts->sim;
    int64_t wanted = (int64_t)ceil(argument_number(L, 1, 0, 24) * DAY_TICKS / 24);
    sim->time.ticks += (wanted - sim->time.ticks % DAY_TICKS + DAY_TICKS) % DAY_TICKS;
    vm_charge(L, WORK_TO_SAY);
    saving_facts_changed(sim);
    view_send_time(sim);
    return 0;
}

static int announce(lua_State *L, Script *script, HappeningKind happening, Kind kind) {
    Target target = argument_target(L, script, 2);
    bool on_corner =
        !target.entity && position_equal(target.position, position_at(target.block, glms_vec3_zero()));
    Position at = on_corner ? position_at(target.block, glms_vec3_broadcast(0.5F)) : target.position;
    vm_charge(L, WORK_TO_ANNOUNCE);
    view_send_happening(script->scripts->sim, target.place,
                        (Happening){happening, at, .type = argument_state(L, script, 1, kind),
                                    .puppet = target.entity ? target.entity->puppet : 0},
                        NULL);
    return 0;
}

static int play(lua_State *L, Script *script) { return announce(L, script, HAPPEN_CUE, KIND_CUE); }
static int particles(lua_State *L, Script *script) {
    return announce(L, script, HAPPEN_PARTICLES, KIND_PARTICLE);
}

static int say(lua_State *L, Script *script) {
    const Sim *sim = script->scripts->sim;
    luaL_checkany(L, 1);
    lua_settop(L, 2);
    vm_charge(L, WORK_TO_SAY);
    const char *text = argument_phrase(L, script, 1);
    const Entity *only = lua_isnil(L, 2) ? NULL : argument_entity(L, script, 2).entity;
    for (size_t i = 0; i < sim->players.count; i++)
        if (!only || sim->players.items[i]->entity == only) view_send_message(sim->players.items[i], text);
    return 0;
}

static int print(lua_State *L, Script *script) {
    int count = lua_gettop(L);
    lua_pushstring(L, "");
    for (int i = 1; i <= count; i++) {
        lua_pushstring(L, " ");
        push_as_text(L, script, i);
        lua_concat(L, 3);
    }
    vm_charge(L, WORK_TO_SAY);
    log_line("[%s]%s", script->id, argument_printable(L, -1));
    return 0;
}

const ApiFunction GENERAL_API[] = {
    {"game.state", "id: string, changes?: table", "state: string, type: string, properties: table",
     WHILE_PLAYING, state,
     "A block's or item's state with those properties changed, its type's id, and all its properties."},
    {"game.is", "id: string?, type_or_tag: string", "is: boolean", WHILE_PLAYING, is,
     "Whether a block, item or entity type, in any state, is of that type or has that tag."},
    {"game.list", "kind_or_tag: string", "ids: string[]", WHILE_PLAYING, list,
     "As the console's `list`, or the members of a tag, by its full id."},
    {"game.time", "", "seconds: number, hour: number", WHILE_PLAYING, time_now,
     "Seconds of play since the save was made, and the time of day, from 0 up to 24."},
    {"game.set_time", "hour: number", NULL, WHILE_PLAYING, set_time,
     "Moves the clock on to when it is next that time of day."},
    {"game.play", "cue: string, place: Place", NULL, WHILE_PLAYING, play,
     "Plays a file of `cues/` to those near. Whole numbers mean the middle of that block."},
    {"game.particles", "name: string, place: Place", NULL, WHILE_PLAYING, particles,
     "Likewise shows a burst from `particles/`."},
    {"game.say", "text: Phrase, player?: Place", NULL, WHILE_PLAYING, say,
     "Shows up to 2,000 bytes to one player, or to all."},
    {"print", "...: any", NULL, ANY_TIME, print, "Writes a line to the log, after the mod's id."},
    {0},
};
