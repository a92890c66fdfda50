// Which widget is pointed at, held and focused, and how the keys and the pad move the focus.
#include <limits.h>

#include "ui/widgets/state.h"

#define DOUBLE_PRESS_SECONDS 0.35

static const struct {
    Input inputs[3];
    int dx, dy;
} DIRECTIONS[] = {
    {{INPUT_KEY_UP, INPUT_PAD_DPAD_UP, INPUT_PAD_LEFT_STICK_UP}, 0, -1},
    {{INPUT_KEY_DOWN, INPUT_PAD_DPAD_DOWN, INPUT_PAD_LEFT_STICK_DOWN}, 0, 1},
    {{INPUT_KEY_LEFT, INPUT_PAD_DPAD_LEFT, INPUT_PAD_LEFT_STICK_LEFT}, -1, 0},
    {{INPUT_KEY_RIGHT, INPUT_PAD_DPAD_RIGHT, INPUT_PAD_LEFT_STICK_RIGHT}, 1, 0},
};

bool event_direction(const InputEvent *event, int *dx, int *dy) {
    if (!event || (event->kind != EVENT_PRESS && event->kind != EVENT_REPEAT)) return false;
    for (size_t i = 0; i < COUNT_OF(DIRECTIONS); i++)
        for (size_t k = 0; k < COUNT_OF(DIRECTIONS[i].inputs); k++)
            if (DIRECTIONS[i].inputs[k] == event->input) {
                *dx = DIRECTIONS[i].dx;
                *dy = DIRECTIONS[i].dy;
                return true;
            }
    return false;
}

int ui_sideways(Ui *ui) {
    int dx = 0, dy = 0;
    if (event_direction(ui_peek(ui), &dx, &dy) && dx) ui_consume(ui);
    return dx;
}

UiId ui_next_id(Ui *ui) { return ui_id_in(ui_nest(ui)->scope, ui_nest(ui)->count++); }
void ui_focus_first(Ui *ui) { ui->next_is_first = true; }
void ui_focus_next(Ui *ui) { ui->next_takes_focus = true; }

void ui_pointer(const Ui *ui, int *x, int *y) {
    const Layer *layer = &ui->layers[ui->top];
    Rect middle = rect_centred(layer->focus_rect, 0, 0);
    bool by_focus = ui->device != DEVICE_MOUSE && layer->focus;
    *x = by_focus ? middle.x : ui->x;
    *y = by_focus ? middle.y : ui->y;
}

static void give_focus(Ui *ui, Layer *layer, UiId id) {
    ui->unsettled |= layer->focus != id;
    ui->revealing |= layer->focus != id && id;
    layer->focus = id;
    layer->fresh = false;
}

static void reveal(Ui *ui, Rect rect) {
    for (int depth = ui->depth; ui->nests[depth].scroll; depth--) {
        const Nest *nest = &ui->nests[depth];
        int above = rect.y - nest->view.y, below = rect_bottom(rect) - rect_bottom(nest->view);
        int shift = above < 0 ? above : CLAMP(below, 0, above);
        // Near the top it goes all the way, to show the heading that may be there.
        if (shift < 0 && nest->scroll->offset + shift <= MIN(2 * UI_ROW, shift - below))
            shift = -nest->scroll->offset;
        nest->scroll->offset += shift;
        rect.y -= shift;
        ui->unsettled |= shift != 0;
    }
    ui->revealing = false;
}

static void touch_by_mouse(Ui *ui, UiId id, UiTouch *touch) {
    const InputEvent *event = ui_peek(ui);
    if (ui->hot == id && ui_pressed(ui, INPUT_MOUSE_LEFT)) {
        touch->pressed = true;
        touch->double_press =
            ui->last_pressed == id && ui->event.seconds - ui->last_press_seconds < DOUBLE_PRESS_SECONDS;
        ui->held = id;
        ui->last_pressed = touch->double_press ? 0 : id;
        ui->last_press_seconds = ui->event.seconds;
    }
    touch->held = ui->held == id;
    if (touch->held && event && event->kind == EVENT_RELEASE && event->input == INPUT_MOUSE_LEFT) {
        touch->held = false;
        touch->clicked = ui->hot == id;
    }
}

