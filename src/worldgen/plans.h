// plans.h: the files in worlds/, which map a world's cells to the files in cells/, and those files.
// A plan never changes once read, and any thread may paint from it.
#pragma once
#include "worldgen/generator.h"
#include "worldgen/stamp.h"

typedef struct {
    Region region;
    StateId state;
} PlanBox;

typedef struct {
    BlockPos foot;
    Stamp stamp;
} PlanStamp;

// Places are from the cell's middle.
typedef struct {
    Json generator; // What lies under it; absent for the world's.
    PlanBox *boxes;
    PlanStamp *stamps;
    size_t box_count, stamp_count;
    Ambience ambience;
} CellPlan;

typedef struct {
    const Dimension *dimension;
    const char *name; // Of the world; NULL for that of the file.
    Json generator;   // Absent for the dimension's, and false for nothing.
    Json cells, start;
    Ambience ambience;
} WorldPlan;

extern const Field CELL_PLAN_FIELDS[], WORLD_PLAN_FIELDS[];

// `around` is the world's ambience. With no arena it only checks, so other definitions may be unread.
bool cell_plan_read(CellPlan *plan, const Content *content, Json json, Ambience around, Arena *arena,
                    Problems *problems);
bool cell_plan_fits(Json json, WorldShape shape);
// Its boxes, and then what it places, for a plan that is mapped to `cell`. The canvas may be in another.
void cell_plan_fill(const CellPlan *plan, CellPos cell, Canvas *canvas);
void cell_plan_place(const CellPlan *plan, CellPos cell, Canvas *canvas, uint64_t seed);
// Tells the world's generator what stands in that cell, for sites.h.
void cell_plan_declare(const CellPlan *plan, CellPos cell, Generator *generator);

// Lays its fields over what `plan` has, since several mods may have one for the same world.
bool world_plan_read(WorldPlan *plan, const Content *content, Json json, Problems *problems);
bool world_plan_cell(Json member, CellPos *at);                          // Of its "cells".
char *world_plan_path(const Content *content, const Document *document); // Free the result.
