// cover.h: which parts of the far land are hidden by nearer ones. It carries the skyline outward, more
// finely, and like that it errs only toward drawing too much. Use: add every piece, cover_sift, and draw
// those that are left.
#pragma once
#include "render/terrain/skyline.h"

// A lump, or else a quarter of a patch of the ground.
typedef struct {
    Box box;
    const HorizonTile *tile;
    const Lump *lump;
    int quarter;
    bool hides; // A lump hides what is behind its box, and the ground what is behind and below its bottom.
} Piece;

typedef struct {
    uint32_t piece;
    uint8_t side, ring;
} Turn;

// Each side reaches a quarter further than the skyline's, for what lies across a corner.
enum { COVER_WEDGES = 2 * SKYLINE_WEDGES * 5 / 4 };

// Zero is ready for use.
typedef struct {
    ARRAY(Piece) pieces;
    ARRAY(Turn) turns, sorted;
    ARRAY(uint32_t) shown; // Of the pieces, nearest first.
    Slopes blocked[4][COVER_WEDGES];
} Cover;

void cover_sift(Cover *cover, const Skyline *skyline); // With none, all are shown.
void cover_deinit(Cover *cover);
