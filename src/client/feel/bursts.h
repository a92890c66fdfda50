// bursts.h: the particles that the engine makes by itself, from the colours of whatever they come off.
#pragma once
#include "client/client.h"
#include "client/feel/particles.h"

void bursts_of_happening(Particles *particles, const Client *client, const Happening *happening);
// Sprinting, diving, burning.
void bursts_of_player(Particles *particles, const Client *client, float seconds);
