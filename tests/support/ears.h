// ears.h: an Audio on the loopback device, and a client standing on flat stone for it to hear.
#pragma once
#include "audio/audio.h"
#include "support/land.h"

#define EARS_FRAME 0.05F // Seconds.

typedef struct {
    Settings settings; // Only the effects and the interface are turned up.
    Client client;     // Only its mirror, camera and happenings are in use. It faces north, at noon.
    Audio *audio;
    bool paused;
} Ears;

// Each is a root mean square. `highs` is that of the steps between samples, over `level`.
typedef struct {
    float left, right, level, highs;
    float quietest, loudest; // The `level` of a frame.
    float steepest;          // The greatest step between samples.
} Heard;

Ears *ears_create(const Content *content, BlockPos feet);
void ears_destroy(Ears *ears);

void ears_raise(Ears *ears, Happening happening, Vec3 from_eye);
void ears_play(Ears *ears, const char *cue, Vec3 from_eye);
Heard ears_hear(Ears *ears, float seconds);         // Frame after frame.
Heard ears_hear_stalled(Ears *ears, float seconds); // With no frames.
bool ears_find_subtitle(const Ears *ears, const char *text, Subtitle *out);

// Writes `length` samples of each channel, in the format that the path ends with.
void ears_write(const char *folder, const char *path, const float *samples, size_t length, int channels);
