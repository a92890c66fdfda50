// The painter's text.
#include "ui/painter.h"

#define ELLIPSIS "..."
#define COLOR_SHADOW ((Color){30, 16, 14, 200})

static void add_glyphs(Painter *painter, int x, int y, const char *text, size_t size, int times, Color color,
                       bool shadow) {
    if (painter_is_muted(painter)) return;
    for (const char *at = text; *at && at < text + size;) {
        Glyph glyph = font_glyph(painter->font, utf8_next(&at));
        if (!rect_is_empty(glyph.source)) {
            Rect place = glyph.place;
            int drop = shadow ? place.height / glyph.source.height * times : 0; // One of its own pixels.
            paint_picture_finely(painter,
                                 (Rect){x * painter->scale + place.x * times + drop,
                                        y * painter->scale + place.y * times + drop, place.width * times,
                                        place.height * times},
                                 font_picture(painter->font), glyph.source, color);
        }
        x += glyph.advance * times;
    }
}

static void add_text(Painter *painter, int x, int y, const char *text, size_t size, int times, Color color) {
    add_glyphs(painter, x, y, text, size, times, color_faded(COLOR_SHADOW, (float)color.a / 255), true);
    add_glyphs(painter, x, y, text, size, times, color, false);
}

void paint_text(Painter *painter, int x, int y, const char *text, size_t size, Color color) {
    add_text(painter, x, y, text, size, 1, color);
}

void paint_large_label(Painter *painter, int x, int y, const char *text, float align, int times,
                       Color color) {
    int width = font_width(painter->font, TEXT_KEY(text)) * times;
    add_text(painter, x - (int)((float)width * align), y, TEXT_KEY(text), times, color);
}

void paint_label(Painter *painter, int x, int y, const char *text, float align, Color color) {
    paint_large_label(painter, x, y, text, align, 1, color);
}

bool paint_line(Painter *painter, Rect rect, const char *text, float align, Color color) {
    const Font *font = painter->font;
    size_t size = font_fit(font, text, rect.width);
    bool fits = !text[size];
    int tail = fits ? 0 : font_width(font, TEXT_KEY(ELLIPSIS));
    if (!fits) size = font_fit(font, text, rect.width - tail);
    int width = font_width(font, text, size);
    int x = rect.x + (int)((float)(rect.width - width - tail) * align);
    int y = rect.y + (rect.height - LINE_HEIGHT) / 2;
    paint_text(painter, x, y, text, size, color);
    if (!fits) paint_text(painter, x + width, y, TEXT_KEY(ELLIPSIS), color);
    return fits;
}

int paint_wrapped(Painter *painter, Rect rect, const char *text, float align, Color color) {
    int height = 0;
    for (const char *at = text; *at; height += LINE_HEIGHT) {
        size_t size = font_row(painter->font, at, rect.width), shown = size - (at[size - 1] == ' ');
        int spare = rect.width - font_width(painter->font, at, shown);
        paint_text(painter, rect.x + (int)((float)spare * align), rect.y + height, at, shown, color);
        at += size;
    }
    return MAX(height, LINE_HEIGHT);
}
