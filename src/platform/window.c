// The window itself. What its devices do is in window_input.c.
#include "platform/window_state.h"

// The limit gives way to a smaller size that is asked for outright.
static void limit_size(Window *window, int width, int height) {
    glfwSetWindowSizeLimits(window->handle, MIN(width, WINDOW_LEAST_WIDTH), MIN(height, WINDOW_LEAST_HEIGHT),
                            GLFW_DONT_CARE, GLFW_DONT_CARE);
}

bool window_find_display(Error *err) {
    return glfwInit() ||
           error_set(err, "there is no display to open a window on; set DISPLAY, or use --headless");
}

Window *window_create(const char *title, int width, int height, Error *err) {
    if (!window_find_display(err)) return NULL;
    glfwWindowHint(GLFW_CONTEXT_VERSION_MAJOR, 3);
    glfwWindowHint(GLFW_CONTEXT_VERSION_MINOR, 3);
    glfwWindowHint(GLFW_OPENGL_PROFILE, GLFW_OPENGL_CORE_PROFILE);
    glfwWindowHint(GLFW_OPENGL_FORWARD_COMPAT, GLFW_TRUE);
    glfwWindowHint(GLFW_STENCIL_BITS, 0);
    glfwWindowHint(GLFW_ALPHA_BITS, 8);            // The sky is drawn by it: see render/sky/sky.h.
    glfwWindowHint(GLFW_AUTO_ICONIFY, GLFW_FALSE); // Full screen stays up beside a second monitor.
    GLFWwindow *handle = glfwCreateWindow(width, height, title, NULL, NULL);
    if (!handle) {
        glfwTerminate();
        error_set(err,
                  "this display does not offer OpenGL 3.3, which the game needs; update the graphics driver");
        return NULL;
    }
    Window *window = mem_alloc(1, sizeof *window);
    window->handle = handle;
    limit_size(window, width, height);
    window_input_init(window);
    glfwMakeContextCurrent(handle);
    return window;
}

void window_destroy(Window *window) {
    if (!window) return;
    glfwTerminate();
    event_queue_deinit(&window->queue);
    free(window);
}

GlLoader window_gl_loader(void) { return glfwGetProcAddress; }

const char *window_clipboard(Window *window) {
    const char *text = glfwGetClipboardString(window->handle);
    return text ? text : "";
}

void window_set_clipboard(Window *window, const char *text) { glfwSetClipboardString(window->handle, text); }

bool window_wants_to_close(const Window *window) { return glfwWindowShouldClose(window->handle); }
bool window_is_minimised(const Window *window) { return glfwGetWindowAttrib(window->handle, GLFW_ICONIFIED); }

void window_size(const Window *window, int *width, int *height) {
    glfwGetFramebufferSize(window->handle, width, height);
}

void window_resize(Window *window, int width, int height) {
    limit_size(window, width, height);
    window->windowed.width = width, window->windowed.height = height;
    if (!glfwGetWindowMonitor(window->handle)) glfwSetWindowSize(window->handle, width, height);
}

static GLFWmonitor *monitor_at(int x, int y) {
    int count = 0;
    GLFWmonitor **monitors = glfwGetMonitors(&count);
    for (int i = 0; i < count; i++) {
        const GLFWvidmode *mode = glfwGetVideoMode(monitors[i]);
        int left = 0, top = 0;
        glfwGetMonitorPos(monitors[i], &left, &top);
        if (mode && x >= left && x < left + mode->width && y >= top && y < top + mode->height)
            return monitors[i];
    }
    return glfwGetPrimaryMonitor();
}

void window_set_fullscreen(Window *window, bool on) {
    if (on == (glfwGetWindowMonitor(window->handle) != NULL)) return;
    WindowPlace *was = &window->windowed;
    if (!on) {
        glfwSetWindowMonitor(window->handle, NULL, was->x, was->y, was->width, was->height, GLFW_DONT_CARE);
        return;
    }
    glfwGetWindowPos(window->handle, &was->x, &was->y);
    glfwGetWindowSize(window->handle, &was->width, &was->height);
    GLFWmonitor *monitor = monitor_at(was->x + was->width / 2, was->y + was->height / 2);
    const GLFWvidmode *mode = monitor ? glfwGetVideoMode(monitor) : NULL;
    if (mode)
        glfwSetWindowMonitor(window->handle, monitor, 0, 0, mode->width, mode->height, mode->refreshRate);
}

void window_set_vsync(Window *window, bool on) {
    (void)window;
    glfwSwapInterval(on);
}

void window_swap(Window *window) { glfwSwapBuffers(window->handle); }
