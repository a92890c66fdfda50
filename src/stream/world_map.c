#include "stream/world_map.h"

static void destroy(CellSource *source) {
    if (source) source->destroy(source);
}

void world_map_give(WorldMap *map, CellPos at, CellSource *source) {
    MapEntry *entry = map_insert(&map->sources, VALUE_KEY(at));
    destroy(entry->pointer);
    entry->pointer = source;
}

CellSource *world_map_source(const WorldMap *map, CellPos at) {
    CellSource *own = map_get(&map->sources, VALUE_KEY(at));
    return own ? own : map->everywhere_else;
}

void world_map_deinit(WorldMap *map) {
    for (size_t i = 0; i < map->sources.entries.count; i++) destroy(map->sources.entries.items[i].pointer);
    map_deinit(&map->sources);
    destroy(map->everywhere_else);
}
