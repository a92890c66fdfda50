// surroundings.h: what the place round the listener is like, from a few dozen rays through the mirror.
#pragma once
#include "client/land/mirror.h"
#include "content/cue.h"

typedef struct {
    float senses[SENSES];
    float outdoors;   // How much of what sounds outside gets here, from 0 to 1,
    float shelter;    // and how dull that is.
    float echo, room; // As in Listener.
} Surroundings;

Surroundings surroundings_at(const Mirror *mirror, Position eye);
bool is_submerged(const Mirror *mirror, Position eye);
