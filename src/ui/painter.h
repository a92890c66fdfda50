// painter.h: writes rectangles, text, pictures and item icons into a draw list. Sizes are in interface
// pixels, each a whole number of the screen's so that the font stays sharp.
#pragma once
#include "ui/text/font.h"

enum { ICON_SIZE = 16, PAINTER_MIN_WIDTH = 400, PAINTER_MIN_HEIGHT = 240 };

typedef struct {
    DrawList *list;
    const Font *font;
    int scale, width, height;
    bool clipped; // Then nothing is painted outside `clip`.
    Rect clip;
} Painter;

// Both empty the list. `size` is the player's setting: the screen's pixels to one of the interface, or 0 for
// about 640x360 of them on any screen. It is lowered to keep the minimum width and height above.
Painter painter_begin_sized(DrawList *list, const Font *font, int screen_width, int screen_height, int size);
Painter painter_begin(DrawList *list, const Font *font, int screen_width, int screen_height);

static inline bool painter_is_muted(const Painter *painter) {
    return painter->clipped && rect_is_empty(painter->clip);
}
static inline Painter painter_within(const Painter *painter, Rect rect) { // One that paints only there.
    Painter within = *painter;
    within.clip = painter->clipped ? rect_overlap(painter->clip, rect) : rect;
    within.clipped = true;
    return within;
}
static inline Rect painter_on_screen(const Painter *painter, Rect r) { // In the screen's pixels.
    int scale = painter->scale;
    return (Rect){r.x * scale, r.y * scale, r.width * scale, r.height * scale};
}

void paint_rect(Painter *painter, int x, int y, int width, int height, Color color);
void paint_frame(Painter *painter, int x, int y, int width, int height, Color color);
static inline void paint_fill(Painter *painter, Rect r, Color color) {
    paint_rect(painter, r.x, r.y, r.width, r.height, color);
}
void paint_quad(Painter *painter, const DrawQuad *quad); // Any shape, in the screen's pixels.

// Text has a shadow. `align` is 0 to begin at x, 0.5 to centre on it and 1 to end there.
void paint_text(Painter *painter, int x, int y, const char *text, size_t size, Color color);
void paint_label(Painter *painter, int x, int y, const char *text, float align, Color color);
void paint_large_label(Painter *painter, int x, int y, const char *text, float align, int times, Color color);
// One line, midway up the rectangle, ending in an ellipsis if it is too long. Returns whether all of it fits.
bool paint_line(Painter *painter, Rect rect, const char *text, float align, Color color);
int paint_wrapped(Painter *painter, Rect rect, const char *text, float align, Color color); // Its height.

// `part` is of the picture, in its pixels; empty means all of it.
void paint_picture(Painter *painter, Rect rect, const Picture *picture, Rect part, Color tint);
void paint_picture_finely(Painter *painter, Rect on_screen, const Picture *picture, Rect part, Color tint);
void paint_texture(Painter *painter, Rect rect, TextureId texture, Color tint);
void paint_item(Painter *painter, int x, int y, const ItemState *item); // ICON_SIZE square; blocks in 3D.
void paint_stack(Painter *painter, int x, int y, const Content *content, ItemStack stack); // Count, wear too.

#define COLOR_WHITE ((Color){255, 255, 255, 255})
#define COLOR_TEXT ((Color){252, 243, 222, 255})
#define COLOR_DIM ((Color){200, 180, 154, 255})
#define COLOR_ACCENT ((Color){255, 210, 112, 255})
#define COLOR_GOOD ((Color){150, 208, 96, 255})
#define COLOR_ERROR ((Color){255, 140, 120, 255})
#define COLOR_PANEL ((Color){26, 17, 16, 170})
static inline Color color_faded(Color color, float share) {
    color.a = (uint8_t)((float)color.a * CLAMP(share, 0.0F, 1.0F));
    return color;
}
