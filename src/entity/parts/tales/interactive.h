// interactive.h: what makes an entity something to talk to, or to examine.
#pragma once
#include "entity/components.h"

enum { INTERACTIVE_TITLE_BYTES = 200 };

typedef struct Interactive {
    char *dialogue; // A full id, or NULL. Others may add to it: see sim/tales/talk/.
    char *title;    // A phrase, or NULL.
} Interactive;
