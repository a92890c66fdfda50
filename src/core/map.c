#include "core/map.h"

#include "core/hash.h"

// The slot that holds the key, or the empty one where it would go.
static size_t probe(const Map *map, const void *key, size_t size, uint32_t hash) {
    size_t mask = map->slot_count - 1, slot = hash & mask;
    for (; map->slots[slot]; slot = (slot + 1) & mask) {
        const MapEntry *entry = &map->entries.items[map->slots[slot] - 1];
        if (entry->hash == hash && entry->key_size == size && memcmp(entry->key, key, size) == 0) break;
    }
    return slot;
}

static size_t slot_of(const Map *map, const MapEntry *entry) {
    return probe(map, entry->key, entry->key_size, entry->hash);
}

static void grow(Map *map) {
    free(map->slots);
    map->slot_count = MAX(map->slot_count * 2, 16);
    map->slots = mem_alloc(map->slot_count, sizeof *map->slots);
    for (size_t i = 0; i < map->entries.count; i++)
        map->slots[slot_of(map, &map->entries.items[i])] = (uint32_t)i + 1;
}

MapEntry *map_find(const Map *map, const void *key, size_t size) {
    if (!map->entries.count) return NULL;
    uint32_t found = map->slots[probe(map, key, size, (uint32_t)hash_bytes(key, size))];
    return found ? &map->entries.items[found - 1] : NULL;
}

MapEntry *map_insert(Map *map, const void *key, size_t size) {
    if (map->entries.count * 2 >= map->slot_count) grow(map);
    uint32_t hash = (uint32_t)hash_bytes(key, size), *slot = &map->slots[probe(map, key, size, hash)];
    if (!*slot) {
        void *copy = memcpy(mem_alloc(1, size + 1), key, size);
        array_push(&map->entries, (MapEntry){.key = copy, .key_size = (uint32_t)size, .hash = hash});
        *slot = (uint32_t)map->entries.count;
    }
    return &map->entries.items[*slot - 1];
}

void *map_get(const Map *map, const void *key, size_t size) {
    const MapEntry *entry = map_find(map, key, size);
    return entry ? entry->pointer : NULL;
}

bool map_remove(Map *map, const void *key, size_t size) {
    MapEntry *entry = map_find(map, key, size);
    if (!entry) return false;
    // Pull later members of the probe run back over the gap, so that no tombstones build up.
    size_t mask = map->slot_count - 1, gap = slot_of(map, entry);
    for (size_t slot = (gap + 1) & mask; map->slots[slot]; slot = (slot + 1) & mask) {
        size_t home = map->entries.items[map->slots[slot] - 1].hash & mask;
        if (((slot - home) & mask) < ((slot - gap) & mask)) continue;
        map->slots[gap] = map->slots[slot];
        gap = slot;
    }
    map->slots[gap] = 0;
    MapEntry *last = &map->entries.items[--map->entries.count];
    if (last != entry) map->slots[slot_of(map, last)] = (uint32_t)(entry - map->entries.items) + 1;
    free(entry->key);
    *entry = *last;
    return true;
}

void map_deinit(Map *map) {
    for (size_t i = 0; i < map->entries.count; i++) free(map->entries.items[i].key);
    array_deinit(&map->entries);
    free(map->slots);
    *map = (Map){0};
}

void map_deinit_freeing(Map *map) {
    for (size_t i = 0; i < map->entries.count; i++) free(map->entries.items[i].pointer);
    map_deinit(map);
}
