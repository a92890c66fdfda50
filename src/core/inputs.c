#include "core/inputs.h"

#include "core/text.h"

#define KEY_NAME(code, name) "key." #name,
#define MOUSE_NAME(code, name) "mouse." #name,
#define PAD_NAME(code, name) "pad." #name,

// clang-format off
const char *const INPUT_NAMES[INPUT_COUNT] = {
    INPUT_KEYS(KEY_NAME)
    INPUT_MOUSE_BUTTONS(MOUSE_NAME)
    INPUT_PAD_BUTTONS(PAD_NAME)
    INPUT_PAD_PULLS(PAD_NAME)
    "wheel.up", "wheel.down",
};
// clang-format on

Device input_device(Input input) {
    if (input < INPUT_MOUSE_LEFT) return DEVICE_KEYBOARD;
    return input >= INPUT_PAD_A && input < INPUT_WHEEL_UP ? DEVICE_PAD : DEVICE_MOUSE;
}

bool trigger_parse(const char *name, Trigger *out, Error *err) {
    bool twice = text_starts_with(name, DOUBLE_PREFIX);
    NearMatch near = {.word = name + (twice ? strlen(DOUBLE_PREFIX) : 0)};
    for (int input = 0; input < INPUT_COUNT; input++) {
        *out = (Trigger){(Input)input, twice ? PRESS_DOUBLE : PRESS_SINGLE};
        if (text_equal_any_case(INPUT_NAMES[input], near.word)) return true;
    }
    for (int input = 0; input < INPUT_COUNT; input++) near_match_offer(&near, INPUT_NAMES[input]);
    return error_set(err, "expected an input such as key.w, mouse.left, wheel.up or pad.a, not \"%.60s\"%s",
                     name, near_match_hint(&near));
}

void event_to_pixels(InputEvent *event, const int units[2], const int pixels[2]) {
    event->x *= (float)pixels[0] / (float)MAX(units[0], 1);
    event->y *= (float)pixels[1] / (float)MAX(units[1], 1);
}
