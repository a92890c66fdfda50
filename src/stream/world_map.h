// world_map.h: which CellSource each cell of a world comes from. Zero is an empty map. Owns its sources.
#pragma once
#include "stream/cell.h"

typedef struct {
    CellSource *everywhere_else;
    Map sources; // CellPos to CellSource.
} WorldMap;

void world_map_give(WorldMap *map, CellPos at, CellSource *source);
CellSource *world_map_source(const WorldMap *map, CellPos at);
void world_map_deinit(WorldMap *map);
