// What is held, and what each press and release sets off.
#include "input/state.h"

static const double DOUBLE_PRESS_SECONDS = 0.3;

// An action is let go only when the last thing that holds it is.
static void release(const Bindings *bindings, const Action *action) {
    if (!action || !action->held || map_find(&bindings->held_by_console, TEXT_KEY(action->id)) ||
        map_find(&bindings->toggled, TEXT_KEY(action->id)))
        return;
    for (int input = 0; input < INPUT_COUNT; input++)
        for (int kind = 0; kind < PRESS_KINDS; kind++)
            if (action_for(bindings, bindings->holding[input][kind]) == action) return;
    action->run(action->user, action->argument, false);
}

static void release_input(Bindings *bindings, Input input) {
    for (int kind = 0; kind < PRESS_KINDS; kind++) {
        const Action *action = action_for(bindings, bindings->holding[input][kind]);
        free(bindings->holding[input][kind]);
        bindings->holding[input][kind] = NULL;
        release(bindings, action);
    }
}

void bindings_release_inputs(Bindings *bindings) {
    for (int input = 0; input < INPUT_COUNT; input++) release_input(bindings, (Input)input);
}

// Clicking a stick always toggles, since it is hard to steer one and hold it down.
static bool toggles(const Bindings *bindings, const Action *action, Input input) {
    if (!action || !action->toggled_by) return false;
    Text value = {0};
    settings_get(bindings->desc.settings, action->toggled_by, &value, &(Error){0});
    bool on = text_equal(text_string(&value), "true");
    array_deinit(&value);
    return on || input == INPUT_PAD_LEFT_THUMB || input == INPUT_PAD_RIGHT_THUMB;
}

// `cause` is NULL for all of them.
static void end_toggles(Bindings *bindings, const InputEvent *cause) {
    bool stopped =
        cause && cause->kind == EVENT_STICK && cause->stick == STICK_LEFT && cause->dx == 0 && cause->dy == 0;
    for (size_t i = bindings->toggled.entries.count; i-- > 0;) {
        MapEntry entry = bindings->toggled.entries.items[i];
        const Action *action = action_for(bindings, entry.key);
        Input input = (Input)entry.number;
        bool lasts = cause && toggles(bindings, action, input) &&
                     !(stopped && input == INPUT_PAD_LEFT_THUMB) &&
                     !(cause->kind == EVENT_PAD_REMOVED && input_device(input) == DEVICE_PAD);
        if (lasts) continue;
        map_remove(&bindings->toggled, entry.key, entry.key_size);
        release(bindings, action);
    }
}

void bindings_release_toggles(Bindings *bindings) { end_toggles(bindings, NULL); }

static void toggle(Bindings *bindings, const Action *action, Input input) {
    if (map_remove(&bindings->toggled, TEXT_KEY(action->id))) {
        release(bindings, action);
        return;
    }
    map_insert(&bindings->toggled, TEXT_KEY(action->id))->number = input;
    action->run(action->user, action->argument, true);
}

static void press(Bindings *bindings, ActionContext context, Trigger trigger) {
    const char *target = bindings_target(bindings, context, trigger);
    if (!target && context == CONTEXT_EDITOR) target = bindings_target(bindings, CONTEXT_GAME, trigger);
    const Action *action = action_for(bindings, target);
    if (trigger.kind == PRESS_SINGLE && toggles(bindings, action, trigger.input))
        toggle(bindings, action, trigger.input);
    else if (action) {
        free(bindings->holding[trigger.input][trigger.kind]);
        bindings->holding[trigger.input][trigger.kind] = mem_copy_text(target);
        action->run(action->user, action->argument, true);
    } else if (target) bindings->desc.run_command(bindings->desc.user, target);
}

void bindings_notice(Bindings *bindings, const InputEvent *event) {
    if (event->kind == EVENT_PRESS) bindings->on_pad = input_device(event->input) == DEVICE_PAD;
    if (event->kind == EVENT_PAD_REMOVED) bindings->on_pad = false;
    if (event->kind == EVENT_RELEASE) release_input(bindings, event->input);
    if (event->kind == EVENT_FOCUS_LOST) bindings_release_inputs(bindings);
    end_toggles(bindings, event);
}

void bindings_handle(Bindings *bindings, ActionContext context, const InputEvent *event) {
    bindings_notice(bindings, event);
    const Action *holding = action_for(bindings, bindings->holding[event->input][PRESS_SINGLE]);
    if (event->kind == EVENT_REPEAT && holding && holding->repeats)
        holding->run(holding->user, holding->argument, true);
    if (event->kind != EVENT_PRESS) return;
    bool twice = event->input == bindings->last_pressed &&
                 event->seconds - bindings->last_press_seconds < DOUBLE_PRESS_SECONDS;
    bindings->last_pressed = twice ? INPUT_COUNT : event->input;
    bindings->last_press_seconds = event->seconds;
    press(bindings, context, (Trigger){event->input, PRESS_SINGLE});
    if (twice) press(bindings, context, (Trigger){event->input, PRESS_DOUBLE});
}

void bindings_fire(Bindings *bindings, const Action *action) {
    action->run(action->user, action->argument, true);
    release(bindings, action);
}

void bindings_hold(Bindings *bindings, const Action *action, bool down) {
    if (down) {
        map_insert(&bindings->held_by_console, TEXT_KEY(action->id));
        action->run(action->user, action->argument, true);
    } else if (map_remove(&bindings->held_by_console, TEXT_KEY(action->id))) release(bindings, action);
}
