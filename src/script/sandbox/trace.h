// trace.h: says where in the scripts something happened. Lua cuts file names to 60 bytes in its messages, so
// a longer one is loaded under a short alias, and put back wherever an error is caught.
#pragma once
#include "script/sandbox/state.h"

const char *trace_push_chunk_name(lua_State *L, const char *origin); // For lua_load.
void trace_restore_name(lua_State *L); // In the error on top of the stack, if that is a string.

// Appends `FILE:LINE: message` and a traceback of `traced`, which may be NULL. Takes none of Lua's memory.
void trace_report(const VmMod *mod, lua_State *traced, const char *message, Text *report);
