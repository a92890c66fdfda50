// theme.h: the look of the widgets: walnut panels, oak buttons and brass. For anything else that should
// match.
#pragma once
#include "ui/painter.h"

typedef struct {
    Color face, light, shade;
} Bevel;

#define COLOR_OUTLINE ((Color){26, 16, 15, 255})
#define COLOR_BRASS ((Color){204, 152, 72, 255})
#define COLOR_FAINT ((Color){146, 122, 102, 255}) // Hints, and what is disabled.
#define COLOR_GLOW ((Color){255, 232, 180, 46})   // Over what is pointed at.

#define BEVEL_PANEL ((Bevel){{78, 54, 43, 255}, {122, 88, 62, 255}, {54, 36, 31, 255}})
#define BEVEL_TITLE ((Bevel){{54, 35, 31, 255}, {96, 66, 48, 255}, {40, 26, 24, 255}})
#define BEVEL_WELL ((Bevel){{43, 29, 27, 255}, {108, 78, 56, 255}, {27, 18, 17, 255}})
#define BEVEL_SLOT ((Bevel){{72, 60, 58, 255}, {122, 94, 72, 255}, {30, 20, 20, 255}})
#define BEVEL_OAK ((Bevel){{146, 97, 56, 255}, {198, 146, 88, 255}, {100, 62, 40, 255}})
#define BEVEL_MOSS ((Bevel){{84, 128, 54, 255}, {142, 184, 84, 255}, {50, 86, 44, 255}})
#define BEVEL_BRICK ((Bevel){{164, 62, 48, 255}, {216, 112, 80, 255}, {110, 40, 38, 255}})
#define BEVEL_BRASS ((Bevel){{226, 176, 88, 255}, {255, 228, 156, 255}, {160, 110, 54, 255}})
#define BEVEL_DULL ((Bevel){{82, 62, 52, 255}, {98, 76, 62, 255}, {66, 49, 43, 255}})

Bevel bevel_lit(Bevel bevel); // As it is when pointed at.

void paint_raised(Painter *painter, Rect rect, Bevel bevel, bool pushed); // With an outline.
void paint_sunken(Painter *painter, Rect rect, Bevel bevel);
void paint_panel(Painter *painter, Rect rect);
void paint_note(Painter *painter, Rect rect); // What a tooltip is written on.
void paint_outline(Painter *painter, Rect rect, Color color);
void paint_arrow(Painter *painter, Rect in, int dx, int dy, Color color); // A small triangle in its middle.
