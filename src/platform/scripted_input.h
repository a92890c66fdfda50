// scripted_input.h: devices that console lines work, for tests and demos. The pad is a made-up state that
// takes the same way to events as a real one's. Needs no window. Zero is ready to use.
#pragma once
#include "platform/event_queue.h"
#include "platform/pad.h"

#define SCRIPTED_INPUT_ARGUMENTS "VERB [ARGUMENT] [X] [Y]"
#define SCRIPTED_INPUT_SUMMARY                                                                               \
    "Acts as a device would: press, release or tap INPUT; stick left|right X Y; pointer X Y; type TEXT; "    \
    "drop FILE; unplug; unfocus."

typedef struct {
    PadState state;
    Pad pad;
    float pointer[2];
    unsigned modifiers;
    EventQueue queue;
} ScriptedInput;

// `words` are the verb and its arguments, and end with NULL.
bool scripted_input_run(ScriptedInput *input, const char *const *words, float dead_zone, Error *err);
const InputEvent *scripted_input_poll(ScriptedInput *input, size_t *count); // As window_poll.
void scripted_input_deinit(ScriptedInput *input);
