#include "voxel/chunk.h"

#include <assert.h>

static size_t palette_capacity(uint16_t bits) { return MIN((size_t)1 << bits, (size_t)2 * CHUNK_VOLUME); }
static size_t word_count(uint16_t bits) { return MAX((size_t)CHUNK_VOLUME * bits / 32, 1); }

static Chunk *allocate(uint16_t bits, const StateId *palette, size_t count) {
    Chunk *chunk =
        mem_alloc(1, sizeof *chunk + (palette_capacity(bits) + word_count(bits)) * sizeof(uint32_t));
    chunk->references = 1;
    chunk->bits = bits;
    chunk->palette_count = (uint16_t)count;
    chunk->words = chunk->palette + palette_capacity(bits);
    memcpy(chunk->palette, palette, count * sizeof *palette);
    return chunk;
}

static size_t position_in(const StateId *palette, size_t count, StateId state) {
    size_t i = 0;
    while (i < count && palette[i] != state) i++;
    return i;
}

Chunk *chunk_uniform(StateId state) { return allocate(0, &state, 1); }

static void join_pairs(const uint16_t *restrict from, uint16_t *restrict to, unsigned width) {
    for (size_t i = 0; i < CHUNK_EDGE; i++) to[i] = (uint16_t)(from[2 * i] | from[2 * i + 1] << width);
}

Chunk *chunk_pack(const StateId states[CHUNK_VOLUME]) {
    StateId palette[CHUNK_VOLUME];
    uint16_t indices[CHUNK_VOLUME], bits = 0;
    size_t count = 1, current = 0;
    palette[0] = states[0];
    for (int row = 0; row < CHUNK_VOLUME; row += CHUNK_EDGE) { // Most are all like the block before.
        StateId differences = 0;
        for (int z = 0; z < CHUNK_EDGE; z++) {
            differences |= states[row + z] ^ palette[current];
            indices[row + z] = (uint16_t)current;
        }
        for (int i = row; differences && i < row + CHUNK_EDGE; i++) {
            if (states[i] != palette[current]) {
                current = position_in(palette, count, states[i]);
                if (current == count) palette[count++] = states[i];
            }
            indices[i] = (uint16_t)current;
        }
    }
    while (palette_capacity(bits) < count) bits = bits ? (uint16_t)(bits * 2) : 1;
    Chunk *chunk = allocate(bits, palette, count);
    // Each round joins neighbours in pairs, in loops that the compiler turns into vector instructions.
    uint16_t joined[CHUNK_VOLUME], *from = indices, *to = joined;
    for (unsigned width = bits, left = CHUNK_VOLUME / 2; width && width < 16; width *= 2, left /= 2) {
        for (size_t i = 0; i < left; i += CHUNK_EDGE) join_pairs(from + 2 * i, to + i, width);
        uint16_t *spare = from;
        from = to;
        to = spare;
    }
    memcpy(chunk->words, from, (size_t)CHUNK_VOLUME / 8 * bits);
    return chunk;
}

Chunk *chunk_from_words(uint16_t bits, const StateId *palette, size_t count, const uint32_t *words) {
    if (bits > 16 || bits & (bits - 1) || !count || count > palette_capacity(bits)) return NULL;
    Chunk *chunk = allocate(bits, palette, count);
    memcpy(chunk->words, words, CHUNK_VOLUME / 8 * (size_t)bits);
    bool sound = true;
    for (int i = 0; count < (size_t)1 << bits && i < CHUNK_VOLUME; i++)
        sound &= chunk_palette_index(chunk, i) < count;
    if (!sound) free(chunk);
    return sound ? chunk : NULL;
}

Chunk *chunk_retain(Chunk *chunk) {
    chunk->references++;
    return chunk;
}

void chunk_release(Chunk *chunk) {
    if (chunk && --chunk->references == 0) free(chunk);
}

void chunk_get_run(const Chunk *chunk, int first, int count, StateId *out) {
    const uint32_t *words = chunk->words, bits = chunk->bits, mask = (1U << bits) - 1;
    if (!bits)
        for (int i = 0; i < count; i++) out[i] = chunk->palette[0];
    else
        for (uint32_t i = 0, bit = (uint32_t)first * bits; i < (uint32_t)count; i++, bit += bits)
            out[i] = chunk->palette[words[bit >> 5] >> (bit & 31) & mask];
}

void chunk_set(Chunk **chunk, int index, StateId state) {
    assert(index >= 0 && index < CHUNK_VOLUME);
    Chunk *old = *chunk;
    size_t slot = position_in(old->palette, old->palette_count, state);
    if (slot == palette_capacity(old->bits)) { // Packing again also sheds the states that have gone.
        StateId states[CHUNK_VOLUME];
        chunk_get_run(old, 0, CHUNK_VOLUME, states);
        states[index] = state;
        *chunk = chunk_pack(states);
        chunk_release(old);
        return;
    }
    if (old->references > 1) {
        *chunk = allocate(old->bits, old->palette, old->palette_count);
        memcpy((*chunk)->words, old->words, word_count(old->bits) * sizeof(uint32_t));
        chunk_release(old);
    }
    Chunk *own = *chunk;
    if (slot == own->palette_count) own->palette[own->palette_count++] = state;
    uint32_t bit = (uint32_t)index * own->bits;
    own->words[bit >> 5] ^= (chunk_palette_index(own, index) ^ (uint32_t)slot) << (bit & 31);
}

bool chunk_equal(const Chunk *a, const Chunk *b) {
    if (a == b) return true;
    int compared = a->bits || b->bits ? CHUNK_VOLUME : 1;
    for (int i = 0; i < compared; i++)
        if (chunk_get(a, i) != chunk_get(b, i)) return false;
    return true;
}

void mask_add(BlockMask *mask, const BlockMask *more) {
    for (int row = 0; row < CHUNK_AREA; row++) mask->rows[row] |= more->rows[row];
}
