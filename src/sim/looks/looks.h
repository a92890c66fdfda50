// looks.h: what clients are told of how a puppet looks. Its yaw, posture, head, held item and the rest go out
// whenever its `revision` goes up; the calls here are for what is over in a moment.
#pragma once
#include "sim/state.h"

enum { SPEECH_MAX_BYTES = 1024, SPEECH_RANGE = 24 }; // The last is in blocks.

PuppetState looks_describe(const Sim *sim, const Puppet *puppet, const Entity *entity); // Deinit the result.

// These do nothing for an entity with no puppet. The first shows a phrase over its head for a while.
void looks_say(const Sim *sim, const Entity *entity, const char *phrase);
void looks_swing(const Sim *sim, const Entity *entity); // Its attack's animation and cue.
// Plays it once. Fails if the entity has no rig with such an animation.
bool looks_play(const Sim *sim, const Entity *entity, const char *animation, Error *err);
