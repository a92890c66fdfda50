// Surfaces, words and pictures: the widgets that are only looked at.
#include "ui/widgets/state.h"

void ui_shade(Ui *ui) {
    paint_fill(ui->painter, rect_inset(ui_bounds(ui), -1, -1), (Color){20, 11, 12, 140});
}

Rect ui_panel(Ui *ui, Rect rect) {
    paint_panel(ui->painter, rect);
    return rect_inset(rect, UI_PAD, UI_PAD);
}

Rect ui_window_at(Ui *ui, Rect rect, const char *title) {
    Rect inside = ui_panel(ui, rect);
    if (!title) return inside;
    Rect band = {rect.x + 4, rect.y + 4, rect.width - 8, UI_TITLE - 1};
    paint_fill(ui->painter, band, BEVEL_TITLE.face);
    paint_fill(ui->painter, rect_cut_bottom(&band, 1, 0), color_faded(COLOR_BRASS, 0.7F));
    paint_line(ui->painter, rect_inset(band, UI_GAP, 0), title, 0.5F, COLOR_ACCENT);
    rect_cut_top(&inside, UI_TITLE, 0);
    return inside;
}

Rect ui_window(Ui *ui, const char *title, int width, int height) {
    Rect room = rect_inset(ui_bounds(ui), UI_GAP, UI_GAP);
    height += 2 * UI_PAD + (title ? UI_TITLE : 0);
    return ui_window_at(ui, rect_centred(room, MIN(width + 2 * UI_PAD, room.width), MIN(height, room.height)),
                        title);
}

Rect ui_well(Ui *ui, Rect rect) {
    paint_sunken(ui->painter, rect, BEVEL_WELL);
    return rect_inset(rect, 2, 2);
}

void ui_rule(Ui *ui, Rect rect) {
    Rect line = rect_centred(rect, rect.width, 2);
    paint_fill(ui->painter, rect_cut_top(&line, 1, 0), BEVEL_WELL.shade);
    paint_fill(ui->painter, line, BEVEL_WELL.light);
}

void ui_label(Ui *ui, Rect rect, const char *text, float align, Color color) {
    bool fits = paint_line(ui->painter, rect, text, align, ui->disabled ? COLOR_FAINT : color);
    if (!fits && ui->device == DEVICE_MOUSE && ui_on_top(ui) &&
        rect_has(rect_overlap(rect, ui_nest(ui)->clip), ui->x, ui->y))
        ui->tooltip = arena_copy_text(&ui->arena, text);
}

void ui_paragraph(Ui *ui, Rect *area, const char *text, float align, Color color) {
    rect_cut_top(area, paint_wrapped(ui->painter, *area, text, align, color), UI_GAP);
}

int ui_paragraph_height(Ui *ui, const char *text, int width) {
    return font_rows(ui->painter->font, text, width) * LINE_HEIGHT;
}

void ui_heading(Ui *ui, Rect rect, const char *text) {
    ui_label(ui, rect, text, 0, COLOR_ACCENT);
    rect_cut_left(&rect, font_width(ui->painter->font, TEXT_KEY(text)), UI_GAP);
    ui_rule(ui, rect);
}

void ui_progress(Ui *ui, Rect rect, float share, Color color) {
    paint_sunken(ui->painter, rect, BEVEL_WELL);
    Rect bar = rect_inset(rect, 1, 1);
    bar.width = (int)((float)bar.width * fminf(fmaxf(share, 0), 1));
    paint_fill(ui->painter, bar, color);
    if (bar.height < 3) return;
    paint_fill(ui->painter, rect_cut_top(&bar, 1, 0), color_faded(COLOR_WHITE, 0.35F));
    paint_fill(ui->painter, rect_cut_bottom(&bar, MAX(bar.height / 3, 1), 0),
               color_faded(COLOR_OUTLINE, 0.25F));
}

void ui_picture(Ui *ui, Rect rect, const Picture *picture) {
    paint_sunken(ui->painter, rect, BEVEL_WELL);
    rect = rect_inset(rect, 1, 1);
    if (!picture || rect_is_empty(rect)) return;
    Rect whole = {0, 0, picture->image.width, picture->image.height};
    Rect part = rect_centred(whole, MIN(whole.width, whole.height * rect.width / rect.height),
                             MIN(whole.height, whole.width * rect.height / rect.width));
    paint_picture(ui->painter, rect, picture, part, COLOR_WHITE);
}
