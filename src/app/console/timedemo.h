// timedemo.h: a flight east over the land, and how long its frames took. The camera flies by the clock, and
// the player is moved after it, so the land streams in as it would for anyone.
#pragma once
#include "app/console/call.h"

bool call_timedemo(const Call *call);
void timedemo_frame(Runner *runner, Client *client); // Before client_frame.
void timedemo_destroy(struct Timedemo *demo);        // Accepts NULL.
