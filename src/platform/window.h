// window.h: the window, its OpenGL 3.3 context, and what the keyboard, mouse and gamepad do. Main thread
// only.
#pragma once
#include "core/error.h"
#include "core/inputs.h"
#include "core/memory.h"

typedef struct Window Window;

typedef void (*GlFunction)(void);
typedef GlFunction (*GlLoader)(const char *name);

Window *window_create(const char *title, int width, int height, Error *err);
void window_destroy(Window *window); // Accepts NULL.
GlLoader window_gl_loader(void);

// The events since the last call, borrowed until the next.
const InputEvent *window_poll(Window *window, size_t *count);
bool window_wants_to_close(const Window *window);
bool window_is_minimised(const Window *window);
void window_size(const Window *window, int *width, int *height); // In the screen's own pixels.
void window_resize(Window *window, int width, int height);
void window_set_vsync(Window *window, bool on);
void window_capture_mouse(Window *window, bool captured);
void window_swap(Window *window);