static bool activated(Ui *ui, TouchKind kind) {
    return ui_pressed(ui, INPUT_PAD_A) ||
           (kind != TOUCH_TEXT && (ui_pressed(ui, INPUT_KEY_ENTER) || ui_pressed(ui, INPUT_KEY_KP_ENTER) ||
                                   ui_pressed(ui, INPUT_KEY_SPACE)));
}

UiTouch ui_touch_as(Ui *ui, UiId id, Rect rect, TouchKind kind) {
    const Nest *nest = ui_nest(ui);
    Layer *layer = &ui->layers[nest->layer];
    Spot spot = {.id = id,
                 .scroll = nest->scroll ? nest->id : 0,
                 .rect = rect,
                 .seen = rect_overlap(rect, nest->clip),
                 .layer = nest->layer,
                 .focusable = kind != TOUCH_MOUSE_ONLY && !ui->disabled,
                 .first = ui->next_is_first,
                 .disabled = ui->disabled};
    array_push(&ui->spots, spot);
    if (spot.focusable && ui->next_takes_focus) give_focus(ui, layer, id);
    if (kind != TOUCH_MOUSE_ONLY) ui->next_is_first = ui->next_takes_focus = false;

    UiTouch touch = {.disabled = ui->disabled};
    if (ui_on_top(ui) && !ui->disabled) {
        touch_by_mouse(ui, id, &touch);
        if (touch.pressed && spot.focusable) layer->focus = id;
        touch.focused = layer->focus == id;
        touch.ringed = touch.focused && ui->device != DEVICE_MOUSE;
        if (touch.focused && activated(ui, kind)) touch.pressed = touch.clicked = true;
        if (touch.focused && ui->revealing) reveal(ui, rect);
    }
    touch.pointed = ui->last_pointed = ui->device == DEVICE_MOUSE ? ui->hot == id : touch.ringed;
    return touch;
}

UiTouch ui_touch(Ui *ui, Rect rect) { return ui_touch_as(ui, ui_next_id(ui), rect, TOUCH_PLAIN); }

UiId focus_under_pointer(const Ui *ui) {
    for (size_t i = ui->spots.count; i-- > 0;) {
        const Spot *spot = &ui->spots.items[i];
        if (spot->layer == ui->top && rect_has(spot->seen, ui->x, ui->y)) return spot->id;
    }
    return 0;
}

static bool can_focus(const Ui *ui, const Spot *spot) { return spot->focusable && spot->layer == ui->top; }
static int gap(int a, int a_size, int b, int b_size) { return MAX(a - b - b_size, b - a - a_size); }
static int apart(Rect a, Rect b) { // Their middles, doubled.
    return abs(2 * (a.x - b.x) + a.width - b.width) + abs(2 * (a.y - b.y) + a.height - b.height);
}

static int gap_toward(Rect from, Rect to, int dx, int dy) {
    if (dx) return dx > 0 ? to.x - rect_right(from) : from.x - rect_right(to);
    return dy > 0 ? to.y - rect_bottom(from) : from.y - rect_bottom(to);
}

// The lower, the more surely a step that way means it. INT_MAX if it does not lie that way.
static int step_cost(const Spot *from, const Spot *to, int dx, int dy) {
    enum { OVERLAP = 2, OUT_OF_LINE = 12, OUT_OF_AREA = 1 << 20, FINE = 64 };
    Rect a = from->rect, b = to->rect;
    int ahead = gap_toward(a, b, dx, dy);
    int aside = dx ? gap(a.y, a.height, b.y, b.height) : gap(a.x, a.width, b.x, b.width);
    bool together = from->scroll == to->scroll;
    if (to == from || ahead < -OVERLAP || (rect_is_empty(to->seen) && (!together || dx))) return INT_MAX;
    // Up and down go row by row, so that none is skipped. Left and right keep to their row if they can.
    int cost = dx ? ahead + (aside < 0 ? 0 : (OUT_OF_LINE + aside) * 16)
                  : ahead * 4 + (aside < 0 ? 0 : OUT_OF_LINE + aside / 4);
    return MIN(cost, OUT_OF_AREA / FINE) * FINE + apart(a, b) / 8 +
           (dy && from->scroll && !together ? OUT_OF_AREA : 0);
}

