#include "ui/text/font.h"

#include "ui/text/fallback.h"

// The game's own glyphs are at the left of the picture, and the cells for Unifont's fill the rest.
enum {
    COLUMNS = 16,
    GLYPH_WIDTH = 8,
    GLYPH_HEIGHT = 12,
    BASELINE = 9,
    OWN_WIDTH = COLUMNS * GLYPH_WIDTH,
    SHEET_WIDTH = 1024,
    SHEET_HEIGHT = 512,
    MOST_OWN = SHEET_HEIGHT / GLYPH_HEIGHT * COLUMNS,
    CELLS_ACROSS = (SHEET_WIDTH - OWN_WIDTH) / FALLBACK_CELL,
    CELLS = CELLS_ACROSS * (SHEET_HEIGHT / FALLBACK_CELL),
    MOST_MEASURED = 1 << 16,
    SPACE_ADVANCE = 4,
    NO_BREAK_SPACE = 0xA0,
    BOX = 127,
    SMALL_SIZE = 12, // What fits a line when an interface pixel is one of the screen's.
};

// The rows of font.png, from the top. mods/base/art/font.py has the same.
static const struct {
    uint32_t first, end;
} RANGES[] = {{0, 0x180},       {0x400, 0x4A0},   {0x2010, 0x2040},
              {0x20A0, 0x20C0}, {0x2110, 0x2130}, {0x2190, 0x21A0}};

typedef struct {
    bool exists;
    FallbackShape shape;
    int cell; // Plus one; 0 until it is drawn.
} Borrowed;

typedef struct GlyphCache {
    Picture sheet;
    uint8_t widths[MOST_OWN]; // 0 where the font has no glyph.
    int scale, cells_used;
    Fallback fallback;
    Map borrowed; // Code point to Borrowed.
} GlyphCache;

bool font_init(Font *font, const Image *image, Error *err) {
    if (image->width != OWN_WIDTH || image->height % GLYPH_HEIGHT || image->height > SHEET_HEIGHT)
        return error_set(err, "the font's picture must be %d wide, in rows of %d, and at most %d high",
                         OWN_WIDTH, GLYPH_HEIGHT, SHEET_HEIGHT);
    GlyphCache *cache = font->cache = mem_alloc(1, sizeof *cache);
    cache->scale = 1;
    cache->sheet =
        (Picture){image_create(SHEET_WIDTH, SHEET_HEIGHT),
                  hash_bytes(image->pixels, (size_t)image->height * OWN_WIDTH * sizeof(Color)), false};
    for (int y = 0; y < image->height; y++)
        for (int x = 0; x < image->width; x++) {
            uint8_t *width = &cache->widths[y / GLYPH_HEIGHT * COLUMNS + x / GLYPH_WIDTH];
            *image_at(&cache->sheet.image, x, y) = *image_at(image, x, y);
            if (image_at(image, x, y)->a) *width = (uint8_t)MAX(*width, x % GLYPH_WIDTH + 1);
        }
    return true;
}

void font_deinit(Font *font) {
    if (!font->cache) return;
    image_deinit(&font->cache->sheet.image);
    fallback_deinit(&font->cache->fallback);
    map_deinit_freeing(&font->cache->borrowed);
    free(font->cache);
    font->cache = NULL;
}

static void forget_borrowed(GlyphCache *cache) {
    map_deinit_freeing(&cache->borrowed);
    cache->borrowed = (Map){0};
    cache->cells_used = 0;
}

void font_set_fallback(Font *font, const char *path) {
    forget_borrowed(font->cache);
    fallback_deinit(&font->cache->fallback);
    font->cache->fallback.path = path;
}

// Only between frames can cells be given to other glyphs, since the draw list points at them.
void font_begin_frame(const Font *font, int scale) {
    GlyphCache *cache = font->cache;
    if (scale != cache->scale || cache->cells_used == CELLS || cache->borrowed.entries.count > MOST_MEASURED)
        forget_borrowed(cache);
    cache->scale = scale;
}

const Picture *font_picture(const Font *font) { return &font->cache->sheet; }

static int own_index(const GlyphCache *cache, uint32_t code_point) { // Or -1.
    uint32_t before = 0;
    for (size_t i = 0; i < COUNT_OF(RANGES) && code_point >= RANGES[i].first; i++) {
        uint32_t index = before + code_point - RANGES[i].first;
        if (code_point < RANGES[i].end) return cache->widths[index] ? (int)index : -1;
        before += RANGES[i].end - RANGES[i].first;
    }
    return -1;
}

