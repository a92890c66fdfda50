// census.h: what the process holds, as the allocator and the OpenGL driver tell it, and whether that levels
// off.
#pragma once
#include "core/text.h"

typedef enum {
    HELD_HEAP, // Bytes, the libraries' included. A software renderer keeps its buffers and textures there
               // too.
    HELD_BUFFERS,
    HELD_TEXTURES,
    HELD_VERTEX_ARRAYS,
    HELD_FRAMEBUFFERS,
    HELD_RENDERBUFFERS,
    HELD_PROGRAMS,
    HELD_SHADERS,
    HELD_QUERIES,
    HELD_SAMPLERS,
    HELD_KINDS
} Held;
extern const char *const HELD_NAMES[HELD_KINDS];

typedef struct {
    int64_t held[HELD_KINDS];
} Census;
typedef ARRAY(Census) Censuses;

Census census_take(void); // On the thread with the context.

// Of six or more that were taken in like conditions: the mean of the last three, less that of the three
// before.
double census_gain(const Censuses *all, Held kind);
bool census_levels_off(const Censuses *all, Held kind);
