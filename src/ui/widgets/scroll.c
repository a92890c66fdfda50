// Scroll areas, lists and their rows.
#include "ui/widgets/state.h"

enum { WHEEL_STEP = UI_ROW + UI_GAP, STICK_STEP = UI_ROW, LEAST_THUMB = 14, ENDLESS = 1 << 24 };

static int furthest(const Nest *nest) { return MAX(nest->scroll->height - nest->view.height, 0); }

Rect ui_scroll_begin(Ui *ui, Rect rect, UiScroll *scroll) {
    Nest nest = {.id = ui_next_id(ui), .layer = ui_nest(ui)->layer, .scroll = scroll, .view = rect};
    scroll->offset = CLAMP(scroll->offset, 0, furthest(&nest));
    nest.top = rect.y - scroll->offset;
    nest.clip = rect_overlap(rect, ui_nest(ui)->clip);
    ui_enter(ui, nest);
    return (Rect){rect.x, nest.top, rect.width - (furthest(&nest) ? UI_SCROLLBAR : 0), ENDLESS};
}

static int asked_shift(Ui *ui, const Nest *nest) {
    int page = MAX(nest->view.height - UI_ROW, UI_ROW);
    if (rect_has(nest->clip, ui->x, ui->y)) {
        if (ui_struck(ui, INPUT_WHEEL_UP)) return -WHEEL_STEP;
        if (ui_struck(ui, INPUT_WHEEL_DOWN)) return WHEEL_STEP;
    }
    if (ui->focus_scroll && ui->focus_scroll != nest->id) return 0;
    bool within = ui->focus_scroll != 0; // Elsewhere a screen may have its own use for the triggers.
    if (ui_struck(ui, INPUT_KEY_PAGE_UP) || (within && ui_struck(ui, INPUT_PAD_LEFT_TRIGGER))) return -page;
    if (ui_struck(ui, INPUT_KEY_PAGE_DOWN) || (within && ui_struck(ui, INPUT_PAD_RIGHT_TRIGGER))) return page;
    if (ui_struck(ui, INPUT_KEY_HOME)) return -ENDLESS;
    if (ui_struck(ui, INPUT_KEY_END)) return ENDLESS;
    if (ui_struck(ui, INPUT_PAD_RIGHT_STICK_UP)) return -STICK_STEP;
    return ui_struck(ui, INPUT_PAD_RIGHT_STICK_DOWN) ? STICK_STEP : 0;
}

static void scrollbar(Ui *ui, const Nest *nest) {
    UiScroll *scroll = nest->scroll;
    Rect view = nest->view, track = rect_cut_right(&view, UI_SCROLLBAR - 1, 0), thumb = track;
    thumb.height =
        MIN(MAX(track.height * view.height / MAX(scroll->height, 1), LEAST_THUMB), track.height - 1);
    int64_t travel = track.height - thumb.height;
    thumb.y += (int)(travel * MIN(scroll->offset, furthest(nest)) / furthest(nest));
    UiTouch touch = ui_touch_as(ui, ui_id_in(nest->id, UINT32_MAX), track, TOUCH_MOUSE_ONLY);
    bool on_thumb = rect_has(thumb, ui->x, ui->y);
    if (touch.pressed) ui->grip = on_thumb ? ui->y - thumb.y : thumb.height / 2;
    if (touch.pressed ? !on_thumb : touch.held && ui->live && ui->event.kind == EVENT_MOTION)
        scroll->offset = (int)(CLAMP(ui->y - ui->grip - track.y, 0, travel) * furthest(nest) / travel);
    paint_fill(ui->painter, track, BEVEL_WELL.shade);
    paint_raised(ui->painter, thumb, touch.pointed || touch.held ? BEVEL_BRASS : BEVEL_OAK, false);
}

static void finish_scroll(Ui *ui, int height) {
    Nest nest = *ui_nest(ui);
    UiScroll *scroll = nest.scroll;
    ui_leave(ui);
    ui->unsettled |= scroll->height != height;
    scroll->height = height;
    if (!furthest(&nest) || rect_is_empty(nest.view)) return;
    int offset = scroll->offset + asked_shift(ui, &nest);
    scroll->offset = CLAMP(offset, 0, furthest(&nest));
    scrollbar(ui, &nest);
}

// The last row's gap is not worth scrolling to.
void ui_scroll_end(Ui *ui, Rect rest) { finish_scroll(ui, MAX(rest.y - ui_nest(ui)->top - UI_GAP, 0)); }

UiList ui_list(Ui *ui, Rect rect, UiScroll *scroll, int count, int row_height) {
    row_height = MAX(row_height, 1);
    count = CLAMP(count, 0, ENDLESS / row_height);
    scroll->height = count * row_height;
    Rect area = ui_scroll_begin(ui, rect, scroll);
    // One row more at each end gives the focus somewhere to step to.
    int first = MAX(scroll->offset / row_height - 1, 0);
    int end = (scroll->offset + rect.height) / row_height + 2;
    return (UiList){.index = first - 1, .end = MIN(end, count), .width = area.width, .height = row_height};
}

bool ui_list_next(Ui *ui, UiList *list) {
    Nest *nest = ui_nest(ui);
    if (++list->index >= list->end) {
        finish_scroll(ui, nest->scroll->height);
        return false;
    }
    list->row = (Rect){nest->view.x, nest->top + list->index * list->height, list->width, list->height};
    nest->scope = ui_id_in(nest->id, (uint64_t)list->index);
    nest->count = 0;
    return true;
}

UiTouch ui_entry(Ui *ui, Rect rect, bool selected) {
    UiTouch touch = ui_touch(ui, rect);
    if (selected) paint_fill(ui->painter, rect_inset(rect, 1, 1), BEVEL_OAK.shade);
    if (touch.pointed && !touch.disabled)
        paint_fill(ui->painter, rect_inset(rect, 1, 1), color_faded(COLOR_GLOW, 0.5F));
    if (selected || touch.ringed)
        paint_outline(ui->painter, rect, touch.ringed ? COLOR_ACCENT : BEVEL_OAK.light);
    if (touch.clicked && !selected) ui_click_sound(ui);
    return touch;
}
