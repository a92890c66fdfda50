// vm.h: a Lua state that mods share and cannot leave. Each mod has its own globals, a cap on its memory and a
// budget of work, and the same calls always give the same results. Knows nothing of the game.
// Belongs to one thread at a time. Use: vm_create, vm_add_mod for each, and enter Lua only through vm_run.
#pragma once
#include <lauxlib.h>
#include <lua.h>

#include "core/text.h"

enum { VM_MOD_MAX_BYTES = 64 << 20, VM_MAX_BYTES = 1 << 30, VM_SOURCE_MAX_BYTES = 4 << 20 };

typedef struct Vm Vm;
typedef struct VmMod VmMod; // Lasts as long as its Vm.

Vm *vm_create(void);
void vm_destroy(Vm *vm);                   // Accepts NULL.
VmMod *vm_add_mod(Vm *vm, const char *id); // With no budget. Its math.random is seeded by its id.
void vm_seed(VmMod *mod, uint64_t seed);   // As if it had called math.randomseed.

// A unit of work is one Lua instruction, or about as long in C. Adds `work`, up to a total of `most`.
void vm_refill(VmMod *mod, int64_t work, int64_t most);
size_t vm_memory_used(const VmMod *mod);

typedef enum {
    VM_OK,
    VM_ERROR,   // The script raised one. The mod may be run again.
    VM_STOPPED, // It ran out of work or memory, now or earlier, and never runs again.
} VmResult;

// Calls `body` under protection, with an empty stack, on the mod's account. Calls may nest. On a failure it
// appends to `report` a line `FILE:LINE: what went wrong` and then a traceback, unless the mod was stopped
// before the call.
VmResult vm_run(VmMod *mod, void (*body)(lua_State *L, void *context), void *context, Text *report);

// The rest are for use inside vm_run. Like Lua's own calls they may raise an error, which jumps past any
// C clean-up.
void vm_push_globals(lua_State *L, const VmMod *mod);
// Pushes a text file, in any encoding that text_decode reads, as a function with the mod's globals. `origin`
// is the name that messages give it, in full however long. Raises a syntax error, and refuses bytecode.
void vm_load(lua_State *L, const VmMod *mod, const char *origin, const void *bytes, size_t size);
void vm_charge(lua_State *L, int64_t work); // To the mod of the innermost vm_run.
const char *vm_push_place(lua_State *L);    // "FILE:LINE" of the nearest script on the stack, or "?".
