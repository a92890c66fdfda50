// image.h: pictures as 8-bit RGBA, top row first, to and from PNG. Any thread.
#pragma once
#include "core/text.h"

enum { IMAGE_MAX_EDGE = 2048 };

typedef struct {
    uint8_t r, g, b, a;
} Color;

typedef struct {
    int width, height;
    Color *pixels;
} Image;

typedef enum { ALPHA_OPAQUE, ALPHA_CUT_OUT, ALPHA_BLENDED } AlphaKind;

Image image_create(int width, int height); // Transparent black.
void image_deinit(Image *image);
bool image_decode(const void *png, size_t size, Image *out, Error *err);
bool image_save(const Image *image, const char *path, Error *err);
AlphaKind image_alpha_kind(const Image *image);

static inline size_t image_bytes(const Image *image) {
    return (size_t)image->width * (size_t)image->height * sizeof(Color);
}
static inline Color *image_at(const Image *image, int x, int y) {
    return &image->pixels[(size_t)y * (size_t)image->width + (size_t)x];
}
