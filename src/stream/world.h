// world.h: one named place in a dimension: its blocks, where they come from, and what streams them.
// Belongs to the simulation's thread.
#pragma once
#include "stream/recipe.h"
#include "stream/streamer.h"
#include "voxel/bulk.h"

typedef struct {
    int64_t id;   // Its row in the save.
    char *path;   // "/DIMENSION/WORLD"
    char *recipe; // JSON
    Terrain terrain;
    Layout layout;
    SaveOverlay *overlay;
    WorldStreamer streamer;
} World;

typedef struct {
    const Content *content;
    Save *save;
    JobPool *pool;
    StreamerHooks hooks;
    const WorldRow *row;
} WorldDesc;

World *world_create(const WorldDesc *desc, Error *err);
void world_destroy(World *world);

bool world_is_idle(const World *world); // Nothing of it is loaded, wanted or unsaved.
// An idle one can do without its recipe and layout, which are nearly all of its memory, until it is used
// again.
void world_shut(World *world);
bool world_reopen(World *world, const char *recipe, Error *err);

// For a reload: whether its recipe works with that content, and then, while its streamer is paused, the
// change.
bool world_accepts(const World *world, const Content *fresh, Error *err);
void world_translate(World *world, const Translation *translation, ColumnList *relit);

// Like their terrain_ namesakes, and the save gets the change.
bool world_set_block(World *world, BlockPos at, StateId state);
FillResult world_fill(World *world, Region region, Filling filling);
