// portrait.h: a player's figure in the interface. With nothing held or worn it needs no content, and no
// texture. look_choices and look_swatch, in client/feel/figures/wardrobe.h, say what there is to choose from.
#pragma once
#include "client/feel/figures/figure.h"
#include "ui/painter.h"

typedef struct {
    Look look;
    float yaw;              // In degrees: 0 faces the viewer, and more turns it to the viewer's right.
    float gaze[2];          // Where its head looks, each from -1 to 1: to the viewer's right, and down.
    float seconds;          // For breathing and blinking.
    const Content *content; // These two are both set, for its armour and what it holds,
    const InventoryState *inventory; // or both NULL.
} Portrait;

// As big as fits the rectangle, which is best 2 wide to 3 high. A height of 32, 64 or 96 is sharpest.
void paint_portrait(Painter *painter, int x, int y, int width, int height, const Portrait *portrait);
