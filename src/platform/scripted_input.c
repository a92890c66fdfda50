#include "platform/scripted_input.h"

#include <math.h>

#include "core/os/system.h"

enum { FURTHEST_POINTER = 100000 };

typedef struct {
    ScriptedInput *input;
    const char *const *arguments;
    float dead_zone;
    Error *err;
} Call;

static void emit(ScriptedInput *input, InputEvent event) {
    event.seconds = clock_seconds();
    event.modifiers = input->modifiers;
    event.x = input->pointer[0], event.y = input->pointer[1];
    event_queue_add(&input->queue, event);
}

// Its time stands still, so that nothing repeats however slowly a script runs.
static bool update_pad(const Call *call, bool connected) {
    ScriptedInput *input = call->input;
    InputEvents events = {0};
    input->state.connected = connected;
    pad_update(&input->pad, &input->state, call->dead_zone, 0, &events);
    for (size_t i = 0; i < events.count; i++) emit(input, events.items[i]);
    array_deinit(&events);
    return true;
}

static void set_pad_input(PadState *state, Input input, bool down) {
    static const float WAYS[4][2] = {{0, -1}, {1, 0}, {0, 1}, {-1, 0}};
    unsigned index = input - INPUT_PAD_LEFT_STICK_UP;
    if (input < INPUT_PAD_LEFT_TRIGGER) state->buttons[input - INPUT_PAD_A] = down;
    else if (input < INPUT_PAD_LEFT_STICK_UP) state->triggers[input - INPUT_PAD_LEFT_TRIGGER] = down ? 1 : 0;
    else
        for (int axis = 0; axis < 2; axis++)
            state->sticks[index / 4][axis] = down ? WAYS[index % 4][axis] : 0;
}

static bool set_input(const Call *call, bool down) {
    Trigger trigger;
    if (!trigger_parse(call->arguments[0], &trigger, call->err)) return false;
    if (trigger.kind == PRESS_DOUBLE) return error_set(call->err, "for a double press, tap the input twice");
    Input input = trigger.input;
    if (input_device(input) == DEVICE_PAD) {
        set_pad_input(&call->input->state, input, down);
        return update_pad(call, true);
    }
    // The keys come in the order of the modifiers' bits, first on the left and then on the right.
    bool modifies = input >= INPUT_KEY_LEFT_SHIFT && input <= INPUT_KEY_RIGHT_SUPER;
    unsigned bit = modifies ? 1U << (input - INPUT_KEY_LEFT_SHIFT) % 4 : 0;
    call->input->modifiers = down ? call->input->modifiers | bit : call->input->modifiers & ~bit;
    uint32_t letter = input <= INPUT_KEY_Z ? 'a' + (input - INPUT_KEY_A) : 0;
    emit(call->input, (InputEvent){down ? EVENT_PRESS : EVENT_RELEASE, input, .code_point = letter});
    return true;
}

static bool press(const Call *call) { return set_input(call, true); }
static bool release(const Call *call) { return set_input(call, false); }
static bool tap(const Call *call) { return press(call) && release(call); }

static bool read_pair(const char *const *words, double limit, float out[2], Error *err) {
    double pair[2];
    for (int i = 0; i < 2; i++)
        if (!text_to_number(words[i], &pair[i]) || fabs(pair[i]) > limit)
            return error_set(err, "expected a number from %g to %g, not \"%.60s\"", -limit, limit, words[i]);
    out[0] = (float)pair[0], out[1] = (float)pair[1];
    return true;
}

static bool stick(const Call *call) {
    bool left = text_equal(call->arguments[0], "left");
    if (!left && !text_equal(call->arguments[0], "right"))
        return error_set(call->err, "expected left or right, not \"%.60s\"", call->arguments[0]);
    float *lean = call->input->state.sticks[left ? STICK_LEFT : STICK_RIGHT];
    return read_pair(call->arguments + 1, 1, lean, call->err) && update_pad(call, true);
}

static bool pointer(const Call *call) {
    if (!read_pair(call->arguments, FURTHEST_POINTER, call->input->pointer, call->err)) return false;
    emit(call->input, (InputEvent){.kind = EVENT_MOTION});
    return true;
}

static bool type(const Call *call) {
    for (const char *at = call->arguments[0]; *at;)
        emit(call->input, (InputEvent){EVENT_TEXT, .code_point = utf8_next(&at)});
    return true;
}

static bool drop(const Call *call) {
    emit(call->input, (InputEvent){EVENT_DROP, .path = call->arguments[0]});
    return true;
}

static bool unplug(const Call *call) {
    call->input->state = (PadState){0};
    return update_pad(call, false);
}

static bool unfocus(const Call *call) {
    call->input->modifiers = 0;
    emit(call->input, (InputEvent){.kind = EVENT_FOCUS_LOST});
    return true;
}

static const struct {
    const char *name, *usage;
    size_t count;
    bool (*run)(const Call *call);
} VERBS[] = {
    {"press", " INPUT", 1, press},   {"release", " INPUT", 1, release},
    {"tap", " INPUT", 1, tap},       {"stick", " left|right X Y", 3, stick},
    {"pointer", " X Y", 2, pointer}, {"type", " TEXT", 1, type},
    {"drop", " FILE", 1, drop},      {"unplug", "", 0, unplug},
    {"unfocus", "", 0, unfocus},
};

bool scripted_input_run(ScriptedInput *input, const char *const *words, float dead_zone, Error *err) {
    size_t count = 0;
    while (words[count + 1]) count++;
    NearMatch near = {.word = words[0]};
    for (size_t i = 0; i < COUNT_OF(VERBS); i++) {
        near_match_offer(&near, VERBS[i].name);
        if (!text_equal(words[0], VERBS[i].name)) continue;
        if (count != VERBS[i].count)
            return error_set(err, "usage: input %s%s", VERBS[i].name, VERBS[i].usage);
        return VERBS[i].run(&(Call){input, words + 1, dead_zone, err});
    }
    return error_set(err, "no verb \"%.60s\"%s; \"help input\" lists them", words[0], near_match_hint(&near));
}

const InputEvent *scripted_input_poll(ScriptedInput *input, size_t *count) {
    return event_queue_poll(&input->queue, count);
}

void scripted_input_deinit(ScriptedInput *input) { event_queue_deinit(&input->queue); }
