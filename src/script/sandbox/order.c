#include "script/sandbox/order.h"

#include "script/sandbox/budget.h"
#include "script/sandbox/heap.h"

enum { STEP_WORK = 3, MOST_UNFINISHED_WALKS = 64 };

typedef enum {
    RANK_NIL,
    RANK_POSITIVE,
    RANK_INTEGER,
    RANK_FLOAT,
    RANK_STRING,
    RANK_BOOLEAN,
    RANK_ADDRESS, // Bare C functions, whose order is fixed when the game is linked.
    RANK_OBJECT,
} Rank;

typedef struct {
    union {
        lua_Integer integer;
        lua_Number number;
        const char *text;
    };
    uint32_t text_size;
    uint32_t rank : 4, slot : 28; // The slot is where the snapshot's table holds the key itself.
} Key;

// A userdata, with that table as its user value.
typedef struct {
    uint64_t table_serial;
    size_t count, visited;
    Key keys[];
} Snapshot;

// Its address is the registry's key for a table of snapshots, by the table that each is of.
static const char UNFINISHED_WALKS = 0;

static Key key_at(lua_State *L, int index) {
    switch (lua_type(L, index)) {
    case LUA_TNIL: return (Key){.rank = RANK_NIL};
    case LUA_TBOOLEAN: return (Key){.integer = lua_toboolean(L, index), .rank = RANK_BOOLEAN};
    case LUA_TNUMBER: {
        if (!lua_isinteger(L, index)) return (Key){.number = lua_tonumber(L, index), .rank = RANK_FLOAT};
        lua_Integer integer = lua_tointeger(L, index);
        return (Key){.integer = integer, .rank = integer > 0 ? RANK_POSITIVE : RANK_INTEGER};
    }
    case LUA_TSTRING: {
        size_t size = 0;
        const char *text = lua_tolstring(L, index, &size);
        return (Key){.text = text, .text_size = (uint32_t)size, .rank = RANK_STRING};
    }
    default: {
        uint64_t serial = heap_serial(L, index);
        if (serial) return (Key){.integer = (lua_Integer)serial, .rank = RANK_OBJECT};
        return (Key){.integer = (lua_Integer)(uintptr_t)lua_topointer(L, index), .rank = RANK_ADDRESS};
    }
    }
}

static int compare_keys(const void *first, const void *second) {
    const Key *a = first, *b = second;
    if (a->rank != b->rank) return COMPARE(a->rank, b->rank);
    if (a->rank == RANK_FLOAT) return COMPARE(a->number, b->number);
    if (a->rank != RANK_STRING) return COMPARE(a->integer, b->integer);
    int order = a->text == b->text ? 0 : memcmp(a->text, b->text, MIN(a->text_size, b->text_size));
    return order ? order : COMPARE(a->text_size, b->text_size);
}

static int64_t work_to_compare(const Key *key) { return 1 + key->text_size / BYTES_PER_WORK; }

// Every positive integer sorts before any other key, so if the next one is there, it is the answer.
static bool step_along_list(lua_State *L, int table, const Key *after) {
    if (after->rank > RANK_POSITIVE || after->integer == LUA_MAXINTEGER) return false;
    lua_pushinteger(L, after->integer + 1);
    if (lua_rawgeti(L, table, after->integer + 1) != LUA_TNIL) return true;
    lua_pop(L, 2);
    return false;
}

static size_t count_later_keys(lua_State *L, int table, const Key *after) {
    size_t count = 0;
    int64_t work = 0;
    for (lua_pushnil(L); lua_next(L, table); lua_pop(L, 1)) {
        Key key = key_at(L, -2);
        count += compare_keys(&key, after) > 0;
        work += 1 + work_to_compare(&key);
    }
    vm_charge(L, work);
    return count;
}

// Pushes a snapshot of the keys that come later than `after`, or nil if there are none.
static Snapshot *push_snapshot(lua_State *L, int table, const Key *after) {
    size_t count = count_later_keys(L, table, after);
    if (!count) {
        lua_pushnil(L);
        return NULL;
    }
    Snapshot *snapshot = lua_newuserdatauv(L, sizeof *snapshot + count * sizeof(Key), 1);
    *snapshot = (Snapshot){.table_serial = heap_serial(L, table)};
    lua_createtable(L, (int)count, 0);
    int64_t work_per_pass = 0;
    for (lua_pushnil(L); lua_next(L, table);) {
        lua_pop(L, 1);
        Key key = key_at(L, -1);
        if (compare_keys(&key, after) <= 0 || snapshot->count == count) continue;
        key.slot = (snapshot->count + 1) & 0xFFFFFFF;
        snapshot->keys[snapshot->count++] = key;
        lua_pushvalue(L, -1);
        lua_rawseti(L, -3, key.slot);
        work_per_pass += work_to_compare(&key);
    }
    lua_setiuservalue(L, -2, 1);
    for (size_t left = count; left; left /= 2) vm_charge(L, work_per_pass);
    qsort(snapshot->keys, snapshot->count, sizeof(Key), compare_keys);
    return snapshot;
}

