// Debian's prebuilt stb has no limits and every format, so its headers are compiled here instead.
#include "resource/stb.h"

#include <stdlib.h>
#include <string.h>

// stb passes its allocator no context, so this cannot be in a struct.
static _Thread_local size_t largest_allocation;

#ifndef __clang_analyzer__
static void *capped_realloc(void *memory, size_t size) {
    return size && size <= largest_allocation ? realloc(memory, size) : NULL;
}

// Given an empty first IDAT chunk, stb copies no bytes to NULL, which memcpy does not allow.
static void *copy_if_any(void *to, const void *from, size_t size) {
    return size ? memcpy(to, from, size) : to;
}

#undef memcpy
#define memcpy copy_if_any
#define STBI_MALLOC(size) capped_realloc(NULL, size)
#define STBI_REALLOC(memory, size) capped_realloc(memory, size)
#define STBI_FREE(memory) free(memory)
#define STBI_ONLY_PNG
#define STBI_NO_STDIO
#define STBI_NO_LINEAR
#define STBI_WRITE_NO_STDIO
#define STB_IMAGE_IMPLEMENTATION
#define STB_IMAGE_WRITE_IMPLEMENTATION
#endif
#include <stb/stb_image.h>
#include <stb/stb_image_write.h>

void *stb_decode_png(const void *png, size_t size, size_t allowance, int *width, int *height,
                     const char **why) {
    largest_allocation = allowance;
    int channels = 0;
    void *pixels = stbi_load_from_memory(png, (int)size, width, height, &channels, 4);
    *why = stbi_failure_reason() ? stbi_failure_reason() : "cut short";
    return pixels;
}

bool stb_encode_png(void (*write)(void *context, void *bytes, int size), void *context, int width, int height,
                    const void *rgba) {
    return stbi_write_png_to_func(write, context, width, height, 4, rgba, width * 4) != 0;
}
