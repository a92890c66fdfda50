// state.h: what bindings.c, which keeps the table, shares with presses.c, which acts on it.
#pragma once
#include "input/bindings.h"

struct Bindings {
    BindingsDesc desc;
    char *targets[CONTEXT_COUNT][INPUT_COUNT][PRESS_KINDS];
    KeyLabels labels;

    // An action's id: the release goes there, whatever is bound by then.
    char *holding[INPUT_COUNT][PRESS_KINDS];
    Map held_by_console; // Action ids.
    Map toggled;         // Action ids, to the Input that turned each on.
    Input last_pressed;
    double last_press_seconds;
    bool on_pad; // It was used last.
};

static inline const Action *action_for(const Bindings *bindings, const char *target) {
    return target ? map_get(&bindings->desc.actions->by_id, TEXT_KEY(target)) : NULL;
}
