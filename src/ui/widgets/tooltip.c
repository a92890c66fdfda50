// What follows the pointer, over everything else: a tooltip, or the stack that is being carried.
#include "ui/widgets/state.h"

enum { TOOLTIP_WIDTH = 200, TOOLTIP_PAD = 5 };

void ui_tooltip(Ui *ui, const char *text) {
    if (ui->last_pointed && text && *text) ui->tooltip = arena_copy_text(&ui->arena, text);
}

// Above what it is about if there is room, so that the rest of that row stays in sight.
static Rect place_tooltip(const Ui *ui, int width, int height) {
    Rect room = rect_inset(ui_bounds(ui), 2, 2);
    Rect about = ui->device == DEVICE_MOUSE ? (Rect){ui->x + UI_GAP, ui->y - UI_PAD, 0, UI_ROW}
                                            : ui->layers[ui->top].focus_rect;
    Rect rect = {about.x, about.y - 2 - height, width, height};
    if (rect.y < room.y) rect.y = rect_bottom(about) + 2;
    rect.x = MAX(MIN(rect.x, rect_right(room) - width), room.x);
    rect.y = MAX(MIN(rect.y, rect_bottom(room) - height), room.y);
    return rect;
}

static void paint_tooltip(Ui *ui, const char *text) {
    const Font *font = ui->painter->font;
    int width = 0, height = 0;
    for (const char *at = text; *at; height += LINE_HEIGHT) {
        size_t size = font_row(font, at, TOOLTIP_WIDTH);
        width = MAX(width, font_width(font, at, size));
        at += size;
    }
    Rect rect = place_tooltip(ui, width + 2 * TOOLTIP_PAD, height + 2 * TOOLTIP_PAD - 2);
    paint_note(ui->painter, rect);
    Rect area = {rect.x + TOOLTIP_PAD, rect.y + TOOLTIP_PAD - 1, TOOLTIP_WIDTH, 0};
    size_t first = strcspn(text, "\n");
    area.y += paint_wrapped(ui->painter, area, ui_print(ui, "%.*s", (int)first, text), 0, COLOR_TEXT);
    if (text[first]) paint_wrapped(ui->painter, area, text + first + 1, 0, COLOR_DIM);
}

void tooltip_finish_pass(Ui *ui) {
    if (!ui->paints) return;
    if (ui->carried.count) {
        int x = 0, y = 0;
        ui_pointer(ui, &x, &y);
        // Lifted off the focused slot, so that what is in it can still be seen.
        int lift = ui->device == DEVICE_MOUSE ? 0 : ICON_SIZE / 2;
        paint_stack(ui->painter, x - ICON_SIZE / 2 + lift, y - ICON_SIZE / 2 - lift, ui->carried_content,
                    ui->carried);
    } else if (ui->tooltip && !ui->held) paint_tooltip(ui, ui->tooltip);
}

void ui_carry(Ui *ui, const Content *content, ItemStack stack) {
    ui->carried_content = content;
    ui->carried = stack;
}
