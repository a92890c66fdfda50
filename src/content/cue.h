// cue.h: the sounds in cues/.
#pragma once
#include "content/content.h"

typedef struct Cue {
    Definition definition;
} Cue;
