// Buttons, toggles, sliders, choices and tabs.
#include "ui/widgets/state.h"

enum { TEXT_PAD = 4, KNOB = 8, ARROW_WIDTH = 16 };

static Color text_color(UiTouch touch) { return touch.disabled ? COLOR_FAINT : COLOR_TEXT; }

static Bevel bevel_for(Bevel bevel, UiTouch touch) {
    if (touch.disabled) return BEVEL_DULL;
    return touch.pointed || touch.held ? bevel_lit(bevel) : bevel;
}

static void ring(Ui *ui, Rect rect, UiTouch touch) {
    if (touch.ringed) paint_outline(ui->painter, rect, COLOR_ACCENT);
}

static void caption(Ui *ui, Rect rect, const char *text, float align, Color color) {
    Rect padded = rect_inset(rect, rect.width > 2 * UI_ROW ? TEXT_PAD : 1, 0);
    ui_name(ui, text);
    if (!paint_line(ui->painter, padded, text, align, color)) ui_tooltip(ui, text);
}

static bool sounded(Ui *ui, bool happened) {
    if (happened) ui_click_sound(ui);
    return happened;
}

bool ui_button_styled(Ui *ui, Rect rect, const char *text, ButtonStyle style) {
    UiTouch touch = ui_touch(ui, rect);
    const Bevel bevels[] = {
        [BUTTON_PLAIN] = BEVEL_OAK, [BUTTON_PRIMARY] = BEVEL_MOSS, [BUTTON_DANGER] = BEVEL_BRICK};
    bool pushed = touch.held && touch.pointed;
    paint_raised(ui->painter, rect, bevel_for(bevels[style], touch), pushed);
    ring(ui, rect, touch);
    rect.y += pushed;
    caption(ui, rect, text, 0.5F, text_color(touch));
    return sounded(ui, touch.clicked);
}

bool ui_button(Ui *ui, Rect rect, const char *text) { return ui_button_styled(ui, rect, text, BUTTON_PLAIN); }

bool ui_toggle(Ui *ui, Rect rect, const char *text, bool *on) {
    enum { WIDTH = 26, HEIGHT = 12 };
    UiTouch touch = ui_touch(ui, rect);
    *on ^= touch.clicked;
    if (touch.pointed && !touch.disabled) paint_fill(ui->painter, rect, color_faded(COLOR_GLOW, 0.5F));
    ring(ui, rect, touch);
    Rect track = rect_centred(rect_cut_right(&rect, WIDTH + 2 * TEXT_PAD, 0), WIDTH, HEIGHT);
    paint_sunken(ui->painter, track, *on && !touch.disabled ? bevel_lit(BEVEL_MOSS) : BEVEL_WELL);
    Rect knob = *on ? rect_cut_right(&track, HEIGHT, 0) : rect_cut_left(&track, HEIGHT, 0);
    paint_raised(ui->painter, rect_inset(knob, 0, -1), bevel_for(*on ? BEVEL_BRASS : BEVEL_OAK, touch),
                 false);
    caption(ui, rect, text, 0, text_color(touch));
    return sounded(ui, touch.clicked);
}

bool ui_slider(Ui *ui, Rect rect, const char *text, float *value, UiRange range) {
    UiTouch touch = ui_touch(ui, rect);
    float span = range.max - range.min, step = range.step > 0 ? range.step : span / 100, before = *value;
    int travel = MAX(rect.width - KNOB, 1), side = touch.focused ? ui_sideways(ui) : 0;
    // Only an event moves it: it may itself change the layout, as the size of the interface does.
    bool dragged = touch.held && (touch.pressed || (ui->live && ui->event.kind == EVENT_MOTION));
    if (span > 0 && (dragged || side)) {
        float stride = ui->event.kind == EVENT_REPEAT ? step * fmaxf(roundf(span / step / 40), 1) : step;
        float along =
            (ui->pointer[0] / (float)ui->painter->scale - (float)rect.x - KNOB / 2.0F) / (float)travel;
        float wanted = side ? *value - range.min + (float)side * stride : along * span;
        *value = fminf(fmaxf(range.min + roundf(wanted / step) * step, range.min), range.max);
    }
    float share = span > 0 ? fminf(fmaxf((*value - range.min) / span, 0), 1) : 0;
    Rect knob = {rect.x + (int)roundf(share * (float)travel), rect.y, KNOB, rect.height};
    paint_sunken(ui->painter, rect, BEVEL_WELL);
    paint_rect(ui->painter, rect.x + 1, rect.y + 1, knob.x - rect.x, rect.height - 2,
               touch.disabled ? BEVEL_DULL.shade : BEVEL_MOSS.shade);
    paint_raised(ui->painter, knob, bevel_for(BEVEL_OAK, touch), false);
    ring(ui, rect, touch);
    caption(ui, rect, text ? text : "", 0.5F, text_color(touch));
    sounded(ui, touch.clicked && ui->device == DEVICE_MOUSE);
    return *value != before;
}

