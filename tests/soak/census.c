#include "soak/census.h"

#include <dlfcn.h>
#include <glad/gl.h>
#include <malloc.h>

// What `undo` remembers of the soak's own fills, and SQLite's cache, are still filling after a day. Both have
// limits.
enum { MOST_USUAL_BYTES = 512 << 10, MOST_WHOLE_BYTES = 6 << 20 };
enum { MOST_WHOLE_OBJECTS = 1, UNUSED_NAMES = 1 << 16 };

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

static int by_size(const void *a, const void *b) { return COMPARE(*(const int64_t *)a, *(const int64_t *)b); }

Trend census_trend(const Censuses *all, Held kind) {
    ARRAY(int64_t) gains = {0};
    Trend trend = {0};
    for (size_t i = all->count / 3 + 1; i < all->count; i++) {
        int64_t gain = all->items[i].held[kind] - all->items[i - 1].held[kind];
        array_push(&gains, gain);
        trend.whole += gain;
    }
    array_sort(&gains, by_size);
    trend.usual = gains.count ? gains.items[gains.count / 2] : 0;
    array_deinit(&gains);
    return trend;
}

bool census_levels_off(const Censuses *all, Held kind) {
    Trend trend = census_trend(all, kind);
    return kind == HELD_HEAP ? trend.usual <= MOST_USUAL_BYTES && trend.whole <= MOST_WHOLE_BYTES
                             : trend.usual <= 0 && trend.whole <= MOST_WHOLE_OBJECTS;
}
