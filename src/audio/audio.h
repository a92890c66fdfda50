// audio.h: all that the player hears: the client's happenings, the ambience of the mirror, the interface, and
// music. It outlives games. Belongs to the main thread, and never makes it wait: a thread of its own opens
// the device, decodes and streams. With no device all goes on in silence, subtitles included.
//
// Use: audio_create, audio_frame once a frame, audio_destroy. All but audio_listen accept a NULL Audio,
// so a headless game makes none.
#pragma once
#include "client/client.h"
#include "client/subtitle.h"
#include "content/cue.h"
#include "core/settings.h"

enum { AUDIO_LOOPBACK_RATE = 44100 };

typedef struct Audio Audio;

typedef struct {
    const Settings *settings; // Read on every frame.
    bool loopback;            // Opens no device and starts no thread: audio_listen mixes instead.
    uint64_t seed;            // Chooses among variations; 0 is different every time.
} AudioDesc;

typedef struct {
    const Content *content; // NULL until the mods have loaded.
    const Client *client;   // After client_frame. NULL when no world is to be heard.
    float seconds;          // Since the last frame.
    bool paused;            // The world's sounds wait, while music and the interface go on.
} AudioFrame;

NEVER_NULL Audio *audio_create(const AudioDesc *desc);
void audio_destroy(Audio *audio);

void audio_frame(Audio *audio, const AudioFrame *frame);
void audio_interface(Audio *audio, Occasion occasion); // Such as OCCASION_CLICK.
// Call it before the last frame's Content is reloaded or destroyed. The world falls silent, and music plays
// on.
void audio_forget(Audio *audio);

Subtitles audio_subtitles(const Audio *audio); // None if they are off. They last until audio_forget.

// For a loopback: lets so much time pass, and gives what was heard, with left and right taking turns.
void audio_listen(Audio *audio, float *samples, size_t length);