static Glyph own_glyph(const GlyphCache *cache, int index) {
    int width = cache->widths[index];
    return (Glyph){{index % COLUMNS * GLYPH_WIDTH, index / COLUMNS * GLYPH_HEIGHT, width, GLYPH_HEIGHT},
                   {0, 0, width * cache->scale, GLYPH_HEIGHT * cache->scale},
                   width + 1};
}

static Rect cell_at(int cell) {
    return (Rect){OWN_WIDTH + cell % CELLS_ACROSS * FALLBACK_CELL, cell / CELLS_ACROSS * FALLBACK_CELL, 0, 0};
}

static const Borrowed *borrow(GlyphCache *cache, uint32_t code_point, bool drawn) {
    int size = cache->scale == 1 ? SMALL_SIZE : FALLBACK_CELL;
    MapEntry *entry = map_insert(&cache->borrowed, VALUE_KEY(code_point));
    Borrowed *glyph = entry->pointer;
    if (!glyph) {
        glyph = entry->pointer = mem_alloc(1, sizeof *glyph);
        glyph->exists = fallback_glyph(&cache->fallback, code_point, size, &glyph->shape, NULL, 0, 0);
    }
    if (drawn && glyph->exists && !glyph->cell && cache->cells_used < CELLS) {
        Rect cell = cell_at(cache->cells_used);
        glyph->exists = fallback_glyph(&cache->fallback, code_point, size, &glyph->shape, &cache->sheet.image,
                                       cell.x, cell.y);
        glyph->cell = ++cache->cells_used;
        cache->sheet.revision = hash_point(cache->sheet.revision, code_point, size);
    }
    return glyph;
}

static Glyph find_glyph(GlyphCache *cache, uint32_t code_point, bool drawn) {
    if (code_point == ' ' || code_point == NO_BREAK_SPACE || code_point == '\t')
        return (Glyph){.advance = SPACE_ADVANCE};
    if (code_point < ' ') return (Glyph){0};
    int index = own_index(cache, code_point);
    if (index >= 0) return own_glyph(cache, index);
    const Borrowed *borrowed = borrow(cache, code_point, drawn);
    Glyph glyph = own_glyph(cache, BOX);
    if (!borrowed->exists) return glyph;
    // Unifont's pixels are about half the size of ours, and a whole number of the screen's.
    int zoom = (cache->scale + 1) / 2;
    FallbackShape shape = borrowed->shape;
    glyph.advance = (shape.advance * zoom + cache->scale - 1) / cache->scale;
    if (!borrowed->cell) return glyph;
    Rect cell = cell_at(borrowed->cell - 1);
    glyph.source = (Rect){cell.x, cell.y, shape.width, shape.height};
    glyph.place = (Rect){shape.left * zoom, BASELINE * cache->scale - shape.top * zoom, shape.width * zoom,
                         shape.height * zoom};
    return glyph;
}

Glyph font_glyph(const Font *font, uint32_t code_point) { return find_glyph(font->cache, code_point, true); }

static int next_advance(const Font *font, const char **at) {
    return find_glyph(font->cache, utf8_next(at), false).advance;
}

int font_width(const Font *font, const char *text, size_t size) {
    int width = 0;
    for (const char *at = text; *at && at < text + size;) width += next_advance(font, &at);
    return width;
}

size_t font_fit(const Font *font, const char *text, int width) {
    const char *at = text, *fits = text;
    while (*at && ((width -= next_advance(font, &at)) >= 0 || fits == text)) fits = at;
    return (size_t)(fits - text);
}

size_t font_row(const Font *font, const char *text, int width) {
    size_t fits = font_fit(font, text, width), word_end = fits;
    const char *newline = memchr(text, '\n', fits + 1);
    if (newline) return (size_t)(newline - text) + 1;
    if (!text[fits] || text[fits] == ' ') return fits + (text[fits] == ' ');
    while (word_end > 0 && text[word_end - 1] != ' ') word_end--;
    return word_end ? word_end : fits;
}

int font_rows(const Font *font, const char *text, int width) {
    int rows = 0;
    for (const char *at = text; *at; at += font_row(font, at, width)) rows++;
    return MAX(rows, 1);
}
