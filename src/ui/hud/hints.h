// hints.h: chooses which of the mods' hints to show, one at a time, and remembers those that are done.
#pragma once
#include "content/hint.h"
#include "ui/hud/view.h"

// Zero is ready to use, and keeps no record. Hints are known by id, which outlasts a reload.
typedef struct {
    char *path;
    Map done, pressed; // The ids of hints, and of actions.
    Map shown;         // A hint's id to the milliseconds for which it has shown.
    float walked;
    bool ate, lit;
    char *current; // Or NULL.
    float open;    // From 0 to 1, as it slides in.
    float rest;    // Seconds before anything changes.
} Hints;

void hints_init(Hints *hints, const char *user_folder); // A damaged record counts as an empty one.
void hints_deinit(Hints *hints);
void hints_update(Hints *hints, const HudView *view, float seconds);
char *hints_text(const Hints *hints, const HudView *view); // Of the current one, or NULL. Free it.
void hints_paint(const Hints *hints, Painter *painter, const HudView *view);
