#include "ui/widgets/theme.h"

static Color lit(Color color) {
    return (Color){(uint8_t)MIN(color.r + 30, 255), (uint8_t)MIN(color.g + 25, 255),
                   (uint8_t)MIN(color.b + 12, 255), color.a};
}

Bevel bevel_lit(Bevel bevel) { return (Bevel){lit(bevel.face), lit(bevel.light), lit(bevel.shade)}; }

void paint_outline(Painter *painter, Rect rect, Color color) {
    paint_frame(painter, rect.x, rect.y, rect.width, rect.height, color);
}

// Nothing is painted twice: in software, every pixel of a large panel counts.
static void paint_edged(Painter *painter, Rect rect, Color face, Color above, Color below, int lip) {
    paint_fill(painter, rect_cut_bottom(&rect, lip, 0), below);
    paint_fill(painter, rect_cut_top(&rect, 1, 0), above);
    paint_fill(painter, rect_cut_left(&rect, 1, 0), above);
    paint_fill(painter, rect_cut_right(&rect, 1, 0), below);
    paint_fill(painter, rect, face);
}

void paint_raised(Painter *painter, Rect rect, Bevel bevel, bool pushed) {
    paint_outline(painter, rect, COLOR_OUTLINE);
    paint_edged(painter, rect_inset(rect, 1, 1), bevel.face, pushed ? bevel.shade : bevel.light,
                pushed ? bevel.face : bevel.shade, rect.height > 12 ? 2 : 1);
}

void paint_sunken(Painter *painter, Rect rect, Bevel bevel) {
    paint_edged(painter, rect, bevel.face, bevel.shade, bevel.light, 1);
}

static void paint_corners(Painter *painter, Rect rect) {
    enum { ARM = 6, THICK = 2 };
    for (int corner = 0; corner < 4; corner++) {
        bool right = corner & 1, low = corner & 2;
        int x = right ? rect_right(rect) - THICK : rect.x, y = low ? rect_bottom(rect) - THICK : rect.y;
        paint_rect(painter, right ? x + THICK - ARM : x, y, ARM, THICK, COLOR_BRASS);
        paint_rect(painter, x, low ? y + THICK - ARM : y, THICK, ARM, COLOR_BRASS);
        paint_rect(painter, x, y, THICK, THICK, BEVEL_BRASS.light);
    }
}

void paint_panel(Painter *painter, Rect rect) {
    Color shadow = {12, 6, 8, 90};
    paint_rect(painter, rect.x + 2, rect_bottom(rect), rect.width, 2, shadow);
    paint_rect(painter, rect_right(rect), rect.y + 2, 2, rect.height - 2, shadow);
    paint_outline(painter, rect, COLOR_OUTLINE);
    paint_edged(painter, rect_inset(rect, 1, 1), BEVEL_PANEL.face, BEVEL_PANEL.light, BEVEL_PANEL.shade, 2);
    paint_corners(painter, rect_inset(rect, 1, 1));
}

void paint_note(Painter *painter, Rect rect) {
    paint_fill(painter, rect_inset(rect, 1, 1), (Color){33, 21, 21, 255});
    paint_outline(painter, rect, COLOR_OUTLINE);
    paint_outline(painter, rect_inset(rect, 1, 1), color_faded(COLOR_BRASS, 0.8F));
}

void paint_arrow(Painter *painter, Rect in, int dx, int dy, Color color) {
    enum { DEPTH = 4, BASE = 2 * DEPTH - 1 };
    Rect box = rect_centred(in, dx ? DEPTH : BASE, dx ? BASE : DEPTH);
    for (int i = 0; i < DEPTH; i++) {
        int along = dx + dy > 0 ? i : DEPTH - 1 - i;
        if (dx) paint_rect(painter, box.x + along, box.y + i, 1, BASE - 2 * i, color);
        else paint_rect(painter, box.x + i, box.y + along, BASE - 2 * i, 1, color);
    }
}
