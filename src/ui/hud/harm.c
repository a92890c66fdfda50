// The red edge of a hurt, and flames. Neither covers the middle of the picture, nor any pixel twice.
#include "ui/hud/parts.h"

void paint_wound(Painter *painter, float strength) {
    enum { BANDS = 12 };
    int band = MAX(painter->height / 90, 1);
    Rect rest = {0, 0, painter->width + 1, painter->height + 1};
    for (int i = 0; strength > 0 && i < BANDS; i++) {
        Color red = color_faded((Color){190, 16, 24, 170}, strength * glm_pow2(1 - (float)i / BANDS));
        paint_fill(painter, rect_cut_top(&rest, band, 0), red);
        paint_fill(painter, rect_cut_bottom(&rest, band, 0), red);
        paint_fill(painter, rect_cut_left(&rest, band, 0), red);
        paint_fill(painter, rect_cut_right(&rest, band, 0), red);
    }
}

// From 0 to 1: pointed tongues, which drift and leap.
static float tongue(float along, float seconds) {
    float wide = 1 - fabsf(sinf(along * 0.23F + seconds * 1.7F));
    float narrow = 1 - fabsf(sinf(along * 0.57F - seconds * 4.3F));
    return (0.62F * wide + 0.38F * narrow) * (0.75F + 0.25F * sinf(along * 0.11F + seconds * 9));
}

void paint_blaze(Painter *painter, float strength, float seconds) {
    static const struct {
        Color color;
        float reach;
    } LAYERS[] = {{{255, 236, 140, 225}, 0.36F}, {{255, 160, 40, 210}, 0.7F}, {{226, 72, 24, 185}, 1}};
    int cell = MAX(painter->height / 72, 1);
    for (int column = 0; strength > 0 && column * cell <= painter->width; column++) {
        float aside = fabsf((float)(2 * column * cell) / (float)painter->width - 1);
        float tallest = strength * (7 + 30 * aside * aside * aside);
        for (int layer = 0, below = 0; layer < (int)COUNT_OF(LAYERS); layer++) {
            float reach =
                LAYERS[layer].reach * (0.4F + 0.8F * tongue((float)column, seconds - 0.04F * (float)layer));
            int top = MAX((int)(tallest * reach) * cell, below);
            if (top > below)
                paint_rect(painter, column * cell, painter->height + 1 - top, cell, top - below,
                           LAYERS[layer].color);
            below = top;
        }
    }
}
