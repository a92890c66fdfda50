// What worldgen.lua paints with.
#include <math.h>

#include "script/api.h"
#include "worldgen/noise.h"
#include "worldgen/stamp.h"

#define CANVAS_CLASS "Canvas"
enum { MOST_PAINTERS = 10000, WORK_TO_STAMP = 5000 };
static const double FURTHEST = 2.0 * (double)WORLD_LIMIT; // From one end of the world to the other.

static Painting *read_canvas(lua_State *L) {
    Painting *painting = (*(Scripts **)luaL_checkudata(L, 1, CANVAS_CLASS))->painting;
    if (!painting) script_fail(L, "a canvas lasts only for the call that it was given to");
    return painting;
}

static int canvas_field(lua_State *L) {
    const Painting *painting = read_canvas(L);
    const Canvas *canvas = painting->canvas;
    const char *name = luaL_checkstring(L, 2);
    if (text_equal(name, "settings")) {
        values_push_json_text(L, painting->source->settings);
        return 1;
    }
    const struct {
        const char *name;
        int64_t value;
    } numbers[] = {{"x", canvas->at.x * CHUNK_EDGE - painting->origin.x},
                   {"z", canvas->at.z * CHUNK_EDGE - painting->origin.z},
                   {"bottom", canvas->shape.bottom - painting->origin.y},
                   {"top", canvas->shape.bottom + canvas->shape.height - 1 - painting->origin.y}};
    for (size_t i = 0; i < COUNT_OF(numbers); i++)
        if (text_equal(name, numbers[i].name)) {
            lua_pushinteger(L, numbers[i].value);
            return 1;
        }
    return 0;
}

void canvas_call_painter(lua_State *L, void *worker) {
    lua_rawgeti(L, LUA_REGISTRYINDEX, ((Scripts *)worker)->painting->function);
    *(Scripts **)lua_newuserdatauv(L, sizeof(Scripts *), 0) = worker;
    api_set_class(L, CANVAS_CLASS, canvas_field);
    lua_call(L, 1, 0);
}

static int64_t read_whole(lua_State *L, int index, double limit) {
    return (int64_t)floor(argument_number(L, index, -limit, limit));
}

// In the world's space.
static BlockPos read_place(lua_State *L, const Painting *painting, int first) {
    return (BlockPos){painting->origin.x + read_whole(L, first, FURTHEST),
                      painting->origin.y + read_whole(L, first + 1, ALTITUDE_LIMIT),
                      painting->origin.z + read_whole(L, first + 2, FURTHEST)};
}

static StateId read_block(lua_State *L, const Painting *painting, int index) {
    luaL_checktype(L, index, LUA_TSTRING);
    lua_rawgeti(L, LUA_REGISTRYINDEX, painting->script->states);
    lua_pushvalue(L, index);
    if (lua_rawget(L, -2) != LUA_TNIL) return (StateId)lua_tointeger(L, -1);
    Error err;
    StateId state = content_block(painting->content, painting->script->id, argument_text(L, index), &err);
    if (!state) script_fail(L, "%s", err.message);
    lua_pushvalue(L, index);
    lua_pushinteger(L, state);
    lua_rawset(L, -4);
    return state;
}

// A feature that painted past its reach would be cut off at some columns' edges and not at others.
static void fill_region(lua_State *L, const Painting *painting, Region region, StateId state) {
    int reach = painting->feature ? painting->feature->reach : 0;
    Region allowed = region_grown((Region){painting->origin, painting->origin}, reach);
    if (painting->feature && (region.min.x < allowed.min.x || region.max.x > allowed.max.x ||
                              region.min.z < allowed.min.z || region.max.z > allowed.max.z))
        script_fail(L, "that is past this feature's \"reach\" of %d", reach);
    int64_t wide = MIN(region.max.x - region.min.x + 1, CHUNK_EDGE);
    int64_t deep = MIN(region.max.z - region.min.z + 1, CHUNK_EDGE);
    vm_charge(L, wide * deep * MIN(region.max.y - region.min.y + 1, WORLD_MAX_HEIGHT) / 4);
    canvas_region(painting->canvas, region, state);
}

UNOWNED(set) {
    const Painting *painting = read_canvas(L);
    BlockPos at = read_place(L, painting, 2);
    fill_region(L, painting, (Region){at, at}, read_block(L, painting, 5));
    return 0;
}

UNOWNED(fill) {
    const Painting *painting = read_canvas(L);
    Region region = region_between(read_place(L, painting, 2), read_place(L, painting, 5));
    fill_region(L, painting, region, read_block(L, painting, 8));
    return 0;
}

