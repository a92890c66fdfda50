// inputs.h: every key and button that can be bound, by name. Keys are named for their place on a US keyboard.
// The lists are macros so that the platform can pair each name with its own code for it.
#pragma once
#include <stdbool.h>
#include <stdint.h>

// clang-format off
#define INPUT_KEYS(X) \
    X(A, a) X(B, b) X(C, c) X(D, d) X(E, e) X(F, f) X(G, g) X(H, h) X(I, i) X(J, j) X(K, k) X(L, l) X(M, m) \
    X(N, n) X(O, o) X(P, p) X(Q, q) X(R, r) X(S, s) X(T, t) X(U, u) X(V, v) X(W, w) X(X, x) X(Y, y) X(Z, z) \
    X(0, 0) X(1, 1) X(2, 2) X(3, 3) X(4, 4) X(5, 5) X(6, 6) X(7, 7) X(8, 8) X(9, 9) \
    X(F1, f1) X(F2, f2) X(F3, f3) X(F4, f4) X(F5, f5) X(F6, f6) X(F7, f7) X(F8, f8) X(F9, f9) X(F10, f10) \
    X(F11, f11) X(F12, f12) X(SPACE, space) X(APOSTROPHE, apostrophe) X(COMMA, comma) X(MINUS, minus) \
    X(PERIOD, period) X(SLASH, slash) X(SEMICOLON, semicolon) X(EQUAL, equal) X(LEFT_BRACKET, left_bracket) \
    X(BACKSLASH, backslash) X(RIGHT_BRACKET, right_bracket) X(GRAVE_ACCENT, grave) X(WORLD_1, world_1) \
    X(WORLD_2, world_2) X(ESCAPE, escape) X(ENTER, enter) X(TAB, tab) X(BACKSPACE, backspace) \
    X(INSERT, insert) X(DELETE, delete) X(RIGHT, right) X(LEFT, left) X(DOWN, down) X(UP, up) \
    X(PAGE_UP, page_up) X(PAGE_DOWN, page_down) X(HOME, home) X(END, end) X(CAPS_LOCK, caps_lock) \
    X(SCROLL_LOCK, scroll_lock) X(NUM_LOCK, num_lock) X(PRINT_SCREEN, print_screen) X(PAUSE, pause) \
    X(KP_0, kp_0) X(KP_1, kp_1) X(KP_2, kp_2) X(KP_3, kp_3) X(KP_4, kp_4) X(KP_5, kp_5) X(KP_6, kp_6) \
    X(KP_7, kp_7) X(KP_8, kp_8) X(KP_9, kp_9) X(KP_DECIMAL, kp_decimal) X(KP_DIVIDE, kp_divide) \
    X(KP_MULTIPLY, kp_multiply) X(KP_SUBTRACT, kp_subtract) X(KP_ADD, kp_add) X(KP_ENTER, kp_enter) \
    X(LEFT_SHIFT, left_shift) X(LEFT_CONTROL, left_control) X(LEFT_ALT, left_alt) X(LEFT_SUPER, left_super) \
    X(RIGHT_SHIFT, right_shift) X(RIGHT_CONTROL, right_control) X(RIGHT_ALT, right_alt) \
    X(RIGHT_SUPER, right_super) X(MENU, menu)
#define INPUT_MOUSE_BUTTONS(X) X(LEFT, left) X(RIGHT, right) X(MIDDLE, middle) X(4, back) X(5, forward)
#define INPUT_PAD_BUTTONS(X) \
    X(A, a) X(B, b) X(X, x) X(Y, y) X(LEFT_BUMPER, left_bumper) X(RIGHT_BUMPER, right_bumper) X(BACK, back) \
    X(START, start) X(GUIDE, guide) X(LEFT_THUMB, left_stick) X(RIGHT_THUMB, right_stick) X(DPAD_UP, up) \
    X(DPAD_RIGHT, right) X(DPAD_DOWN, down) X(DPAD_LEFT, left)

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
