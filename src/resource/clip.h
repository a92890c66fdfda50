// clip.h: a sound that is shared, so that the thread that plays it may outlast the mods that it came from.
// It never changes, and any thread may hold it.
#pragma once
#include <stdatomic.h>

#include "resource/sound.h"

typedef struct {
    Sound sound;  // With no samples if it is kept encoded,
    Text encoded; // as the bytes of its file.
    char *origin; // What messages call it.
    atomic_uint references;
} Clip;

NEVER_NULL Clip *clip_of_sound(Sound sound, const char *origin);       // Takes the samples.
NEVER_NULL Clip *clip_of_bytes(const Text *bytes, const char *origin); // Copies them.
Clip *clip_retain(Clip *clip);                                         // These two accept NULL.
void clip_release(Clip *clip);
