// gestures.h: what presses, drags and keys over a form's slots mean. It knows nothing of where things are on
// the screen, and the mouse, the keys and the pad all go the same way through it.
#pragma once
#include "client/forms.h"
#include "core/inputs.h"

enum { OUTSIDE = NO_SLOT - 1 }; // In place of a slot: beyond the form, where things are thrown away.

typedef enum {
    DRAG_NONE,
    DRAG_LIFT,   // A stack was picked up, and letting go elsewhere puts it there.
    DRAG_SPREAD, // The cursor's stack is being shared out.
    DRAG_SWEEP,  // Each slot that is crossed is sent.
} DragKind;

// Zero is none under way.
typedef struct {
    DragKind drag;
    Input button;     // That holds the drag.
    int slot, x, y;   // Where it began; for a sweep, the last slot sent.
    FormClick spread; // What letting go would do.
    struct {
        int slot;
        double until; // Another press on it by then is a double one.
        ItemStack stack;
    } last;
} Gestures;

typedef struct {
    int slot; // Or NO_SLOT, or OUTSIDE.
    int x, y;
} Pointing;

// `action` is what the event's input is bound to in play, or NULL. Returns whether the event was for a slot.
bool gestures_event(Gestures *gestures, Client *client, const InputEvent *event, const char *action,
                    Pointing at);
void gestures_point(Gestures *gestures, Client *client, Pointing at); // Whenever that may have moved.
