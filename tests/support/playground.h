// playground.h: a World of the base mod with its save and workers, and no simulation above it.
#pragma once
#include "stream/world.h"
#include "support/land.h"

// A shallow flat world, which is quick to make: stone below y = 0, or sand in cell 1,0.
extern const char SHALLOW_RECIPE[];

typedef struct {
    Content *content;
    char *folder, *path;
    JobPool *pool;
    Save *save;
    World *world;
} Playground;

// With no recipe, that of the start dimension's default generator.
void playground_init(Playground *ground, const char *recipe, int workers);
void playground_deinit(Playground *ground);
void playground_reopen(Playground *ground); // As after a crash: only what was committed remains.

void playground_begin_commit(Playground *ground);
WriteResult playground_finish_commit(Playground *ground, Error *err);
void playground_commit(Playground *ground);

// Loads the columns round a block, uses it, and lets them go again.
StateId playground_visit(Playground *ground, BlockPos at);
void playground_build(Playground *ground, BlockPos at, const char *id);
