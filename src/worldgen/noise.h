// noise.h: smooth random fields over x and z. The whole-number lattice is kept apart from the fraction within
// it, so the field is as fine 10^11 blocks out as at the origin. Saved worlds depend on these exact values.
#pragma once
#include <stdint.h>

// About -1 to 1, with features 2^scale blocks across.
float noise(uint64_t seed, int64_t x, int64_t z, int scale);
// `octaves` layers, each half as wide and half as strong as the one before.
float noise_layered(uint64_t seed, int64_t x, int64_t z, int scale, int octaves);

// 0 up to `low`, 1 from `high`, and an S-curve between.
static inline float ramp(float value, float low, float high) {
    float t = (value - low) / (high - low);
    return t <= 0 ? 0 : t >= 1 ? 1 : t * t * (3 - 2 * t);
}
