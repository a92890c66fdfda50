// terrain.h: the loaded columns of one world, with their light kept right. The simulation has one for each
// world, and a client has one for its mirror. Belongs to one thread; jobs work on snapshots of columns.
// Light is exact for edits made while the 8 columns round them are loaded.
#pragma once
#include "voxel/light.h"

typedef struct {
    const Content *content;
    WorldShape shape;
    Map columns;        // ColumnPos to Column.
    ChangeLog *changes; // If set, told of every block that an edit or a neighbour's light changes.
} Terrain;

typedef ARRAY(Column *) ColumnList;
void column_list_deinit(ColumnList *list); // Releases each.

void terrain_init(Terrain *terrain, const Content *content, WorldShape shape);
void terrain_deinit(Terrain *terrain);

Column *terrain_column(const Terrain *terrain, ColumnPos at); // Borrowed until the next change; may be NULL.
bool terrain_has_surroundings(const Terrain *terrain, ColumnPos at); // The column and its 8 neighbours.
// Adds or replaces lit columns, taking a reference to each, and joins their light to their neighbours'.
void terrain_put(Terrain *terrain, Column *const *columns, size_t count);
void terrain_remove(Terrain *terrain, ColumnPos at);

// Air above the world. STATE_NONE below it, past its limits, and where it is not loaded.
StateId terrain_block(const Terrain *terrain, BlockPos at);
static inline const BlockState *terrain_state(const Terrain *terrain, BlockPos at) {
    return &terrain->content->blocks[terrain_block(terrain, at)];
}
Light terrain_light(const Terrain *terrain, BlockPos at);
float terrain_gravity(const Terrain *terrain, Position position); // As a share of the usual.
bool terrain_can_change(const Terrain *terrain, BlockPos at);

bool terrain_set(Terrain *terrain, BlockPos at, StateId state); // Whether that changed anything.
