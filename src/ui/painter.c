// Quads, and their clipping. Text is in text/paint.c, and items in icons.c.
#include "ui/painter.h"

enum { MOST_CORNERS = 64 }; // Each of four cuts could double those of a quad that crosses itself.

Painter painter_begin_sized(DrawList *list, const Font *font, int screen_width, int screen_height, int size) {
    int largest = MIN(screen_width / PAINTER_MIN_WIDTH, screen_height / PAINTER_MIN_HEIGHT);
    int scale = MAX(size > 0 ? MIN(size, largest) : MIN(screen_width / 480, screen_height / 340), 1);
    list->count = 0;
    font_begin_frame(font, scale);
    return (Painter){list, font, scale, .width = screen_width / scale, .height = screen_height / scale};
}

Painter painter_begin(DrawList *list, const Font *font, int screen_width, int screen_height) {
    return painter_begin_sized(list, font, screen_width, screen_height, 0);
}

typedef struct {
    float corners[MOST_CORNERS][4]; // x, y, u and v.
    int count;
} Polygon;

// Keeps the part where `side` times the coordinate is at least `side` times `edge`.
static void cut(const Polygon *in, int axis, float edge, float side, Polygon *out) {
    out->count = 0;
    for (int i = 0; i < in->count; i++) {
        const float *a = in->corners[i], *b = in->corners[(i + 1) % in->count];
        float from = (a[axis] - edge) * side, to = (b[axis] - edge) * side;
        if (from >= 0) memcpy(out->corners[out->count++], a, sizeof *out->corners);
        if (from * to >= 0) continue;
        float *crossing = out->corners[out->count++];
        for (int k = 0; k < 4; k++) crossing[k] = a[k] + (b[k] - a[k]) * from / (from - to);
        crossing[axis] = edge;
    }
}

static void add_cut(DrawList *list, DrawQuad quad, const float low[2], const float high[2]) {
    Polygon shape, half;
    shape.count = 4;
    for (int i = 0; i < 4; i++) {
        memcpy(shape.corners[i], quad.corners[i], sizeof quad.corners[i]);
        memcpy(shape.corners[i] + 2, quad.uv[i], sizeof quad.uv[i]);
    }
    for (int axis = 0; axis < 2; axis++) {
        cut(&shape, axis, low[axis], 1, &half);
        cut(&half, axis, high[axis], -1, &shape);
    }
    for (int first = 1; first + 1 < shape.count; first += 2) { // A fan, whose last quad may be a triangle.
        for (int i = 0; i < 4; i++) {
            const float *corner = shape.corners[i ? MIN(first + i - 1, shape.count - 1) : 0];
            memcpy(quad.corners[i], corner, sizeof quad.corners[i]);
            memcpy(quad.uv[i], corner + 2, sizeof quad.uv[i]);
        }
        array_push(list, quad);
    }
}

void paint_quad(Painter *painter, const DrawQuad *quad) {
    if (painter_is_muted(painter)) return;
    Rect clip = painter_on_screen(painter, painter->clip);
    float low[] = {(float)clip.x, (float)clip.y};
    float high[] = {(float)rect_right(clip), (float)rect_bottom(clip)};
    bool inside = true;
    for (int i = 0; painter->clipped && i < 8; i++)
        inside &= quad->corners[i / 2][i % 2] >= low[i % 2] && quad->corners[i / 2][i % 2] <= high[i % 2];
    if (inside) array_push(painter->list, *quad);
    else add_cut(painter->list, *quad, low, high);
}

// `box` is in the screen's pixels, and `uv` is the left, top, right and bottom.
static void add_box(Painter *painter, Rect box, const float uv[4], DrawQuad quad) {
    if (rect_is_empty(box)) return;
    for (int corner = 0; corner < 4; corner++) {
        bool right = corner >= 2, low = corner == 1 || corner == 2;
        quad.corners[corner][0] = (float)(right ? rect_right(box) : box.x);
        quad.corners[corner][1] = (float)(low ? rect_bottom(box) : box.y);
        quad.uv[corner][0] = uv[right ? 2 : 0];
        quad.uv[corner][1] = uv[low ? 3 : 1];
    }
    paint_quad(painter, &quad);
}

void paint_rect(Painter *painter, int x, int y, int width, int height, Color color) {
    add_box(painter, painter_on_screen(painter, (Rect){x, y, width, height}), (float[4]){0},
            (DrawQuad){.color = color});
}

void paint_frame(Painter *painter, int x, int y, int width, int height, Color color) {
    paint_rect(painter, x + 1, y, width - 2, 1, color);
    paint_rect(painter, x + 1, y + height - 1, width - 2, 1, color);
    paint_rect(painter, x, y + 1, 1, height - 2, color);
    paint_rect(painter, x + width - 1, y + 1, 1, height - 2, color);
}

void paint_picture_finely(Painter *painter, Rect on_screen, const Picture *picture, Rect part, Color tint) {
    if (!picture->image.pixels) return;
    float width = (float)picture->image.width, height = (float)picture->image.height;
    if (rect_is_empty(part)) part = (Rect){0, 0, picture->image.width, picture->image.height};
    add_box(painter, on_screen,
            (float[]){(float)part.x / width, (float)part.y / height, (float)rect_right(part) / width,
                      (float)rect_bottom(part) / height},
            (DrawQuad){.color = tint, .ink = INK_PICTURE, .picture = picture});
}

void paint_picture(Painter *painter, Rect rect, const Picture *picture, Rect part, Color tint) {
    paint_picture_finely(painter, painter_on_screen(painter, rect), picture, part, tint);
}

void paint_texture(Painter *painter, Rect rect, TextureId texture, Color tint) {
    add_box(painter, painter_on_screen(painter, rect), (float[]){0, 0, 1, 1},
            (DrawQuad){.color = tint, .ink = INK_TEXTURE, .texture = texture});
}
