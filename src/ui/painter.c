#include "ui/painter.h"

enum { GRID = 16, GLYPH_WIDTH = 8, GLYPH_HEIGHT = 12, SPACE_ADVANCE = 4, UNKNOWN_GLYPH = 127 };

bool font_init(Font *font, const Image *image, Error *err) {
    if (image->width != GRID * GLYPH_WIDTH || image->height != GRID * GLYPH_HEIGHT)
        return error_set(err, "the font's picture must be %dx%d", GRID * GLYPH_WIDTH, GRID * GLYPH_HEIGHT);
    for (int glyph = 0; glyph < FONT_GLYPHS; glyph++) {
        int advance = 0;
        for (int i = 0; i < GLYPH_WIDTH * GLYPH_HEIGHT; i++)
            if (image_at(image, glyph % GRID * GLYPH_WIDTH + i % GLYPH_WIDTH,
                         glyph / GRID * GLYPH_HEIGHT + i / GLYPH_WIDTH)
                    ->a)
                advance = MAX(advance, i % GLYPH_WIDTH + 2);
        font->advances[glyph] = (uint8_t)(advance ? advance : SPACE_ADVANCE);
    }
    return true;
}

static uint32_t next_glyph(const char **text) {
    uint32_t code_point = utf8_next(text);
    return code_point < FONT_GLYPHS ? code_point : UNKNOWN_GLYPH;
}

int font_width(const Font *font, const char *text, size_t size) {
    int width = 0;
    for (const char *at = text; *at && at < text + size;) width += font->advances[next_glyph(&at)];
    return width;
}

size_t font_fit(const Font *font, const char *text, int width) {
    const char *at = text, *fits = text;
    while (*at && ((width -= font->advances[next_glyph(&at)]) >= 0 || fits == text)) fits = at;
    return (size_t)(fits - text);
}

Painter painter_begin(DrawList *list, const Font *font, int screen_width, int screen_height) {
    int scale = MAX(MIN(screen_width / 480, screen_height / 340), 1);
    list->count = 0;
    return (Painter){list, font, scale, screen_width / scale, screen_height / scale};
}

// `uv` is the left, top, right and bottom.
static void add_box(Painter *painter, const int box[4], const float uv[4], DrawQuad quad) {
    for (int corner = 0; corner < 4; corner++) {
        bool right = corner >= 2, low = corner == 1 || corner == 2;
        quad.corners[corner][0] = (float)((box[0] + right * box[2]) * painter->scale);
        quad.corners[corner][1] = (float)((box[1] + low * box[3]) * painter->scale);
        quad.uv[corner][0] = uv[right ? 2 : 0];
        quad.uv[corner][1] = uv[low ? 3 : 1];
    }
    array_push(painter->list, quad);
}

void paint_rect(Painter *painter, int x, int y, int width, int height, Color color) {
    add_box(painter, (int[]){x, y, width, height}, (float[4]){0}, (DrawQuad){.color = color});
}

void paint_frame(Painter *painter, int x, int y, int width, int height, Color color) {
    paint_rect(painter, x + 1, y, width - 2, 1, color);
    paint_rect(painter, x + 1, y + height - 1, width - 2, 1, color);
    paint_rect(painter, x, y + 1, 1, height - 2, color);
    paint_rect(painter, x + width - 1, y + 1, 1, height - 2, color);
}

static void add_glyphs(Painter *painter, int x, int y, const char *text, size_t size, Color color) {
    for (const char *at = text; *at && at < text + size;) {
        uint32_t glyph = next_glyph(&at), row = glyph / GRID;
        float u = (float)(glyph % GRID) / GRID, v = (float)row / GRID;
        if (glyph != ' ')
            add_box(painter, (int[]){x, y, GLYPH_WIDTH, GLYPH_HEIGHT},
                    (float[]){u, v, u + 1.0F / GRID, v + 1.0F / GRID},
                    (DrawQuad){.color = color, .ink = INK_FONT});
        x += painter->font->advances[glyph];
    }
}

void paint_text(Painter *painter, int x, int y, const char *text, size_t size, Color color) {
    add_glyphs(painter, x + 1, y + 1, text, size, color_faded((Color){10, 12, 20, color.a}, 0.75F));
    add_glyphs(painter, x, y, text, size, color);
}

void paint_label(Painter *painter, int x, int y, const char *text, float align, Color color) {
    size_t size = strlen(text);
    paint_text(painter, x - (int)((float)font_width(painter->font, text, size) * align), y, text, size,
               color);
}

// Icons are seen from above the south-east corner.
static float nearness(const Quad *quad) {
    return glms_vec3_hadd(glms_vec3_add(quad->corners[0], quad->corners[2]));
}
static int by_nearness(const void *a, const void *b) { return COMPARE(nearness(a), nearness(b)); }

static void paint_model(Painter *painter, int x, int y, const ItemState *item) {
    Quad *quads = mem_copy(item->model->quads, item->model->quad_count * sizeof(Quad));
    qsort(quads, item->model->quad_count, sizeof(Quad), by_nearness);
    for (const Quad *quad = quads; quad < quads + item->model->quad_count; quad++) {
        if (glms_vec3_hadd(quad_normal(quad)) <= 0) continue;
        DrawQuad flat = {.color = quad_color(quad, item->tint), .ink = INK_TEXTURE, .texture = quad->texture};
        for (int corner = 0; corner < 4; corner++) {
            Vec3 at = quad->corners[corner];
            flat.corners[corner][0] = ((float)x + 8 + (at.x - at.z) * 7.5F) * (float)painter->scale;
            flat.corners[corner][1] =
                ((float)y + 8.25F + (at.x + at.z) * 3.75F - at.y * 8.5F) * (float)painter->scale;
        }
        memcpy(flat.uv, quad->uv, sizeof flat.uv);
        array_push(painter->list, flat);
    }
    free(quads);
}

void paint_item(Painter *painter, int x, int y, const ItemState *item) {
    if (item->model) paint_model(painter, x, y, item);
    else
        add_box(painter, (int[]){x, y, ICON_SIZE, ICON_SIZE}, (float[]){0, 0, 1, 1},
                (DrawQuad){.color = item->tint, .ink = INK_TEXTURE, .texture = item->texture});
}
