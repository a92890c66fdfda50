#include "ui/screens/map/map.h"

#include <inttypes.h>
#include <math.h>

#include "ui/screens/map/marks.h"

enum { FIRST_ZOOM = 4, MARGIN = 4, BAR = 16 };
static const float ZOOMS[] = {0.125F, 0.25F, 0.5F, 1, 1.5F, 2.5F, 4, 6};
static const float PAN_SPEED = 320, EASING_RATE = 16; // Pixels a second; and e-folds a second.
static const double LONGEST_FRAME = 0.1;

static const struct {
    const char *action;
    Input key, pad;
} WAYS[MAP_WAYS] = {
    {"player.move.forward", INPUT_KEY_UP, INPUT_PAD_DPAD_UP},
    {"player.move.right", INPUT_KEY_RIGHT, INPUT_PAD_DPAD_RIGHT},
    {"player.move.back", INPUT_KEY_DOWN, INPUT_PAD_DPAD_DOWN},
    {"player.move.left", INPUT_KEY_LEFT, INPUT_PAD_DPAD_LEFT},
};

static bool is_bound(const Bindings *bindings, Input input, const char *action) {
    const char *target = bindings_target(bindings, CONTEXT_GAME, (Trigger){input, PRESS_SINGLE});
    return target && text_equal(target, action);
}

static void pan(MapScreen *screen, float right, float down) {
    MapView *view = &screen->view;
    view->middle = position_moved(view->middle, vec3_of(right / view->zoom, 0, down / view->zoom));
    screen->wanders |= right != 0 || down != 0;
}

static void zoom(MapScreen *screen, int steps, float anchor_x, float anchor_y) {
    screen->zoom_steps =
        CLAMP(screen->zoom_steps + steps, -FIRST_ZOOM, (int)COUNT_OF(ZOOMS) - 1 - FIRST_ZOOM);
    screen->anchor[0] = anchor_x, screen->anchor[1] = anchor_y;
}

static void go_to(MapScreen *screen, Position place) {
    screen->view.middle = place;
    screen->wanders = true;
    zoom(screen, 0, 0, 0);
}

static void go_home(MapScreen *screen) {
    screen->wanders = false;
    zoom(screen, 0, 0, 0);
}

static void go_to_next_mark(MapScreen *screen, const ChartMarks *marks) {
    if (!marks->count) return;
    const ChartMark *mark = &marks->items[marks->count - 1 - screen->next_mark++ % marks->count];
    go_to(screen, position_at(mark->at, vec3_of(0.5F, 0, 0.5F)));
}

static void take_press(MapScreen *screen, const Client *client, Input input) {
    switch (input) {
    case INPUT_KEY_EQUAL:
    case INPUT_KEY_KP_ADD:
    case INPUT_KEY_PAGE_UP:
    case INPUT_PAD_RIGHT_TRIGGER:
    case INPUT_PAD_RIGHT_BUMPER: zoom(screen, 1, 0, 0); break;
    case INPUT_KEY_MINUS:
    case INPUT_KEY_KP_SUBTRACT:
    case INPUT_KEY_PAGE_DOWN:
    case INPUT_PAD_LEFT_TRIGGER:
    case INPUT_PAD_LEFT_BUMPER: zoom(screen, -1, 0, 0); break;
    case INPUT_KEY_SPACE:
    case INPUT_KEY_HOME:
    case INPUT_PAD_A: go_home(screen); break;
    case INPUT_KEY_TAB:
    case INPUT_PAD_X: go_to_next_mark(screen, client_chart_marks(client)); break;
    default: break;
    }
}

