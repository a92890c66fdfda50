// hash.h: hashes for tables and terrain. Terrain depends on every bit of these, so they must never change.
#pragma once
#include <stddef.h>
#include <stdint.h>

// The SplitMix64 finaliser: every bit of the input stirs every bit of the result.
static inline uint64_t hash_mix(uint64_t v) {
    v = (v ^ v >> 30) * 0xbf58476d1ce4e5b9U;
    v = (v ^ v >> 27) * 0x94d049bb133111ebU;
    return v ^ v >> 31;
}

static inline uint64_t hash_point(uint64_t seed, int64_t x, int64_t z) {
    return hash_mix(hash_mix(seed + (uint64_t)x * 0x9e3779b97f4a7c15U) + (uint64_t)z * 0xd1b54a32d192ed03U);
}

static inline uint64_t hash_bytes(const void *data, size_t size) {
    const uint8_t *bytes = data;
    uint64_t hash = size;
    for (size_t start = 0; start < size; start += 8) {
        uint64_t word = 0;
        if (size - start >= 8 && __BYTE_ORDER__ == __ORDER_LITTLE_ENDIAN__)
            __builtin_memcpy(&word, bytes + start, 8);
        else
            for (size_t i = 0; i < 8 && start + i < size; i++) word |= (uint64_t)bytes[start + i] << 8 * i;
        hash = hash_mix(hash ^ word);
    }
    return hash;
}

// A repeatable stream of random numbers. Any state is a good seed.
typedef struct {
    uint64_t state;
} Random;

static inline uint64_t random_next(Random *random) { return hash_mix(random->state += 0x9e3779b97f4a7c15U); }

static inline float random_unit(Random *random) { // In [0, 1).
    return (float)(random_next(random) >> 40) / (float)(1 << 24);
}

static inline int random_between(Random *random, int min, int max) { // Both ends included.
    return min + (int)(random_next(random) % (uint64_t)((int64_t)max - min + 1));
}
