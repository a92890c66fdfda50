// The screen round a form: its window, the panel at its side, the bin, and where the input goes.
#include "ui/forms/state.h"
#include "ui/widgets/theme.h"

enum {
    SIDE_GAP = 4,
    SIDE_COLUMNS = 9,
    SIDE_HEIGHT = 214,
    BIN_EDGE = UI_SLOT + 12,
    NEAR_MISS = 6, // A click this close to a panel throws nothing away.
};
static const double VEIL_SECONDS = 1.5;

// Where the panels are. The last two may be empty.
typedef struct {
    Rect window, side, bin;
    bool has_palette, has_book;
} Frame;

FormView *form_view_create(void) {
    FormView *view = mem_alloc(1, sizeof *view);
    view->catalogue = catalogue_create();
    return view;
}

void form_view_destroy(FormView *view) {
    if (!view) return;
    for (size_t i = 0; i < COUNT_OF(view->edits); i++) text_edit_deinit(&view->edits[i]);
    catalogue_destroy(view->catalogue);
    free(view);
}

void form_view_forget(FormView *view) { catalogue_forget(view->catalogue); }

static void follow_opening(FormView *view, Ui *ui, const ShownForm *shown) {
    if (view->serial == shown->serial) return;
    const Form *form = shown->counter.form;
    view->serial = shown->serial;
    view->opened = ui_seconds(ui);
    view->gestures = (Gestures){0};
    view->scroll = (UiScroll){0};
    view->next_focus = form->slot_count ? 0 : next_widget(form, 0, FORM_FIELD);
}

// The form keeps to the middle unless its side panel needs the room.
static Frame arrange(const FormView *view, Ui *ui, const Sheet *sheet, const char *title) {
    const Counter *counter = &sheet->shown.counter;
    const Form *form = counter->form;
    Frame frame = {.has_palette = counter->creative && form_find_slot(form, STORE_CARRIED, 0) >= 0,
                   .has_book = form->book != NULL};
    bool has_side = frame.has_palette || frame.has_book;
    Rect room = rect_inset(ui_bounds(ui), 2, 2);
    int width = sheet->rects[0].width, height = sheet->rects[0].height + 2 * UI_PAD + (title ? UI_TITLE : 0);
    if (title)
        width = MAX(width, MIN(font_width(sheet->painter->font, TEXT_KEY(title)), CARRIED_ROW * UI_SLOT) +
                               has_side * 2 * UI_ROW);
    if (has_side) height = MAX(height, SIDE_HEIGHT);
    width += 2 * UI_PAD + (height > room.height ? UI_SCROLLBAR : 0);
    frame.window = rect_centred(room, MIN(width, room.width), MIN(height, room.height));
    int spare = room.width - frame.window.width - (frame.has_palette ? BIN_EDGE + SIDE_GAP : 0);
    if (has_side && !view->side_hidden) {
        int border = 2 * UI_PAD + UI_SCROLLBAR;
        int columns = CLAMP((spare - SIDE_GAP - border) / UI_SLOT, CATALOGUE_WIDTH / UI_SLOT, SIDE_COLUMNS);
        frame.side = rect_centred(room, columns * UI_SLOT + border, frame.window.height);
        frame.window.x = MAX(frame.window.x, room.x + frame.side.width + SIDE_GAP);
        frame.side.x = frame.window.x - SIDE_GAP - frame.side.width;
    }
    if (frame.has_palette)
        frame.bin = (Rect){MIN(rect_right(frame.window) + SIDE_GAP, rect_right(room) - BIN_EDGE),
                           rect_bottom(frame.window) - BIN_EDGE, BIN_EDGE, BIN_EDGE};
    return frame;
}

static void run_side(FormView *view, Ui *ui, Client *client, const Frame *frame, const Counter *counter) {
    ui_scope(ui, "side");
    Rect area = ui_panel(ui, frame->side);
    if (frame->has_palette && frame->has_book) {
        const char *const titles[] = {ui_say(ui, "form.palette"), ui_say(ui, "form.book")};
        ui_tabs(ui, ui_row(&area), titles, 2, &view->tab);
    }
    bool shows_book = frame->has_book && (!frame->has_palette || view->tab == 1);
    FormClick click;
    if ((shows_book ? catalogue_book : catalogue_palette)(view->catalogue, ui, area, counter, &click))
        client_form_click(client, click);
}

static void run_side_switch(FormView *view, Ui *ui, const Frame *frame) {
    Rect rect = {frame->window.x + 5, frame->window.y + 4, UI_TITLE - 2, UI_TITLE - 2};
    const char *name = ui_say(ui, frame->has_palette ? "form.palette" : "form.book");
    UiTouch touch = ui_touch(ui, rect);
    const char *offer = ui_say_with(ui, view->side_hidden ? "form.show" : "form.hide", name);
    ui_name(ui, offer);
    ui_tooltip(ui, offer);
    if (touch.pointed) paint_fill(ui_painter(ui), rect, COLOR_GLOW);
    if (touch.ringed) paint_outline(ui_painter(ui), rect, COLOR_ACCENT);
    paint_sign(ui_painter(ui), rect, SIGN_BOOK, (Color){0});
    if (touch.clicked) {
        view->side_hidden = !view->side_hidden;
        ui_click_sound(ui);
    }
}

