// parts.h: the pieces of the HUD, for hud.c.
#pragma once
#include "ui/hud/hud.h"
#include "ui/widgets/theme.h"

// gauges.c: above the hotbar. Returns the top of what it painted.
int paint_gauges(const Hud *hud, Painter *painter, const Client *client, Rect hotbar);

// harm.c: round the edge of the picture.
void paint_wound(Painter *painter, float strength);
void paint_blaze(Painter *painter, float strength, float seconds);
