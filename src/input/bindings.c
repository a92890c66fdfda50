#include "input/bindings.h"

static const double DOUBLE_PRESS_SECONDS = 0.3;

struct Bindings {
    BindingsDesc desc;
    char *targets[CONTEXT_COUNT][INPUT_COUNT][PRESS_KINDS];
    char *holding[INPUT_COUNT]
                 [PRESS_KINDS]; // An action's id: the release goes there, whatever is bound by then.
    Map held_by_console;        // Action ids.
    Input last_pressed;
    double last_press_seconds;
};

static const Action *action_for(const Bindings *bindings, const char *target) {
    return target ? map_get(&bindings->desc.actions->by_id, TEXT_KEY(target)) : NULL;
}

static void assign(Bindings *bindings, ActionContext context, Trigger trigger, const char *target) {
    char **slot = &bindings->targets[context][trigger.input][trigger.kind];
    free(*slot);
    *slot = *target ? mem_copy_text(target) : NULL;
}

static void assign_defaults(Bindings *bindings, const Action *action, Problems *problems) {
    char *names = mem_copy_text(action->inputs ? action->inputs : ""), *rest = NULL;
    Trigger trigger;
    for (char *name = strtok_r(names, " ", &rest); name; name = strtok_r(NULL, " ", &rest)) {
        if (!trigger_parse(name, &trigger, &(Error){0})) continue;
        const char *taken = bindings->targets[action->context][trigger.input][trigger.kind];
        if (taken)
            problems_add(problems, PROBLEM_NOTE, "note: %s asks for %s, which %s has", action->id, name,
                         taken);
        else assign(bindings, action->context, trigger, action->id);
    }
    free(names);
}

// `key` is CONTEXT.INPUT.
static bool assign_setting(Bindings *bindings, const char *key, const char *target, Error *err) {
    for (ActionContext context = 0; context < CONTEXT_COUNT; context++) {
        size_t size = strlen(CONTEXT_NAMES[context]);
        Trigger trigger;
        if (!text_starts_with(key, CONTEXT_NAMES[context]) || key[size] != '.') continue;
        if (!trigger_parse(key + size + 1, &trigger, err)) return false;
        assign(bindings, context, trigger, target);
        return true;
    }
    return error_set(err, "expected " SETTING_BINDING_PREFIX "game.INPUT or " SETTING_BINDING_PREFIX
                          "console.INPUT");
}

static void clear_targets(Bindings *bindings) {
    for (ActionContext context = 0; context < CONTEXT_COUNT; context++)
        for (Input input = 0; input < INPUT_COUNT; input++)
            for (PressKind kind = 0; kind < PRESS_KINDS; kind++)
                assign(bindings, context, (Trigger){input, kind}, "");
}

void bindings_refresh(Bindings *bindings, Problems *problems) {
    const BindingsDesc *desc = &bindings->desc;
    clear_targets(bindings);
    for (size_t i = 0; i < actions_count(desc->actions); i++)
        assign_defaults(bindings, actions_at(desc->actions, i), problems);
    for (size_t i = 0; i < desc->settings->bindings.entries.count; i++) {
        const MapEntry *entry = &desc->settings->bindings.entries.items[i];
        Error err;
        if (!assign_setting(bindings, (char *)entry->key + strlen(SETTING_BINDING_PREFIX), entry->pointer,
                            &err))
            problems_add(problems, PROBLEM_WARNING, "%s: \"%s\": %s; ignored", desc->settings->path,
                         (char *)entry->key, err.message);
    }
}

Bindings *bindings_create(const BindingsDesc *desc, Problems *problems) {
    Bindings *bindings = mem_alloc(1, sizeof *bindings);
    bindings->desc = *desc;
    bindings->last_pressed = INPUT_COUNT;
    bindings_refresh(bindings, problems);
    return bindings;
}

void bindings_destroy(Bindings *bindings) {
    if (!bindings) return;
    clear_targets(bindings);
    for (int input = 0; input < INPUT_COUNT; input++)
        for (int kind = 0; kind < PRESS_KINDS; kind++) free(bindings->holding[input][kind]);
    map_deinit(&bindings->held_by_console);
    free(bindings);
}

bool bindings_set(Bindings *bindings, const char *input, const char *target, Error *err) {
    Trigger trigger;
    if (!trigger_parse(input, &trigger, err)) return false;
    const Action *action = action_for(bindings, target);
    ActionContext context = action ? action->context : CONTEXT_GAME;
    assign(bindings, context, trigger, target);
    char *key = text_format(SETTING_BINDING_PREFIX "%s.%s%s", CONTEXT_NAMES[context],
                            trigger.kind == PRESS_DOUBLE ? DOUBLE_PREFIX : "", INPUT_NAMES[trigger.input]);
    bool ok = settings_set(bindings->desc.settings, key, target, true, err) &&
              settings_save(bindings->desc.settings, err);
    free(key);
    return ok;
}

const char *bindings_get(const Bindings *bindings, const char *input, Error *err) {
    Trigger trigger;
    if (!trigger_parse(input, &trigger, err)) return NULL;
    const char *target = bindings->targets[CONTEXT_GAME][trigger.input][trigger.kind];
    return target ? target : "";
}

const char *bindings_input_for(const Bindings *bindings, const char *action) {
    for (int input = 0; input < INPUT_COUNT; input++) {
        const char *target = bindings->targets[CONTEXT_GAME][input][PRESS_SINGLE];
        if (target && text_equal(target, action)) return INPUT_NAMES[input];
    }
    return "";
}

// An action is let go only when the last thing that holds it is.
static void release(const Bindings *bindings, const Action *action) {
    if (!action || !action->held || map_find(&bindings->held_by_console, TEXT_KEY(action->id))) return;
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

static void press(Bindings *bindings, ActionContext context, Trigger trigger) {
    const char *target = bindings->targets[context][trigger.input][trigger.kind];
    const Action *action = action_for(bindings, target);
    if (action) {
        free(bindings->holding[trigger.input][trigger.kind]);
        bindings->holding[trigger.input][trigger.kind] = mem_copy_text(target);
        action->run(action->user, action->argument, true);
    } else if (target) bindings->desc.run_command(bindings->desc.user, target);
}

void bindings_handle(Bindings *bindings, ActionContext context, const InputEvent *event) {
    if (!event_is_button(event)) return;
    const Action *holding = action_for(bindings, bindings->holding[event->input][PRESS_SINGLE]);
    if (event->kind == EVENT_RELEASE) release_input(bindings, event->input);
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
