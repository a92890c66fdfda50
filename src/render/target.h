// target.h: where the world is drawn before the interface: the window itself, or a picture of another size or
// with several samples to a pixel, which is then copied to it. Zero is ready for use.
#pragma once
#include "render/gl.h"

typedef struct {
    GLuint frame, buffers[2]; // Colour and depth.
} Framebuffer;

typedef struct {
    int width, height, samples;
    bool in_use;
    Framebuffer drawn, resolved;
} Target;

// Gives the view of what is to be drawn. False if there is no memory for it, and then that is the window.
bool target_begin(Target *target, ViewDesc *view);
void target_bind(const Target *target); // Again, after drawing elsewhere.
void target_end(const Target *target, const ViewDesc *window);
void target_deinit(Target *target);
