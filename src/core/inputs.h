// inputs.h: every key and button that can be bound, by name. Keys are named for their place on a US keyboard.
// The lists are macros so that the platform can pair each name with its own code for it.
#pragma once
#include <stdint.h>

#include "core/error.h"

// clang-format off
#define INPUT_KEYS(ROW) \
    ROW(A, a) ROW(B, b) ROW(C, c) ROW(D, d) ROW(E, e) ROW(F, f) ROW(G, g) ROW(H, h) ROW(I, i) ROW(J, j) \
    ROW(K, k) ROW(L, l) ROW(M, m) ROW(N, n) ROW(O, o) ROW(P, p) ROW(Q, q) ROW(R, r) ROW(S, s) ROW(T, t) \
    ROW(U, u) ROW(V, v) ROW(W, w) ROW(X, x) ROW(Y, y) ROW(Z, z) ROW(0, 0) ROW(1, 1) ROW(2, 2) ROW(3, 3) \
    ROW(4, 4) ROW(5, 5) ROW(6, 6) ROW(7, 7) ROW(8, 8) ROW(9, 9) ROW(F1, f1) ROW(F2, f2) ROW(F3, f3) \
    ROW(F4, f4) ROW(F5, f5) ROW(F6, f6) ROW(F7, f7) ROW(F8, f8) ROW(F9, f9) ROW(F10, f10) ROW(F11, f11) \
    ROW(F12, f12) ROW(SPACE, space) ROW(APOSTROPHE, apostrophe) ROW(COMMA, comma) ROW(MINUS, minus) \
    ROW(PERIOD, period) ROW(SLASH, slash) ROW(SEMICOLON, semicolon) ROW(EQUAL, equal) \
    ROW(LEFT_BRACKET, left_bracket) ROW(BACKSLASH, backslash) ROW(RIGHT_BRACKET, right_bracket) \
    ROW(GRAVE_ACCENT, grave) ROW(WORLD_1, world_1) ROW(WORLD_2, world_2) ROW(ESCAPE, escape) \
    ROW(ENTER, enter) ROW(TAB, tab) ROW(BACKSPACE, backspace) ROW(INSERT, insert) ROW(DELETE, delete) \
    ROW(RIGHT, right) ROW(LEFT, left) ROW(DOWN, down) ROW(UP, up) ROW(PAGE_UP, page_up) \
    ROW(PAGE_DOWN, page_down) ROW(HOME, home) ROW(END, end) ROW(CAPS_LOCK, caps_lock) \
    ROW(SCROLL_LOCK, scroll_lock) ROW(NUM_LOCK, num_lock) ROW(PRINT_SCREEN, print_screen) ROW(PAUSE, pause) \
    ROW(KP_0, kp_0) ROW(KP_1, kp_1) ROW(KP_2, kp_2) ROW(KP_3, kp_3) ROW(KP_4, kp_4) ROW(KP_5, kp_5) \
    ROW(KP_6, kp_6) ROW(KP_7, kp_7) ROW(KP_8, kp_8) ROW(KP_9, kp_9) ROW(KP_DECIMAL, kp_decimal) \
    ROW(KP_DIVIDE, kp_divide) ROW(KP_MULTIPLY, kp_multiply) ROW(KP_SUBTRACT, kp_subtract) \
    ROW(KP_ADD, kp_add) ROW(KP_ENTER, kp_enter) ROW(LEFT_SHIFT, left_shift) ROW(LEFT_CONTROL, left_control) \
    ROW(LEFT_ALT, left_alt) ROW(LEFT_SUPER, left_super) ROW(RIGHT_SHIFT, right_shift) \
    ROW(RIGHT_CONTROL, right_control) ROW(RIGHT_ALT, right_alt) ROW(RIGHT_SUPER, right_super) \
    ROW(MENU, menu)
#define INPUT_MOUSE_BUTTONS(ROW) \
    ROW(LEFT, left) ROW(RIGHT, right) ROW(MIDDLE, middle) ROW(4, back) ROW(5, forward)
#define INPUT_PAD_BUTTONS(ROW) \
    ROW(A, a) ROW(B, b) ROW(X, x) ROW(Y, y) ROW(LEFT_BUMPER, left_bumper) ROW(RIGHT_BUMPER, right_bumper) \
    ROW(BACK, back) ROW(START, start) ROW(GUIDE, guide) ROW(LEFT_THUMB, left_stick) \
    ROW(RIGHT_THUMB, right_stick) ROW(DPAD_UP, up) ROW(DPAD_RIGHT, right) ROW(DPAD_DOWN, down) \
    ROW(DPAD_LEFT, left)

#define INPUT_KEY_ID(code, name) INPUT_KEY_##code,
#define INPUT_MOUSE_ID(code, name) INPUT_MOUSE_##code,
#define INPUT_PAD_ID(code, name) INPUT_PAD_##code,
typedef enum {
    INPUT_KEYS(INPUT_KEY_ID)
    INPUT_MOUSE_BUTTONS(INPUT_MOUSE_ID)
    INPUT_PAD_BUTTONS(INPUT_PAD_ID)
    INPUT_WHEEL_UP,
    INPUT_WHEEL_DOWN,
    INPUT_COUNT
} Input;
// clang-format on

extern const char *const INPUT_NAMES[INPUT_COUNT]; // "key.w", "mouse.left", "pad.a", "wheel.up"

#define DOUBLE_PREFIX "double." // In front of an input's name, for a quick second press.
typedef enum { PRESS_SINGLE, PRESS_DOUBLE, PRESS_KINDS } PressKind;

typedef struct {
    Input input;
    PressKind kind;
} Trigger;

bool trigger_parse(const char *name, Trigger *out, Error *err);

typedef enum {
    EVENT_PRESS,
    EVENT_REPEAT,
    EVENT_RELEASE,
    EVENT_TEXT,
    EVENT_MOTION,
    EVENT_FOCUS_LOST,
} InputEventKind;

typedef struct {
    InputEventKind kind;
    Input input;         // Press, repeat and release.
    uint32_t code_point; // Text.
    float dx, dy;        // Motion, while the mouse is captured.
    double seconds;      // By clock_seconds.
} InputEvent;