// Passes over the keys that have been set to nil since the snapshot was taken.
static bool step_along_snapshot(lua_State *L, int table, int index) {
    Snapshot *snapshot = lua_touserdata(L, index);
    while (snapshot && snapshot->visited < snapshot->count) {
        lua_getiuservalue(L, index, 1);
        lua_rawgeti(L, -1, snapshot->keys[snapshot->visited++].slot);
        lua_copy(L, -1, -2);
        if (lua_rawget(L, table) != LUA_TNIL) return true;
        lua_pop(L, 2);
    }
    return false;
}

static bool has_reached(lua_State *L, const Snapshot *snapshot, int table, const Key *key) {
    return snapshot && snapshot->visited && snapshot->table_serial == heap_serial(L, table) &&
           compare_keys(&snapshot->keys[snapshot->visited - 1], key) == 0;
}

bool order_next(lua_State *L, int table, int snapshot) {
    vm_charge(L, STEP_WORK);
    int given = lua_gettop(L);
    Key after = key_at(L, given);
    bool found = true;
    if (has_reached(L, lua_touserdata(L, snapshot), table, &after))
        found = step_along_snapshot(L, table, snapshot);
    else if (!step_along_list(L, table, &after)) {
        push_snapshot(L, table, &after);
        lua_replace(L, snapshot);
        found = step_along_snapshot(L, table, snapshot);
    }
    lua_remove(L, given);
    return found;
}

static int step_pairs(lua_State *L) {
    luaL_checktype(L, 1, LUA_TTABLE);
    lua_settop(L, 2);
    if (order_next(L, 1, lua_upvalueindex(1))) return 2;
    lua_pushnil(L);
    return 1;
}

static int finish_pairs(lua_State *L, int status, lua_KContext context) {
    (void)L, (void)status, (void)context;
    return 3;
}

int order_lua_pairs(lua_State *L) {
    luaL_checkany(L, 1);
    if (luaL_getmetafield(L, 1, "__pairs") != LUA_TNIL) {
        lua_pushvalue(L, 1);
        lua_callk(L, 1, 3, 0, finish_pairs);
        return 3;
    }
    luaL_checktype(L, 1, LUA_TTABLE);
    lua_pushnil(L);
    lua_pushcclosure(L, step_pairs, 1);
    lua_pushvalue(L, 1);
    lua_pushnil(L);
    return 3;
}

void order_forget(lua_State *L) {
    lua_pushboolean(L, false);
    lua_rawsetp(L, LUA_REGISTRYINDEX, &UNFINISHED_WALKS);
}

// `next` has nowhere of its own to keep a snapshot. Pushes the table that does, whose [1] counts them.
static void push_unfinished_walks(lua_State *L) {
    if (lua_rawgetp(L, LUA_REGISTRYINDEX, &UNFINISHED_WALKS) == LUA_TTABLE) return;
    lua_pop(L, 1);
    lua_newtable(L);
    lua_pushvalue(L, -1);
    lua_rawsetp(L, LUA_REGISTRYINDEX, &UNFINISHED_WALKS);
}

static void count_unfinished_walks(lua_State *L, int walks, int change) {
    lua_rawgeti(L, walks, 1);
    lua_Integer count = lua_tointeger(L, -1) + change;
    lua_pop(L, 1);
    lua_pushinteger(L, count);
    lua_rawseti(L, walks, 1);
    if (count > MOST_UNFINISHED_WALKS) order_forget(L); // They keep their tables from being collected.
}

// `next(t)` mostly asks whether t is empty, which is not worth a sort.
static bool push_first(lua_State *L, int table) {
    Key least = {.rank = RANK_NIL};
    if (step_along_list(L, table, &least)) return true;
    int64_t work = STEP_WORK;
    lua_pushnil(L);
    for (lua_pushnil(L); lua_next(L, table); lua_pop(L, 1)) {
        Key key = key_at(L, -2);
        work += 1 + work_to_compare(&key);
        if (least.rank != RANK_NIL && compare_keys(&key, &least) > 0) continue;
        least = key;
        lua_copy(L, -2, -3);
    }
    lua_pushvalue(L, -1);
    lua_rawget(L, table);
    vm_charge(L, work);
    return least.rank != RANK_NIL;
}

int order_lua_next(lua_State *L) {
    enum { TABLE = 1, AFTER, WALKS, OLD_SNAPSHOT, SNAPSHOT };
    luaL_checktype(L, TABLE, LUA_TTABLE);
    lua_settop(L, AFTER);
    push_unfinished_walks(L);
    lua_pushvalue(L, TABLE);
    lua_rawget(L, WALKS);
    bool starting = lua_isnil(L, AFTER);
    lua_pushvalue(L, starting ? AFTER : OLD_SNAPSHOT); // A new walk must see the keys added since the last.
    lua_pushvalue(L, AFTER);
    bool found = starting ? push_first(L, TABLE) : order_next(L, TABLE, SNAPSHOT);
    if (!found) {
        lua_pushnil(L);
        lua_copy(L, -1, SNAPSHOT);
    }
    if (!lua_rawequal(L, SNAPSHOT, OLD_SNAPSHOT)) {
        lua_pushvalue(L, TABLE);
        lua_pushvalue(L, SNAPSHOT);
        lua_rawset(L, WALKS);
        count_unfinished_walks(L, WALKS, lua_isnil(L, OLD_SNAPSHOT) - lua_isnil(L, SNAPSHOT));
    }
    return found ? 2 : 1;
}
