// hand.h: the arm and what it holds, as its owner sees them.
#pragma once
#include "client/client.h"
#include "client/feel/figures/figure.h"
#include "client/feel/viewpoint.h"

#define HAND_FOV 70.0F // It looks the same, whatever the field of view.

// Zero is out of sight, and about to come up.
typedef struct {
    int frames;       // Of play, counted until it first comes up.
    StateId item;     // That shown, which is changed while it is out of sight.
    bool unsure;      // A reload has renumbered the items.
    float up;         // From 0 to 1.
    float yaw, pitch; // Of the last frame.
    float lag[3];     // Behind a turn, a nod and a fall.
    float using;
} Hand;

void hand_move(Hand *hand, const Client *client, float seconds);
// The eye is at the origin and looks along -z. `aspect` is the picture's width over its height.
void hand_add(const Hand *hand, const Figure *figure, const Lens *lens, float aspect, Facets *out);
