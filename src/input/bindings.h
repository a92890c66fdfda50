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

// For a screen that shows and changes them. Each change is saved, and false if that fails.
enum { ACTION_MAX_TRIGGERS = 16 };
typedef struct {
    Trigger items[ACTION_MAX_TRIGGERS];
    size_t count;
} Triggers;
Triggers action_defaults(const Action *action);
Triggers bindings_of(const Bindings *bindings, const Action *action); // Its defaults come first.
const char *bindings_target(const Bindings *bindings, ActionContext context, Trigger trigger); // Or NULL.
bool bindings_assign(Bindings *bindings, ActionContext context, Trigger trigger, const char *target,
                     Error *err);
bool bindings_reset(Bindings *bindings, const Action *action, Error *err); // NULL for every action.
bool bindings_are_changed(const Bindings *bindings, const Action *action); // By the player.
const Actions *bindings_actions(const Bindings *bindings);

// What the player knows an input as, as a phrase: what is printed on the key, or else the input's name, which
// the language files have as a key.
const char *bindings_label(const Bindings *bindings, Input input);
// The label of what to press for an action, on the pad if that was used last. "" if nothing is bound.
const char *bindings_prompt(const Bindings *bindings, const char *action);
void bindings_set_labels(Bindings *bindings, const KeyLabels *labels);

// Give every event to one of these two: the second is for while a screen has the input, and presses nothing.
void bindings_handle(Bindings *bindings, ActionContext context, const InputEvent *event);
void bindings_notice(Bindings *bindings, const InputEvent *event);
void bindings_release_inputs(Bindings *bindings);  // Lets go of everything that a key or button holds.
void bindings_release_toggles(Bindings *bindings); // And this, of what was toggled on: before leaving a game.

// The console's way to the same actions.
void bindings_fire(Bindings *bindings, const Action *action);
void bindings_hold(Bindings *bindings, const Action *action, bool down);
