#include "ui/widgets/field.h"

#include "ui/widgets/state.h"

// How much to hide on the left of `width`, for the cursor to be in sight.
static int edit_scroll(const TextEdit *edit, const Font *font, int width) {
    const char *text = text_edit_string(edit);
    int cursor = font_width(font, text, edit->cursor), whole = font_width(font, text, edit->text.count);
    int scroll = MIN(MIN(edit->scroll, cursor), whole + 1 - width);
    return MAX(MAX(scroll, cursor + 1 - width), 0);
}

void paint_edit(Painter *painter, Rect rect, const TextEdit *edit, bool focused, double seconds) {
    const char *text = text_edit_string(edit);
    Painter within = painter_within(painter, (Rect){rect.x - 1, rect.y, rect.width + 1, rect.height});
    int x = rect.x - (focused ? edit_scroll(edit, painter->font, rect.width) : 0);
    int y = rect.y + (rect.height - LINE_HEIGHT) / 2;
    int cursor = x + font_width(painter->font, text, edit->cursor) - 1;
    int anchor = x + font_width(painter->font, text, edit->anchor) - 1;
    if (focused && cursor != anchor)
        paint_rect(&within, MIN(cursor, anchor), y, abs(cursor - anchor) + 1, LINE_HEIGHT + 1,
                   (Color){70, 112, 150, 255});
    paint_text(&within, x, y, text, edit->text.count, COLOR_TEXT);
    if (focused && fmod(seconds, 1) < 0.6) paint_rect(&within, cursor, y, 1, LINE_HEIGHT + 1, COLOR_ACCENT);
}

// The gap between characters that is nearest to `x`.
static size_t offset_at(const Font *font, const char *text, int x) {
    const char *at = text;
    for (const char *next = at; utf8_next(&next); at = next) {
        int width = font_width(font, at, (size_t)(next - at));
        if (x < (width + 1) / 2) break;
        x -= width;
    }
    return (size_t)(at - text);
}

static void select_by_mouse(Ui *ui, Rect inside, TextEdit *edit, UiTouch touch) {
    if (!touch.held) return;
    size_t at = offset_at(ui->painter->font, text_edit_string(edit), ui->x - inside.x + edit->scroll);
    if (touch.double_press) {
        text_edit_select_word(edit, at);
        ui->held = 0; // Or the least tremor would undo it.
    } else if (touch.pressed)
        text_edit_select(edit, ui->event.modifiers & MODIFIER_SHIFT ? edit->anchor : at, at);
    else if (ui->live && ui->event.kind == EVENT_MOTION) text_edit_select(edit, edit->anchor, at);
}

// Keys that type come twice, as a key and as text, and the first must not act as a shortcut.
static bool types(const InputEvent *event) {
    Input key = event->input;
    return event->kind <= EVENT_REPEAT &&
           (key < INPUT_KEY_F1 || (key >= INPUT_KEY_SPACE && key <= INPUT_KEY_WORLD_2));
}

static bool take_keys(Ui *ui, TextEdit *edit) { // Returns whether it was submitted.
    const InputEvent *event = ui_peek(ui);
    if (event && (text_edit_event(edit, event, &ui->desc.clipboard) || types(event))) ui_consume(ui);
    return ui_pressed(ui, INPUT_KEY_ENTER) || ui_pressed(ui, INPUT_KEY_KP_ENTER);
}

static bool take_pad_keys(Ui *ui, TextEdit *edit) { // Likewise.
    PadKeyboard *keyboard = &ui->keyboard;
    if (keyboard->has_typed) text_edit_event(edit, &keyboard->typed, &ui->desc.clipboard);
    keyboard->has_typed = false;
    keyboard->shown = keyboard->finished ? NULL : arena_copy_text(&ui->arena, text_edit_string(edit));
    return keyboard->finished;
}

UiFieldResult ui_field(Ui *ui, Rect rect, TextEdit *edit, const char *hint) {
    UiId id = ui_id_in(0, (uintptr_t)edit);
    UiTouch touch = ui_touch_as(ui, id, rect, TOUCH_TEXT);
    ui_name(ui, hint ? hint : "");
    const char *before = arena_copy_text(&ui->arena, text_edit_string(edit));
    Rect inside = rect_inset(rect, 5, 1);
    UiFieldResult result = {.focused = touch.focused};
    select_by_mouse(ui, inside, edit, touch);
    if (touch.clicked && ui->device == DEVICE_PAD) {
        ui->keyboard = (PadKeyboard){.field = id};
        text_edit_select(edit, edit->text.count, edit->text.count);
    }
    if (ui->keyboard.field == id) result.submitted = take_pad_keys(ui, edit);
    else if (touch.focused) result.submitted = take_keys(ui, edit);
    result.changed = !text_equal(before, text_edit_string(edit));
    ui->typing |= touch.focused || ui->keyboard.field == id;

    paint_sunken(ui->painter, rect, BEVEL_WELL);
    if (touch.focused) paint_outline(ui->painter, rect, touch.ringed ? COLOR_ACCENT : COLOR_BRASS);
    else if (touch.pointed && !touch.disabled) paint_outline(ui->painter, rect, BEVEL_OAK.face);
    int limit = edit->limit ? edit->limit : TEXT_EDIT_LIMIT, length = text_edit_length(edit);
    if (touch.focused && length >= limit - limit / 4) { // So that nobody wonders why typing has stopped.
        const char *count = ui_print(ui, "%d/%d", length, limit);
        paint_line(ui->painter,
                   rect_cut_right(&inside, font_width(ui->painter->font, TEXT_KEY(count)), UI_GAP), count, 1,
                   length < limit ? COLOR_FAINT : COLOR_ACCENT);
    }
    edit->scroll = touch.focused ? edit_scroll(edit, ui->painter->font, inside.width) : 0;
    if (!length && hint) paint_line(ui->painter, rect_inset(inside, 1, 0), hint, 0, COLOR_FAINT);
    // The cursor blinks from the last event, so it is never dark while it is being moved.
    paint_edit(ui->painter, inside, edit, touch.focused, fmax(ui->seconds - ui->event.seconds, 0));
    return result;
}
