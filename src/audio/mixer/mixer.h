// mixer.h: the thread that owns the device, and plays what it is told. It opens the device in its own time,
// and tries again every few seconds if there is none or it is lost. These calls belong to the main thread.
#pragma once
#include "audio/orders.h"

typedef struct Mixer Mixer;

NEVER_NULL Mixer *mixer_create(int loopback_rate, uint64_t seed); // With a rate, there is no thread.
void mixer_destroy(Mixer *mixer);
void mixer_give(Mixer *mixer, Orders *orders);                  // Leaves them clear.
void mixer_listen(Mixer *mixer, float *samples, size_t length); // For a loopback.
