// heap.h: Lua's memory: whose each block is, how old each object is, and when garbage is collected.
//
// The allocator lets a mod pass its cap, and budget.c then collects and judges before the next instruction.
// Refusing on the spot would lose the traceback, and would count garbage against a luaL_Buffer, for which Lua
// makes no emergency collection. Only a request far past the cap is refused.
//
// The collector runs only from here, because a script can make a table weak at any time by assigning to its
// metatable. That would let it watch the collector, or hang it with a long chain of weak keys.
#pragma once
#include "script/sandbox/state.h"

void *heap_allocate(void *vm, void *memory, size_t old_size, size_t size); // A lua_Alloc.
void heap_start(Vm *vm);                                                   // Once the state exists.

bool heap_is_over_cap(const VmMod *mod);
void heap_step(Vm *vm); // Collects a little, if that is due.
void heap_collect(Vm *vm);
// Removes its __mode, now and for as long as it lives.
void heap_forbid_weakness(lua_State *L, int metatable);

// Counts up from 1 as tables, functions, coroutines and userdata are made. 0 for any other value, and for the
// bare C functions and pointers that Lua does not allocate.
uint64_t heap_serial(lua_State *L, int index);
