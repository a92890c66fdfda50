// world.h: one named place in a dimension: its blocks, where they come from, and what streams them.
// A world is made from a recipe, which the save keeps: the shape, generator and settings that it began with.
// So its land keeps its shape whatever mods change later. Belongs to the simulation's thread.
#pragma once
#include "content/load/load.h"
#include "stream/overlay.h"
#include "stream/streamer.h"
#include "voxel/bulk.h"

typedef struct {
    int64_t id;   // Its row in the save.
    char *path;   // "/DIMENSION/WORLD"
    char *recipe; // JSON
    Terrain terrain;
    WorldMap map;
    SaveOverlay *overlay;
    WorldStreamer streamer;
    const Generator *generator; // That of most of its cells.
    Map generated_names;        // The ids of the blocks that its generators use.
} World;

typedef struct {
    const Content *content;
    Save *save;
    JobPool *pool;
    StreamerHooks hooks;
    const WorldRow *row;
} WorldDesc;

// A dimension with no generator for the preset uses its "default" one, or failing that makes an empty world.
char *world_recipe(const Content *content, const Dimension *dimension, const char *preset, const char *seed);

// For generators' settings, and for the files in features/, structures/, ores/ and biomes/.
void world_add_content_checks(ContentDesc *desc);
void world_add_fields(FieldTables *files, FieldTables *extensions);

World *world_create(const WorldDesc *desc, Error *err);
void world_destroy(World *world);

// For a reload: whether its recipe works with that content, and then, while its streamer is paused, the
// change.
bool world_accepts(const World *world, const Content *fresh, Error *err);
void world_translate(World *world, const Translation *translation, ColumnList *relit);

// Like their terrain_ namesakes, and the save gets the change.
bool world_set_block(World *world, BlockPos at, StateId state);
FillResult world_fill(World *world, Region region, Filling filling);
