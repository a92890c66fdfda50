#include "soak/census.h"

#include <dlfcn.h>
#include <glad/gl.h>
#include <malloc.h>

// The save's books rightly gain a little with each door and each place that is found.
enum { MOST_USUAL_BYTES = 256 << 10, MOST_WHOLE_PERCENT = 5 };
enum { MOST_WHOLE_OBJECTS = 4, UNUSED_NAMES = 1 << 16 };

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

Trend census_trend(const Censuses *all, Held kind, size_t period) {
    ARRAY(int64_t) gains = {0};
    int64_t sum = 0;
    for (size_t i = MAX(all->count / 2, period); i < all->count; i++) {
        int64_t gain = all->items[i].held[kind] - all->items[i - period].held[kind];
        array_push(&gains, gain);
        sum += gain;
    }
    array_sort(&gains, by_size);
    Trend trend = {gains.count ? gains.items[gains.count / 2] : 0, sum / (int64_t)period};
    array_deinit(&gains);
    return trend;
}

bool census_levels_off(const Censuses *all, Held kind, size_t period) {
    Trend trend = census_trend(all, kind, period);
    if (kind != HELD_HEAP) return trend.usual <= 0 && trend.whole <= MOST_WHOLE_OBJECTS;
    return trend.usual <= MOST_USUAL_BYTES &&
           trend.whole * 100 <= all->items[all->count / 2].held[kind] * MOST_WHOLE_PERCENT;
}
