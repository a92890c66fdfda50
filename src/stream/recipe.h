// recipe.h: what a world is made from. The save keeps its recipe: the shape, generator and settings that it
// began with, so its land keeps its shape whatever mods change later. Its hand-made cells, gravity and
// ambience come from the mods' worlds/ as they are now.
#pragma once
#include "content/load/load.h"
#include "stream/overlay.h"
#include "stream/world_map.h"

typedef struct {
    const Content *content;
    const Dimension *dimension;
    const char *preset; // A dimension with no generator for it uses its "default" one, or makes nothing.
    const char *seed;
    const char *path; // May be NULL.
    Json generator;   // In place of the dimension's, or false for nothing. May be absent.
} RecipeDesc;

char *recipe_write(const RecipeDesc *desc); // JSON. Free the result.

// A recipe, followed.
typedef struct {
    WorldShape shape;
    WorldMap map;
    const Generator *generator; // That of most of its cells.
    Map cells;                  // CellPos to the Document of each that is hand-made.
    Map plans;                  // And to its CellPlan.
    Map names;                  // The ids of the blocks that its generators use.
    Json start;                 // From its plan; may be absent.
    ARRAY(Generator *) generators;
    Arena arena;
} Layout;

// Call layout_deinit whatever the result. The map's sources lay `overlay` over what they make.
bool layout_init(Layout *layout, const Content *content, const char *path, const char *recipe,
                 SaveOverlay *overlay, Error *err);
void layout_deinit(Layout *layout);
Spawn layout_spawn(const Layout *layout);                     // Its plan's start, or else its generator's.
bool layout_find_footing(const Layout *layout, Spawn *spawn); // Its spawn, unless there is no ground there.

// checks.c: for loading mods. They cover generators' settings, and the files in features/, structures/,
// ores/, biomes/, cells/ and worlds/.
void world_add_content_checks(ContentDesc *desc);
void world_add_fields(FieldTables *files, FieldTables *extensions);
