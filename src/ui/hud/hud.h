// hud.h: what is drawn over the world in play: crosshair, hotbar, gauges, effects, hints, the marks of harm,
// and the debug overlay. Each frame: hud_update after client_frame, and then, if it shows,
// hud_paint_play.
#pragma once
#include "client/feel/lettering.h"
#include "ui/hud/hints.h"

enum { FRAME_HISTORY = 120, HUD_MAX_GAINS = 5 };

// Something that was just picked up.
typedef struct {
    StateId item;
    int count;
    float left; // Seconds.
} Gain;

// Zero is ready to use, and keeps no record of hints.
typedef struct {
    float frame_seconds[FRAME_HISTORY];
    size_t frames;
    float seconds;      // Counting round.
    StateId named_item; // The held item, whose name shows for a moment,
    float name_left;    // this many seconds more.
    float health;       // Before the last hurt, while that shows.
    float hurt;         // From 1 at a hurt down to 0.
    float blaze;        // From 0 to 1, as the player catches fire.
    Gain gains[HUD_MAX_GAINS];
    Hints hints;
    Lettering lettering;
} Hud;

typedef struct {
    int quads, draw_calls;
} FrameCost;

void hud_init(Hud *hud, const char *user_folder); // The hints that are done are kept there.
void hud_deinit(Hud *hud);                        // Accepts zero, and leaves it.

void hud_note_action(Hud *hud, const char *action); // One that the player has just used.
void hud_update(Hud *hud, const HudView *view, float seconds);
void hud_paint_play(const Hud *hud, Painter *painter, const HudView *view);
// Names the tool that it needs, while the player digs what would drop nothing. Otherwise NULL. Free it.
char *hud_warning(const HudView *view);
// The labels of the puppets near by, for the renderer. Borrowed until the next call.
const Lettering *hud_letter(Hud *hud, const Painter *painter, const Lang *lang, const Client *client);

void hud_count_frame(Hud *hud, float seconds);
void hud_paint_overlay(const Hud *hud, Painter *painter, const Client *client, FrameCost cost);
