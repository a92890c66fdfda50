// window.h: the window, its OpenGL 3.3 context, and what the keyboard, mouse and gamepad do. Main thread
// only.
#pragma once
#include "core/error.h"
#include "core/inputs.h"
#include "core/memory.h"

enum { WINDOW_LEAST_WIDTH = 640, WINDOW_LEAST_HEIGHT = 360 };

typedef struct Window Window;

typedef void (*GlFunction)(void);
typedef GlFunction (*GlLoader)(const char *name);

bool window_find_display(Error *err); // window_create does so itself.
Window *window_create(const char *title, int width, int height, Error *err);
void window_destroy(Window *window); // Accepts NULL.
GlLoader window_gl_loader(void);

// The events since the last call, borrowed until the next.
const InputEvent *window_poll(Window *window, size_t *count);
// Sleeps until the keyboard, the mouse or the window does something, or for `seconds`; window_poll then has
// the events. A pad cannot wake it, so while one is plugged in it sleeps for 20 ms at most.
void window_wait(Window *window, double seconds);
void window_set_dead_zone(Window *window, float dead_zone); // Of the sticks: see pad.h.
void window_capture_mouse(Window *window, bool captured);
void window_key_labels(const Window *window, KeyLabels *out); // By the layout that is in use now.

// UTF-8, borrowed until the next call to either. "" if it holds no text.
const char *window_clipboard(Window *window);
void window_set_clipboard(Window *window, const char *text);

bool window_wants_to_close(const Window *window);
bool window_is_minimised(const Window *window);
void window_size(const Window *window, int *width, int *height); // In the screen's own pixels.
// In full screen, the size to go back to. Dragging cannot make it smaller than WINDOW_LEAST_WIDTH by
// WINDOW_LEAST_HEIGHT, unless it is asked to be here.
void window_resize(Window *window, int width, int height);
void window_set_fullscreen(Window *window, bool on); // On the monitor that it is on, in the desktop's mode.
void window_set_vsync(Window *window, bool on);
void window_swap(Window *window);
