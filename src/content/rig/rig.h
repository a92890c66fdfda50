// rig.h: a creature's looks: its bones, texture and animations.
#pragma once
#include "content/content.h"

typedef struct {
    Definition definition;
} Rig;
