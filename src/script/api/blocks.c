// Reading and changing blocks, loading ground, and rays.
#include "script/state.h"
#include "voxel/motion/raycast.h"

enum { MOST_FILLED = 1 << 26, MOST_LISTED = 1 << 21, MOST_LOAD_EDGE = 512, MOST_LOADS = 8, MOST_REACH = 256 };
enum { WORK_TO_SET = 300, WORK_TO_SHADE = 150, WORK_TO_RELIGHT = 10000 };

static const Terrain *terrain_of(const Target *target) { return &target->place->world->terrain; }

static int get(lua_State *L, Script *script) {
    Target target = argument_target(L, script, 1);
    StateId state = terrain_block(terrain_of(&target), target.block);
    lua_pushstring(L, state ? content_block_id(script->scripts->sim->content, state) : NULL);
    return 1;
}

static int light(lua_State *L, Script *script) {
    Target target = argument_target(L, script, 1);
    Light levels = terrain_light(terrain_of(&target), target.block);
    for (int channel = 0; channel < 4; channel++) lua_pushinteger(L, light_level(levels, channel));
    return 4;
}

// Sky light falls until it meets something, and all of that fall is lit again.
static int64_t work_to_change(const Terrain *terrain, BlockPos at, StateId state) {
    const BlockState *before = terrain_state(terrain, at), *after = &terrain->content->blocks[state];
    if (before->emission != after->emission) return (int64_t)2 * WORK_TO_RELIGHT;
    int64_t work = WORK_TO_SET;
    if (before->opacity == after->opacity) return work;
    if (terrain_light(terrain, at) >> 4 || terrain_light(terrain, block_beside(at, FACE_UP)) >> 4)
        work += WORK_TO_RELIGHT / 4;
    bool under_sky = light_level(terrain_light(terrain, block_beside(at, FACE_UP)), 0) == LIGHT_MAX;
    for (at.y--; under_sky && !terrain_state(terrain, at)->opacity; at.y--) work += WORK_TO_SHADE;
    return work;
}

static int set(lua_State *L, Script *script) {
    Target target = argument_loaded(L, script, 1);
    StateId state = argument_state(L, script, 2, KIND_BLOCK);
    vm_charge(L, work_to_change(terrain_of(&target), target.block, state));
    lua_pushboolean(L,
                    worlds_set_block(script->scripts->sim, target.place, (BlockEdit){target.block, state}));
    return 1;
}

static Region read_region(lua_State *L, const Script *script, StreamedWorld **place, int64_t most) {
    Region region = argument_corners(L, script, 1, place);
    if (region_volume(region) > most)
        script_fail(L, "that is too many blocks; the limit is %lld", (long long)most);
    return region;
}

static int fill_with(lua_State *L, const Script *script, StreamedWorld *place, Region region,
                     Filling filling) {
    Ticket around = ticket_around(region);
    int64_t columns = (around.max.x - around.min.x + 1) * (around.max.z - around.min.z + 1);
    vm_charge(L, region_volume(region) / 4 +
                     MIN(columns * WORK_TO_RELIGHT, region_volume(region) * WORK_TO_SET * 4));
    lua_pushinteger(L, worlds_fill(script->scripts->sim, place, region, filling));
    return 1;
}

static int fill(lua_State *L, Script *script) {
    StreamedWorld *place = NULL;
    StateId state = argument_state(L, script, 3, KIND_BLOCK);
    Region region = read_region(L, script, &place, MOST_FILLED);
    return fill_with(L, script, place, region, (Filling){.state = state});
}

static int read_all(lua_State *L, Script *script) {
    StreamedWorld *place = NULL;
    Region region = read_region(L, script, &place, MOST_LISTED);
    vm_charge(L, region_volume(region) * 3);
    lua_createtable(L, (int)region_volume(region), 0);
    lua_pushnil(L); // The last id, since blocks come in runs.
    StateId last = STATE_NONE;
    lua_Integer index = 0;
    for (BlockPos at = region.min; at.x <= region.max.x; at.x++)
        for (at.y = region.min.y; at.y <= region.max.y; at.y++)
            for (at.z = region.min.z; at.z <= region.max.z; at.z++) {
                StateId state = terrain_block(&place->world->terrain, at);
                if (state != last)
                    lua_pop(L, 1),
                        lua_pushstring(L, content_block_id(script->scripts->sim->content, last = state));
                lua_pushvalue(L, -1);
                lua_rawseti(L, -3, ++index);
            }
    lua_pop(L, 1);
    return 1;
}

