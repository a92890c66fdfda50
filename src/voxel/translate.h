// translate.h: brings blocks through a reload.
#pragma once
#include "content/translation.h"
#include "voxel/terrain.h"

// All the CHANGED_ flags of its states.
int chunk_changes(const Chunk *chunk, const Translation *translation);
void chunk_translate(Chunk **chunk, const Translation *translation);
void column_translate(Column **column, const Translation *translation); // Swaps in a copy if it is shared.
// Unless `relit` is NULL it also mends the light, and adds snapshots of the columns where that changed.
void terrain_translate(Terrain *terrain, const Translation *translation, ColumnList *relit);
