// lettering.h: the text on puppets, set in type. The interface has the font, and so writes this each frame;
// the renderer lays each inscription on its board, or hangs it over its puppet's head.
#pragma once
#include "client/draw_list.h"

typedef struct {
    size_t puppet;     // An index of the mirror's.
    size_t first, end; // Its glyphs.
    float width, height;
    bool spoken;
} Inscription;

typedef struct {
    DrawList glyphs; // All from one picture. Their corners are in lines of text, from the middle of the
                     // inscription.
    ARRAY(Inscription) inscriptions;
    int line_pixels; // On the screen, for the text over creatures.
} Lettering;