static int write_all(lua_State *L, Script *script) {
    StreamedWorld *place = NULL;
    luaL_checktype(L, 3, LUA_TTABLE);
    Region region = read_region(L, script, &place, MOST_LISTED);
    int64_t count = region_volume(region);
    if ((int64_t)lua_rawlen(L, 3) > count)
        script_fail(L, "the list is longer than the region's %lld blocks", (long long)count);
    vm_charge(L, count * 2);
    StateId *states = lua_newuserdatauv(L, (size_t)count * sizeof *states, 0), state = STATE_NONE;
    lua_newtable(L); // Ids to their states.
    int known = lua_gettop(L);
    const void *last = NULL;
    for (int64_t i = 0; i < count; i++, lua_settop(L, known)) {
        lua_rawgeti(L, 3, i + 1);
        if (!lua_toboolean(L, -1)) state = STATE_NONE, last = NULL;
        else if (!last || lua_topointer(L, -1) != last) {
            last = lua_topointer(L, -1);
            lua_pushvalue(L, -1);
            if (lua_rawget(L, known) == LUA_TNIL) {
                lua_pushvalue(L, known + 1);
                lua_pushinteger(L, state = argument_state(L, script, known + 1, KIND_BLOCK));
                lua_rawset(L, known);
            } else state = (StateId)lua_tointeger(L, -1);
        }
        states[i] = state;
    }
    return fill_with(L, script, place, region, (Filling){.each = states});
}

static int count(lua_State *L, Script *script) {
    StreamedWorld *place = NULL;
    const Content *content = script->scripts->sim->content;
    Region region = read_region(L, script, &place, MOST_FILLED);
    size_t states = content_state_count(content, KIND_BLOCK), size = states * sizeof(int64_t);
    vm_charge(L, region_volume(region) / 2 + (int64_t)states / 4);
    int64_t *counts = memset(lua_newuserdatauv(L, size, 0), 0, size);
    terrain_count(&place->world->terrain, region, counts);
    lua_newtable(L);
    for (StateId state = 1; state < states; state++)
        if (counts[state])
            lua_pushinteger(L, counts[state]), lua_setfield(L, -2, content_block_id(content, state));
    return 1;
}

static int load(lua_State *L, Script *script) {
    Scripts *scripts = script->scripts;
    Region region = argument_corners(L, script, 1, NULL);
    StreamedWorld *place = argument_target(L, script, 1).place;
    luaL_checktype(L, 3, LUA_TFUNCTION);
    if (region.max.x - region.min.x >= MOST_LOAD_EDGE || region.max.z - region.min.z >= MOST_LOAD_EDGE ||
        script->pending_loads == MOST_LOADS)
        script_fail(L, "the limit is %d loads at once, each of %dx%d blocks", MOST_LOADS, MOST_LOAD_EDGE,
                    MOST_LOAD_EDGE);
    Ticket ticket = ticket_around(region);
    vm_charge(L, (ticket.max.x - ticket.min.x + 1) * (ticket.max.z - ticket.min.z + 1) * WORK_TO_RELIGHT / 2);
    lua_settop(L, 3);
    int function = luaL_ref(L, LUA_REGISTRYINDEX);
    PendingLoad *pending = mem_copy(&(PendingLoad){script, function, place, ticket}, sizeof *pending);
    streamer_add_ticket(&place->world->streamer, &pending->ticket);
    array_push(&scripts->loads, pending);
    script->pending_loads++;
    scripts->sim->hooks.heard |= 1 << ON_TICK;
    return 0;
}

static void call_back(lua_State *L, void *context) {
    const PendingLoad *pending = context;
    lua_rawgeti(L, LUA_REGISTRYINDEX, pending->function);
    luaL_unref(L, LUA_REGISTRYINDEX, pending->function);
    lua_call(L, 0, 0);
}

static void drop_load(Scripts *scripts, size_t index) {
    PendingLoad *pending = scripts->loads.items[index];
    streamer_remove_ticket(&pending->place->world->streamer, &pending->ticket);
    array_remove(&scripts->loads, index);
    free(pending);
}

void loads_update(Scripts *scripts) {
    const GameEvent *tick = scripts->event;
    for (size_t i = 0, left = scripts->loads.count; left > 0; left--) {
        PendingLoad *pending = scripts->loads.items[i++];
        if (!streamer_holds(&pending->place->world->streamer, &pending->ticket)) continue;
        pending->script->pending_loads--;
        scripts->event = &(GameEvent){ON_TICK, .place = pending->place};
        script_run(pending->script, call_back, pending, &(Error){0});
        scripts->event = tick;
        drop_load(scripts, --i);
    }
}

void loads_let_go(void *user) {
    Scripts *scripts = user;
    while (scripts->loads.count) drop_load(scripts, 0);
}

Vec3 argument_direction(lua_State *L, int index) {
    static const char *const NAMES[] = {"x", "y", "z"};
    luaL_checktype(L, index, LUA_TTABLE);
    Vec3 direction;
    for (int axis = 0; axis < 3; axis++, lua_pop(L, 1)) {
        if (lua_getfield(L, index, NAMES[axis]) == LUA_TNIL) lua_pop(L, 1), lua_geti(L, index, axis + 1);
        direction.raw[axis] = (float)argument_number(L, -1, -1e9, 1e9);
    }
    if (glms_vec3_norm(direction) < 1e-6F) script_fail(L, "expected a direction, and this one has no length");
    return glms_vec3_normalize(direction);
}