static bool turn(Ui *ui, int *chosen, int by, int count) {
    if (!by || count < 1) return false;
    int before = *chosen;
    *chosen = (CLAMP(before, 0, count - 1) + by + count) % count;
    return sounded(ui, *chosen != before);
}

bool ui_choice(Ui *ui, Rect rect, const char *const *options, int count, int *chosen) {
    UiTouch touch = ui_touch(ui, rect);
    Rect middle = rect;
    Rect left = rect_cut_left(&middle, ARROW_WIDTH, 0);
    Rect right = rect_cut_right(&middle, ARROW_WIDTH, 0);
    bool backward = ui->device == DEVICE_MOUSE && rect_has(left, ui->x, ui->y);
    int by = touch.focused ? ui_sideways(ui) : 0;
    if (touch.clicked) by = backward ? -1 : 1;
    bool changed = turn(ui, chosen, by, count);
    paint_sunken(ui->painter, middle, BEVEL_WELL);
    for (int side = -1; side <= 1; side += 2) {
        UiTouch part = touch;
        if (ui->device == DEVICE_MOUSE && backward != (side < 0)) part.pointed = part.held = false;
        paint_raised(ui->painter, side < 0 ? left : right, bevel_for(BEVEL_OAK, part), part.held);
        paint_arrow(ui->painter, side < 0 ? left : right, side, 0, text_color(touch));
    }
    ring(ui, rect, touch);
    caption(ui, middle, *chosen >= 0 && *chosen < count ? options[*chosen] : "", 0.5F, text_color(touch));
    return changed;
}

static int tab_turn(Ui *ui) {
    if (ui->disabled) return 0;
    if (ui->event.modifiers & MODIFIER_CONTROL && ui_struck(ui, INPUT_KEY_TAB))
        return ui->event.modifiers & MODIFIER_SHIFT ? -1 : 1;
    return ui_pressed(ui, INPUT_PAD_LEFT_BUMPER) ? -1 : ui_pressed(ui, INPUT_PAD_RIGHT_BUMPER);
}

// Each gets what its title needs, and an equal share of the remainder. `words` is the width of those left.
static Rect cut_tab(Rect *rest, int own, int *words, int left) {
    int spare = (rest->width - *words) / left;
    *words -= own;
    return rect_cut_left(rest, spare > 0 ? own + spare : rest->width / left, 0);
}

static bool tabs(Ui *ui, Rect rect, const char *const *titles, const ItemState *const *icons, int count,
                 int *chosen) {
    const Font *font = ui->painter->font;
    UiId id = ui_next_id(ui);
    UiTouch whole = ui_touch_as(ui, id, rect, TOUCH_PLAIN); // To the focus they are one widget.
    int by = whole.focused ? ui_sideways(ui) : 0, words = 0;
    bool changed = turn(ui, chosen, by ? by : tab_turn(ui), count);
    for (int i = 0; i < count && !icons; i++) words += font_width(font, TEXT_KEY(titles[i]));
    if (icons && whole.ringed && *chosen >= 0 && *chosen < count) ui_tooltip(ui, titles[*chosen]);
    Rect rest = rect;
    for (int i = 0; i < count; i++) {
        Rect tab = cut_tab(&rest, icons ? 0 : font_width(font, TEXT_KEY(titles[i])), &words, count - i);
        UiTouch touch = ui_touch_as(ui, ui_id_in(id, (uint64_t)i), tab, TOUCH_MOUSE_ONLY);
        if (touch.pressed && *chosen != i) {
            *chosen = i;
            changed = sounded(ui, true);
        }
        bool open = *chosen == i;
        rect_cut_top(&tab, open ? 0 : 2, 0);
        paint_raised(ui->painter, tab, bevel_for(open ? BEVEL_OAK : BEVEL_TITLE, touch), false);
        if (open) ring(ui, tab, whole);
        ui_name(ui, titles[i]);
        Rect icon = rect_centred(tab, ICON_SIZE, ICON_SIZE);
        if (icons && icons[i]) paint_item(ui->painter, icon.x, icon.y, icons[i]);
        else if (paint_line(ui->painter, rect_inset(tab, 1, 0), titles[i], 0.5F,
                            open ? COLOR_TEXT : COLOR_DIM))
            continue;
        ui_tooltip(ui, titles[i]);
    }
    paint_rect(ui->painter, rect.x, rect_bottom(rect) - 1, rect.width, 1, COLOR_BRASS);
    return changed;
}

bool ui_tabs(Ui *ui, Rect rect, const char *const *titles, int count, int *chosen) {
    return tabs(ui, rect, titles, NULL, count, chosen);
}

bool ui_icon_tabs(Ui *ui, Rect rect, const char *const *titles, const ItemState *const *icons, int count,
                  int *chosen) {
    if (count * UI_SLOT > rect.width) return ui_choice(ui, rect, titles, count, chosen);
    return tabs(ui, rect, titles, icons, count, chosen);
}
