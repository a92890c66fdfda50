// What the keyboard, the mouse and the gamepads do, as events.
#include <math.h>

#include "core/os/system.h"
#include "platform/window_state.h"

static const double PAD_POLL_SECONDS = 0.02;
enum { MOST_DROPPED_FILES = 64 };

typedef struct {
    int code;
    Input input;
} Code;

#define KEY_CODE(code, name) {GLFW_KEY_##code, INPUT_KEY_##code},
#define MOUSE_CODE(code, name) {GLFW_MOUSE_BUTTON_##code, INPUT_MOUSE_##code},
#define PAD_CODE(code, name) {GLFW_GAMEPAD_BUTTON_##code, INPUT_PAD_##code},
static const Code KEYS[] = {INPUT_KEYS(KEY_CODE)};
static const Code MOUSE_BUTTONS[] = {INPUT_MOUSE_BUTTONS(MOUSE_CODE)};
static const Code PAD_BUTTONS[] = {INPUT_PAD_BUTTONS(PAD_CODE)};

static void to_pixels(const Window *window, InputEvent *events, size_t count) {
    if (!count) return;
    int units[2], pixels[2];
    glfwGetWindowSize(window->handle, &units[0], &units[1]);
    glfwGetFramebufferSize(window->handle, &pixels[0], &pixels[1]);
    for (size_t i = 0; i < count; i++) event_to_pixels(&events[i], units, pixels);
}

static void emit(GLFWwindow *handle, InputEvent event) {
    Window *window = glfwGetWindowUserPointer(handle);
    event.seconds = clock_seconds();
    event.modifiers = window->modifiers;
    event.x = (float)window->cursor[0], event.y = (float)window->cursor[1];
    event_queue_add(&window->queue, event);
}

static InputEventKind kind_of(int action) {
    if (action == GLFW_REPEAT) return EVENT_REPEAT;
    return action == GLFW_PRESS ? EVENT_PRESS : EVENT_RELEASE;
}

// X11 gives the modifiers as they were before the event, so they are worked out from the keys.
static unsigned held_modifiers(GLFWwindow *handle) {
    static const int PAIRS[][2] = {{GLFW_KEY_LEFT_SHIFT, GLFW_KEY_RIGHT_SHIFT},
                                   {GLFW_KEY_LEFT_CONTROL, GLFW_KEY_RIGHT_CONTROL},
                                   {GLFW_KEY_LEFT_ALT, GLFW_KEY_LEFT_ALT}, // The right one may be AltGr.
                                   {GLFW_KEY_LEFT_SUPER, GLFW_KEY_RIGHT_SUPER}};
    unsigned held = 0;
    for (size_t i = 0; i < COUNT_OF(PAIRS); i++)
        if (glfwGetKey(handle, PAIRS[i][0]) || glfwGetKey(handle, PAIRS[i][1])) held |= 1U << i;
    return held;
}

// A layout in another script has the US letters printed beside its own, and shortcuts go by those.
static uint32_t shortcut_letter(int key) {
    const char *name = glfwGetKeyName(key, 0);
    if (!name) return 0;
    if ((unsigned char)name[0] < 0x80) return name[0] >= 'a' && name[0] <= 'z' ? (uint32_t)name[0] : 0;
    return key >= GLFW_KEY_A && key <= GLFW_KEY_Z ? (uint32_t)(key - GLFW_KEY_A + 'a') : 0;
}

static void on_key(GLFWwindow *handle, int key, int scancode, int action, int modifiers) {
    (void)scancode, (void)modifiers;
    ((Window *)glfwGetWindowUserPointer(handle))->modifiers = held_modifiers(handle);
    for (size_t i = 0; i < COUNT_OF(KEYS); i++)
        if (KEYS[i].code == key)
            emit(handle, (InputEvent){kind_of(action), KEYS[i].input, .code_point = shortcut_letter(key)});
}

