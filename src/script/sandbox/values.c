#include "script/sandbox/values.h"

#include <math.h>

#include "core/json/writer.h"
#include "script/sandbox/budget.h"
#include "script/sandbox/order.h"

enum { VALUE_WORK = 20, FRACTION_WORK = 200, SLOTS_PER_LEVEL = 12 };
static const lua_Integer MOST_EXACT = (lua_Integer)1 << 53; // JSON's numbers are read as doubles.

typedef struct {
    void *pointer;
    void (*release)(void *pointer);
} Guard;

static int release_guard(lua_State *L) {
    Guard *guard = lua_touserdata(L, 1);
    void *pointer = guard->pointer;
    guard->pointer = NULL;
    if (pointer) guard->release(pointer);
    return 0;
}

void **values_push_guard(lua_State *L, void (*release)(void *pointer)) {
    // A coroutine that dies is not unwound, so there it falls to the collector.
    static const luaL_Reg METHODS[] = {{"__close", release_guard}, {"__gc", release_guard}, {0}};
    // Lua 5.4.4's lua_settop keeps a pointer into the stack while it calls __close, so that must not grow it.
    luaL_checkstack(L, 3 * LUA_MINSTACK, NULL);
    Guard *guard = lua_newuserdatauv(L, sizeof *guard, 0);
    *guard = (Guard){.release = release};
    if (luaL_newmetatable(L, "guard")) luaL_setfuncs(L, METHODS, 0);
    lua_setmetatable(L, -2);
    lua_toclose(L, -1);
    return &guard->pointer;
}

void values_push_null(lua_State *L) { lua_pushlightuserdata(L, NULL); }

// Where a value lies, for messages.
typedef struct Field {
    const struct Field *parent; // NULL at the top.
    const char *key;            // NULL in a list.
    lua_Integer position;
    int depth;
} Field;

typedef struct {
    lua_State *L;
    JsonWriter *writer;
    size_t most_bytes;
} Encoder;

static void add_path(luaL_Buffer *path, const Field *field) {
    enum { SHOWN_LEVELS = 8, SHOWN_KEY_BYTES = 60 };
    if (!field->parent) return;
    add_path(path, field->parent);
    if (field->depth == SHOWN_LEVELS + 1) luaL_addstring(path, "...");
    if (field->depth > SHOWN_LEVELS) return;
    if (field->key) {
        if (field->depth > 1) luaL_addstring(path, ".");
        luaL_addlstring(path, field->key, strnlen(field->key, SHOWN_KEY_BYTES));
    } else {
        lua_pushfstring(path->L, "[%I]", field->position);
        luaL_addvalue(path);
    }
}

static void refuse(lua_State *L, const Field *field, const char *why) {
    luaL_Buffer path;
    luaL_buffinit(L, &path);
    add_path(&path, field);
    luaL_pushresult(&path);
    if (field->parent) luaL_error(L, "the field \"%s\" %s", lua_tostring(L, -1), why);
    luaL_error(L, "the value %s", why);
}

static void check_room(const Encoder *encoder, const Field *field, size_t more) {
    if (encoder->writer->text.count + more <= encoder->most_bytes) return;
    refuse(encoder->L, field,
           lua_pushfstring(encoder->L, "goes past the limit of %I bytes of JSON",
                           (lua_Integer)encoder->most_bytes));
}

static bool is_plain_text(const char *text, size_t size) {
    for (const char *at = text; at < text + size;) {
        const char *start = at;
        uint32_t code_point = utf8_next(&at);
        if (!code_point || (code_point == UTF8_INVALID && at == start + 1)) return false;
    }
    return true;
}

// The string at `index`, or NULL if JSON would change it.
static const char *plain_text(const Encoder *encoder, int index, const Field *field) {
    size_t size = 0;
    const char *text = lua_tolstring(encoder->L, index, &size);
    check_room(encoder, field, size);
    vm_charge(encoder->L, 2 * (int64_t)size);
    return is_plain_text(text, size) ? text : NULL;
}

static void write_number(const Encoder *encoder, int index, const Field *field) {
    lua_State *L = encoder->L;
    if (lua_isinteger(L, index)) {
        lua_Integer integer = lua_tointeger(L, index);
        if (integer > MOST_EXACT || integer < -MOST_EXACT)
            refuse(L, field, "is an integer past 2^53, which JSON would round; keep it as a string");
        json_write_integer(encoder->writer, field->key, integer);
    } else {
        if (!isfinite(lua_tonumber(L, index))) refuse(L, field, "is not a finite number");
        vm_charge(L, FRACTION_WORK);
        json_write_number(encoder->writer, field->key, lua_tonumber(L, index));
    }
}

// The field of the key that is second from the top.
static Field member_field(const Encoder *encoder, const Field *table, bool is_list, lua_Integer position) {
    lua_State *L = encoder->L;
    Field member = {.parent = table, .position = position, .depth = table->depth + 1};
    bool fits =
        is_list ? lua_isinteger(L, -2) && lua_tointeger(L, -2) == position : lua_type(L, -2) == LUA_TSTRING;
    if (!fits) refuse(L, table, "must have either the keys 1 to n, with no gaps, or only strings as keys");
    if (!is_list && !(member.key = plain_text(encoder, -2, table)))
        refuse(L, table, "has a key that is not UTF-8 text, or holds a zero byte");
    return member;
}