static void run_bin(Ui *ui, Client *client, Rect panel) {
    Rect rect = rect_centred(ui_panel(ui, panel), UI_SLOT, UI_SLOT);
    UiTouch touch = ui_touch(ui, rect);
    ui_name(ui, "bin");
    ui_tooltip(ui, ui_say(ui, ui_device(ui) == DEVICE_PAD ? "form.bin.pad" : "form.bin"));
    paint_sunken(ui_painter(ui), rect, touch.pointed ? bevel_lit(BEVEL_WELL) : BEVEL_WELL);
    if (touch.ringed) paint_outline(ui_painter(ui), rect, COLOR_ACCENT);
    paint_sign(ui_painter(ui), rect, SIGN_BIN, touch.pointed ? COLOR_ERROR : COLOR_FAINT);
    bool all =
        touch.pressed ? ui_modifiers(ui) & MODIFIER_SHIFT : touch.pointed && ui_pressed(ui, INPUT_PAD_Y);
    if (touch.pressed || all) client_form_click(client, (FormClick){CLICK_BIN, NO_SLOT, .all = all});
}

static int run_window(FormView *view, Ui *ui, Client *client, Sheet *sheet, Rect inside) {
    ui_scope(ui, "form");
    Rect area = ui_scroll_begin(ui, inside, &view->scroll);
    sheet_place(sheet, rect_cut_top(&area, MAX(sheet->rects[0].height, inside.height), UI_GAP));
    int pointed = run_sheet(view, ui, client, sheet);
    ui_scroll_end(ui, area);
    return pointed;
}

static void paint_legend(Ui *ui, const Frame *frame) {
    Rect line = {0, rect_bottom(frame->window) + UI_GAP, ui_bounds(ui).width, LINE_HEIGHT};
    line.y = MIN(line.y, ui_bounds(ui).height - LINE_HEIGHT);
    paint_line(ui_painter(ui), line, ui_say(ui, "form.pad_legend"), 0.5F, COLOR_TEXT);
}

static Pointing pointing_at(const Ui *ui, const Frame *frame, int slot) {
    Pointing at = {.slot = slot};
    ui_pointer(ui, &at.x, &at.y);
    const Rect panels[] = {frame->window, frame->side, frame->bin};
    bool outside = slot == NO_SLOT;
    for (size_t i = 0; i < COUNT_OF(panels); i++)
        outside &=
            rect_is_empty(panels[i]) || !rect_has(rect_inset(panels[i], -NEAR_MISS, -NEAR_MISS), at.x, at.y);
    if (outside) at.slot = OUTSIDE;
    return at;
}

// What its input does in play. NULL for a key that is being typed.
static const char *action_of(const Ui *ui, const Bindings *bindings, const InputEvent *event) {
    if (!event_is_button(event) || (ui_is_typing(ui) && input_device(event->input) == DEVICE_KEYBOARD))
        return NULL;
    return bindings_target(bindings, CONTEXT_GAME, (Trigger){event->input, PRESS_SINGLE});
}

static void close_if_asked(Ui *ui, Client *client, const Bindings *bindings) {
    const InputEvent *event = ui_peek(ui);
    const char *action = event ? action_of(ui, bindings, event) : NULL;
    if (ui_back(ui) || (action && text_equal(action, "player.inventory") && ui_pressed(ui, event->input)))
        client_form_close(client);
}

// A slot has consumed the press that it was given, so `event` is from before the widgets ran.
static void run_gestures(FormView *view, Ui *ui, Client *client, const Bindings *bindings,
                         const InputEvent *event, Pointing at) {
    bool typed = event && ui_is_typing(ui) && event->kind != EVENT_RELEASE && event_is_button(event) &&
                 input_device(event->input) == DEVICE_KEYBOARD;
    if (event && !typed && (ui_peek(ui) || at.slot >= 0 || event->kind == EVENT_RELEASE) &&
        gestures_event(&view->gestures, client, event, action_of(ui, bindings, event), at))
        ui_consume(ui);
    gestures_point(&view->gestures, client, at);
}

void form_view_run(FormView *view, Ui *ui, Client *client, const Bindings *bindings) {
    Sheet sheet = {ui_painter(ui), ui_lang(ui), .client = client};
    bool has_come = client_form(client, &sheet.shown);
    const Form *form = sheet.shown.counter.form;
    ui_screen(ui, has_come ? form->definition.id : "form");
    if (!has_come) {
        close_if_asked(ui, client, bindings);
        return;
    }
    const InputEvent *event = ui_peek(ui);
    follow_opening(view, ui, &sheet.shown);
    ui_shade(ui);
    if (form->veil)
        paint_fill(
            sheet.painter, rect_inset(ui_bounds(ui), -1, -1),
            color_faded((Color){6, 4, 12, 235}, (float)((ui_seconds(ui) - view->opened) / VEIL_SECONDS)));
    sheet_measure(&sheet);
    const char *title = form->slot_count || form->book ? "" : NULL;
    if (form->title) title = ui_say(ui, form->title);
    Frame frame = arrange(view, ui, &sheet, title);
    if (!rect_is_empty(frame.side)) run_side(view, ui, client, &frame, &sheet.shown.counter);
    ui_scope(ui, "frame");
    Rect inside = ui_window_at(ui, frame.window, title);
    if (frame.has_palette || frame.has_book) run_side_switch(view, ui, &frame);
    if (frame.has_palette) run_bin(ui, client, frame.bin);
    int pointed = run_window(view, ui, client, &sheet, inside);
    if (ui_device(ui) == DEVICE_PAD && form->slot_count) paint_legend(ui, &frame);
    run_gestures(view, ui, client, bindings, event, pointing_at(ui, &frame, pointed));
    close_if_asked(ui, client, bindings);
}