static void on_mouse_button(GLFWwindow *handle, int button, int action, int modifiers) {
    (void)modifiers;
    for (size_t i = 0; i < COUNT_OF(MOUSE_BUTTONS); i++)
        if (MOUSE_BUTTONS[i].code == button)
            emit(handle, (InputEvent){kind_of(action), .input = MOUSE_BUTTONS[i].input});
}

static void on_text(GLFWwindow *handle, unsigned code_point) {
    emit(handle, (InputEvent){.kind = EVENT_TEXT, .code_point = code_point});
}

// A touchpad scrolls in fractions, which add up to notches.
static void on_wheel(GLFWwindow *handle, double across, double along) {
    (void)across;
    Window *window = glfwGetWindowUserPointer(handle);
    for (window->wheel += along; window->wheel >= 1 || window->wheel <= -1;
         window->wheel += window->wheel > 0 ? -1 : 1) {
        Input input = window->wheel > 0 ? INPUT_WHEEL_UP : INPUT_WHEEL_DOWN;
        emit(handle, (InputEvent){.kind = EVENT_PRESS, .input = input});
        emit(handle, (InputEvent){.kind = EVENT_RELEASE, .input = input});
    }
}

// The position that follows is where it came in, and not a move from the last.
static void on_enter(GLFWwindow *handle, int entered) {
    if (entered) ((Window *)glfwGetWindowUserPointer(handle))->has_cursor = false;
}

static void on_cursor(GLFWwindow *handle, double x, double y) {
    Window *window = glfwGetWindowUserPointer(handle);
    InputEvent event = {.kind = EVENT_MOTION};
    if (window->captured && window->has_cursor) {
        event.dx = (float)(x - window->cursor[0]);
        event.dy = (float)(y - window->cursor[1]);
    }
    window->cursor[0] = x, window->cursor[1] = y;
    window->has_cursor = true;
    emit(handle, event);
}

static void on_focus(GLFWwindow *handle, int focused) {
    ((Window *)glfwGetWindowUserPointer(handle))->focused = focused;
}

static void on_refresh(GLFWwindow *handle) { emit(handle, (InputEvent){.kind = EVENT_RESIZE}); }

static void on_resize(GLFWwindow *handle, int width, int height) {
    (void)width, (void)height;
    on_refresh(handle);
}

static void on_drop(GLFWwindow *handle, int count, const char **paths) {
    for (int i = 0; i < MIN(count, MOST_DROPPED_FILES); i++)
        emit(handle, (InputEvent){.kind = EVENT_DROP, .path = paths[i]});
}

void window_input_init(Window *window) {
    GLFWwindow *handle = window->handle;
    window->focused = window->told_focused = true;
    window->dead_zone = 0.2F;
    glfwGetCursorPos(handle, &window->cursor[0], &window->cursor[1]);
    glfwSetWindowUserPointer(handle, window);
    glfwSetKeyCallback(handle, on_key);
    glfwSetCharCallback(handle, on_text);
    glfwSetMouseButtonCallback(handle, on_mouse_button);
    glfwSetScrollCallback(handle, on_wheel);
    glfwSetCursorEnterCallback(handle, on_enter);
    glfwSetCursorPosCallback(handle, on_cursor);
    glfwSetWindowFocusCallback(handle, on_focus);
    glfwSetWindowRefreshCallback(handle, on_refresh);
    glfwSetFramebufferSizeCallback(handle, on_resize);
    glfwSetDropCallback(handle, on_drop);
    if (glfwRawMouseMotionSupported()) glfwSetInputMode(handle, GLFW_RAW_MOUSE_MOTION, GLFW_TRUE);
}

