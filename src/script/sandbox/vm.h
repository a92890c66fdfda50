// vm.h: a Lua state that mods share and cannot leave. Each mod has its own globals, a cap on its memory and a
// budget of work, and the same calls always give the same results. Knows nothing of the game.
// Belongs to one thread at a time. Use: vm_create, vm_add_mod for each, and enter Lua only through vm_run.
//
// Mods have Lua 5.4's string, table, math, utf8 and coroutine libraries and the base functions that reach
// nothing outside. So that no result depends on an address, the hash seed or the collector:
// - `pairs` and `next` go by the keys: 1, 2, 3 and up, other integers, other numbers, strings by their bytes,
//   false, true, and then objects from the oldest. `tostring` numbers objects, and "%p" is refused.
// - `setmetatable` refuses __gc and removes __mode, even one added later: no table is weak.
// - `table.sort` is stable, and `math.random` is a stream of the mod's own.
// The handler of an `xpcall` runs after the stack has unwound. Give any metatable that is made in C and
// shared between mods a __metatable field.
//
// Two things are beyond reach without changing Lua. `#` of a list with holes may differ between runs. And no
// instruction can be interrupted, so integer keys chosen to collide can make one table's growth take minutes.
#pragma once
#include <lauxlib.h>
#include <lua.h>

#include "core/text.h"

enum {
    VM_MOD_MAX_BYTES = 64 << 20, // Garbage aside. Checked after each instruction, which may overshoot.
    VM_MAX_BYTES = 1 << 30,      // Past this in all, any mod that holds much is stopped when it runs.
    VM_SOURCE_MAX_BYTES = 4 << 20,
    VM_CALL_MAX_SECONDS = 3, // Of processor time in one vm_run: the backstop for work that cannot be counted.
};

typedef struct Vm Vm;
typedef struct VmMod VmMod; // Lasts as long as its Vm.

Vm *vm_create(void);
void vm_destroy(Vm *vm);                   // Accepts NULL.
VmMod *vm_add_mod(Vm *vm, const char *id); // With no budget. Its math.random is seeded by its id.
void vm_seed(VmMod *mod, uint64_t seed);   // As if it had called math.randomseed.

// A unit of work is one Lua instruction, or about as long in C. Adds `work`, up to a total of `most`.
void vm_refill(VmMod *mod, int64_t work, int64_t most);
size_t vm_memory_used(const VmMod *mod); // With what garbage has not yet been collected.

typedef enum {
    VM_OK,
    VM_ERROR,   // The script raised one. The mod may be run again.
    VM_STOPPED, // It ran out of work, memory or time, now or earlier, and never runs again.
} VmResult;

// Calls `body` under protection, with an empty stack, on the mod's account. Calls may nest. On a failure it
// appends to `report` a line `FILE:LINE: what went wrong` and then a traceback, unless the mod was stopped
// before the call. With no script on the stack, the mod's id stands in for FILE:LINE.
VmResult vm_run(VmMod *mod, void (*body)(lua_State *L, void *context), void *context, Text *report);

// The rest are for use inside vm_run. Like Lua's own calls they may raise an error, which jumps past any
// C clean-up.
void vm_push_globals(lua_State *L, const VmMod *mod);
// Pushes a text file, in any encoding that text_decode reads, as a function with the mod's globals. `origin`
// is the name that messages give it, in full however long. Raises a syntax error, and refuses bytecode.
void vm_load(lua_State *L, const VmMod *mod, const char *origin, const void *bytes, size_t size);
void vm_charge(lua_State *L, int64_t work); // To the mod of the innermost vm_run. May collect garbage.
const char *vm_push_place(lua_State *L);    // "FILE:LINE" of the nearest script on the stack, or "?".
