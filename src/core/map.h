// map.h: a hash table from byte strings to a pointer or a number. Zero is an empty map. Keys are copied.
// Walk `entries` to visit everything: their order depends only on the calls made, never on addresses.
// Removing moves the last entry into the gap, so walk backward when removing on the way.
#pragma once
#include <stdbool.h>
#include <stdint.h>

#include "core/memory.h"

typedef struct {
    void *key; // Followed by a zero byte, so a text key reads as a string.
    uint32_t key_size, hash;
    union {
        void *pointer;
        size_t number;
    };
} MapEntry;

typedef struct {
    ARRAY(MapEntry) entries;
    uint32_t *slots; // An entry's index plus one, or 0.
    size_t slot_count;
} Map;

// Entries are borrowed until the map next changes.
MapEntry *map_find(const Map *map, const void *key, size_t size);
NEVER_NULL MapEntry *map_insert(Map *map, const void *key, size_t size); // The existing one, or a zeroed one.
void *map_get(const Map *map, const void *key, size_t size);             // The entry's pointer, or NULL.
bool map_remove(Map *map, const void *key, size_t size);
void map_deinit(Map *map);
void map_deinit_freeing(Map *map); // Also frees every entry's pointer.

// The last two arguments of the calls above, for a string and for a struct without padding.
#define TEXT_KEY(text) (text), strlen(text)
#define VALUE_KEY(value) &(value), sizeof(value)