static int push_hit(lua_State *L, const Target *from, const Ray *ray, RayHit hit, const char *ref) {
    if (hit.kind == HIT_NOTHING) return 0;
    lua_newtable(L);
    lua_pushnumber(L, hit.distance), lua_setfield(L, -2, "distance");
    push_position(L, from->place, position_moved(ray->origin, glms_vec3_scale(ray->direction, hit.distance)));
    lua_setfield(L, -2, "point");
    if (hit.kind == HIT_TARGET) return lua_pushstring(L, ref), lua_setfield(L, -2, "entity"), 1;
    const Terrain *terrain = terrain_of(from);
    push_block_place(L, from->place, hit.block), lua_setfield(L, -2, "at");
    lua_pushstring(L, content_block_id(terrain->content, terrain_block(terrain, hit.block))),
        lua_setfield(L, -2, "block");
    lua_pushstring(L, FACE_NAMES[hit.face]), lua_setfield(L, -2, "face");
    return 1;
}

static int ray(lua_State *L, Script *script) {
    Vec3 direction = lua_isnoneornil(L, 2) ? glms_vec3_zero() : argument_direction(L, 2);
    float reach = lua_isnoneornil(L, 3) ? PLAYER_REACH : (float)argument_number(L, 3, 0, MOST_REACH);
    bool aimed = lua_isnoneornil(L, 2);
    bool meets_sources = lua_toboolean(L, 4);
    Target from = argument_target(L, script, 1);
    const PlayerData *player = from.entity ? from.entity->components.player : NULL;
    if (aimed && !player) script_fail(L, "expected a direction, since only a player looks anywhere");
    size_t count = streamed_world_count(from.place);
    vm_charge(L, (int64_t)(reach * 20) + (int64_t)count * 5);
    RayTarget *bodies = lua_newuserdatauv(L, count * sizeof *bodies, 0);
    const char **refs = lua_newuserdatauv(L, count * sizeof *refs, 0);
    Ray cast = {position_moved(from.position, vec3_of(0, player ? PLAYER_EYE_HEIGHT : 0, 0)),
                aimed ? look_direction(player->pose.yaw, player->pose.pitch) : direction,
                reach,
                bodies,
                0,
                meets_sources};
    for (size_t i = 0; i < count; i++) {
        const Puppet *puppet = streamed_world_at(from.place, i);
        const Entity *entity = entities_resident(&script->scripts->sim->entities, puppet->ref);
        if (!entity || entity == from.entity || entity->fixed) continue;
        refs[cast.target_count] = entity->ref;
        bodies[cast.target_count++] = (RayTarget){puppet->body.position, puppet->size};
    }
    RayHit hit = raycast(terrain_of(&from), &cast);
    return push_hit(L, &from, &cast, hit, hit.kind == HIT_TARGET ? refs[hit.target] : NULL);
}

const ApiFunction BLOCK_API[] = {
    {"game.get", "place: Place", "block: string?", WHILE_PLAYING, get,
     "The block's state, or nil where nothing is loaded."},
    {"game.light", "place: Place", "sky: integer, red: integer, green: integer, blue: integer", WHILE_PLAYING,
     light, "Its light, from 0 to 15."},
    {"game.set", "place: Place, block: string", "changed: boolean", WHILE_PLAYING, set,
     "Changes one block. A block of another type loses the old one's data and timers."},
    {"game.fill", "from: Place, to: Place, block: string", "changed: integer", WHILE_PLAYING, fill,
     "Changes every block between two corners, both included: up to 67 million."},
    {"game.count", "from: Place, to: Place", "counts: table<string, integer>", WHILE_PLAYING, count,
     "How many there are of each state."},
    {"game.read", "from: Place, to: Place", "blocks: string[]", WHILE_PLAYING, read_all,
     "Up to 2 million states, from the lowest corner: z changes fastest, then y, then x."},
    {"game.write", "from: Place, to: Place, blocks: (string|false)[]", "changed: integer", WHILE_PLAYING,
     write_all, "Sets them, in the same order. False or nil leaves a block as it is."},
    {"game.load", "from: Place, to: Place, callback: fun()", NULL, WHILE_PLAYING, load,
     "Brings in up to 512x512 blocks of ground, and calls back on a later tick while it is there. Elsewhere "
     "only the "
     "ground round players can be changed. A reload or an exit forgets the call."},
    {"game.ray", "from: Place, direction?: Point, reach?: number, liquids?: boolean", "hit: Hit?",
     WHILE_PLAYING, ray,
     "The first block or entity along a line of up to 256 blocks; by default 5. From a player it starts at "
     "the eyes, "
     "and by default goes where they look. With `liquids` it stops at their sources too."},
    {0},
};
