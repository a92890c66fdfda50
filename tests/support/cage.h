// cage.h: one mod in a sandbox of its own, with none of the game round it.
#pragma once
#include "script/sandbox/vm.h"
#include "support/test.h"

enum { CAGE_WORK = 2000000 };

typedef struct {
    Vm *vm;
    VmMod *mod;         // What cage_run runs; a test may put another of the Vm's here.
    const char *origin; // "test.lua"
    int64_t work;       // For each run: CAGE_WORK.
    Text said;          // What the last script returned, or the report of its failure.
} Cage;

void cage_init(Cage *cage);
void cage_deinit(Cage *cage);
void cage_define(Cage *cage, const char *name, lua_CFunction function, void *upvalue); // A global.
VmResult cage_run(Cage *cage, const char *source);

void cage_gives(Cage *cage, const char *source, const char *result);
void cage_fails(Cage *cage, const char *source, VmResult how, const char *part_of_report);
