// order.h: walks a table in the order that vm.h gives, which depends on the keys alone.
// A list is walked as it stands. The keys that come after it are sorted into a snapshot, once for each walk.
#pragma once
#include "script/sandbox/state.h"

// As lua_next. `snapshot` is a slot, nil at first, that the walk may use. Neither index may be negative,
// unless it is an upvalue's.
bool order_next(lua_State *L, int table, int snapshot);

int order_lua_next(lua_State *L);
int order_lua_pairs(lua_State *L);
void order_forget(lua_State *L); // Lets go of the walks by `next` that were left unfinished.
