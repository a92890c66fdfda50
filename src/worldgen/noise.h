// noise.h: smooth random fields over x and z. A place on the lattice is a 64-bit fixed-point number that
// wraps round without a seam, so a field is as fine 10^11 blocks out as at the origin. Saved worlds depend on
// these exact values.
#pragma once
#include <stdint.h>

typedef struct {
    uint64_t along, across; // How far a step of one sixteenth of a block moves on the turned lattice.
    uint64_t seed;
} Noise;

// In sixteenths of a block.
typedef struct {
    int64_t x, z;
} NoisePoint;

static inline NoisePoint noise_point(int64_t x, int64_t z) { return (NoisePoint){x * 16, z * 16}; }
static inline NoisePoint noise_moved(NoisePoint from, float x, float z) {
    return (NoisePoint){from.x + (int64_t)(x * 16), from.z + (int64_t)(z * 16)};
}

Noise noise_field(uint64_t seed, int width); // With hills about `width` blocks apart.
// About -1 to 1, and mostly within half that. Each further octave is under half as wide and as strong.
float noise_at(const Noise *noise, NoisePoint at, int octaves);
// 0 to about 1, highest along sharp crests that branch.
float noise_ridges(const Noise *noise, NoisePoint at, int octaves);
// How many blocks it is to the nearest line of an endless net, all of whose lines are joined. Its meshes are
// `width` blocks across.
float noise_net(uint64_t seed, NoisePoint at, int width);
// The value that a field exceeds on about this share of the ground.
float noise_threshold(float share);

// 0 up to `low`, 1 from `high`, and an S-curve between.
static inline float ramp(float value, float low, float high) {
    float t = (value - low) / (high - low);
    return t <= 0 ? 0 : t >= 1 ? 1 : t * t * (3 - 2 * t);
}
static inline float blend(float a, float b, float t) { return a + (b - a) * t; }
static inline int round_down(float value) { return (int)value - (value < (float)(int)value); }
static inline float hash_unit(uint64_t hash) { return (float)(int32_t)(hash >> 40) / (1 << 24); }
