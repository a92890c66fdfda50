#include "ui/portrait.h"

static const float TALL = 32, WIDE = 20; // The figure's pixels that must fit.

static Figure figure_of(const Portrait *portrait) {
    Figure figure = {portrait->look, portrait->content,
                     .stance = {.turn = -40 * CLAMP(portrait->gaze[0], -1.0F, 1.0F),
                                .pitch = -25 * CLAMP(portrait->gaze[1], -1.0F, 1.0F),
                                .seconds = portrait->seconds}};
    if (!portrait->inventory) return figure;
    figure.held = portrait->inventory->slots[portrait->inventory->selected].item;
    for (WornOn on = 0; on < WORN_PLACES; on++) figure.armour[on] = portrait->inventory->armour[on].item;
    return figure;
}

static int by_depth(const void *a, const void *b) {
    const FigurePiece *first = a, *second = b;
    int order = COMPARE(first->middle.z, second->middle.z);
    return fabsf(first->middle.z - second->middle.z) > 1e-4F ? order : COMPARE(first->first, second->first);
}

// Its corners are in the screen's pixels already, but that y is up.
static void paint_facet(Painter *painter, const Facet *facet) {
    const Vec3 *at = facet->corners;
    if (glms_vec3_cross(glms_vec3_sub(at[2], at[0]), glms_vec3_sub(at[3], at[1])).z <= 1e-3F) return;
    Color color = facet->color; // The shades are those for daylight, which would look dim on a panel.
    DrawQuad quad = {.color = {(uint8_t)MIN(color.r * 8 / 7, 255), (uint8_t)MIN(color.g * 8 / 7, 255),
                               (uint8_t)MIN(color.b * 8 / 7, 255), 255},
                     .ink = facet->plain ? INK_PLAIN : INK_TEXTURE,
                     .texture = facet->texture};
    for (int i = 0; i < 4; i++) {
        quad.corners[i][0] = at[i].x;
        quad.corners[i][1] = -at[i].y;
    }
    memcpy(quad.uv, facet->uv, sizeof quad.uv);
    paint_quad(painter, &quad);
}

void paint_portrait(Painter *painter, int x, int y, int width, int height, const Portrait *portrait) {
    float pixel = fminf((float)height / TALL, (float)width / WIDE);
    mat4s place =
        place_moved(place_scaled(glms_mat4_identity(), (float)painter->scale), (float)x + (float)width / 2,
                    -((float)y + ((float)height + TALL * pixel) / 2), 0);
    place = place_turned(place_scaled(place, pixel / FIGURE_PIXEL), 1, 180 + portrait->yaw);
    Figure figure = figure_of(portrait);
    Facets facets = {0};
    FigurePiece pieces[FIGURE_MAX_PIECES];
    int count = figure_add(&figure, place, &facets, pieces);
    qsort(pieces, (size_t)count, sizeof *pieces, by_depth);
    for (int i = 0; i < count; i++)
        for (size_t k = pieces[i].first; k < pieces[i].end; k++) paint_facet(painter, &facets.items[k]);
    array_deinit(&facets);
}
