// Reading and changing blocks, one or a region at a time.
#include "script/api.h"
#include "voxel/bulk.h"

enum { MOST_FILLED = 1 << 26, MOST_LISTED = 1 << 21, MOST_LOAD_EDGE = 512, MOST_LOADS = 8 };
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
    Light here = terrain_light(terrain, at), above = terrain_light(terrain, block_beside(at, FACE_UP));
    if ((here | above) & ~LIGHT_SKY) work += WORK_TO_RELIGHT / 4;
    bool under_sky = light_level(above, 0) == LIGHT_MAX;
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
    REGION_EACH(at, region) {
        StateId state = terrain_block(&place->world->terrain, at);
        if (state != last) {
            lua_pop(L, 1);
            lua_pushstring(L, content_block_id(script->scripts->sim->content, state));
            last = state;
        }
        lua_pushvalue(L, -1);
        lua_rawseti(L, -3, ++index);
    }
    lua_pop(L, 1);
    return 1;
}

// The state of the id on top of the stack, through the table just below it, which remembers each.
static StateId remembered_state(lua_State *L, const Script *script) {
    int id = lua_gettop(L), known = id - 1;
    lua_pushvalue(L, id);
    if (lua_rawget(L, known) != LUA_TNIL) return (StateId)lua_tointeger(L, -1);
    StateId state = argument_state(L, script, id, KIND_BLOCK);
    lua_pushvalue(L, id);
    lua_pushinteger(L, state);
    lua_rawset(L, known);
    return state;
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
    const void *last = NULL; // The id that `state` is of, since blocks come in runs.
    for (int64_t i = 0; i < count; i++) {
        lua_rawgeti(L, 3, i + 1);
        const void *id = lua_topointer(L, -1);
        if (!id || id != last) state = lua_toboolean(L, -1) ? remembered_state(L, script) : STATE_NONE;
        last = id;
        states[i] = state;
        lua_settop(L, known);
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
        if (counts[state]) table_set_integer(L, content_block_id(content, state), counts[state]);
    return 1;
}

static int load(lua_State *L, Script *script) {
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
    loads_add(script, luaL_ref(L, LUA_REGISTRYINDEX), place, ticket);
    return 0;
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
     WHILE_PLAYING, script_ray,
     "The first block or entity along a line of up to 256 blocks; by default 5. From a player it starts at "
     "the eyes, "
     "and by default goes where they look. With `liquids` it stops at their sources too."},
    {0},
};
