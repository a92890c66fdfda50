// state.h: what the parts of the sandbox share. Nothing outside this folder includes it.
#pragma once
#include "core/hash.h"
#include "core/map.h"
#include "script/sandbox/vm.h"

struct VmMod {
    Vm *vm;
    char *id;
    int globals; // A reference in the registry.
    Random random;
    int64_t work; // What is left. Below zero, the next charge stops the mod.
    size_t bytes;
    bool made_huge_string;
    Text stop_report; // Empty until it is stopped.
};

// One vm_run in progress.
typedef struct Run {
    struct Run *outer;
    VmMod *mod;
    lua_State *home;   // The thread that it began on.
    lua_State *thread; // That, or the coroutine that is running now.
    Text error_report;
    int64_t unclocked_work;    // Charged since the clock was last read.
    double next_look;          // When, by clock_seconds, to read the processor time again.
    double first_look_seconds; // The processor time when first read, or 0.
} Run;

typedef struct {
    size_t bytes;
    size_t fresh_bytes;    // Allocated since the collector last ran.
    uint64_t objects_made; // Tables, functions, coroutines and userdata.
    lua_State *janitor;    // A spare stack, usable whatever the running one is in the middle of.
    size_t metatables;     // When they were last counted.
} Heap;

struct Vm {
    lua_State *main;
    Run *run; // The innermost, or NULL.
    ARRAY(VmMod *) mods;
    Heap heap;
    Map origins;       // Each name that a script goes by in messages, to its full name.
    int nested_closes; // Coroutines that are being closed, one inside another.
};

static inline Vm *vm_of(lua_State *L) {
    void *vm = NULL;
    lua_getallocf(L, &vm);
    return vm;
}

static inline bool mod_is_stopped(const VmMod *mod) { return mod->stop_report.count > 0; }