// False if it is to close.
static bool take_keys(Ui *ui, MapScreen *screen, const Client *client, const Bindings *bindings) {
    const InputEvent *event = ui_peek(ui);
    if (!event) return true;
    if (event->kind == EVENT_FOCUS_LOST) {
        memset(screen->held, 0, sizeof screen->held);
        screen->dragging = false;
    }
    if (ui_pressed_action(ui, bindings, CONTEXT_GAME, "game.map")) return false;
    if (!event_is_button(event) || input_device(event->input) == DEVICE_MOUSE) return true;
    if (ui_back(ui)) return false;
    bool pressed = event->kind == EVENT_PRESS;
    for (int way = 0; way < MAP_WAYS; way++)
        if (event->input == WAYS[way].key || event->input == WAYS[way].pad ||
            is_bound(bindings, event->input, WAYS[way].action)) {
            screen->held[way] = event->kind != EVENT_RELEASE;
            screen->tapped[way] |= pressed;
        }
    if (pressed) take_press(screen, client, event->input);
    ui_consume(ui);
    return true;
}

static void take_mouse(Ui *ui, MapScreen *screen) {
    const InputEvent *event = ui_peek(ui);
    if (!event) return;
    Rect frame = screen->view.frame;
    float scale = (float)ui_painter(ui)->scale, x = event->x / scale, y = event->y / scale;
    if (event->kind == EVENT_MOTION && screen->dragging)
        pan(screen, screen->dragged_from[0] - x, screen->dragged_from[1] - y);
    screen->dragged_from[0] = x, screen->dragged_from[1] = y;
    if (event->kind == EVENT_RELEASE && event->input == INPUT_MOUSE_LEFT) screen->dragging = false;
    if (!rect_has(frame, (int)x, (int)y)) return;
    if (ui_pressed(ui, INPUT_MOUSE_LEFT)) screen->dragging = true;
    int steps = ui_pressed(ui, INPUT_WHEEL_UP) - ui_pressed(ui, INPUT_WHEEL_DOWN);
    if (steps)
        zoom(screen, steps, x - (float)frame.x - (float)frame.width / 2,
             y - (float)frame.y - (float)frame.height / 2);
}

static void advance(MapScreen *screen, const Client *client, const Steering *sticks, double now) {
    MapView *view = &screen->view;
    float least = map_view_least_zoom(view->frame);
    float goal = fmaxf(ZOOMS[FIRST_ZOOM + screen->zoom_steps], least);
    float seconds = view->zoom == 0 ? 0 : (float)fmin(now - screen->seconds, LONGEST_FRAME);
    screen->seconds = now;
    if (view->zoom == 0) view->zoom = goal;
    if (!screen->wanders) view->middle = client->prediction.body.position;
    view->zoom = fmaxf(view->zoom, least);
    if (seconds <= 0) return;

    float gap = logf(view->zoom / goal) * expf(-EASING_RATE * seconds);
    pan(screen, screen->anchor[0], screen->anchor[1]);
    view->zoom = fabsf(gap) < 0.01F ? goal : goal * expf(gap);
    pan(screen, -screen->anchor[0], -screen->anchor[1]);
    if (view->zoom == goal) zoom(screen, 0, 0, 0);

    int on[MAP_WAYS];
    for (int way = 0; way < MAP_WAYS; way++) on[way] = screen->held[way] || screen->tapped[way];
    memset(screen->tapped, 0, sizeof screen->tapped);
    const float *left = sticks->leans[STICK_LEFT], *right = sticks->leans[STICK_RIGHT];
    pan(screen, ((float)(on[1] - on[3]) + left[0] + right[0]) * PAN_SPEED * seconds,
        ((float)(on[2] - on[0]) + left[1] + right[1]) * PAN_SPEED * seconds);
}

static const char *number(Ui *ui, int64_t value) { return ui_print(ui, "%" PRId64, value); }

// True if it is to close.
static bool show_buttons(Ui *ui, MapScreen *screen, Rect *bar) {
    bool closed = ui_button(ui, rect_cut_right(bar, BAR + 2, UI_PAD), "×");
    if (ui_button(ui, rect_cut_right(bar, BAR + 2, 2), "+")) zoom(screen, 1, 0, 0);
    if (ui_button(ui, rect_cut_right(bar, BAR + 2, 2), "-")) zoom(screen, -1, 0, 0);
    const char *home = ui_say(ui, "map.home");
    int width = font_width(ui_painter(ui)->font, TEXT_KEY(home)) + 2 * UI_PAD;
    if (ui_button(ui, rect_cut_right(bar, width, UI_GAP), home)) go_home(screen);
    return closed;
}

