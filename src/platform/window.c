#include "platform/window.h"

#define GLFW_INCLUDE_NONE
#include <GLFW/glfw3.h>

#include "core/os/system.h"

struct Window {
    GLFWwindow *handle;
    ARRAY(InputEvent) events;
    bool captured, has_cursor;
    bool lost_focus; // And had not got it back by the end of the poll: X11 reports both as a window opens.
    double cursor[2], wheel;
    GLFWgamepadstate pad;
};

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

static void emit(GLFWwindow *handle, InputEvent event) {
    Window *window = glfwGetWindowUserPointer(handle);
    event.seconds = clock_seconds();
    array_push(&window->events, event);
}

static void emit_button(GLFWwindow *handle, const Code *codes, size_t count, int code, int action) {
    InputEventKind kind = action == GLFW_PRESS    ? EVENT_PRESS
                          : action == GLFW_REPEAT ? EVENT_REPEAT
                                                  : EVENT_RELEASE;
    for (size_t i = 0; i < count; i++)
        if (codes[i].code == code) emit(handle, (InputEvent){.kind = kind, .input = codes[i].input});
}

static void on_key(GLFWwindow *handle, int key, int scancode, int action, int modifiers) {
    (void)scancode, (void)modifiers;
    emit_button(handle, KEYS, COUNT_OF(KEYS), key, action);
}

static void on_mouse_button(GLFWwindow *handle, int button, int action, int modifiers) {
    (void)modifiers;
    emit_button(handle, MOUSE_BUTTONS, COUNT_OF(MOUSE_BUTTONS), button, action);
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
    if (window->captured && window->has_cursor)
        emit(handle, (InputEvent){.kind = EVENT_MOTION,
                                  .dx = (float)(x - window->cursor[0]),
                                  .dy = (float)(y - window->cursor[1])});
    window->cursor[0] = x, window->cursor[1] = y;
    window->has_cursor = true;
}

static void on_focus(GLFWwindow *handle, int focused) {
    ((Window *)glfwGetWindowUserPointer(handle))->lost_focus = !focused;
}

Window *window_create(const char *title, int width, int height, Error *err) {
    if (!glfwInit()) {
        error_set(err, "there is no display to open a window on; set DISPLAY, or use --headless");
        return NULL;
    }
    glfwWindowHint(GLFW_CONTEXT_VERSION_MAJOR, 3);
    glfwWindowHint(GLFW_CONTEXT_VERSION_MINOR, 3);
    glfwWindowHint(GLFW_OPENGL_PROFILE, GLFW_OPENGL_CORE_PROFILE);
    glfwWindowHint(GLFW_OPENGL_FORWARD_COMPAT, GLFW_TRUE);
    glfwWindowHint(GLFW_STENCIL_BITS, 0);
    glfwWindowHint(GLFW_ALPHA_BITS, 8); // The sky is drawn by it: see render/sky.h.
    GLFWwindow *handle = glfwCreateWindow(width, height, title, NULL, NULL);
    if (!handle) {
        glfwTerminate();
        error_set(err,
                  "this display does not offer OpenGL 3.3, which the game needs; update the graphics driver");
        return NULL;
    }
    Window *window = mem_alloc(1, sizeof *window);
    window->handle = handle;
    glfwSetWindowUserPointer(handle, window);
    glfwSetKeyCallback(handle, on_key);
    glfwSetCharCallback(handle, on_text);
    glfwSetMouseButtonCallback(handle, on_mouse_button);
    glfwSetScrollCallback(handle, on_wheel);
    glfwSetCursorEnterCallback(handle, on_enter);
    glfwSetCursorPosCallback(handle, on_cursor);
    glfwSetWindowFocusCallback(handle, on_focus);
    if (glfwRawMouseMotionSupported()) glfwSetInputMode(handle, GLFW_RAW_MOUSE_MOTION, GLFW_TRUE);
    glfwMakeContextCurrent(handle);
    return window;
}

void window_destroy(Window *window) {
    if (!window) return;
    glfwTerminate();
    array_deinit(&window->events);
    free(window);
}

GlLoader window_gl_loader(void) { return glfwGetProcAddress; }

static void poll_pad(Window *window) {
    GLFWgamepadstate now = {0};
    for (int id = GLFW_JOYSTICK_1; id <= GLFW_JOYSTICK_LAST && !glfwGetGamepadState(id, &now); id++) continue;
    for (int button = 0; button <= GLFW_GAMEPAD_BUTTON_LAST; button++)
        if (now.buttons[button] != window->pad.buttons[button])
            emit_button(window->handle, PAD_BUTTONS, COUNT_OF(PAD_BUTTONS), button, now.buttons[button]);
    window->pad = now;
}

const InputEvent *window_poll(Window *window, size_t *count) {
    window->events.count = 0;
    window->lost_focus = false;
    glfwPollEvents();
    if (window->lost_focus) emit(window->handle, (InputEvent){.kind = EVENT_FOCUS_LOST});
    poll_pad(window);
    *count = window->events.count;
    return window->events.items;
}

bool window_wants_to_close(const Window *window) { return glfwWindowShouldClose(window->handle); }
bool window_is_minimised(const Window *window) { return glfwGetWindowAttrib(window->handle, GLFW_ICONIFIED); }
void window_size(const Window *window, int *width, int *height) {
    glfwGetFramebufferSize(window->handle, width, height);
}
void window_resize(Window *window, int width, int height) {
    glfwSetWindowSize(window->handle, width, height);
}
void window_swap(Window *window) { glfwSwapBuffers(window->handle); }

void window_set_vsync(Window *window, bool on) {
    (void)window;
    glfwSwapInterval(on);
}

void window_capture_mouse(Window *window, bool captured) {
    if (captured == window->captured) return;
    window->captured = captured;
    glfwSetInputMode(window->handle, GLFW_CURSOR, captured ? GLFW_CURSOR_DISABLED : GLFW_CURSOR_NORMAL);
    // With raw motion the pointer goes on from here; without it, the first report is the jump to the middle.
    window->has_cursor = glfwRawMouseMotionSupported();
    glfwGetCursorPos(window->handle, &window->cursor[0], &window->cursor[1]);
}
