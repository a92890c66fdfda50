// troupe.h: the performers of all the puppets that are near enough to be seen, and the particles that puppets
// give off.
#pragma once
#include "client/feel/figures/performer.h"

// Zero is ready to use.
typedef struct {
    Map performers; // By their puppets' ids.
    float pulse;    // Seconds until puppets next give off their particles.
} Troupe;

// Adds their sounds to the client's happenings.
void troupe_run(Troupe *troupe, const Audience *audience);
// Before troupe_run. True if it is a death that a performer will act out, and end with a puff of its own.
bool troupe_react(Troupe *troupe, const Mirror *mirror, Happening *happening);
void troupe_deinit(Troupe *troupe); // Leaves it ready to use, as after a reload.
