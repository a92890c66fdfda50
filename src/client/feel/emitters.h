// emitters.h: the blocks near the eye that give off particles by themselves. The 27 chunks round it are
// searched in turn, about once a second, and most are ruled out by their palette alone.
#pragma once
#include "client/feel/particles.h"

enum { NEAR_CHUNKS = 27, CHUNK_MAX_EMITTERS = 512 };

typedef struct {
    const ParticleType *type;
    const ParticleSource *source;
} Emission;

typedef struct {
    Emission emission;
    BlockPos at;
    float wait; // In seconds.
} Emitter;

// Zero is ready to use.
typedef struct {
    ARRAY(Emission) emissions; // In the order of their blocks.
    uint32_t *first;           // By block state: where its emissions begin. NULL until it is needed.
    ARRAY(Emitter) near[NEAR_CHUNKS];
    int next;
} Emitters;

void emitters_run(Emitters *emitters, Particles *particles, const Mirror *mirror, Position eye,
                  float seconds);
void emitters_notice(Emitters *emitters, Position changed); // Its chunk is searched next.
void emitters_deinit(Emitters *emitters);                   // Leaves it ready to use, as after a reload.
