// particles.h: specks that fly, fall and fade. Each has a Position, so a wrap has nothing to shift, and none
// points into the content, so a reload has nothing to renumber.
#pragma once
#include "client/land/mirror.h"
#include "content/particle.h"
#include "core/hash.h"

enum {
    PARTICLES_MAX = 1024,
    AMBIENT_MAX = 384, // What blocks give off leaves room for what the player does.
};

typedef struct {
    TextureId texture;
    bool plain;
    bool chip; // It shows only a scrap of the texture.
    bool icon; // It shows only the corner that a gauge's icon fills.
    bool ambient;
    Color colors[2];
} Speck;

typedef struct {
    Body body;
    Burst motion;
    Speck speck;
    float uv[2], uv_size;
    float age, life, phase;
} Particle;

// Zero is ready to use.
typedef struct {
    ARRAY(Particle) alive;
    Random random;
} Particles;

// Past the limit, a new one takes the place of another. `push` is added to each one's velocity.
void particles_add(Particles *particles, const Burst *burst, Speck speck, Position at, Vec3 push, int count);
void particles_burst(Particles *particles, const Burst *burst, Speck speck, Position at, Vec3 push);
Speck speck_of(const ParticleType *type);
// Those that blocks gave off go while the world's clock is stopped, so that the picture is still.
void particles_move(Particles *particles, const Mirror *mirror, float seconds);

// Its tint and its biome's.
Color block_color_at(const Terrain *terrain, const BlockState *block, Position at);
