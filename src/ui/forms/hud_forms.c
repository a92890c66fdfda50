// Forms on the HUD. Nothing there can be pointed at, so buttons, fields and toggles only take up their room.
#include "ui/forms/form_view.h"
#include "ui/forms/parts.h"

enum { MARGIN = 6, BACKING = 4, TITLE_ROOM = LINE_HEIGHT + 2 };

static void paint_contents(const Sheet *sheet) {
    const Counter *counter = &sheet->shown.counter;
    for (int i = 0; i < counter->form->widget_count; i++) {
        Rect rect = sheet->rects[i];
        if (counter->form->widgets[i].kind == FORM_FIGURE)
            sheet_paint_figure(sheet, i, rect.x + rect.width / 2, rect.y + rect.height / 5, 0);
        sheet_paint(sheet, i);
    }
    for (int slot = 0; slot < counter->form->slot_count; slot++) {
        Rect rect = sheet_slot_rect(sheet, slot), icon = rect_centred(rect, ICON_SIZE, ICON_SIZE);
        ItemStack stack = counter_shown(counter, slot);
        paint_fill(sheet->painter, rect_inset(rect, 1, 1), COLOR_PANEL);
        if (stack.count) paint_stack(sheet->painter, icon.x, icon.y, counter->content, stack);
        else sheet_paint_hint(sheet, slot);
    }
}

static void paint_element(Sheet *sheet) {
    Painter *painter = sheet->painter;
    const Form *form = sheet->shown.counter.form;
    char *title = lang_phrase(sheet->lang, form->title ? form->title : "");
    sheet_measure(sheet);
    int backing = form->panel ? BACKING : 0, margin = MARGIN + backing;
    Rect rect = {.width = MAX(sheet->rects[0].width, font_width(painter->font, TEXT_KEY(title))),
                 .height = sheet->rects[0].height + (*title ? TITLE_ROOM : 0)};
    rect.x = margin + (painter->width - 2 * margin - rect.width) * (int)form->anchor[0] / 2 + form->offset[0];
    rect.y =
        margin + (painter->height - 2 * margin - rect.height) * (int)form->anchor[1] / 2 + form->offset[1];
    if (form->panel) paint_fill(painter, rect_inset(rect, -backing, -backing), COLOR_PANEL);
    if (*title)
        paint_line(painter, rect_cut_top(&rect, LINE_HEIGHT, TITLE_ROOM - LINE_HEIGHT), title,
                   (float)form->anchor[0] / 2, COLOR_ACCENT);
    free(title);
    sheet_place(sheet, rect);
    paint_contents(sheet);
}

void paint_hud_forms(Painter *painter, const Lang *lang, const Client *client) {
    ShownForm shown;
    for (size_t i = 0; client_hud_form(client, i, &shown); i++)
        paint_element(&(Sheet){painter, lang, client, .shown = shown});
}
