#include "script/arguments.h"

#include <math.h>
#include <stdio.h>

enum { WORK_TO_FAIL = 20000, WORK_TO_READ_SAVE = 2000, WORK_PER_NAME = 100 };

const char *const COORDINATE_NAMES[3] = {"x", "y", "z"};

_Noreturn void script_fail(lua_State *L, const char *format, ...) {
    Error err;
    va_list args;
    va_start(args, format);
    vsnprintf(err.message, sizeof err.message, format, args);
    va_end(args);
    vm_charge(L, WORK_TO_FAIL); // Looking for a near match is slow.
    lua_pushfstring(L, "%s: %s", vm_push_place(L), err.message);
    lua_error(L);
    abort();
}

void raise_problems(lua_State *L, Problems *problems) {
    Error first = {0};
    if (problems_count(problems)) error_set(&first, "%s", problems_message(problems, 0));
    problems_deinit(problems);
    if (*first.message) script_fail(L, "%s", first.message);
}

const char *argument_text(lua_State *L, int index) {
    size_t size = 0;
    if (lua_type(L, index) != LUA_TSTRING)
        script_fail(L, "expected text, not %s",
                    lua_isnoneornil(L, index) ? "nil" : lua_pushfstring(L, "a %s", luaL_typename(L, index)));
    const char *text = lua_tolstring(L, index, &size);
    vm_charge(L, (int64_t)size / 4);
    if (strlen(text) != size) script_fail(L, "expected text, and this has a zero byte in it");
    return text;
}

const char *argument_name(lua_State *L, int index) {
    Error err;
    if (!name_check(argument_text(L, index), &err)) script_fail(L, "%s", err.message);
    return lua_tostring(L, index);
}

double argument_number(lua_State *L, int index, double min, double max) {
    double number = luaL_checknumber(L, index);
    if (!(number >= min && number <= max))
        script_fail(L, "expected a number from %.10g to %.10g, not %.10g", min, max, number);
    return number;
}

// Pushes a point's `x`, or failing that its [1], and so on.
static void push_coordinate(lua_State *L, int table, int axis) {
    if (lua_getfield(L, table, COORDINATE_NAMES[axis]) != LUA_TNIL) return;
    lua_pop(L, 1);
    lua_geti(L, table, axis + 1);
}

Vec3 argument_direction(lua_State *L, int index) {
    luaL_checktype(L, index, LUA_TTABLE);
    Vec3 direction;
    for (int axis = 0; axis < 3; axis++) {
        push_coordinate(L, index, axis);
        direction.raw[axis] = (float)argument_number(L, -1, -1e9, 1e9);
        lua_pop(L, 1);
    }
    if (glms_vec3_norm(direction) < 1e-6F) script_fail(L, "expected a direction, and this one has no length");
    return glms_vec3_normalize(direction);
}

static Viewpoint viewpoint_of(const Scripts *scripts) {
    const GameEvent *event = scripts->event;
    const Sim *sim = scripts->sim;
    const Player *player = event->player;
    if (!player && sim->players.count) player = sim->players.items[0];
    if (!player) return (Viewpoint){event->place ? event->place : sim->worlds.items[0], .player = "player"};
    return (Viewpoint){event->place ? event->place : player->place, player->entity->position,
                       player->entity->ref};
}

static double coordinate(lua_State *L, int table, int axis) {
    push_coordinate(L, table, axis);
    if (lua_type(L, -1) != LUA_TNUMBER)
        script_fail(L, "expected a place such as {x = 1, y = 2, z = 3}, and this one's %s is %s",
                    COORDINATE_NAMES[axis], luaL_typename(L, -1));
    double limit = axis == 1 ? ALTITUDE_LIMIT - 1 : (double)WORLD_LIMIT;
    double value = argument_number(L, -1, -limit, limit);
    lua_pop(L, 1);
    return value;
}

static Target read_point(lua_State *L, const Scripts *scripts, int index) {
    Target target = {.place = viewpoint_of(scripts).place};
    Error err;
    if (lua_getfield(L, index, "world") != LUA_TNIL &&
        !(target.place = worlds_find(scripts->sim, argument_text(L, -1), &err)))
        script_fail(L, "%s", err.message);
    lua_pop(L, 1);
    int64_t whole[3];
    Vec3 within;
    for (int axis = 0; axis < 3; axis++) {
        double value = coordinate(L, index, axis);
        whole[axis] = (int64_t)floor(value);
        within.raw[axis] = fminf((float)(value - floor(value)), nextafterf(1, 0));
    }
    target.block = (BlockPos){whole[0], whole[1], whole[2]};
    target.position = position_at(target.block, within);
    return target;
}

