// Copies the blocks that meshing reads.
#include "core/vectors.h"
#include "mesh/mesher.h"

#ifdef __x86_64__
#include <immintrin.h>
#endif

enum { TABLE_STATES = 32, TABLE_TRAITS = 24 }; // The second is a shift.

// Where rows come from: a chunk, or one state and one light for what is above, below or not loaded.
typedef struct {
    const Chunk *blocks;   // NULL if all are `state`.
    const LightGrid *grid; // NULL if all have `light`.
    StateId state;
    Light light;
} Source;

static Source source_of(const Mesher *mesher, const Column *column, int section_index) {
    if (!column || section_index < 0) return (Source){.state = STATE_NONE};
    if (section_index >= column->section_count)
        return (Source){.state = mesher->content->air, .light = LIGHT_SKY};
    const Section *section = &column->sections[section_index];
    return (Source){section->blocks->bits ? section->blocks : NULL, section->grid,
                    section->blocks->palette[0], section->uniform};
}

static inline void gather_one(Padded *restrict padded, const uint8_t *restrict traits, const Source *source,
                              int from, int to) {
    StateId state = source->blocks ? chunk_get(source->blocks, from) : source->state;
    padded->states[to] = state;
    padded->light[to] = source->grid ? *light_grid_at(source->grid, from) : source->light;
    padded->traits[to] = traits[state];
}

static inline void fill_row(Padded *restrict padded, const uint8_t *restrict traits, StateId state, int to) {
    for (int z = 0; z < CHUNK_EDGE; z++) padded->states[to + z] = state;
    memset(&padded->traits[to], traits[state], CHUNK_EDGE);
}

// A row of a chunk with up to 16 states fits in one word, and most rows are all one state.
static inline void gather_row(Padded *restrict padded, const uint8_t *restrict traits, const Source *source,
                              int from, int to) {
    static const uint64_t ONES[] = {[1] = 0xFFFF, [2] = 0x55555555, [4] = 0x1111111111111111};
    if (source->grid)
        memcpy(&padded->light[to], light_grid_at(source->grid, from), CHUNK_EDGE * sizeof(Light));
    else
        for (int z = 0; z < CHUNK_EDGE; z++) padded->light[to + z] = source->light;
    const Chunk *chunk = source->blocks;
    if (!chunk) fill_row(padded, traits, source->state, to);
    else if (chunk->bits > 4)
        for (int z = 0; z < CHUNK_EDGE; z++) gather_one(padded, traits, source, from + z, to + z);
    else {
        unsigned bits = chunk->bits, first = (unsigned)from * bits, mask = (1U << bits) - 1;
        const uint32_t *words = &chunk->words[first / 32];
        uint64_t row =
            bits == 4 ? words[0] | (uint64_t)words[1] << 32 : words[0] >> first % 32 & ONES[bits] * mask;
        if (row == (row & mask) * ONES[bits]) fill_row(padded, traits, chunk->palette[row & mask], to);
        else
            for (int z = 0; z < CHUNK_EDGE; z++, row >>= bits) {
                StateId state = chunk->palette[row & mask];
                padded->states[to + z] = state;
                padded->traits[to + z] = traits[state];
            }
    }
}

#ifdef __x86_64__
// A source's palette, eight states to a register, each with its traits.
typedef struct {
    __m256i entries[TABLE_STATES / 8], shifts, mask;
    int count; // Of those registers; 0 if the palette is too large.
} Table;

WITH_AVX2 static void table_init(Table *table, const uint8_t *traits, const Source *source) {
    int count = source->blocks ? source->blocks->palette_count : 1,
        bits = source->blocks ? source->blocks->bits : 0;
    uint32_t entries[TABLE_STATES] = {0};
    table->count = count > TABLE_STATES || bits > 8 ? 0 : (count + 7) / 8;
    for (int i = 0; table->count && i < count; i++) {
        StateId state = source->blocks ? source->blocks->palette[i] : source->state;
        entries[i] = state | (uint32_t)traits[state] << TABLE_TRAITS;
    }
    memcpy(table->entries, entries, sizeof entries);
    table->shifts = _mm256_mullo_epi32(_mm256_setr_epi32(0, 1, 2, 3, 4, 5, 6, 7), _mm256_set1_epi32(bits));
    table->mask = _mm256_set1_epi32((1 << bits) - 1);
}