static const Spot *step_from(const Ui *ui, const Spot *from, int dx, int dy) {
    const Spot *best = NULL;
    int least = INT_MAX;
    for (const Spot *spot = ui->spots.items; spot < ui->spots.items + ui->spots.count; spot++) {
        int cost = can_focus(ui, spot) ? step_cost(from, spot, dx, dy) : INT_MAX;
        if (cost < least) {
            least = cost;
            best = spot;
        }
    }
    return best;
}

static const Spot *navigate(Ui *ui, const Spot *from) {
    int dx = 0, dy = 0;
    if (event_direction(ui->live ? &ui->event : NULL, &dx, &dy)) {
        const Spot *to = step_from(ui, from, dx, dy);
        Spot beyond = {.rect = {from->rect.x, dy > 0 ? -1 : ui->painter->height + 1, from->rect.width, 0}};
        if (!to && dy && ui->event.kind == EVENT_PRESS) to = step_from(ui, &beyond, dx, dy); // Round again.
        return to ? to : from;
    }
    if (!ui->live || ui->event.input != INPUT_KEY_TAB || ui->event.kind > EVENT_REPEAT) return from;
    size_t count = ui->spots.count, at = (size_t)(from - ui->spots.items);
    do at = (at + (ui->event.modifiers & MODIFIER_SHIFT ? count - 1 : 1)) % count;
    while (!can_focus(ui, &ui->spots.items[at]));
    return &ui->spots.items[at];
}

// For a layer whose focus is nowhere: the widget nearest to where it was, or the one to begin with.
static const Spot *stand_in(const Ui *ui, const Layer *layer) {
    const Spot *best = NULL;
    bool needed = ui->device != DEVICE_MOUSE, was = layer->focus && !layer->fresh;
    for (const Spot *spot = ui->spots.items; spot && spot < ui->spots.items + ui->spots.count; spot++) {
        if (!can_focus(ui, spot)) continue;
        if (spot->first && !was && (needed || layer->fresh)) return spot;
        if (needed && !rect_is_empty(spot->seen) &&
            (!best || (was && apart(spot->rect, layer->focus_rect) < apart(best->rect, layer->focus_rect))))
            best = spot;
    }
    return best;
}

void focus_finish_pass(Ui *ui) {
    if (ui->layers_opened != ui->top) {
        for (int i = ui->top + 1; i <= ui->layers_opened; i++) ui->layers[i] = (Layer){.fresh = true};
        ui->top = ui->layers_opened;
        ui->held = 0;
        ui->live = false;
        ui->unsettled = true;
    }
    const InputEvent *event = &ui->event;
    bool left = event->input == INPUT_MOUSE_LEFT;
    if (!ui->settling && (event->kind == EVENT_FOCUS_LOST || (event->kind == EVENT_RELEASE && left)))
        ui->held = 0;

    Layer *layer = &ui->layers[ui->top];
    const Spot *spot = NULL;
    for (size_t i = 0; i < ui->spots.count; i++)
        if (ui->spots.items[i].id == layer->focus && can_focus(ui, &ui->spots.items[i]))
            spot = &ui->spots.items[i];
    if (spot && rect_is_empty(spot->seen) && ui->device != DEVICE_MOUSE && !ui->unsettled) spot = NULL;
    spot = spot ? navigate(ui, spot) : stand_in(ui, layer);
    if (ui->live && event->kind == EVENT_PRESS && left) spot = NULL;
    give_focus(ui, layer, spot ? spot->id : 0);
    if (spot) layer->focus_rect = spot->rect;
    ui->focus_scroll = spot ? spot->scroll : 0;
    ui->unsettled |= ui->hot != focus_under_pointer(ui);
}
