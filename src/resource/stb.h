// stb.h: the two calls that the game makes into stb. Use image.h instead.
#pragma once
#include <stdbool.h>
#include <stddef.h>

// RGBA pixels to free, or NULL and a reason. Fails rather than make one allocation past `allowance` bytes.
void *stb_decode_png(const void *png, size_t size, size_t allowance, int *width, int *height,
                     const char **why);
bool stb_encode_png(void (*write)(void *context, void *bytes, int size), void *context, int width, int height,
                    const void *rgba);
