// bindings.h: turns presses of keys, buttons and the wheel into actions and console commands. This is the
// only place that knows which key does what. Main thread only.
//
// An input is named as in core/inputs.h, or with "double." in front for a quick second press.
#pragma once
#include "content/actions.h"
#include "core/inputs.h"
#include "core/settings.h"

typedef struct Bindings Bindings;

typedef struct {
    const Actions *actions;
    Settings *settings;
    void (*run_command)(void *user, const char *line);
    void *user;
} BindingsDesc;

// The actions' defaults, with the settings' bindings over them.
Bindings *bindings_create(const BindingsDesc *desc, Problems *problems);
void bindings_refresh(Bindings *bindings, Problems *problems); // After the actions changed. Keys stay held.
void bindings_destroy(Bindings *bindings);                     // Accepts NULL.

// `target` is an action's id, a console line, or "" for nothing. The settings keep it.
bool bindings_set(Bindings *bindings, const char *input, const char *target, Error *err);
const char *bindings_get(const Bindings *bindings, const char *input, Error *err); // In play; "" for nothing.
const char *bindings_input_for(const Bindings *bindings, const char *action);      // One of them, or "".

void bindings_handle(Bindings *bindings, ActionContext context, const InputEvent *event);
void bindings_release_inputs(Bindings *bindings); // Lets go of everything that a key or button holds.

// The console's way to the same actions.
void bindings_fire(Bindings *bindings, const Action *action);
void bindings_hold(Bindings *bindings, const Action *action, bool down);
