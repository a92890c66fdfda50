// voices.h: the pool of sources that shots and loops play on, and the buffers that their clips are decoded
// into when they are first played. Needs an open device.
#pragma once
#include "audio/mixer/device.h"

enum { VOICES = 64, VOICES_MAX_BYTES = 128 << 20 }; // Past that, buffers that are not playing are dropped.

typedef struct {
    ALuint source;
    Sounding now;    // With no clip while the voice is free. The reference is that of its buffer.
    Sounding wanted; // What a loop glides toward.
    bool loops, paused;
} Voice;

typedef struct {
    Voice pool[VOICES];
    Map buffers; // A Clip's address, with a reference, to its buffer; that is 0 if it would not decode.
    size_t bytes;
} Voices;

void voices_init(Voices *voices);
void voices_deinit(Voices *voices);
// Returns whether anything is sounding. With no voice free, a sound takes that of a quieter one.
bool voices_obey(Voices *voices, const Device *device, const Orders *orders, float seconds);
