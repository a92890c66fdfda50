// particle.h: the bursts in particles/.
#pragma once
#include "content/content.h"

typedef struct ParticleType {
    Definition definition;
} ParticleType;
