// values.h: plain Lua values to and from JSON. For use inside vm_run: these charge for their work and may
// raise an error, and leak nothing when they do.
#pragma once
#include "core/json/json.h"
#include "script/sandbox/vm.h"

void values_push_null(lua_State *L); // Stands for JSON's null, since no table can hold nil.

// Pushes the JSON text of the value at `index`, on one line, and returns it. A table with the keys 1 to n is
// a list, and any other, an empty one too, is an object with its keys in order. Raises an error that names
// the field for what JSON cannot hold, or json_parse and values_push_json would not give back exactly, and
// for text longer than `most_bytes`. Metatables are ignored, and nil is written as null.
const char *values_to_json(lua_State *L, int index, size_t most_bytes);

// Whole numbers become integers, null becomes values_push_null's value, and an absent value becomes nil.
void values_push_json(lua_State *L, Json value);
void values_push_json_text(lua_State *L, const char *text);

// Pushes an owner for C memory, and returns where to put the pointer. Unless that is NULL by then, `release`
// is called with it when the current C function returns or raises an error, or the owner is popped.
// The owner must stay where it is: no lua_remove or lua_insert at or below it.
void **values_push_guard(lua_State *L, void (*release)(void *pointer));
