#include "script/results.h"

void table_set_text(lua_State *L, const char *key, const char *text) {
    lua_pushstring(L, text);
    lua_setfield(L, -2, key);
}

void table_set_integer(lua_State *L, const char *key, lua_Integer value) {
    lua_pushinteger(L, value);
    lua_setfield(L, -2, key);
}

void table_set_number(lua_State *L, const char *key, double value) {
    lua_pushnumber(L, value);
    lua_setfield(L, -2, key);
}

void table_set_flag(lua_State *L, const char *key, bool value) {
    lua_pushboolean(L, value);
    lua_setfield(L, -2, key);
}

void table_set_item(lua_State *L, size_t index, const char *text) {
    lua_pushstring(L, text);
    lua_rawseti(L, -2, (lua_Integer)index + 1);
}

void push_block_place(lua_State *L, const StreamedWorld *place, BlockPos at) {
    lua_createtable(L, 0, 4);
    table_set_integer(L, "x", at.x);
    table_set_integer(L, "y", at.y);
    table_set_integer(L, "z", at.z);
    table_set_text(L, "world", place->world->path);
}

void push_position(lua_State *L, const StreamedWorld *place, Position position) {
    double at[3];
    position_to_doubles(position, at);
    lua_createtable(L, 0, 4);
    table_set_number(L, "x", at[0]);
    table_set_number(L, "y", at[1]);
    table_set_number(L, "z", at[2]);
    table_set_text(L, "world", place->world->path);
}

void push_stack(lua_State *L, const Sim *sim, ItemStack stack) {
    if (!stack.count) {
        lua_pushnil(L);
        return;
    }
    lua_createtable(L, 0, 3);
    table_set_text(L, "id", content_item_id(sim->content, stack.item));
    table_set_integer(L, "count", stack.count);
    if (stack.wear) table_set_integer(L, "wear", stack.wear);
    if (stack.ref) table_set_text(L, "ref", stack.ref);
    if (stack.data) {
        values_push_json_text(L, stack.data);
        lua_setfield(L, -2, "data");
    }
}
