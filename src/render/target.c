#include "render/target.h"

enum { SAMPLES = 4 }; // Every OpenGL 3.3 has as many.

static bool framebuffer_init(Framebuffer *self, const Target *target, int samples, int count) {
    glGenFramebuffers(1, &self->frame);
    glGenRenderbuffers(count, self->buffers);
    glBindFramebuffer(GL_FRAMEBUFFER, self->frame);
    for (int i = 0; i < count; i++) {
        glBindRenderbuffer(GL_RENDERBUFFER, self->buffers[i]);
        glRenderbufferStorageMultisample(GL_RENDERBUFFER, samples, i ? GL_DEPTH_COMPONENT24 : GL_RGBA8,
                                         target->width, target->height);
        glFramebufferRenderbuffer(GL_FRAMEBUFFER, i ? GL_DEPTH_ATTACHMENT : GL_COLOR_ATTACHMENT0,
                                  GL_RENDERBUFFER, self->buffers[i]);
    }
    return !gl_ran_out() && glCheckFramebufferStatus(GL_FRAMEBUFFER) == GL_FRAMEBUFFER_COMPLETE;
}

void target_deinit(Target *target) {
    glDeleteFramebuffers(2, (GLuint[]){target->drawn.frame, target->resolved.frame});
    glDeleteRenderbuffers(2, target->drawn.buffers);
    glDeleteRenderbuffers(2, target->resolved.buffers);
    *target = (Target){0};
}

void target_bind(const Target *target) {
    glBindFramebuffer(GL_FRAMEBUFFER, target->drawn.frame);
    glViewport(0, 0, target->width, target->height);
}

bool target_begin(Target *target, ViewDesc *view) {
    float scale = view->scale > 0 ? view->scale : 1;
    Target wanted = {MAX((int)lroundf((float)view->width * scale), 1),
                     MAX((int)lroundf((float)view->height * scale), 1), view->antialias ? SAMPLES : 0,
                     .in_use = scale != 1 || view->antialias};
    bool fits = true;
    if (wanted.width != target->width || wanted.height != target->height ||
        wanted.samples != target->samples || wanted.in_use != target->in_use) {
        target_deinit(target);
        *target = wanted;
        fits = !wanted.in_use || (framebuffer_init(&target->drawn, target, wanted.samples, 2) &&
                                  (!wanted.samples || framebuffer_init(&target->resolved, target, 0, 1)));
    }
    if (!fits) {
        target_deinit(target);
        target->width = view->width;
        target->height = view->height;
    }
    view->width = target->width;
    view->height = target->height;
    target_bind(target);
    return fits;
}

// Samples can be merged only into a picture of their own size and format.
void target_end(const Target *target, const ViewDesc *window) {
    if (!target->in_use) return;
    if (target->samples) {
        glBindFramebuffer(GL_DRAW_FRAMEBUFFER, target->resolved.frame);
        glBlitFramebuffer(0, 0, target->width, target->height, 0, 0, target->width, target->height,
                          GL_COLOR_BUFFER_BIT, GL_NEAREST);
        glBindFramebuffer(GL_READ_FRAMEBUFFER, target->resolved.frame);
    }
    glBindFramebuffer(GL_DRAW_FRAMEBUFFER, 0);
    // Whole multiples stay sharp, like the textures.
    glBlitFramebuffer(0, 0, target->width, target->height, 0, 0, window->width, window->height,
                      GL_COLOR_BUFFER_BIT, window->width % target->width ? GL_LINEAR : GL_NEAREST);
    glBindFramebuffer(GL_FRAMEBUFFER, 0);
    glViewport(0, 0, window->width, window->height);
}
