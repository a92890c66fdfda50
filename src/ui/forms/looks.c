// The widgets that are only to be looked at.
#include "ui/forms/parts.h"
#include "ui/portrait.h"

static const float GAZE_REACH = 90, MOST_TURN = 18; // In pixels, and in degrees.
static const float MOST_GAZE = 0.6F;                // Any further and the face is lost.

// Anything above 0 shows, and only 1 looks full.
static Rect filled_part(Rect rect, GaugeFill fills, float fraction) {
    int length = fills <= FILLS_LEFT ? rect.width : rect.height;
    int part = fraction >= 1 ? length : (int)ceilf(fraction * (float)(length - 1));
    if (fills == FILLS_RIGHT) return rect_cut_left(&rect, part, 0);
    if (fills == FILLS_LEFT) return rect_cut_right(&rect, part, 0);
    return fills == FILLS_UP ? rect_cut_bottom(&rect, part, 0) : rect_cut_top(&rect, part, 0);
}

static void paint_bar(Painter *painter, Rect rect, const FormWidget *widget, float fraction) {
    paint_fill(painter, rect, (Color){14, 8, 6, 210});
    Rect full = filled_part(rect_inset(rect, 1, 1), widget->fills, fraction);
    if (rect_is_empty(full)) return;
    paint_fill(painter, full, widget->colour.a ? widget->colour : COLOR_ACCENT);
    paint_rect(painter, full.x, full.y, full.width, 1, color_faded(COLOR_WHITE, 0.35F));
    paint_rect(painter, full.x, rect_bottom(full) - 1, full.width, 1, (Color){0, 0, 0, 60});
}

static void paint_gauge(Painter *painter, Rect rect, const FormWidget *widget, float fraction) {
    if (widget->shape == GAUGE_TEXTURE) {
        Painter full = painter_within(painter, filled_part(rect, widget->fills, fraction));
        paint_texture(painter, rect, widget->texture, COLOR_ETCHED);
        paint_texture(&full, rect, widget->texture, widget->colour.a ? widget->colour : COLOR_WHITE);
        return;
    }
    Sign sign = sign_of_gauge(widget->shape);
    rect = rect_centred(rect, sign_size(sign).width, sign_size(sign).height);
    Painter full = painter_within(painter, filled_part(rect, widget->fills, fraction));
    paint_sign(painter, rect, sign, COLOR_ETCHED);
    paint_sign(&full, rect, sign, widget->colour);
}

static void paint_still(const Sheet *sheet, Rect rect, const FormWidget *widget, const FormValue *value) {
    Rect icon = rect_centred(rect, ICON_SIZE, ICON_SIZE);
    if (value->item)
        paint_item(sheet->painter, icon.x, icon.y, &sheet->shown.counter.content->items[value->item]);
    else if (widget->textured && (value->on || !value->set))
        paint_texture(sheet->painter, rect, widget->texture, COLOR_WHITE);
}

void sheet_paint(const Sheet *sheet, int widget) {
    const FormWidget *part = &sheet->shown.counter.form->widgets[widget];
    const FormValue *value = &sheet->shown.values[widget];
    Rect rect = sheet->rects[widget];
    if (part->kind == FORM_PICTURE) paint_still(sheet, rect, part, value);
    if (part->kind == FORM_PROGRESS)
        (part->shape == GAUGE_BAR ? paint_bar : paint_gauge)(sheet->painter, rect, part, value->fraction);
    if (part->kind != FORM_LABEL) return;
    char *text = sheet_text(sheet, widget);
    paint_wrapped(sheet->painter, rect, text, (float)part->align / 2, part->dim ? COLOR_DIM : COLOR_TEXT);
    free(text);
}

// It wears what the form shows, which is ahead of the mirror.
void sheet_paint_figure(const Sheet *sheet, int widget, int x, int y, double seconds) {
    const Counter *counter = &sheet->shown.counter;
    InventoryState inventory = sheet->client->mirror.inventory;
    for (int i = 0; !counter->form->is_hud && i < counter->stores[STORE_CARRIED].count; i++)
        inventory.slots[i] = counter->stores[STORE_CARRIED].stacks[i];
    for (int i = 0; !counter->form->is_hud && i < counter->stores[STORE_WORN].count; i++)
        inventory.armour[i] = counter->stores[STORE_WORN].stacks[i];
    Rect rect = rect_inset(sheet->rects[widget], 2, 4);
    int head_x = rect.x + rect.width / 2, head_y = rect.y + rect.height / 5;
    float right = tanhf((float)(x - head_x) / GAZE_REACH), down = tanhf((float)(y - head_y) / GAZE_REACH);
    Portrait portrait = {sheet->client->look,        right * MOST_TURN, {right * MOST_GAZE, down * MOST_GAZE},
                         (float)fmod(seconds, 3600), counter->content,  &inventory};
    paint_portrait(sheet->painter, rect.x, rect.y, rect.width, rect.height, &portrait);
}

void sheet_paint_hint(const Sheet *sheet, int slot) {
    const FormSlot *place = &sheet->shown.counter.form->slots[slot];
    Rect rect = rect_centred(sheet_slot_rect(sheet, slot), ICON_SIZE, ICON_SIZE);
    if (place->widget->textured)
        paint_texture(sheet->painter, rect, place->widget->texture, color_faded(COLOR_WHITE, 0.25F));
    else if (slot_is_worn(place))
        paint_sign(sheet->painter, rect, (Sign)(SIGN_HEAD + place->index), COLOR_HINT);
}
