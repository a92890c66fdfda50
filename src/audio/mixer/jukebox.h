// jukebox.h: streams the pieces of music, in a shuffled order and with long silences between.
#pragma once
#include "audio/mixer/device.h"
#include "core/hash.h"

enum {
    JUKEBOX_BUFFERS = 8,
    JUKEBOX_FIRST_SILENCE = 3,
    JUKEBOX_LEAST_SILENCE = 150,
    JUKEBOX_MOST_SILENCE = 360
};

typedef struct {
    Music music; // Shuffled, with a reference to each.
    int next;
    float silence; // Seconds until the next piece.
    Random random;

    Clip *piece; // The rest is set while one plays.
    SoundReader *reader;
    Sound left; // Its format, and the length still to be read.
    ALuint source, buffers[JUKEBOX_BUFFERS];
} Jukebox;

void jukebox_init(Jukebox *jukebox, uint64_t seed);
void jukebox_deinit(Jukebox *jukebox);             // After jukebox_stop.
void jukebox_give(Jukebox *jukebox, Music *music); // Leaves it empty. A piece that has begun plays on.
void jukebox_stop(Jukebox *jukebox);               // Before the device closes.
// Needs an open device, and calling every second while it returns true for a piece that is playing.
bool jukebox_update(Jukebox *jukebox, const Device *device, float gain, float dullness, float seconds);