// All pads act as one, so whichever is picked up works.
static void add_pad(PadState *state, const GLFWgamepadstate *pad) {
    for (size_t i = 0; i < COUNT_OF(PAD_BUTTONS); i++)
        state->buttons[PAD_BUTTONS[i].input - INPUT_PAD_A] |= pad->buttons[PAD_BUTTONS[i].code] == GLFW_PRESS;
    for (int side = 0; side < 2; side++) {
        const float *lean = &pad->axes[side ? GLFW_GAMEPAD_AXIS_RIGHT_X : GLFW_GAMEPAD_AXIS_LEFT_X];
        float *stick = state->sticks[side];
        if (hypotf(lean[0], lean[1]) > hypotf(stick[0], stick[1])) {
            stick[0] = lean[0];
            stick[1] = lean[1];
        }
        // A trigger rests at -1, but one that the pad lacks reads 0, which must not count as half pulled.
        float pull = pad->axes[GLFW_GAMEPAD_AXIS_LEFT_TRIGGER + side];
        if (pull != 0) state->triggers[side] = fmaxf(state->triggers[side], (pull + 1) / 2);
    }
}

// A pad is heard by every program at once, so without the focus it is taken to be at rest.
static void poll_pads(Window *window) {
    PadState state = {0};
    for (int id = GLFW_JOYSTICK_1; id <= GLFW_JOYSTICK_LAST; id++) {
        GLFWgamepadstate pad;
        if (!glfwGetGamepadState(id, &pad)) continue;
        state.connected = true;
        if (window->focused) add_pad(&state, &pad);
    }
    InputEvents events = {0};
    pad_update(&window->pad, &state, window->dead_zone, clock_seconds(), &events);
    for (size_t i = 0; i < events.count; i++) emit(window->handle, events.items[i]);
    array_deinit(&events);
}

const InputEvent *window_poll(Window *window, size_t *count) {
    glfwPollEvents();
    if (window->focused != window->told_focused)
        emit(window->handle, (InputEvent){.kind = window->focused ? EVENT_FOCUS_GAINED : EVENT_FOCUS_LOST});
    window->told_focused = window->focused;
    poll_pads(window);
    InputEvent *events = event_queue_poll(&window->queue, count);
    to_pixels(window, events, *count);
    return events;
}

void window_wait(Window *window, double seconds) {
    if (window->pad.connected && window->focused) seconds = fmin(seconds, PAD_POLL_SECONDS);
    if (seconds > 0 && !window->queue.waiting.count) glfwWaitEventsTimeout(seconds);
}

void window_set_dead_zone(Window *window, float dead_zone) { window->dead_zone = dead_zone; }

void window_capture_mouse(Window *window, bool captured) {
    if (captured == window->captured) return;
    window->captured = captured;
    glfwSetInputMode(window->handle, GLFW_CURSOR, captured ? GLFW_CURSOR_DISABLED : GLFW_CURSOR_NORMAL);
    // With raw motion the pointer goes on from here; without it, the first report is the jump to the middle.
    window->has_cursor = glfwRawMouseMotionSupported();
    glfwGetCursorPos(window->handle, &window->cursor[0], &window->cursor[1]);
}

// Of the Latin, Greek and Cyrillic letters that keyboards have.
static uint32_t capital_of(uint32_t c) {
    if ((c >= 'a' && c <= 'z') || (c >= 0xE0 && c <= 0xFE && c != 0xF7) ||
        (c >= 0x3B1 && c <= 0x3C9 && c != 0x3C2) || (c >= 0x430 && c <= 0x44F))
        return c - 0x20;
    return c >= 0x450 && c <= 0x45F ? c - 0x50 : c;
}

void window_key_labels(const Window *window, KeyLabels *out) {
    (void)window;
    *out = (KeyLabels){0};
    for (size_t i = 0; i < COUNT_OF(KEYS); i++) {
        int key = KEYS[i].code;
        // The top row has its digits printed on it even where they need Shift.
        const char digit[2] = {(char)key};
        const char *name = key >= GLFW_KEY_0 && key <= GLFW_KEY_9 ? digit : glfwGetKeyName(key, 0);
        if (!name || key >= GLFW_KEY_KP_0) continue;
        Text label = {0};
        text_add_code_point(&label, capital_of(utf8_next(&name)));
        memcpy(out->printed[KEYS[i].input], label.items, label.count);
        array_deinit(&label);
    }
}
