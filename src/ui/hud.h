// hud.h: what is drawn over the world in play: crosshair, hotbar, the list of keys, and the overlay of
// figures.
#pragma once
#include "client/client.h"
#include "input/bindings.h"
#include "ui/painter.h"

enum { FRAME_HISTORY = 120 };

// Zero is ready to use.
typedef struct {
    float frame_seconds[FRAME_HISTORY];
    size_t frames;
    float seconds;       // Since play began.
    StateId shown_item;  // The held item, whose name shows for a moment,
    float shown_seconds; // since this time.
} Hud;

typedef struct {
    int quads, draw_calls;
} FrameCost;

void hud_count_frame(Hud *hud, float seconds);
void hud_paint(Hud *hud, Painter *painter, const Client *client);
void hud_paint_hint(const Hud *hud, Painter *painter, const Bindings *bindings);
void hud_paint_keys(Painter *painter, const Bindings *bindings);
void hud_paint_overlay(const Hud *hud, Painter *painter, const Client *client, FrameCost cost);
