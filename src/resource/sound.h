// sound.h: sounds as 16-bit samples, from WAV, Ogg Vorbis or FLAC. Any thread.
#pragma once
#include "core/text.h"

enum { SOUND_MAX_SAMPLES = 1 << 25, SOUND_MAX_RATE = 192000 }; // Six minutes of stereo at 44.1 kHz.

typedef struct {
    int rate, channels; // One or two.
    size_t length;      // In samples of each channel.
    int16_t *samples;   // The channels take turns.
} Sound;

static inline size_t sound_bytes(const Sound *sound) {
    return sound->length * (size_t)sound->channels * sizeof *sound->samples;
}

// More than two channels are mixed down to one, and all count toward SOUND_MAX_SAMPLES. The message names no
// file.
bool sound_decode(const void *bytes, size_t size, Sound *out, Error *err);
void sound_deinit(Sound *sound);
// Finds, in next to no time, a file that is no sound, and a WAV or an Ogg that is cut short.
bool sound_glance(const void *bytes, size_t size, Error *err);

// Decodes a piece at a time, and so has no limit on length. Belongs to one thread.
typedef struct SoundReader SoundReader;

// Borrows the bytes. `format` gets all but the samples.
SoundReader *sound_reader_create(const void *bytes, size_t size, Sound *format, Error *err);
void sound_reader_destroy(SoundReader *reader);                                    // Accepts NULL.
bool sound_read(SoundReader *reader, int16_t *samples, size_t length, Error *err); // No more than is left.
