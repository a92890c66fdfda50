// particle.h: the bursts in particles/. docs/feel.md tells how a mod says them; client/feel/particles.h sets
// them moving.
#pragma once
#include "content/content.h"

enum { BURST_MAX = 64, PARTICLE_MAX_SOURCES = 64 };

// A block state that gives off single particles by itself.
typedef struct {
    StateId block;
    Vec3 at;    // From its corner.
    float rate; // In each second.
    Face open;  // Only while there is air on this side; FACE_NONE for always.
    bool tinted;
} ParticleSource;

// How each particle of a burst looks and moves. A pair is the least and the most, unless it says otherwise.
typedef struct {
    int count[2];
    float seconds[2];
    float size[2]; // At birth and at death, in blocks.
    float spread[3], velocity[3], scatter;
    float gravity, drag, flutter;
    bool glows, collides;
    bool sunken; // It lasts only while it is in a liquid.
} Burst;

typedef struct ParticleType {
    Definition definition;
    Burst burst;
    bool plain; // A square of colour, with no texture.
    TextureId texture;
    Color colors[2]; // At birth and at death.
    const ParticleSource *sources;
    size_t source_count;
} ParticleType;