static void show_head(Ui *ui, const Client *client, Rect bar) {
    Painter *painter = ui_painter(ui);
    const char *title = ui_say(ui, "map.title");
    paint_line(painter, rect_cut_left(&bar, font_width(painter->font, TEXT_KEY(title)), UI_PAD + UI_GAP),
               title, 0, COLOR_ACCENT);
    BlockPos at = position_block(client->prediction.body.position);
    paint_line(painter, bar, ui_say_with(ui, "map.you", number(ui, at.x), number(ui, at.y), number(ui, at.z)),
               0, COLOR_TEXT);
}

// Tells what is under the mouse or, without one, under a cross in the middle.
static void show_foot(Ui *ui, const MapScreen *screen, Rect bar) {
    static const char *const HELP[] = {[DEVICE_KEYBOARD] = "map.help.keys",
                                       [DEVICE_MOUSE] = "map.help.mouse",
                                       [DEVICE_PAD] = "map.help.pad"};
    Painter *painter = ui_painter(ui);
    Rect frame = screen->view.frame;
    int x = 0, y = 0;
    ui_pointer(ui, &x, &y);
    Position place = map_view_place(&screen->view, (float)x, (float)y);
    if (ui_device(ui) != DEVICE_MOUSE || !rect_has(frame, x, y)) place = screen->view.middle;
    for (int edge = 1; edge >= 0 && ui_device(ui) != DEVICE_MOUSE && screen->wanders; edge--) {
        paint_fill(painter, rect_inset(rect_centred(frame, 7, 1), -edge, -edge), edge ? MAP_INK : COLOR_TEXT);
        paint_fill(painter, rect_inset(rect_centred(frame, 1, 7), -edge, -edge), edge ? MAP_INK : COLOR_TEXT);
    }
    BlockPos at = position_block(place);
    const char *text = ui_say_with(ui, "map.there", number(ui, at.x), number(ui, at.z));
    paint_line(painter, rect_cut_left(&bar, font_width(painter->font, TEXT_KEY(text)), UI_PAD), text, 0,
               COLOR_TEXT);
    paint_line(painter, bar, ui_say(ui, HELP[ui_device(ui)]), 1, COLOR_DIM);
}

bool map_screen(Ui *ui, MapScreen *screen, Client *client, const Bindings *bindings, const Steering *sticks) {
    ui_screen(ui, "map");
    Rect area = ui_panel(ui, rect_inset(ui_bounds(ui), MARGIN, MARGIN));
    Rect head = rect_cut_top(&area, BAR, UI_GAP), foot = rect_cut_bottom(&area, LINE_HEIGHT, UI_GAP);
    screen->view.frame = area;
    bool open = take_keys(ui, screen, client, bindings);
    advance(screen, client, sticks, ui_seconds(ui));
    if (ui_device(ui) == DEVICE_MOUSE && show_buttons(ui, screen, &head)) open = false;
    show_head(ui, client, head);
    if (!rect_is_empty(area)) {
        if (!painter_is_muted(ui_painter(ui))) map_paint_land(ui, &screen->view, &screen->sheet, client);
        Position mark;
        if (map_paint_marks(ui, &screen->view, client, &mark) && ui_pressed(ui, INPUT_MOUSE_LEFT))
            go_to(screen, mark);
        take_mouse(ui, screen);
        show_foot(ui, screen, foot);
    }
    if (!open) client_chart_look_away(client);
    return open;
}

void map_screen_deinit(MapScreen *screen) {
    map_sheet_deinit(&screen->sheet);
    *screen = (MapScreen){0};
}
