#include "ui/hud/subtitles.h"

enum { ARROW = 7, ROW = 14, PADDING = 4, MOST_WIDTH = 150, ABOVE_HOTBAR = 56 };

// Ahead, ahead and to the right, and no way at all. The others are these turned.
static const char ARROWS[3][ARROW][ARROW + 1] = {
    {"   #   ", "  ###  ", " ##### ", "#######", "  ###  ", "  ###  ", "  ###  "},
    {" ######", "  #####", "  #####", " ######", "#######", " ###  #", "  #    "},
    {"       ", "  ###  ", " #   # ", " #   # ", " #   # ", "  ###  ", "       "}};

static void paint_arrow(Painter *painter, Rect rect, const Subtitle *line, Color color) {
    int eighths = line->has_bearing ? (int)lroundf(line->bearing / 45 + 8) % 8 : 0;
    for (int i = 0; i < ARROW * ARROW; i++) {
        int x = i % ARROW, y = i / ARROW;
        if (ARROWS[line->has_bearing ? eighths % 2 : 2][y][x] == ' ') continue;
        for (int turn = 0; turn < eighths / 2; turn++) {
            int was = x;
            x = ARROW - 1 - y, y = was;
        }
        paint_rect(painter, rect.x + x, rect.y + y, 1, 1, color);
    }
}

void subtitles_draw(Painter *painter, const Lang *lang, const Subtitles *subtitles) {
    char *texts[SUBTITLES_MAX] = {0};
    int width = 0;
    for (int i = 0; i < subtitles->count; i++) {
        texts[i] = lang_phrase(lang, subtitles->lines[i].text);
        width = MAX(width, font_width(painter->font, texts[i], strlen(texts[i])));
    }
    width = MIN(width, MOST_WIDTH) + ARROW + 3 * PADDING;
    for (int i = 0; i < subtitles->count; i++) {
        const Subtitle *line = &subtitles->lines[i];
        Rect row = {painter->width - width - PADDING, painter->height - ABOVE_HOTBAR - (i + 1) * ROW, width,
                    ROW};
        paint_fill(painter, row, color_faded(COLOR_PANEL, line->strength));
        row = rect_inset(row, PADDING, 0);
        paint_arrow(painter, rect_centred(rect_cut_left(&row, ARROW, PADDING), ARROW, ARROW), line,
                    color_faded(line->has_bearing ? COLOR_ACCENT : COLOR_DIM, line->strength));
        paint_line(painter, row, texts[i], 0, color_faded(COLOR_TEXT, line->strength));
        free(texts[i]);
    }
}
