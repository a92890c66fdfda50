// actor.h: works out how a figure holds itself from where it goes and what it does.
#pragma once
#include "client/feel/figures/figure.h"

// Zero is ready to use.
typedef struct {
    Stance stance;
    Position feet;
    float yaw;    // Of the body, which follows the head and the way that it walks.
    float fallen; // From 0 to 1, once it is dead.
    bool seen;
} Actor;

typedef struct {
    Position feet;
    Pose pose;
    bool sneaking, using, dead;
    bool carried, seated;
} Conduct;

void actor_move(Actor *actor, const Terrain *terrain, const Conduct *conduct, float seconds);
void actor_swing(Actor *actor);
mat4s actor_place(const Actor *actor, Position eye); // For figure_add, with the eye at the origin.

// Closes all but 1/e of the gap in 1/rate seconds, and then arrives exactly, so that a picture comes to rest.
static inline float ease(float value, float goal, float rate, float seconds) {
    float gap = (value - goal) * expf(-rate * seconds);
    return fabsf(gap) < 1e-3F ? goal : goal + gap;
}
