// state.h: the inside of a Ui, for the files in this folder.
#pragma once
#include "ui/widgets/theme.h"
#include "ui/widgets/widgets.h"

enum { MOST_NESTED = 8, MOST_LAYERS = 4, MOST_TRAIL = 16 };

typedef uint64_t UiId; // 0 is none.

// Where a widget was in a pass.
typedef struct {
    UiId id, scroll; // The second is of the area that it lies in.
    Rect rect, seen; // Whole, and clipped.
    int layer;
    bool focusable, first, disabled;
    const char *label;
} Spot;

// What the widgets being called are inside of: the screen, a dialog or a scroll area.
typedef struct {
    UiId id, scope;
    uint64_t count; // Of the widgets in the scope so far.
    int layer;
    Rect clip;
    UiScroll *scroll; // The rest is for a scroll area.
    Rect view;
    int top; // Of what it holds, on the screen.
} Nest;

typedef struct {
    UiId focus;
    Rect focus_rect;
    bool fresh; // Just opened.
} Layer;

typedef struct {
    UiId screen, focus;
} Visit;

// The keyboard on the screen, for the pad. It never holds the field's text: the field collects what is typed.
typedef struct {
    UiId field;        // 0 while it is closed.
    const char *shown; // The field's text, and NULL if the field was not in this pass.
    int page;
    bool capitals, has_typed, finished;
    InputEvent typed;
} PadKeyboard;

struct Ui {
    UiDesc desc;
    Painter *painter;
    const Lang *lang;
    double seconds;

    InputEvents waiting;
    size_t next_event;
    bool dragging;      // As of the last event to be queued.
    bool ignoring_text; // The key that opened a screen should not also type into it.
    float pointer[2];   // In the screen's pixels,
    int x, y;           // and in the interface's.
    Device device;

    size_t first_quad;
    bool in_pass, paints;
    bool unsettled; // The pass changed something that was already laid out, so it needs another.
    int settling;   // Passes since the last event.

    ARRAY(Visit) trail; // The screens that led to this one, which is last.
    uint64_t visits;
    Layer layers[MOST_LAYERS];
    int top; // The layer that gets the input.
    UiId hot, held, last_pressed;
    double last_press_seconds;
    int grip;          // Where a scrollbar's thumb is held.
    UiId focus_scroll; // The area that the focus is in.
    bool revealing;    // The focus has moved, and should be scrolled into sight.
    bool typing;
    PadKeyboard keyboard;
    ARRAY(UiWidget) named;

    // From here on, they begin again with each pass.
    Arena arena;
    ARRAY(Spot) spots;
    InputEvent event;
    bool live; // There is an event, and nothing has used it.
    Nest nests[MOST_NESTED];
    int depth, layers_opened;
    bool disabled, next_is_first, next_takes_focus, last_pointed;
    const char *tooltip;
    const Content *carried_content;
    ItemStack carried;
};

static inline Nest *ui_nest(Ui *ui) { return &ui->nests[ui->depth]; }
static inline bool ui_on_top(const Ui *ui) { return ui->nests[ui->depth].layer == ui->top; }
static inline UiId ui_id_in(UiId scope, uint64_t key) { return hash_mix(scope + hash_mix(key + 1)) | 1; }

// ui.c
void ui_enter(Ui *ui, Nest nest);
void ui_leave(Ui *ui);
void ui_clip(Ui *ui, Rect clip);     // The painter's alone.
bool ui_struck(Ui *ui, Input input); // As ui_pressed, but a repeat counts too.

// focus.c
typedef enum {
    TOUCH_PLAIN,
    TOUCH_MOUSE_ONLY, // Never has the focus.
    TOUCH_TEXT,       // Enter and Space do not press it.
} TouchKind;
UiId ui_next_id(Ui *ui);
UiTouch ui_touch_as(Ui *ui, UiId id, Rect rect, TouchKind kind);
bool event_direction(const InputEvent *event, int *dx, int *dy);
int ui_sideways(Ui *ui); // Consumes a step to the left or right, and returns -1 or 1; or else 0.
UiId focus_under_pointer(const Ui *ui);
void focus_finish_pass(Ui *ui);

// tooltip.c and keyboard.c: what lies over everything else.
void tooltip_finish_pass(Ui *ui);
void keyboard_finish_pass(Ui *ui);