static ReadResult find(lua_State *L, const Script *script, int index, Target *out, Error *err) {
    index = lua_absindex(L, index);
    if (!lua_istable(L, index)) {
        if (lua_type(L, index) != LUA_TSTRING)
            script_fail(L, "expected a place, a path or a RefID, not %s", luaL_typename(L, index));
        lua_pushvalue(L, index);
    } else if (lua_getfield(L, index, "ref") == LUA_TNIL) {
        lua_pop(L, 1);
        *out = read_point(L, script->scripts, index);
        return READ_FOUND;
    }
    Viewpoint from = viewpoint_of(script->scripts);
    ReadResult result = target_find(script->scripts->sim, &from, argument_text(L, -1), out, err);
    lua_pop(L, 1);
    if (result != READ_FOUND) vm_charge(L, WORK_TO_READ_SAVE);
    return result;
}

bool argument_find(lua_State *L, const Script *script, int index, Target *out) {
    Error err;
    ReadResult result = find(L, script, index, out, &err);
    if (result == READ_FAILED) script_fail(L, "%s", err.message);
    return result == READ_FOUND;
}

Target argument_target(lua_State *L, const Script *script, int index) {
    Target target;
    Error err;
    if (find(L, script, index, &target, &err) != READ_FOUND) script_fail(L, "%s", err.message);
    return target;
}

Target argument_entity(lua_State *L, const Script *script, int index) {
    Target target = argument_target(L, script, index);
    if (!target.entity) script_fail(L, "expected an entity's RefID or path, not a place");
    return target;
}

Target argument_standing_place(lua_State *L, const Script *script, int index) {
    Target target = argument_target(L, script, index);
    int bottom = target.place->world->terrain.shape.bottom;
    if (target.block.y < bottom)
        script_fail(L, "expected y of at least %d, the bottom of this world", bottom);
    return target;
}

bool region_is_loaded(const StreamedWorld *place, Region region) {
    Ticket ticket = ticket_around(region);
    return streamer_holds(&place->world->streamer, &ticket);
}

static void check_changeable(lua_State *L, const StreamedWorld *place, Region region) {
    WorldShape shape = place->world->terrain.shape;
    if (!shape_holds(shape, region.min.y) || !shape_holds(shape, region.max.y))
        script_fail(L, "expected y from %d to %d, the height of this world", shape.bottom,
                    shape.bottom + shape.height - 1);
    if (!region_is_loaded(place, region)) script_fail(L, NOT_LOADED);
}

Target argument_loaded(lua_State *L, const Script *script, int index) {
    Target target = argument_target(L, script, index);
    check_changeable(L, target.place, (Region){target.block, target.block});
    return target;
}

Region argument_corners(lua_State *L, const Script *script, int first, StreamedWorld **place) {
    Target a = argument_target(L, script, first), b = argument_target(L, script, first + 1);
    if (a.place != b.place) script_fail(L, "expected both corners in one world");
    Region region = region_between(a.block, b.block);
    if (place) check_changeable(L, *place = a.place, region);
    return region;
}

StateId argument_state(lua_State *L, const Script *script, int index, Kind kind) {
    const Registry *registry = &script->scripts->sim->content->registries[kind];
    const char *id = argument_text(L, index);
    const MapEntry *exact = map_find(&registry->states_by_id, TEXT_KEY(id)); // What was read may be written.
    if (exact && strchr(id, '.')) return (StateId)exact->number;
    Error err;
    vm_charge(L, WORK_PER_NAME);
    StateId state = registry_find_state(registry, script->id, id, &err);
    if (state) return state;
    vm_charge(L, WORK_PER_NAME * (int64_t)registry_count(registry)); // For the near match.
    script_fail(L, "%s", err.message);
}

const void *argument_definition(lua_State *L, const Script *script, int index, Kind kind) {
    return content_definition(script->scripts->sim->content, kind, argument_state(L, script, index, kind));
}

// How deep the brackets go, outside strings.
static int depth_of(const char *json) {
    int depth = 0, deepest = 0;
    for (bool quoted = false; *json; json++) {
        if (*json == '"') quoted = !quoted;
        else if (quoted) json += *json == '\\';
        else depth += (*json == '{' || *json == '[') - (*json == '}' || *json == ']');
        deepest = MAX(deepest, depth);
    }
    return deepest;
}

const char *argument_data(lua_State *L, int index) {
    const char *text = values_to_json(L, index, DATA_MAX_BYTES);
    if (depth_of(text) > DATA_MAX_DEPTH) script_fail(L, "the limit is tables %d deep", DATA_MAX_DEPTH);
    return text;
}

static void release_document(void *document) { json_destroy(document); }

Json argument_json(lua_State *L, const Script *script, int index) {
    const char *text = argument_data(L, index);
    void **guard = values_push_guard(L, release_document);
    Error err;
    JsonDocument *document = *guard = json_parse("in that table", TEXT_KEY(text), &err);
    if (!document) script_fail(L, "%s", err.message);
    json_set_owner(document, script->id, true);
    return json_root(document);
}
