// library.h: the standard library as mods see it. Each function is Lua's own as it stands, Lua's own behind a
// meter, or ours; what is not listed in library.c does not exist.
#pragma once
#include "script/sandbox/state.h"

void library_start(lua_State *L);
void library_push_globals(lua_State *L); // A fresh copy, which shares no table with any other.

// The parts. Each list ends with a zeroed row.
extern const luaL_Reg BASE_FUNCTIONS[], CATCH_FUNCTIONS[], COROUTINE_FUNCTIONS[], RANDOM_FUNCTIONS[],
    SEARCH_FUNCTIONS[], TABLE_FUNCTIONS[];

// Charges for a call to one of Lua's own functions, going by the arguments, and makes it with `call`.
typedef struct {
    const char *name;
    int (*meter)(lua_State *L, lua_CFunction call);
} Metered;
extern const Metered BASE_METERS[], STRING_METERS[], STRING_ARITHMETIC_METERS[], UTF8_METERS[];

void meter_wrap(lua_State *L, const Metered *metered); // Replaces the function on top of the stack.
void base_push_text(lua_State *L, int index);          // As `tostring` gives it.
void coroutines_start(lua_State *L);
