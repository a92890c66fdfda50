#include "platform/pad.h"

#include <math.h>

// The gap between the two keeps a trembling finger from pressing again and again.
static const float PRESS_AT = 0.5F, RELEASE_AT = 0.35F;
static const double FIRST_REPEAT_SECONDS = 0.4, REPEAT_SECONDS = 0.09;

// The zone is round, and the travel beyond it is stretched, so that every direction and speed is within
// reach.
static void lean_of(const float raw[2], float dead_zone, float out[2]) {
    float length = hypotf(raw[0], raw[1]);
    bool leans = isfinite(length) && length > dead_zone;
    float scale = leans ? (fminf(length, 1) - dead_zone) / (1 - dead_zone) / length : 0;
    for (int axis = 0; axis < 2; axis++) out[axis] = leans ? raw[axis] * scale : 0;
}

// From 0 to 1. A stick points one way at a time: the way it already did, until another is clearly stronger.
static float pull_of(const Pad *pad, const PadState *state, Input input) {
    if (input < INPUT_PAD_LEFT_TRIGGER) return state->buttons[input - INPUT_PAD_A] ? 1 : 0;
    if (input < INPUT_PAD_LEFT_STICK_UP) return state->triggers[input - INPUT_PAD_LEFT_TRIGGER];
    unsigned index = input - INPUT_PAD_LEFT_STICK_UP, way = index % 4;
    const float *lean = pad->leans[index / 4];
    const float along[4] = {-lean[1], lean[0], lean[1], -lean[0]};
    const bool *down = &pad->down[input - INPUT_PAD_A - way];
    float across = fabsf(along[(way + 1) % 4]);
    if (down[way]) return along[way] * 1.5F > across ? along[way] : 0;
    return along[way] >= across && !down[(way + 1) % 4] && !down[(way + 3) % 4] ? along[way] : 0;
}

static bool is_direction(Input input) {
    return (input >= INPUT_PAD_DPAD_UP && input <= INPUT_PAD_DPAD_LEFT) || input >= INPUT_PAD_LEFT_STICK_UP;
}

static void update_sticks(Pad *pad, const PadState *state, float dead_zone, double seconds,
                          InputEvents *out) {
    for (Stick stick = 0; stick < STICK_COUNT; stick++) {
        float lean[2];
        lean_of(state->sticks[stick], dead_zone, lean);
        if (lean[0] == pad->leans[stick][0] && lean[1] == pad->leans[stick][1]) continue;
        memcpy(pad->leans[stick], lean, sizeof lean);
        InputEvent event = {EVENT_STICK, .stick = stick, .dx = lean[0], .dy = lean[1], .seconds = seconds};
        array_push(out, event);
    }
}

static void update_buttons(Pad *pad, const PadState *state, double seconds, InputEvents *out) {
    for (int i = 0; i < PAD_INPUT_COUNT; i++) {
        InputEvent event = {EVENT_RELEASE, (Input)(INPUT_PAD_A + i), .seconds = seconds};
        if (!pad->down[i] || pull_of(pad, state, event.input) > RELEASE_AT) continue;
        pad->down[i] = false;
        array_push(out, event);
    }
    for (int i = 0; i < PAD_INPUT_COUNT; i++) {
        InputEvent event = {pad->down[i] ? EVENT_REPEAT : EVENT_PRESS, (Input)(INPUT_PAD_A + i),
                            .seconds = seconds};
        bool due = pad->down[i] ? is_direction(event.input) && seconds >= pad->repeat_at[i]
                                : pull_of(pad, state, event.input) >= PRESS_AT;
        if (!due) continue;
        pad->repeat_at[i] = seconds + (pad->down[i] ? REPEAT_SECONDS : FIRST_REPEAT_SECONDS);
        pad->down[i] = true;
        array_push(out, event);
    }
}

void pad_update(Pad *pad, const PadState *state, float dead_zone, double seconds, InputEvents *out) {
    static const PadState AT_REST = {0};
    InputEvent plugged = {state->connected ? EVENT_PAD_ADDED : EVENT_PAD_REMOVED, .seconds = seconds};
    if (state->connected && !pad->connected) array_push(out, plugged);
    update_sticks(pad, state->connected ? state : &AT_REST, dead_zone, seconds, out);
    update_buttons(pad, state->connected ? state : &AT_REST, seconds, out);
    if (!state->connected && pad->connected) array_push(out, plugged);
    pad->connected = state->connected;
}
