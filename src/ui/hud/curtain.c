#include "ui/hud/curtain.h"

#include "ui/widgets/theme.h"

enum { ARCH_WIDTH = 36, ARCH_HEIGHT = 56, JAMB = 3, BAR_WIDTH = 120, BAR_HEIGHT = 2, GAP = 12 };
#define COLOR_NIGHT ((Color){16, 11, 12, 255})

static void paint_arch(Painter *painter, Rect rect, int shown_width, Color color) {
    float radius = (float)rect.width / 2;
    for (int row = 0; row < rect.height; row++) {
        float rise = fmaxf(radius - (float)row - 0.5F, 0);
        int inset = (int)roundf(radius - sqrtf(radius * radius - rise * rise));
        int width = MIN(rect.width - inset, shown_width) - inset;
        if (width > 0) paint_rect(painter, rect.x + inset, rect.y + row, width, 1, color);
    }
}

// A door in an arch, which opens on the light as the far side comes.
static void paint_emblem(Painter *painter, Rect rect, float progress, float ink) {
    Rect opening = {rect.x + JAMB, rect.y + JAMB, rect.width - 2 * JAMB, rect.height - JAMB};
    int leaf = (int)glm_lerp((float)opening.width, JAMB + 2, glm_smooth(progress));
    paint_arch(painter, rect, rect.width, color_faded(BEVEL_PANEL.light, ink));
    paint_arch(painter, opening, opening.width, color_faded(COLOR_ACCENT, ink));
    paint_arch(painter, opening, leaf, color_faded(BEVEL_OAK.shade, ink));
    paint_arch(painter, opening, leaf - 1, color_faded(BEVEL_PANEL.face, ink));
    paint_rect(painter, opening.x + leaf - 4, opening.y + opening.height * 3 / 5, 2, 2,
               color_faded(COLOR_BRASS, ink));
}

// A title is a phrase, or the id of a dimension.
static char *title_of(const Lang *lang, const Client *client) {
    const char *title = client->passage.title;
    const Definition *dimension = content_find(client->mirror.content, title, &(Error){0});
    return dimension ? mem_copy_text(lang_title(lang, dimension, NULL)) : lang_phrase(lang, title);
}

void curtain_paint(Painter *painter, const Lang *lang, const Client *client) {
    const Passage *passage = &client->passage;
    if (passage->cover <= 0) return;
    float ink = glm_clamp_zo(3 * passage->cover - 2); // The words go first.
    int middle = painter->width / 2, top = painter->height * 45 / 100 - ARCH_HEIGHT;
    paint_rect(painter, 0, 0, painter->width + 1, painter->height + 1,
               color_faded(COLOR_NIGHT, passage->cover));
    if (ink <= 0) return;
    paint_emblem(painter, (Rect){middle - ARCH_WIDTH / 2, top, ARCH_WIDTH, ARCH_HEIGHT}, passage->progress,
                 ink);
    top += ARCH_HEIGHT + GAP;
    char *title = title_of(lang, client);
    int times = 2 * font_width(painter->font, TEXT_KEY(title)) < painter->width ? 2 : 1;
    paint_large_label(painter, middle, top, title, 0.5F, times, color_faded(COLOR_TEXT, ink));
    free(title);
    Rect bar = {middle - BAR_WIDTH / 2, top + times * LINE_HEIGHT + GAP, BAR_WIDTH, BAR_HEIGHT};
    paint_fill(painter, bar, color_faded(BEVEL_PANEL.shade, ink));
    bar.width = (int)(BAR_WIDTH * passage->progress);
    paint_fill(painter, bar, color_faded(COLOR_BRASS, ink));
}
