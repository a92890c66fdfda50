#include "worldgen/noise.h"

#include "core/coords.h"
#include "core/hash.h"
#include "core/memory.h"
#include "core/vectors.h"

// None lies along an axis, which would line ridges up with the blocks.
static const float GRADIENTS[16][2] = {
    {1.47F, 0.29F},  {1.25F, 0.83F},  {0.83F, 1.25F},   {0.29F, 1.47F},   {-0.29F, 1.47F},  {-0.83F, 1.25F},
    {-1.25F, 0.83F}, {-1.47F, 0.29F}, {-1.47F, -0.29F}, {-1.25F, -0.83F}, {-0.83F, -1.25F}, {-0.29F, -1.47F},
    {0.29F, -1.47F}, {0.83F, -1.25F}, {1.25F, -0.83F},  {1.47F, -0.29F},
};

// The high half of each is the lattice point, and the low half the fraction past it.
typedef struct {
    uint64_t u, v;
} Place;

Noise noise_field(uint64_t seed, int width) {
    seed = hash_mix(seed);
    float cosine = hash_unit(seed), step = (float)(1 << 28) / (float)width;
    return (Noise){(uint64_t)(cosine * step), (uint64_t)(sqrtf(1 - cosine * cosine) * step), seed};
}

static Place first_place(const Noise *noise, NoisePoint at) {
    uint64_t x = (uint64_t)at.x, z = (uint64_t)at.z;
    return (Place){x * noise->along + z * noise->across + noise->seed,
                   z * noise->along - x * noise->across + noise->seed * 0x9e3779b97f4a7c15U};
}

// Finer by the root of five, and turned, so that no two octaves line up.
static Place finer(Place at) { return (Place){2 * at.u + at.v, 2 * at.v - at.u}; }

static inline float slope(uint32_t corner, float du, float dv) {
    const float *gradient = GRADIENTS[(corner ^ corner >> 15) * 0x2c1b3c6dU >> 28];
    return gradient[0] * du + gradient[1] * dv;
}

static inline float octave(Place at) {
    uint32_t u0 = (uint32_t)(at.u >> 32) * 0x9e3779b1U;
    uint32_t u1 = u0 + 0x9e3779b1U;
    uint32_t v0 = (uint32_t)(at.v >> 32) * 0x85ebca77U;
    uint32_t v1 = v0 + 0x85ebca77U;
    float u = (float)(int32_t)(at.u >> 8 & 0xFFFFFF) / (1 << 24);
    float v = (float)(int32_t)(at.v >> 8 & 0xFFFFFF) / (1 << 24);
    float eased = u * u * (3 - 2 * u);
    return blend(blend(slope(u0 ^ v0, u, v), slope(u1 ^ v0, u - 1, v), eased),
                 blend(slope(u0 ^ v1, u, v - 1), slope(u1 ^ v1, u - 1, v - 1), eased), v * v * (3 - 2 * v));
}

float noise_at(const Noise *noise, NoisePoint at, int octaves) {
    Place place = first_place(noise, at);
    float sum = 0, strength = 1;
    for (int i = 0; i < octaves; i++, strength *= 0.42F, place = finer(place))
        sum += octave(place) * strength;
    return sum;
}

float noise_ridges(const Noise *noise, NoisePoint at, int octaves) {
    Place place = first_place(noise, at);
    float sum = 0, strength = 0.62F;
    for (int i = 0; i < octaves; i++, place = finer(place)) {
        float crest = 1 - fabsf(octave(place)) * 1.3F;
        crest = crest > 0 ? crest * crest : 0;
        sum += crest * strength;
        strength *= 0.2F + 0.28F * crest; // Valleys stay smooth.
    }
    return sum;
}

typedef float Floats __attribute__((vector_size(32)));
typedef int32_t Ints __attribute__((vector_size(32)));

// The net is the borders between the regions that are nearest to each of a scatter of points, of which this
// looks at four by four.
static inline float net_distance(uint64_t seed, NoisePoint at, int width) {
    enum { SIDE = 4, LANES = 8, HALVES = SIDE * SIDE / LANES };
    int64_t edge = (int64_t)width * 16, mesh_x = floor_div(at.x, edge), mesh_z = floor_div(at.z, edge);
    float here_x = (float)(at.x - mesh_x * edge) / (float)edge;
    float here_z = (float)(at.z - mesh_z * edge) / (float)edge;
    Floats east = {-1, -1, -1, -1, 0, 0, 0, 0}, south = {-1, 0, 1, 2, -1, 0, 1, 2};
    // Or the net would look like a grid.
    Floats stagger = (Floats){1, -1, 1, -1, 1, -1, 1, -1} * (mesh_z & 1 ? -0.25F : 0.25F);
    Floats x[HALVES], z[HALVES], square[HALVES];
    int own = 0;
    for (int half = 0; half < HALVES; half++, east += 2) {
        Ints first, second;
#pragma GCC unroll 8
        for (int i = 0; i < LANES; i++) {
            uint64_t hash = hash_point(seed, mesh_x + (2 * half + i / SIDE - 1), mesh_z + (i % SIDE - 1));
            first[i] = (int32_t)(hash >> 40);
            second[i] = (int32_t)(hash << 24 >> 40);
        }
        x[half] =
            east + stagger + 0.6F * (__builtin_convertvector(first, Floats) / (1 << 24) - 0.5F) - here_x;
        z[half] = south + 0.7F * (__builtin_convertvector(second, Floats) / (1 << 24) - 0.5F) - here_z;
        square[half] = x[half] * x[half] + z[half] * z[half];
    }
    float nearest = square[0][0], least = INFINITY;
    for (int i = 1; i < SIDE * SIDE; i++) {
        float each = square[i / LANES][i % LANES];
        own = each < nearest ? i : own;
        nearest = MIN(each, nearest);
    }
    for (int half = 0; half < HALVES; half++) {
        Floats dx = x[half] - x[own / LANES][own % LANES];
        Floats dz = z[half] - z[own / LANES][own % LANES];
        Floats further = square[half] - nearest;
        Floats borders = further * further / (4 * (dx * dx + dz * dz));
        for (int i = 0; i < LANES; i++)
            least = borders[i] < least ? borders[i] : least; // Its own is no number.
    }
    return sqrtf(least) * (float)width;
}

WITH_AVX2 static float net_distance_avx2(uint64_t seed, NoisePoint at, int width) {
    return net_distance(seed, at, width);
}

float noise_net(uint64_t seed, NoisePoint at, int width) {
    return processor_has_avx2() ? net_distance_avx2(seed, at, width) : net_distance(seed, at, width);
}

float noise_threshold(float share) {
    float off = 1 - 2 * share, square = off * off;
    return off * (0.5F + 0.12F * square + 0.7F * square * square * square * square * square * square);
}
