// subtitle.h: what is being heard, in words. The audio writes these, and the interface draws them.
#pragma once
#include <stdbool.h>

enum { SUBTITLES_MAX = 6 };

typedef struct {
    const char *text; // A phrase.
    bool has_bearing; // False for what is all round, or at the listener.
    float bearing;    // In degrees from straight ahead, from -180 to 180; to the right is positive.
    float strength;   // Fades from 1 to 0 once the sound is over.
} Subtitle;

typedef struct {
    Subtitle lines[SUBTITLES_MAX]; // The oldest first.
    int count;
} Subtitles;
