// Reading what scripts pass, and pushing what they get back. An error jumps past C's clean-up, so nothing
// here holds memory across a call that may raise one, except through a guard.
#include <math.h>
#include <stdio.h>

#include "script/state.h"

enum { WORK_TO_FAIL = 20000, WORK_TO_READ_SAVE = 2000 };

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

static Viewpoint viewpoint_of(const Scripts *scripts) {
    const GameEvent *event = scripts->event;
    const Sim *sim = scripts->sim;
    const Player *player = event->player ? event->player : sim->players.count ? sim->players.items[0] : NULL;
    if (!player) return (Viewpoint){event->place ? event->place : sim->worlds.items[0], .player = "player"};
    return (Viewpoint){event->place ? event->place : player->place, player->entity->position,
                       player->entity->ref};
}

static double coordinate(lua_State *L, int table, int axis) {
    static const char *const NAMES[] = {"x", "y", "z"};
    if (lua_getfield(L, table, NAMES[axis]) == LUA_TNIL) lua_pop(L, 1), lua_geti(L, table, axis + 1);
    if (lua_type(L, -1) != LUA_TNUMBER)
        script_fail(L, "expected a place such as {x = 1, y = 2, z = 3}, and this one's %s is %s", NAMES[axis],
                    luaL_typename(L, -1));
    double limit = axis == 1 ? ALTITUDE_LIMIT - 1 : (double)WORLD_LIMIT,
           value = argument_number(L, -1, -limit, limit);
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

bool is_loaded(const StreamedWorld *place, Region region) {
    Ticket ticket = ticket_around(region);
    return streamer_holds(&place->world->streamer, &ticket);
}

static void check_changeable(lua_State *L, const StreamedWorld *place, Region region) {
    WorldShape shape = place->world->terrain.shape;
    if (!shape_holds(shape, region.min.y) || !shape_holds(shape, region.max.y))
        script_fail(L, "expected y from %d to %d, the height of this world", shape.bottom,
                    shape.bottom + shape.height - 1);
    if (!is_loaded(place, region)) script_fail(L, "that ground is not loaded; game.load brings it in");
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
    vm_charge(L, 100);
    StateId state = registry_find_state(registry, script->id, id, &err);
    if (!state) vm_charge(L, 100 * (int64_t)registry_count(registry));
    if (!state) script_fail(L, "%s", err.message);
    return state;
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

static void push_point(lua_State *L, const StreamedWorld *place, const double *fractional, BlockPos whole) {
    static const char *const NAMES[] = {"x", "y", "z"};
    const int64_t wholes[] = {whole.x, whole.y, whole.z};
    lua_createtable(L, 0, 4);
    for (int axis = 0; axis < 3; axis++) {
        if (fractional) lua_pushnumber(L, fractional[axis]);
        else lua_pushinteger(L, wholes[axis]);
        lua_setfield(L, -2, NAMES[axis]);
    }
    lua_pushstring(L, place->world->path), lua_setfield(L, -2, "world");
}

void push_block_place(lua_State *L, const StreamedWorld *place, BlockPos at) {
    push_point(L, place, NULL, at);
}

void push_position(lua_State *L, const StreamedWorld *place, Position position) {
    double axes[3];
    position_to_doubles(position, axes);
    push_point(L, place, axes, (BlockPos){0});
}

void push_stack(lua_State *L, const Sim *sim, ItemStack stack) {
    if (!stack.count) {
        lua_pushnil(L);
        return;
    }
    lua_createtable(L, 0, 3);
    lua_pushstring(L, content_item_id(sim->content, stack.item)), lua_setfield(L, -2, "id");
    lua_pushinteger(L, stack.count), lua_setfield(L, -2, "count");
    if (stack.wear) lua_pushinteger(L, stack.wear), lua_setfield(L, -2, "wear");
    if (stack.ref) lua_pushstring(L, stack.ref), lua_setfield(L, -2, "ref");
    if (stack.data) values_push_json_text(L, stack.data), lua_setfield(L, -2, "data");
}

void raise_problems(lua_State *L, Problems *problems) {
    Error first = {0};
    if (problems_count(problems)) error_set(&first, "%s", problems_message(problems, 0));
    problems_deinit(problems);
    if (*first.message) script_fail(L, "%s", first.message);
}

Target argument_standing_place(lua_State *L, const Script *script, int index) {
    Target target = argument_target(L, script, index);
    int bottom = target.place->world->terrain.shape.bottom;
    if (target.block.y < bottom)
        script_fail(L, "expected y of at least %d, the bottom of this world", bottom);
    return target;
}