UNOWNED(get) {
    const Painting *painting = read_canvas(L);
    BlockPos at = read_place(L, painting, 2);
    ColumnPos column = column_of(at);
    bool here = column.x == painting->canvas->at.x && column.z == painting->canvas->at.z;
    StateId state =
        here ? canvas_get(painting->canvas, (int)(at.x & 15), (int)at.y, (int)(at.z & 15)) : STATE_NONE;
    lua_pushstring(L, state ? content_block_id(painting->content, state) : NULL);
    return 1;
}

UNOWNED(place) {
    const Painting *painting = read_canvas(L);
    BlockPos foot = read_place(L, painting, 2);
    Error err;
    const Document *document = stamp_find(painting->content, painting->script->id, argument_text(L, 5), &err);
    if (!document) script_fail(L, "%s", err.message);
    if (painting->feature) script_fail(L, "a feature cannot place another");
    vm_charge(L, WORK_TO_STAMP);
    Arena arena = {0};
    stamp_paint(stamp_read(painting->content, document, &arena), painting->canvas, foot, painting->seed);
    arena_deinit(&arena);
    return 0;
}

static uint64_t salted(lua_State *L, const Painting *painting, int index) {
    return hash_mix(painting->seed + (uint64_t)luaL_optinteger(L, index, 0));
}

UNOWNED(noise) {
    const Painting *painting = read_canvas(L);
    NoisePoint at = {(int64_t)(argument_number(L, 2, -FURTHEST, FURTHEST) * 16),
                     (int64_t)(argument_number(L, 3, -FURTHEST, FURTHEST) * 16)};
    Noise field = noise_field(salted(L, painting, 6), (int)argument_number(L, 4, 2, 1 << 20));
    lua_pushnumber(L, noise_at(&field, at, lua_isnoneornil(L, 5) ? 1 : (int)argument_number(L, 5, 1, 6)));
    return 1;
}

UNOWNED(chance) {
    lua_pushnumber(L, hash_unit(hash_point(salted(L, read_canvas(L), 4), read_whole(L, 2, FURTHEST),
                                           read_whole(L, 3, FURTHEST))));
    return 1;
}

static int paint(lua_State *L, Script *script) {
    Map *painters = &script->scripts->painters;
    luaL_checktype(L, 2, LUA_TFUNCTION);
    const char *id = lua_pushfstring(L, "%s.script.%s", script->id, argument_name(L, 1));
    if (map_find(painters, TEXT_KEY(id))) script_fail(L, "%s is defined twice", id);
    if (painters->entries.count == MOST_PAINTERS) script_fail(L, "the limit is %d of these", MOST_PAINTERS);
    if (!script->states) {
        lua_newtable(L);
        script->states = luaL_ref(L, LUA_REGISTRYINDEX);
    }
    lua_pushvalue(L, 2);
    size_t function = (size_t)luaL_ref(L, LUA_REGISTRYINDEX);
    map_insert(painters, TEXT_KEY(id))->number = function;
    return 0;
}

const ApiFunction CANVAS_API[] = {
    {"game.paint", "name: string, painter: fun(canvas: Canvas)", NULL, WHILE_LAND_LOADS, paint,
     "Makes `MOD.script.NAME`, for a generator, a feature or a structure with that `script`. It is called "
     "for each column "
     "of 16x16 blocks, on any worker and in any order, so it must depend on nothing but its canvas and "
     "`math.random`."},
    {"Canvas:set", "x: number, y: number, z: number, block: string", NULL, ANY_TIME, set,
     "Paints a block, if it lies in this column. A generator's places are the world's, and a feature's are "
     "from its foot."},
    {"Canvas:fill", "x1: number, y1: number, z1: number, x2: number, y2: number, z2: number, block: string",
     NULL, ANY_TIME, fill, "Paints the part of a box that does."},
    {"Canvas:get", "x: number, y: number, z: number", "block: string?", ANY_TIME, get,
     "What is there so far; nil outside this column."},
    {"Canvas:place", "x: number, y: number, z: number, id: string", NULL, ANY_TIME, place,
     "Paints the part of a structure or feature with its foot there. Call it from every column that it may "
     "touch."},
    {"Canvas:noise", "x: number, z: number, width: number, octaves?: integer, salt?: integer",
     "level: number", ANY_TIME, noise, "Smooth hills `width` blocks apart, from about -1 to 1, by the seed."},
    {"Canvas:chance", "x: integer, z: integer, salt?: integer", "roll: number", ANY_TIME, chance,
     "From 0 up to 1, and always the same for that place, salt and seed."},
    {0},
};