WITH_AVX2 static inline __m256i look_up_eight(const Table *table, const Chunk *chunk, int from) {
    if (!chunk) return _mm256_broadcastd_epi32(_mm256_castsi256_si128(table->entries[0]));
    int bit = from * chunk->bits;
    __m256i at =
        chunk->bits == 8
            ? _mm256_cvtepu8_epi32(_mm_loadu_si64(&chunk->words[bit / 32]))
            : _mm256_and_si256(_mm256_srlv_epi32(_mm256_set1_epi32((int)(chunk->words[bit / 32] >> bit % 32)),
                                                 table->shifts),
                               table->mask);
    __m256i found = _mm256_permutevar8x32_epi32(table->entries[0], at);
    for (int i = 1; i < table->count; i++)
        found = _mm256_blendv_epi8(found, _mm256_permutevar8x32_epi32(table->entries[i], at),
                                   _mm256_cmpgt_epi32(at, _mm256_set1_epi32(8 * i - 1)));
    return found;
}

// As gather_row, with no branch that goes by the blocks.
WITH_AVX2 static inline void look_up_row(Padded *padded, const Table *table, const Source *source, int from,
                                         int to) {
    __m256i light = source->grid ? _mm256_loadu_si256((const void *)light_grid_at(source->grid, from))
                                 : _mm256_set1_epi16((short)source->light);
    __m256i low = look_up_eight(table, source->blocks, from),
            high = look_up_eight(table, source->blocks, from + 8);
    __m256i states = _mm256_set1_epi32((1 << TABLE_TRAITS) - 1);
    _mm256_storeu_si256((void *)&padded->light[to], light);
    _mm256_storeu_si256((void *)&padded->states[to], _mm256_and_si256(low, states)),
        _mm256_storeu_si256((void *)&padded->states[to + 8], _mm256_and_si256(high, states));
    __m256i traits = _mm256_permute4x64_epi64(
        _mm256_packus_epi32(_mm256_srli_epi32(low, TABLE_TRAITS), _mm256_srli_epi32(high, TABLE_TRAITS)),
        0xD8);
    _mm_storeu_si128((void *)&padded->traits[to],
                     _mm_packus_epi16(_mm256_castsi256_si128(traits), _mm256_extracti128_si256(traits, 1)));
}
#endif

// In runs of a fixed length, which the compiler turns into vector instructions. The last overlaps the one
// before.
static void take_samples(Padded *padded, int first, int end) {
    for (int run = first; run < end; run += CHUNK_EDGE) {
        int start = MIN(run, end - CHUNK_EDGE);
        for (int i = 0; i < CHUNK_EDGE; i++) {
            uint32_t traits = padded->traits[start + i], opaque = traits & TRAIT_OPAQUE;
            padded->samples[start + i] = (light_widen(padded->light[start + i]) & (opaque - 1)) |
                                         opaque * SAMPLE_OPAQUE |
                                         (traits & TRAIT_SHADES) * (SAMPLE_SHADES / TRAIT_SHADES);
        }
    }
}

// The rows from `min` to `max` that come from one source.
static void gather_part(Padded *padded, const uint8_t *traits, const Source *source, const int min[2],
                        const int max[2]) {
    for (int x = min[0]; x <= max[0]; x++)
        for (int y = min[1]; y <= max[1]; y++)
            gather_row(padded, traits, source, block_index(x & 15, y & 15, 0), pad_index(x, y, 0));
}

