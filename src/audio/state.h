// state.h: what the files in this folder share, on the main thread.
#pragma once
#include "audio/audio.h"
#include "audio/mixer/mixer.h"
#include "audio/surroundings.h"
#include "audio/survey.h"

typedef struct {
    const char *text;
    Sounding source; // Its clip is not held.
    float seconds;   // Until it has faded.
} Caption;

typedef struct {
    const Cue *cues[AMBIENTS_MAX];
    int count;
    float waits[AMBIENTS_MAX];    // Until each that does not loop is played; 0 before the first is drawn.
    Sounding loops[AMBIENTS_MAX]; // For each that does, the sound and the pitch that were drawn for it.
    Surroundings surroundings;
    float stale; // Seconds until those are felt again.
    Survey survey;
} Backdrop;

struct Audio {
    const Settings *settings;
    Mixer *mixer;
    Random random;
    Orders orders;  // This frame's, so far.
    bool had_world; // In the last frame.

    const Content *content; // All the rest is about this, and may be NULL.
    Map last_chosen;        // A cue's state to the index of the sound that it last played.
    Backdrop backdrop;
    Caption captions[SUBTITLES_MAX];
    int caption_count;
};

// audio.c
// In the world and at the listener. Its clip may be NULL.
Sounding audio_choose(Audio *audio, const Cue *cue);
void audio_play(Audio *audio, const char *subtitle, Sounding sounding);

// happenings.c
void happenings_play(Audio *audio, const Client *client);

// backdrop.c: the ambient cues.
void backdrop_init(Backdrop *backdrop, const Content *content);
void backdrop_play(Audio *audio, const Mirror *mirror, float seconds);

// captions.c
void captions_add(Audio *audio, const char *text, const Sounding *source); // Accepts NULL text.
void captions_age(Audio *audio, float seconds);
