// A tint is bilinear over its column, and so linear along a row: merging changes no colour.
#include "core/vectors.h"
#include "mesh/mesher.h"

typedef float Floats __attribute__((vector_size(16)));
typedef int32_t Ints __attribute__((vector_size(16)));

// One channel of one tint, as what turns a colour in 63rds into one in 32nds.
typedef struct {
    float base, by_x, by_z, by_both;
} Blend;

static Blend blend_of(const Column *column, int kind, int channel) {
    float at[2][2];
    for (int x = 0; x < 2; x++)
        for (int z = 0; z < 2; z++)
            at[x][z] = (float)column->climate[x][z].tints[kind][channel] * 32 / (63 * TINT_NEUTRAL);
    return (Blend){at[0][0], at[1][0] - at[0][0], at[0][1] - at[0][0],
                   at[1][1] - at[1][0] - at[0][1] + at[0][0]};
}

// Replaces the 6 bits at `shift` in a word of each corner.
static inline Ints tinted(Ints words, int shift, Blend blend, Floats x, Floats z) {
    Floats factor = blend.base + blend.by_x * x + (blend.by_z + blend.by_both * x) * z;
    Ints old = words >> shift & 63;
    Ints fresh = __builtin_convertvector(__builtin_convertvector(old, Floats) * factor + 0.5F, Ints);
    fresh = ((fresh & (fresh > 0)) | (fresh > 63)) & 63;
    typedef uint32_t Bits __attribute__((vector_size(16)));
    return words ^ (Ints)((Bits)(old ^ fresh) << shift);
}

#define EACH_CORNER(at, word)                                                                                \
    ((Ints){(int32_t)(at)[0].word, (int32_t)(at)[1].word, (int32_t)(at)[2].word, (int32_t)(at)[3].word})

static void tint_quads(Mesh *mesh, const Column *column, const int corner[3]) {
    Blend blends[TINT_KINDS][3];
    for (int i = 0; i < TINT_KINDS * 3; i++) blends[i / 3][i % 3] = blend_of(column, i / 3, i % 3);
    int west = (corner[0] + VERTEX_BIAS) * VERTEX_STEPS, north = (corner[2] + VERTEX_BIAS) * VERTEX_STEPS;
    for (size_t i = 0; i < mesh->layout.owners.count; i++) {
        if (mesh->layout.owners.items[i].tint == TINT_NONE) continue;
        const Blend *blend = blends[mesh->layout.owners.items[i].tint];
        Vertex *at = mesh->quads[i].corners;
        Ints xz = EACH_CORNER(at, xz);
        Floats x = __builtin_convertvector((xz & XZ_MASK) - west, Floats) / (CHUNK_EDGE * VERTEX_STEPS),
               z = __builtin_convertvector((xz >> XZ_Z & XZ_MASK) - north, Floats) /
                   (CHUNK_EDGE * VERTEX_STEPS);
        Ints light = tinted(tinted(EACH_CORNER(at, light), LIGHT_COLOR_RED, blend[0], x, z),
                            LIGHT_COLOR_GREEN, blend[1], x, z);
        Ints surface = tinted(EACH_CORNER(at, surface), SURFACE_BLUE, blend[2], x, z) | 1 << SURFACE_BIOME;
        for (int k = 0; k < 4; k++) at[k].light = (uint32_t)light[k], at[k].surface = (uint32_t)surface[k];
    }
}

WITH_AVX2 static void tint_quads_avx2(Mesh *mesh, const Column *column, const int corner[3]) {
    tint_quads(mesh, column, corner);
}

void mesh_tint(const Mesher *mesher, Mesh *mesh, const Column *column, const int corner[3]) {
    (mesher->avx2 ? tint_quads_avx2 : tint_quads)(mesh, column, corner);
}
