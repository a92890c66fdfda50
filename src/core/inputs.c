#include "core/inputs.h"

#define KEY_NAME(code, name) "key." #name,
#define MOUSE_NAME(code, name) "mouse." #name,
#define PAD_NAME(code, name) "pad." #name,

// clang-format off
const char *const INPUT_NAMES[INPUT_COUNT] = {
    INPUT_KEYS(KEY_NAME)
    INPUT_MOUSE_BUTTONS(MOUSE_NAME)
    INPUT_PAD_BUTTONS(PAD_NAME)
    "wheel.up", "wheel.down",
};
// clang-format on