static void write_value(const Encoder *encoder, int index, const Field *field);

static void write_table(const Encoder *encoder, int table, const Field *field) {
    lua_State *L = encoder->L;
    if (field->depth == JSON_MAX_DEPTH)
        refuse(L, field, lua_pushfstring(L, "holds itself, or is nested more than %d deep", JSON_MAX_DEPTH));
    luaL_checkstack(L, SLOTS_PER_LEVEL, NULL);
    bool is_list = lua_rawgeti(L, table, 1) != LUA_TNIL;
    int snapshot = lua_gettop(L);
    lua_pushnil(L);
    lua_copy(L, -1, snapshot);
    (is_list ? json_begin_array : json_begin_object)(encoder->writer, field->key);
    for (lua_Integer position = 1; order_next(L, table, snapshot); position++) {
        Field member = member_field(encoder, field, is_list, position);
        write_value(encoder, lua_gettop(L), &member);
        lua_pop(L, 1);
    }
    (is_list ? json_end_array : json_end_object)(encoder->writer);
    lua_pop(L, 1);
}

static void write_value(const Encoder *encoder, int index, const Field *field) {
    lua_State *L = encoder->L;
    int type = lua_type(L, index);
    vm_charge(L, VALUE_WORK);
    if (type == LUA_TTABLE) write_table(encoder, index, field);
    else if (type == LUA_TNUMBER) write_number(encoder, index, field);
    else if (type == LUA_TBOOLEAN) json_write_bool(encoder->writer, field->key, lua_toboolean(L, index));
    else if (type == LUA_TSTRING) {
        const char *text = plain_text(encoder, index, field);
        if (!text) refuse(L, field, "is not UTF-8 text, or holds a zero byte");
        json_write_string(encoder->writer, field->key, text);
    } else if (type == LUA_TNIL || (type == LUA_TLIGHTUSERDATA && !lua_touserdata(L, index)))
        json_write_string(encoder->writer, field->key, NULL);
    else refuse(L, field, lua_pushfstring(L, "is a %s, which JSON cannot hold", lua_typename(L, type)));
    check_room(encoder, field, 0);
}

static void release_writer(void *pointer) {
    JsonWriter *writer = pointer;
    array_deinit(&writer->text);
    free(writer);
}

const char *values_to_json(lua_State *L, int index, size_t most_bytes) {
    luaL_checkstack(L, 1, NULL);
    if (lua_isnone(L, index)) lua_pushnil(L);
    else lua_pushvalue(L, index);
    int slot = lua_gettop(L);
    void **owned = values_push_guard(L, release_writer);
    JsonWriter *writer = *owned = mem_alloc(1, sizeof *writer);
    write_value(&(Encoder){L, writer, MIN(most_bytes, JSON_MAX_BYTES)}, slot, &(Field){0});
    const char *text = lua_pushlstring(L, writer->text.items, writer->text.count);
    lua_replace(L, slot);
    lua_settop(L, slot);
    return text;
}

static void push_number(lua_State *L, double number) {
    if (number == floor(number) && fabs(number) <= (double)MOST_EXACT)
        lua_pushinteger(L, (lua_Integer)number);
    else lua_pushnumber(L, number);
}

static void push_container(lua_State *L, Json container) {
    bool is_list = json_type(container) == JSON_ARRAY;
    int count = (int)json_count(container);
    lua_createtable(L, is_list ? count : 0, is_list ? 0 : count);
    lua_Integer position = 0;
    JSON_EACH(member, container) {
        values_push_json(L, member);
        if (is_list) lua_rawseti(L, -2, ++position);
        else lua_setfield(L, -2, json_key(member));
    }
}

void values_push_json(lua_State *L, Json value) {
    luaL_checkstack(L, SLOTS_PER_LEVEL, NULL);
    vm_charge(L, VALUE_WORK);
    switch (json_type(value)) {
    case JSON_ABSENT: lua_pushnil(L); break;
    case JSON_NULL: values_push_null(L); break;
    case JSON_BOOL: lua_pushboolean(L, json_bool(value)); break;
    case JSON_NUMBER: push_number(L, json_number(value)); break;
    case JSON_STRING: lua_pushstring(L, json_string(value)); break;
    default: push_container(L, value);
    }
}

static void release_document(void *document) { json_destroy(document); }

void values_push_json_text(lua_State *L, const char *text) {
    size_t size = strlen(text);
    vm_charge(L, 4 * (int64_t)size);
    luaL_checkstack(L, 1, NULL);
    lua_pushnil(L);
    int slot = lua_gettop(L);
    void **document = values_push_guard(L, release_document);
    Error err;
    *document = json_parse("JSON", text, size, &err);
    if (!*document) luaL_error(L, "%s", err.message);
    values_push_json(L, json_root(*document));
    lua_replace(L, slot);
    lua_settop(L, slot);
}
