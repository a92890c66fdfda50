#include "soak/census.h"

#include <dlfcn.h>
#include <glad/gl.h>
#include <malloc.h>

// One census differs from its like by up to 4 MB. Besides, scratch arrays still meet a larger job now
// and then, and `undo` remembers the soak's own fills.
enum { MOST_GAINED_BYTES = 3 << 20, MOST_GAINED_OBJECTS = 1 };
enum { COMPARED = 3, UNUSED_NAMES = 1 << 16 };

const char *const HELD_NAMES[HELD_KINDS] = {"heap",         "buffers",       "textures", "vertex arrays",
                                            "framebuffers", "renderbuffers", "programs", "shaders",
                                            "queries",      "samplers"};

static int64_t heap_bytes(void) {
    size_t (*sanitizers)(void) = NULL;
    *(void **)&sanitizers = dlsym(RTLD_DEFAULT, "__sanitizer_get_current_allocated_bytes");
    if (sanitizers) return (int64_t)sanitizers();
    struct mallinfo2 info = mallinfo2();
    return (int64_t)(info.uordblks + info.hblkhd);
}

// Names are given out upward from 1, so a long gap is the end of them.
static int64_t count_objects(PFNGLISBUFFERPROC exists) {
    int64_t count = 0;
    for (GLuint name = 1, last = 0; name < last + UNUSED_NAMES; name++)
        if (exists(name)) count++, last = name;
    return count;
}

Census census_take(void) {
    const PFNGLISBUFFERPROC exists[HELD_KINDS] = {[HELD_BUFFERS] = glIsBuffer,
                                                  [HELD_TEXTURES] = glIsTexture,
                                                  [HELD_VERTEX_ARRAYS] = glIsVertexArray,
                                                  [HELD_FRAMEBUFFERS] = glIsFramebuffer,
                                                  [HELD_RENDERBUFFERS] = glIsRenderbuffer,
                                                  [HELD_PROGRAMS] = glIsProgram,
                                                  [HELD_SHADERS] = glIsShader,
                                                  [HELD_QUERIES] = glIsQuery,
                                                  [HELD_SAMPLERS] = glIsSampler};
    glFinish();
    Census census = {{[HELD_HEAP] = heap_bytes()}};
    for (Held kind = HELD_BUFFERS; kind < HELD_KINDS; kind++) census.held[kind] = count_objects(exists[kind]);
    return census;
}

double census_gain(const Censuses *all, Held kind) {
    int64_t sum = 0;
    for (size_t i = all->count - COMPARED; i < all->count; i++)
        sum += all->items[i].held[kind] - all->items[i - COMPARED].held[kind];
    return (double)sum / COMPARED;
}

bool census_levels_off(const Censuses *all, Held kind) {
    return census_gain(all, kind) <= (kind == HELD_HEAP ? MOST_GAINED_BYTES : MOST_GAINED_OBJECTS);
}
