// budget.h: counts a mod's work, and stops it at any of its limits.
// A stop is a mark on the mod, not an error value: once it is made, every instruction and every charge raises
// an error anew, so there is nothing to be gained by catching one.
#pragma once
#include "script/sandbox/state.h"

enum {
    HOOK_INTERVAL = 100, // Instructions. A thread may end with this many uncounted.
    BYTES_PER_WORK = 32, // Copied or compared in bulk.
};

typedef enum { LIMIT_WORK, LIMIT_MEMORY, LIMIT_TIME } Limit;

void budget_begin(Run *run);
void budget_end(Run *run);
void budget_arm(Run *run);          // Sets the hook of the running thread to suit the mod.
void budget_check_memory(Run *run); // Collects what is due, and stops the mod if it holds too much.
// Marks the mod as stopped, with a traceback of `traced` unless that is NULL. Raises nothing.
void budget_stop(Run *run, Limit limit, lua_State *traced);

void budget_charge_bytes(lua_State *L, size_t bytes);
// Call before building a result of up to that size: one that could never fit stops the mod here.
void budget_expect_bytes(lua_State *L, double bytes);
