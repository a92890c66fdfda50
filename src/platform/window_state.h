// window_state.h: what window.c and window_input.c share.
#pragma once
#define GLFW_INCLUDE_NONE
#include <GLFW/glfw3.h>

#include "core/text.h"
#include "platform/pad.h"
#include "platform/window.h"

struct Window {
    GLFWwindow *handle;
    int windowed[4]; // The place and size to go back to from full screen.

    InputEvents events, delivered; // Since the last poll, and at it.
    TextList paths, delivered_paths;
    bool captured, has_cursor;
    bool focused,
        told_focused; // X11 reports a loss and a gain as a window opens, so only the outcome is told.
    double cursor[2], wheel;
    unsigned modifiers;
    Pad pad;
    float dead_zone;
};

void window_input_init(Window *window);
void window_input_deinit(Window *window);