WITH_AVX2 static void gather_part_avx2(Padded *padded, const uint8_t *traits, const Source *source,
                                       const int min[2], const int max[2]) {
#ifdef __x86_64__
    Table table;
    table_init(&table, traits, source);
    for (int x = min[0]; table.count && x <= max[0]; x++)
        for (int y = min[1]; y <= max[1]; y++)
            look_up_row(padded, &table, source, block_index(x & 15, y & 15, 0), pad_index(x, y, 0));
    if (table.count) return;
#endif
    gather_part(padded, traits, source, min, max);
}

WITH_AVX2 static void take_samples_avx2(Padded *padded, int first, int end) {
    take_samples(padded, first, end);
}

void padded_gather(Padded *padded, const Mesher *mesher, MeshSite site, const int min[2], const int max[2]) {
    static const int PARTS[3][2] = {{-1, -1}, {0, CHUNK_EDGE - 1}, {CHUNK_EDGE, CHUNK_EDGE}};
    for (int i = 0; i < 9; i++) {
        int from[2] = {MAX(min[0], PARTS[i / 3][0]), MAX(min[1], PARTS[i % 3][0])},
            to[2] = {MIN(max[0], PARTS[i / 3][1]), MIN(max[1], PARTS[i % 3][1])};
        if (from[0] > to[0] || from[1] > to[1]) continue;
        Source along[3];
        for (int z = 0; z < 3; z++)
            along[z] = source_of(mesher, site.columns[i / 3 * 3 + z], site.section + i % 3 - 1);
        (mesher->avx2 ? gather_part_avx2 : gather_part)(padded, mesher->traits, &along[1], from, to);
        for (int x = from[0]; x <= to[0]; x++)
            for (int y = from[1]; y <= to[1]; y++) {
                int row = block_index(x & 15, y & 15, 0), first = pad_index(x, y, 0);
                gather_one(padded, mesher->traits, &along[0], row + CHUNK_EDGE - 1, first - 1);
                gather_one(padded, mesher->traits, &along[2], row, first + CHUNK_EDGE);
            }
    }
}

void padded_take_samples(Padded *padded, const Mesher *mesher, const uint16_t rows[CHUNK_EDGE]) {
    for (int x = -1; x <= CHUNK_EDGE; x++) {
        unsigned near = 0;
        for (int beside = MAX(x - 1, 0); beside <= MIN(x + 1, CHUNK_EDGE - 1); beside++) near |= rows[beside];
        if (!near) continue;
        int lowest = __builtin_ctz(near), highest = 31 - __builtin_clz(near);
        (mesher->avx2 ? take_samples_avx2 : take_samples)(padded, pad_index(x, lowest - 1, -1),
                                                          pad_index(x, highest + 2, -1));
    }
}

// The traits that some state of the chunk has, and those that all have.
static void sum_traits(const Mesher *mesher, const Chunk *chunk, int *some, int *all) {
    for (int i = 0; i < chunk->palette_count; i++) {
        *some |= mesher->traits[chunk->palette[i]];
        *all &= mesher->traits[chunk->palette[i]];
    }
}

bool mesh_may_have_faces(const Mesher *mesher, MeshSite site) {
    const Chunk *own = site.columns[WINDOW_MIDDLE]->sections[site.section].blocks;
    int inside = 0, above = 0, beside = 0, all = TRAIT_OPAQUE | TRAIT_SEALS;
    sum_traits(mesher, own, &inside, &all);
    if (!(inside & (TRAIT_MODEL | TRAIT_WET))) return false;
    for (Face face = 0; face < FACE_COUNT; face++) {
        const Column *column = site.columns[WINDOW_MIDDLE + 3 * face_step(face, 0) + face_step(face, 2)];
        int section = site.section + face_step(face, 1);
        if (column && section >= column->section_count) return true;
        if (column && section >= 0)
            sum_traits(mesher, column->sections[section].blocks, face == FACE_UP ? &above : &beside, &all);
    }
    bool drowned = all & TRAIT_SEALS && !(inside & TRAIT_MODEL) && !(above & TRAIT_OPAQUE);
    return !(all & TRAIT_OPAQUE) && !drowned;
}
