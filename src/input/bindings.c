// The table of what each input does, and keeping it in the settings.
#include "input/state.h"

static void assign(Bindings *bindings, ActionContext context, Trigger trigger, const char *target) {
    char **slot = &bindings->targets[context][trigger.input][trigger.kind];
    free(*slot);
    *slot = *target ? mem_copy_text(target) : NULL;
}

Triggers action_defaults(const Action *action) {
    Triggers all = {0};
    char *names = mem_copy_text(action->inputs ? action->inputs : ""), *rest = NULL;
    for (char *name = strtok_r(names, " ", &rest); name && all.count < ACTION_MAX_TRIGGERS;
         name = strtok_r(NULL, " ", &rest))
        all.count += trigger_parse(name, &all.items[all.count], &(Error){0});
    free(names);
    return all;
}

static const char *prefix_of(Trigger trigger) { return trigger.kind == PRESS_DOUBLE ? DOUBLE_PREFIX : ""; }

static void assign_defaults(Bindings *bindings, const Action *action, Problems *problems) {
    Triggers defaults = action_defaults(action);
    for (size_t i = 0; i < defaults.count; i++) {
        Trigger trigger = defaults.items[i];
        const char *taken = bindings_target(bindings, action->context, trigger);
        if (taken)
            problems_add(problems, PROBLEM_NOTE, "note: %s asks for %s%s, which %s has", action->id,
                         prefix_of(trigger), INPUT_NAMES[trigger.input], taken);
        else assign(bindings, action->context, trigger, action->id);
    }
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
    return error_set(err, "expected %sgame.INPUT, %sconsole.INPUT or %seditor.INPUT", SETTING_BINDING_PREFIX,
                     SETTING_BINDING_PREFIX, SETTING_BINDING_PREFIX);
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
    map_deinit(&bindings->toggled);
    free(bindings);
}

static char *setting_key(ActionContext context, Trigger trigger) {
    return text_format(SETTING_BINDING_PREFIX "%s.%s%s", CONTEXT_NAMES[context], prefix_of(trigger),
                       INPUT_NAMES[trigger.input]);
}

static bool is_a_default(const Actions *actions, ActionContext context, Trigger trigger) {
    for (size_t i = 0; i < actions_count(actions); i++) {
        Triggers defaults = action_defaults(actions_at(actions, i));
        for (size_t n = 0; n < defaults.count && actions_at(actions, i)->context == context; n++)
            if (trigger_equal(defaults.items[n], trigger)) return true;
    }
    return false;
}

// An input that is cleared and is nobody's default leaves no trace, so a mod that comes later can have it.
bool bindings_assign(Bindings *bindings, ActionContext context, Trigger trigger, const char *target,
                     Error *err) {
    char *key = setting_key(context, trigger);
    bool ok = settings_set(bindings->desc.settings, key, target, true, err);
    if (!*target && !is_a_default(bindings->desc.actions, context, trigger))
        settings_reset(bindings->desc.settings, key);
    assign(bindings, context, trigger, target);
    free(key);
    return ok && settings_save(bindings->desc.settings, err);
}

bool bindings_set(Bindings *bindings, const char *input, const char *target, Error *err) {
    Trigger trigger;
    if (!trigger_parse(input, &trigger, err)) return false;
    const Action *action = action_for(bindings, target);
    return bindings_assign(bindings, action ? action->context : CONTEXT_GAME, trigger, target, err);
}

static void forget_settings(const Bindings *bindings, ActionContext context, Triggers triggers) {
    for (size_t i = 0; i < triggers.count; i++) {
        char *key = setting_key(context, triggers.items[i]);
        settings_reset(bindings->desc.settings, key);
        free(key);
    }
}

bool bindings_reset(Bindings *bindings, const Action *action, Error *err) {
    for (size_t i = 0; i < actions_count(bindings->desc.actions); i++) {
        const Action *each = actions_at(bindings->desc.actions, i);
        if (action && each != action) continue;
        forget_settings(bindings, each->context, bindings_of(bindings, each));
        forget_settings(bindings, each->context, action_defaults(each));
    }
    Problems reported_before = {0};
    bindings_refresh(bindings, &reported_before);
    problems_deinit(&reported_before);
    return settings_save(bindings->desc.settings, err);
}

bool bindings_are_changed(const Bindings *bindings, const Action *action) {
    const Triggers lists[] = {bindings_of(bindings, action), action_defaults(action)};
    bool changed = false;
    for (size_t list = 0; list < COUNT_OF(lists); list++)
        for (size_t i = 0; i < lists[list].count; i++) {
            char *key = setting_key(action->context, lists[list].items[i]);
            changed |= map_find(&bindings->desc.settings->bindings, TEXT_KEY(key)) != NULL;
            free(key);
        }
    return changed;
}

const Actions *bindings_actions(const Bindings *bindings) { return bindings->desc.actions; }

const char *bindings_target(const Bindings *bindings, ActionContext context, Trigger trigger) {
    return bindings->targets[context][trigger.input][trigger.kind];
}

static void add_if_bound(const Bindings *bindings, const Action *action, Trigger trigger, Triggers *bound) {
    const char *target = bindings_target(bindings, action->context, trigger);
    if (!target || !text_equal(target, action->id) || bound->count == ACTION_MAX_TRIGGERS) return;
    for (size_t i = 0; i < bound->count; i++)
        if (trigger_equal(bound->items[i], trigger)) return;
    bound->items[bound->count++] = trigger;
}

Triggers bindings_of(const Bindings *bindings, const Action *action) {
    Triggers defaults = action_defaults(action), bound = {0};
    for (size_t i = 0; i < defaults.count; i++) add_if_bound(bindings, action, defaults.items[i], &bound);
    for (Input input = 0; input < INPUT_COUNT; input++)
        for (PressKind kind = 0; kind < PRESS_KINDS; kind++)
            add_if_bound(bindings, action, (Trigger){input, kind}, &bound);
    return bound;
}

const char *bindings_get(const Bindings *bindings, const char *input, Error *err) {
    Trigger trigger;
    if (!trigger_parse(input, &trigger, err)) return NULL;
    const char *target = bindings_target(bindings, CONTEXT_GAME, trigger);
    return target ? target : "";
}

const char *bindings_label(const Bindings *bindings, Input input) {
    return *bindings->labels.printed[input] ? bindings->labels.printed[input] : INPUT_NAMES[input];
}

const char *bindings_prompt(const Bindings *bindings, const char *action) {
    const Action *found = action_for(bindings, action);
    Triggers bound = found ? bindings_of(bindings, found) : (Triggers){0};
    const char *label = "";
    for (size_t i = 0; i < bound.count; i++) {
        Input input = bound.items[i].input;
        if (bound.items[i].kind != PRESS_SINGLE) continue;
        if ((input_device(input) == DEVICE_PAD) == bindings->on_pad) return bindings_label(bindings, input);
        if (!*label) label = bindings_label(bindings, input);
    }
    return label;
}

void bindings_set_labels(Bindings *bindings, const KeyLabels *labels) { bindings->labels = *labels; }
