// chunk.h: 16x16x16 block states, packed over a palette and numbered by block_index.
// A chunk is shared by counting references, and never changes while shared: any thread may read one it holds.
#pragma once
#include <stdatomic.h>

#include "content/content.h"

typedef struct {
    atomic_uint references;
    uint16_t bits; // For each block: 0, 1, 2, 4, 8 or 16.
    uint16_t palette_count;
    uint32_t *words;
    StateId palette[]; // May hold states that no block has any longer.
} Chunk;

Chunk *chunk_uniform(StateId state);
Chunk *chunk_pack(const StateId states[CHUNK_VOLUME]);
// From another chunk's members. NULL unless they are those of one.
Chunk *chunk_from_words(uint16_t bits, const StateId *palette, size_t count, const uint32_t *words);
Chunk *chunk_retain(Chunk *chunk);
void chunk_release(Chunk *chunk); // Accepts NULL.

static inline uint32_t chunk_palette_index(const Chunk *chunk, int index) {
    uint32_t bit = (uint32_t)index * chunk->bits;
    return chunk->words[bit >> 5] >> (bit & 31) & ((1U << chunk->bits) - 1);
}
static inline StateId chunk_get(const Chunk *chunk, int index) {
    return chunk->palette[chunk_palette_index(chunk, index)];
}
void chunk_get_run(const Chunk *chunk, int first, int count, StateId *out);
void chunk_set(Chunk **chunk, int index, StateId state); // Swaps in a copy if it is shared or full.
bool chunk_equal(const Chunk *a, const Chunk *b);

// One bit for each block of a chunk: a row for each x and y, with z as the bit.
typedef struct {
    uint16_t rows[CHUNK_AREA];
} BlockMask;

static inline void mask_set(BlockMask *mask, int index) {
    mask->rows[index >> 4] |= (uint16_t)(1 << (index & 15));
}
static inline bool mask_has(const BlockMask *mask, int index) {
    return mask->rows[index >> 4] >> (index & 15) & 1;
}
void mask_add(BlockMask *mask, const BlockMask *more);
