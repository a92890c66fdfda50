// figure.h: a player's body, dressed and posed. One description serves the portrait, the arm in first person,
// the third-person views and other players. Pure functions.
#pragma once
#include "client/feel/facets.h"
#include "client/feel/figures/wardrobe.h"

#define FIGURE_PIXEL (1.0F / 16) // In blocks.
enum { FIGURE_MAX_PIECES = LIMBS + 2 };

// Zero is standing at ease. The shares are from 0 to 1, and ease, so that one pose runs into the next.
typedef struct {
    float turn, pitch; // Of the head, in degrees: to the right of where the body faces, and up.
    float stride;      // In steps, counting round at 2.
    float pace;        // How far the legs swing.
    float crouch, swim, sit;
    float swing;   // How far through a blow; 0 between them.
    float raised;  // To eat the held item, or to draw it.
    float flush;   // Red, from a hurt.
    float seconds; // For breathing and blinking.
} Stance;

typedef struct {
    Look look;
    const Content *content; // May be NULL while nothing is held or worn.
    StateId held, armour[WORN_PLACES];
    Stance stance;
} Figure;

// Facets that can be drawn in their order with no depth buffer, once those that face away are left out.
typedef struct {
    size_t first, end;
    Vec3 middle;
} FigurePiece;

// It stands on the origin, facing -z, before `place` moves it. Returns how many `pieces` it set, which may be
// NULL.
int figure_add(const Figure *figure, mat4s place, Facets *out, FigurePiece pieces[FIGURE_MAX_PIECES]);
// In a fist at the origin, on an arm that hangs down -y, in the figure's pixels.
void figure_add_held(const ItemState *item, mat4s place, bool edges, Facets *out);
// Only the right arm, hanging down -y from the origin, in the figure's pixels.
void figure_add_arm(const Figure *figure, mat4s place, Facets *out);
