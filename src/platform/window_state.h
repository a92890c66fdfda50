// window_state.h: what window.c and window_input.c share.
#pragma once
#define GLFW_INCLUDE_NONE
#include <GLFW/glfw3.h>

#include "platform/event_queue.h"
#include "platform/pad.h"
#include "platform/window.h"

typedef struct {
    int x, y, width, height;
} WindowPlace;

struct Window {
    GLFWwindow *handle;
    WindowPlace windowed; // To go back to from full screen.

    EventQueue queue;
    bool captured, has_cursor;
    // X11 reports a loss and a gain as a window opens, so only the outcome is told.
    bool focused, told_focused;
    double cursor[2], wheel;
    unsigned modifiers;
    Pad pad;
    float dead_zone;
};

void window_input_init(Window *window);
