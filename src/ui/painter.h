// painter.h: writes rectangles, text and item icons into a draw list. Sizes are in interface pixels, each a
// whole number of the screen's so that the font stays sharp.
#pragma once
#include "client/draw_list.h"

enum { FONT_GLYPHS = 256, LINE_HEIGHT = 11, ICON_SIZE = 16 };

// The font's picture is a 16x16 grid of Latin-1 characters, each in a cell of 8x12.
typedef struct {
    uint8_t advances[FONT_GLYPHS];
} Font;

bool font_init(Font *font, const Image *image, Error *err);
int font_width(const Font *font, const char *text, size_t size); // Of its first `size` bytes.
size_t font_fit(const Font *font, const char *text, int width);  // How many bytes fit; at least a character.

typedef struct {
    DrawList *list;
    const Font *font;
    int scale, width, height;
} Painter;

Painter painter_begin(DrawList *list, const Font *font, int screen_width, int screen_height);
void paint_rect(Painter *painter, int x, int y, int width, int height, Color color);
void paint_frame(Painter *painter, int x, int y, int width, int height, Color color);
void paint_text(Painter *painter, int x, int y, const char *text, size_t size, Color color); // With a shadow.
void paint_label(Painter *painter, int x, int y, const char *text, float align,
                 Color color); // 0 left, 1 right.
void paint_item(Painter *painter, int x, int y, const ItemState *item);

#define COLOR_TEXT ((Color){244, 242, 234, 255})
#define COLOR_DIM ((Color){184, 192, 204, 255})
#define COLOR_ACCENT ((Color){255, 214, 120, 255})
#define COLOR_ERROR ((Color){255, 140, 128, 255})
#define COLOR_PANEL ((Color){16, 20, 30, 170})
static inline Color color_faded(Color color, float share) {
    color.a = (uint8_t)((float)color.a * CLAMP(share, 0.0F, 1.0F));
    return color;
}
