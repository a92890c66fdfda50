// rect.h: rectangles, and layout by cutting them up: take a row from the top of what is left, split it into
// columns, and hand each piece to a widget.
#pragma once
#include <stdbool.h>

#include "core/memory.h"

typedef struct {
    int x, y, width, height;
} Rect;

static inline int rect_right(Rect r) { return r.x + r.width; }
static inline int rect_bottom(Rect r) { return r.y + r.height; }
static inline bool rect_is_empty(Rect r) { return r.width <= 0 || r.height <= 0; }
static inline bool rect_has(Rect r, int x, int y) {
    return x >= r.x && y >= r.y && x < rect_right(r) && y < rect_bottom(r);
}

static inline Rect rect_overlap(Rect a, Rect b) {
    int x = MAX(a.x, b.x), y = MAX(a.y, b.y);
    int right = MIN(rect_right(a), rect_right(b)), bottom = MIN(rect_bottom(a), rect_bottom(b));
    return (Rect){x, y, MAX(right - x, 0), MAX(bottom - y, 0)};
}

static inline Rect rect_inset(Rect r, int x, int y) { // On each side. Negative grows it.
    return (Rect){r.x + x, r.y + y, r.width - 2 * x, r.height - 2 * y};
}
static inline Rect rect_centred(Rect in, int width, int height) {
    return (Rect){in.x + (in.width - width) / 2, in.y + (in.height - height) / 2, width, height};
}

// Each returns a strip from one side of `*r`, which loses that and `gap` more.
static inline Rect rect_cut_top(Rect *r, int height, int gap) {
    Rect cut = {r->x, r->y, r->width, height};
    r->y += height + gap, r->height -= height + gap;
    return cut;
}
static inline Rect rect_cut_bottom(Rect *r, int height, int gap) {
    r->height -= height + gap;
    return (Rect){r->x, rect_bottom(*r) + gap, r->width, height};
}
static inline Rect rect_cut_left(Rect *r, int width, int gap) {
    Rect cut = {r->x, r->y, width, r->height};
    r->x += width + gap, r->width -= width + gap;
    return cut;
}
static inline Rect rect_cut_right(Rect *r, int width, int gap) {
    r->width -= width + gap;
    return (Rect){rect_right(*r) + gap, r->y, width, r->height};
}

// One of `count` equal columns, which together fill it to the last pixel.
static inline Rect rect_column(Rect r, int index, int count, int gap) {
    int left = (r.width + gap) * index / count, right = (r.width + gap) * (index + 1) / count - gap;
    return (Rect){r.x + left, r.y, right - left, r.height};
}
