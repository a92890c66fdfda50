// inputs.h: every key and button that can be bound, by name. Keys are named for their place on a US keyboard.
// The lists are macros so that the platform can pair each name with its own code for it.
#pragma once
#include <stdint.h>

#include "core/error.h"
#include "core/memory.h"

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
// A trigger that is pulled, or a stick that is pushed well to one side, is a button too.
#define INPUT_PAD_PULLS(ROW) \
    ROW(LEFT_TRIGGER, left_trigger) ROW(RIGHT_TRIGGER, right_trigger) \
    ROW(LEFT_STICK_UP, left_stick_up) ROW(LEFT_STICK_RIGHT, left_stick_right) \
    ROW(LEFT_STICK_DOWN, left_stick_down) ROW(LEFT_STICK_LEFT, left_stick_left) \
    ROW(RIGHT_STICK_UP, right_stick_up) ROW(RIGHT_STICK_RIGHT, right_stick_right) \
    ROW(RIGHT_STICK_DOWN, right_stick_down) ROW(RIGHT_STICK_LEFT, right_stick_left)

#define INPUT_KEY_ID(code, name) INPUT_KEY_##code,
#define INPUT_MOUSE_ID(code, name) INPUT_MOUSE_##code,
#define INPUT_PAD_ID(code, name) INPUT_PAD_##code,
typedef enum {
    INPUT_KEYS(INPUT_KEY_ID)
    INPUT_MOUSE_BUTTONS(INPUT_MOUSE_ID)
    INPUT_PAD_BUTTONS(INPUT_PAD_ID)
    INPUT_PAD_PULLS(INPUT_PAD_ID)
    INPUT_WHEEL_UP,
    INPUT_WHEEL_DOWN,
    INPUT_COUNT
} Input;
// clang-format on

extern const char *const INPUT_NAMES[INPUT_COUNT]; // "key.w", "mouse.left", "pad.a", "wheel.up"

typedef enum { DEVICE_KEYBOARD, DEVICE_MOUSE, DEVICE_PAD } Device;
Device input_device(Input input); // The wheel is the mouse's.

// What the player's layout prints on each key, in capitals: "Z" for key.w in France. It is "" for a key that
// goes by a name, such as Shift, and for whatever is not a key. Zero is no labels.
typedef struct {
    char printed[INPUT_COUNT][8];
} KeyLabels;

#define DOUBLE_PREFIX "double." // In front of an input's name, for a quick second press.
typedef enum { PRESS_SINGLE, PRESS_DOUBLE, PRESS_KINDS } PressKind;

typedef struct {
    Input input;
    PressKind kind;
} Trigger;

bool trigger_parse(const char *name, Trigger *out, Error *err);
static inline bool trigger_equal(Trigger a, Trigger b) { return a.input == b.input && a.kind == b.kind; }

typedef enum {
    EVENT_PRESS,
    EVENT_REPEAT, // Of a held key, and of the pad's directions.
    EVENT_RELEASE,
    EVENT_TEXT,
    EVENT_MOTION,
    EVENT_STICK, // A stick has moved, and stays so until its next event.
    EVENT_FOCUS_LOST,
    EVENT_FOCUS_GAINED,
    EVENT_RESIZE, // Or the window was uncovered: either way, it needs drawing.
    EVENT_DROP,   // One for each file that is dropped on the window.
    EVENT_PAD_ADDED,
    EVENT_PAD_REMOVED, // After the releases of all that it held.
} InputEventKind;

enum { MODIFIER_SHIFT = 1, MODIFIER_CONTROL = 2, MODIFIER_ALT = 4, MODIFIER_SUPER = 8 };
typedef enum { STICK_LEFT, STICK_RIGHT, STICK_COUNT } Stick;

typedef struct {
    InputEventKind kind;
    Input input; // Press, repeat and release.
    // Text: the character. A key: the letter from a to z that it is in shortcuts such as Ctrl+A, or 0.
    uint32_t code_point;
    unsigned modifiers; // Every event: the MODIFIER_ keys that are held.
    float x, y;         // Every event: the pointer, in the framebuffer's pixels from its top left.
    // Motion: how far, and zero unless the mouse is captured. A stick: how far it leans to the right and
    // down, at most 1 in all, and zero within the dead zone.
    float dx, dy;
    Stick stick;
    const char *path; // A drop. Borrowed, as the event is.
    double seconds;   // By clock_seconds.
} InputEvent;

typedef ARRAY(InputEvent) InputEvents;

// For a pointer in the window's own units, of which each is several pixels on some dense displays.
void event_to_pixels(InputEvent *event, const int units[2], const int pixels[2]);

static inline bool event_is_button(const InputEvent *event) { return event->kind <= EVENT_RELEASE; }
