// Copies the blocks that meshing reads.
#include "mesh/mesher.h"

// Where rows come from: a chunk, or one state and one light for what is above, below or not loaded.
typedef struct {
    const Chunk *blocks; // NULL if all are `state`.
    const Light *grid;   // NULL if all have `light`.
    StateId state;
    Light light;
} Source;

static Source source_of(const Mesher *mesher, const Column *column, int section_index) {
    if (!column || section_index < 0) return (Source){.state = STATE_NONE};
    if (section_index >= column->section_count)
        return (Source){.state = mesher->content->air, .light = LIGHT_SKY};
    const Section *section = &column->sections[section_index];
    return (Source){section->blocks->bits ? section->blocks : NULL,
                    section->grid ? section->grid->values : NULL, section->blocks->palette[0],
                    section->uniform};
}

static inline void gather_one(Padded *restrict padded, const uint8_t *restrict traits, const Source *source,
                              int from, int to) {
    StateId state = source->blocks ? chunk_get(source->blocks, from) : source->state;
    padded->states[to] = state;
    padded->light[to] = source->grid ? source->grid[from] : source->light;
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
    if (source->grid) memcpy(&padded->light[to], &source->grid[from], CHUNK_EDGE * sizeof(Light));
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

void padded_gather(Padded *padded, const Mesher *mesher, MeshSite site, const int min[2], const int max[2]) {
    Source sources[3][3][3];
    for (int i = 0; i < 27; i++)
        sources[i / 9][i / 3 % 3][i % 3] =
            source_of(mesher, site.columns[i / 9 * 3 + i % 3], site.section + i / 3 % 3 - 1);
    for (int x = min[0]; x <= max[0]; x++)
        for (int y = min[1]; y <= max[1]; y++) {
            const Source *along = sources[(x + CHUNK_EDGE) >> 4][(y + CHUNK_EDGE) >> 4];
            int from = block_index(x & 15, y & 15, 0), to = pad_index(x, y, 0);
            gather_one(padded, mesher->traits, &along[0], from + CHUNK_EDGE - 1, to - 1);
            gather_row(padded, mesher->traits, &along[1], from, to);
            gather_one(padded, mesher->traits, &along[2], from, to + CHUNK_EDGE);
        }
    for (int x = min[0]; x <= max[0]; x++)
        take_samples(padded, pad_index(x, min[1], -1), pad_index(x, max[1] + 1, -1));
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
