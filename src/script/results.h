// results.h: pushing what scripts get back.
#pragma once
#include "script/state.h"

void push_block_place(lua_State *L, const StreamedWorld *place, BlockPos at); // A Point, in whole numbers.
void push_position(lua_State *L, const StreamedWorld *place, Position position);
void push_stack(lua_State *L, const Sim *sim, ItemStack stack); // nil for an empty one.

// Each sets a field of the table on top of the stack.
void table_set_text(lua_State *L, const char *key, const char *text); // NULL is nil.
void table_set_integer(lua_State *L, const char *key, lua_Integer value);
void table_set_number(lua_State *L, const char *key, double value);
void table_set_flag(lua_State *L, const char *key, bool value);
void table_set_item(lua_State *L, size_t index, const char *text); // Of a list, counting from 0.
