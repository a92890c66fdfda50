// font.h: the game's pixel font, with Unifont behind it for every character that it lacks. Sizes are in
// interface pixels. Glyphs go into one picture as they are first asked for, even through a const Font, so a
// Font belongs to one thread. Unifont is opened at the first such need; without it they are boxes.
#pragma once
#include "client/draw_list.h"
#include "ui/rect.h"

enum { LINE_HEIGHT = 11 };

typedef struct {
    struct GlyphCache *cache;
} Font;

// `image` is textures/font.png; docs/languages.md gives its layout.
bool font_init(Font *font, const Image *image, Error *err);
void font_deinit(Font *font); // Accepts zero.
// Another file than Debian's Unifont to fall back on. Keeps the pointer.
void font_set_fallback(Font *font, const char *path);

int font_width(const Font *font, const char *text, size_t size); // Of its first `size` bytes.
size_t font_fit(const Font *font, const char *text, int width);  // How many bytes fit; at least a character.
// The bytes of the first row: through a newline, or as many whole words as fit, with the space after them.
size_t font_row(const Font *font, const char *text, int width);
int font_rows(const Font *font, const char *text, int width); // At least 1.

// For the painter.
typedef struct {
    Rect source; // In the picture. Empty for a blank.
    Rect place;  // In the screen's pixels, from the pen at the top of the line.
    int advance;
} Glyph;

void font_begin_frame(const Font *font, int scale);
Glyph font_glyph(const Font *font, uint32_t code_point);
const Picture *font_picture(const Font *font);
