// ui.h: the state behind the widgets: input, focus and the pointer. Widgets are immediate: a screen is a
// function that calls them every time, and keeps its own values. Belongs to one thread. Each frame:
//
//     for (each event) ui_event(ui, &event);
//     ui_begin(ui, &painter, lang, seconds);
//     while (ui_pass(ui)) {
//         ui_screen(ui, "pause");
//         Rect area = ui_window(ui, ui_say(ui, "pause.title"), 200, 90);
//         if (ui_button(ui, ui_row(&area), ui_say(ui, "pause.resume")) || ui_back(ui)) resume();
//     }
//
// The body runs once for each event, so that none is lost however slow the frame, and then again to be seen:
// only the last pass paints. So it should change things only when a widget says to.
// A widget is known by its place in the order of calls, counted afresh in each scroll area and list row.
#pragma once
#include "content/lang.h"
#include "input/bindings.h"
#include "ui/painter.h"
#include "ui/text/edit.h"

typedef struct Ui Ui;

typedef struct {
    Clipboard clipboard;
    void (*click)(void *user); // Plays the sound of a button. May be NULL.
    void *user;
} UiDesc;

NEVER_NULL Ui *ui_create(const UiDesc *desc);
void ui_destroy(Ui *ui); // Accepts NULL.

enum { UI_MAX_EVENTS = 1024 }; // Waiting for a frame. Any more are dropped.
void ui_event(Ui *ui, const InputEvent *event);
// For events while no screen shows: only keeps up with the pointer, and with which device is in use.
void ui_notice(Ui *ui, const InputEvent *event);

// Borrows both until ui_pass returns false. What the painter already holds lies under the widgets.
void ui_begin(Ui *ui, Painter *painter, const Lang *lang, double seconds);
bool ui_pass(Ui *ui);
// First in each pass. A screen that is come back to has the focus where it was left.
void ui_screen(Ui *ui, const char *name);
bool ui_is_typing(const Ui *ui); // A text field has the focus, so letters are not shortcuts.
Device ui_device(const Ui *ui);  // The last one that was used to get about.

// The rest is for use in a pass.
Painter *ui_painter(Ui *ui);
const Lang *ui_lang(const Ui *ui);
uint64_t ui_visits(const Ui *ui); // Goes up whenever a screen opens, even the same one again.
double ui_seconds(const Ui *ui);
Rect ui_bounds(const Ui *ui); // The whole screen.

// Widgets show text as it is given. These make it, and it lasts until the pass ends.
const char *ui_say(Ui *ui, const char *phrase); // A key, or a phrase with arguments.
const char *ui_say_list(Ui *ui, const char *key, const char *const *arguments);
#define ui_say_with(ui, key, ...) ui_say_list(ui, key, (const char *const[]){__VA_ARGS__, NULL})
const char *ui_print(Ui *ui, const char *format, ...) PRINTF_LIKE(2);

// This pass's event. NULL if it has none, a widget has used it, or it belongs to a dialog on top.
const InputEvent *ui_peek(const Ui *ui);
void ui_consume(Ui *ui);
unsigned ui_modifiers(const Ui *ui);  // As of the latest event, consumed or not.
bool ui_pressed(Ui *ui, Input input); // Consumes the event if it is that press.
bool ui_back(Ui *ui);                 // Likewise for Escape or the pad's B. Ask after the widgets.
// Likewise for an input that is bound to that action.
bool ui_pressed_action(Ui *ui, const Bindings *bindings, ActionContext context, const char *action);
// Where the mouse is or, for the keys and the pad, the middle of the widget with the focus.
void ui_pointer(const Ui *ui, int *x, int *y);
void ui_click_sound(Ui *ui);

void ui_disable(Ui *ui, bool disabled);  // For the widgets that follow: they are greyed, and do nothing.
void ui_focus_first(Ui *ui);             // The next widget has the focus when its screen or dialog opens.
void ui_focus_next(Ui *ui);              // The next widget takes the focus now.
void ui_scope(Ui *ui, const char *name); // Counts the widgets that follow afresh, whatever came before them.

// What every widget is made of: a place that can be pointed at, focused and pressed. It paints nothing.
typedef struct {
    bool pointed;      // By the mouse or, for the keys and the pad, by the focus.
    bool focused;      // Keys go to it.
    bool ringed;       // And that should show, since the mouse is not in use.
    bool held;         // The left button went down on it, and is still down.
    bool pressed;      // That happened just now; or Enter, Space or the pad's A did, while it had the focus.
    bool clicked;      // The button came up over it; or one of those three went down.
    bool double_press; // `pressed`, by the mouse, for the second time running.
    bool disabled;
} UiTouch;

UiTouch ui_touch(Ui *ui, Rect rect);
void ui_name(Ui *ui, const char *label); // What ui_widgets calls the widget just before.

// For scripts and tests: the named widgets that can be reached as of the last frame. Borrowed until the next.
typedef struct {
    const char *label; // Its text; a field's hint; a slot's item id, or "".
    Rect rect;         // What can be seen of it, in the screen's pixels.
    bool disabled, focused;
} UiWidget;

const UiWidget *ui_widgets(const Ui *ui, size_t *count);
