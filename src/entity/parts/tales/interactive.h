// interactive.h: what makes an entity something to talk to, or to examine.
#pragma once
#include "entity/components.h"

enum { INTERACTIVE_TITLE_BYTES = 200 };

typedef struct Interactive {
    char *dialogue; // A full id, or NULL. Others may add to it: see sim/tales/dialogue.h.
    char *title;    // A phrase, or NULL.
} Interactive;

// The full id of what a mod's JSON names. A save's is taken as it stands, since its mod may be away.
// NULL after an error. Free the result.
char *lasting_id_read(Kind kind, Json id, const ComponentReading *reading);
