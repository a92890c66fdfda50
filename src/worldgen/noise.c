#include "worldgen/noise.h"

#include "core/hash.h"

// None lies along an axis, which would line ridges up with the blocks.
static const float GRADIENTS[16][2] = {
    {1.47F, 0.29F},  {1.25F, 0.83F},  {0.83F, 1.25F},   {0.29F, 1.47F},   {-0.29F, 1.47F},  {-0.83F, 1.25F},
    {-1.25F, 0.83F}, {-1.47F, 0.29F}, {-1.47F, -0.29F}, {-1.25F, -0.83F}, {-0.83F, -1.25F}, {-0.29F, -1.47F},
    {0.29F, -1.47F}, {0.83F, -1.25F}, {1.25F, -0.83F},  {1.47F, -0.29F},
};

static float slope(uint64_t seed, uint64_t x, uint64_t z, float dx, float dz) {
    const float *gradient = GRADIENTS[hash_point(seed, (int64_t)x, (int64_t)z) >> 60];
    return gradient[0] * dx + gradient[1] * dz;
}

static float fade(float t) { return t * t * t * (t * (t * 6 - 15) + 10); }
static float blend(float a, float b, float t) { return a + (b - a) * t; }

float noise(uint64_t seed, int64_t x, int64_t z, int scale) {
    // The shift keeps coordinates positive, and keeps the lattices of different fields from lining up.
    seed = hash_mix(seed + (uint64_t)scale);
    uint64_t px = (uint64_t)x + (UINT64_C(1) << 50) + (seed & 0xFFFF),
             pz = (uint64_t)z + (UINT64_C(1) << 50) + (seed >> 48);
    uint64_t width = UINT64_C(1) << scale, ix = px >> scale, iz = pz >> scale;
    float fx = (float)(int32_t)(px & (width - 1)) / (float)(int32_t)width;
    float fz = (float)(int32_t)(pz & (width - 1)) / (float)(int32_t)width;
    float north = blend(slope(seed, ix, iz, fx, fz), slope(seed, ix + 1, iz, fx - 1, fz), fade(fx));
    float south =
        blend(slope(seed, ix, iz + 1, fx, fz - 1), slope(seed, ix + 1, iz + 1, fx - 1, fz - 1), fade(fx));
    return blend(north, south, fade(fz));
}

float noise_layered(uint64_t seed, int64_t x, int64_t z, int scale, int octaves) {
    float sum = 0;
    for (int i = 0; i < octaves; i++) sum += noise(seed, x, z, scale - i) / (float)(1 << i);
    return sum;
}
