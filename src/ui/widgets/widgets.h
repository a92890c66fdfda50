// widgets.h: the one set of widgets, for every menu and form. See ui.h for the loop that they run in, and
// rect.h for layout. Each works by mouse, keys and pad. Those with a value return true when they change it.
#pragma once
#include "ui/widgets/ui.h"

enum {
    UI_ROW = 20,      // The height of a button, and of the other controls.
    UI_GAP = 4,       // Between them.
    UI_PAD = 8,       // From a panel's edge to its inside.
    UI_TITLE = 20,    // What a title adds to a window's height.
    UI_SLOT = 20,     // An item slot's edge. They lie side by side with no gap.
    UI_SCROLLBAR = 8, // What a scroll area takes from its width, when it has more than fits.
};

static inline Rect ui_row(Rect *area) { return rect_cut_top(area, UI_ROW, UI_GAP); }

// Surfaces. Those that return a rectangle return their inside.
void ui_shade(Ui *ui); // Darkens all that is behind.
Rect ui_panel(Ui *ui, Rect rect);
// A panel in the middle of the screen, with an inside of that size if the screen has room. NULL for no title.
Rect ui_window(Ui *ui, const char *title, int width, int height);
Rect ui_window_at(Ui *ui, Rect rect, const char *title);
Rect ui_well(Ui *ui, Rect rect); // A sunken place, as for a list.
void ui_rule(Ui *ui, Rect rect); // A line across its middle.

// Words. `align` is 0 for left, 0.5 for centred and 1 for right.
void ui_label(Ui *ui, Rect rect, const char *text, float align, Color color); // Cut short, with a tooltip.
// Wraps, and cuts its rows.
void ui_paragraph(Ui *ui, Rect *area, const char *text, float align, Color color);
int ui_paragraph_height(Ui *ui, const char *text, int width);
void ui_heading(Ui *ui, Rect rect, const char *text);
// For the widget just before, while it is pointed at. Lines after the first are dimmer.
void ui_tooltip(Ui *ui, const char *text);

// Controls.
typedef enum { BUTTON_PLAIN, BUTTON_PRIMARY, BUTTON_DANGER } ButtonStyle;
bool ui_button(Ui *ui, Rect rect, const char *text);
bool ui_button_styled(Ui *ui, Rect rect, const char *text, ButtonStyle style);
bool ui_toggle(Ui *ui, Rect rect, const char *text, bool *on); // The text, and a switch at the right.

typedef struct {
    float min, max;
    float step; // Values are whole steps above `min`. 0 means a hundredth of the range.
} UiRange;
bool ui_slider(Ui *ui, Rect rect, const char *text, float *value, UiRange range); // The text lies over it.
bool ui_choice(Ui *ui, Rect rect, const char *const *options, int count, int *chosen); // < One of them >
// The pad's bumpers and Ctrl+Tab turn the first tabs of a screen from anywhere.
bool ui_tabs(Ui *ui, Rect rect, const char *const *titles, int count, int *chosen);
// With an item's icon on each, and its title as a tooltip. If there are too many to fit it is a choice.
bool ui_icon_tabs(Ui *ui, Rect rect, const char *const *titles, const ItemState *const *icons, int count,
                  int *chosen);

typedef struct {
    bool changed;
    bool submitted; // By Enter, or by finishing on the pad's keyboard.
    bool focused;
} UiFieldResult;
// `hint` shows while it is empty, and may be NULL. It is known by `edit`, which should stay where it is.
UiFieldResult ui_field(Ui *ui, Rect rect, TextEdit *edit, const char *hint);

// Things to look at.
void ui_progress(Ui *ui, Rect rect, float share, Color color);
void ui_picture(Ui *ui, Rect rect, const Picture *picture); // Framed, and cropped to fill. NULL is a blank.

// Items. A slot gives its own tooltip. For other buttons than the first, ask ui_pressed while the slot is
// `pointed`.
UiTouch ui_slot(Ui *ui, Rect rect, const Content *content, ItemStack stack);
const char *ui_describe(Ui *ui, const Content *content, ItemStack stack); // For its tooltip; "" if empty.
const char *ui_mod_name(Ui *ui, const char *mod);               // The text for MOD.name, or else the id.
void ui_carry(Ui *ui, const Content *content, ItemStack stack); // At the pointer, on top; hides tooltips.

// Scrolling: by wheel, bar, Page Up and Down, the right stick, and by following the focus. Zero is the top.
typedef struct {
    int offset, height; // Of what it holds.
} UiScroll;

// For a few things of any height: cut them from the top of what this returns, and hand back what is left.
Rect ui_scroll_begin(Ui *ui, Rect rect, UiScroll *scroll);
void ui_scroll_end(Ui *ui, Rect rest);

// For any number of equal rows, of which only those in sight cost anything. Never break out of the loop:
//     for (UiList list = ui_list(ui, rect, &scroll, count, 24); ui_list_next(ui, &list);)
//         if (ui_entry(ui, list.row, list.index == chosen).clicked) chosen = list.index;
typedef struct {
    int index;
    Rect row;               // May be cut up.
    int end, width, height; // The list's own.
} UiList;
UiList ui_list(Ui *ui, Rect rect, UiScroll *scroll, int count, int row_height);
bool ui_list_next(Ui *ui, UiList *list);
UiTouch ui_entry(Ui *ui, Rect rect, bool selected); // A row that can be chosen; paint what it says over it.

// Dialogs. Call them after the screen's own widgets, which they keep all input from.
Rect ui_dialog_begin(Ui *ui, const char *title, int width, int height); // As ui_window.
void ui_dialog_end(Ui *ui);

typedef struct {
    const char *title, *text;
    const char *yes, *no; // By default "OK" and "Cancel". With `no` as "" there is one button.
    bool danger;          // `yes` is red, and the focus starts on `no`.
} UiQuestion;
typedef enum { ANSWER_NONE, ANSWER_YES, ANSWER_NO } UiAnswer;
UiAnswer ui_question(Ui *ui, const UiQuestion *question);
