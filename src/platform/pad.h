// pad.h: turns the successive states of a gamepad into events. Knows of no device, so the states can as well
// be made up. Zero is a pad that is not plugged in.
#pragma once
#include "core/inputs.h"

enum {
    PAD_BUTTON_COUNT = INPUT_PAD_LEFT_TRIGGER - INPUT_PAD_A,
    PAD_INPUT_COUNT = INPUT_WHEEL_UP - INPUT_PAD_A,
};

typedef struct {
    bool connected;
    bool buttons[PAD_BUTTON_COUNT]; // From INPUT_PAD_A on.
    float sticks[STICK_COUNT][2];   // To the right and down, each from -1 to 1.
    float triggers[2];              // Left and right, from 0 to 1.
} PadState;

typedef struct {
    bool connected;
    bool down[PAD_INPUT_COUNT];
    double repeat_at[PAD_INPUT_COUNT];
    float leans[STICK_COUNT][2];
} Pad;

// Appends the events that lead from the last state to this one. `dead_zone` is the part of a stick's travel,
// below 1, that counts as rest.
void pad_update(Pad *pad, const PadState *state, float dead_zone, double seconds, InputEvents *out);
