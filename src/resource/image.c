#include "resource/image.h"

#include "core/os/file.h"
#include "resource/stb.h"

Image image_create(int width, int height) {
    return (Image){width, height, mem_alloc((size_t)width * (size_t)height, sizeof(Color))};
}

void image_deinit(Image *image) {
    free(image->pixels);
    *image = (Image){0};
}

static uint32_t big_endian(const uint8_t *bytes) {
    return (uint32_t)bytes[0] << 24 | (uint32_t)bytes[1] << 16 | (uint32_t)bytes[2] << 8 | bytes[3];
}

bool image_decode(const void *png, size_t size, Image *out, Error *err) {
    enum { TAG_AT = 12, WIDTH_AT = 16, HEIGHT_AT = 20, HEADER_BYTES = 24 };
    const uint8_t *bytes = png;
    if (size < HEADER_BYTES || memcmp(bytes, "\x89PNG\r\n\x1a\n", 8) != 0 ||
        memcmp(bytes + TAG_AT, "IHDR", 4) != 0)
        return error_set(err, "not a PNG picture; export it as PNG");
    uint32_t width = big_endian(bytes + WIDTH_AT), height = big_endian(bytes + HEIGHT_AT);
    if (width > IMAGE_MAX_EDGE || height > IMAGE_MAX_EDGE)
        return error_set(err, "%ux%u pixels is past the limit of %dx%d", width, height, IMAGE_MAX_EDGE,
                         IMAGE_MAX_EDGE);
    // Twice the file, or twice 16-bit RGBA, is the most that an honest picture of this size needs at once.
    size_t allowance = 2 * size + (size_t)(width + 8) * (height + 8) * 16 + 65536;
    const char *why = NULL;
    out->pixels = stb_decode_png(bytes, size, allowance, &out->width, &out->height, &why);
    return out->pixels || error_set(err, "a damaged PNG picture (%s)", why);
}

static void append(void *text, void *bytes, int size) { text_add(text, bytes, (size_t)size); }

bool image_save(const Image *image, const char *path, Error *err) {
    Text png = {0};
    bool ok = stb_encode_png(append, &png, image->width, image->height, image->pixels)
                  ? file_write(path, png.items, png.count, err)
                  : error_set(err, "%s: cannot encode the picture", path);
    array_deinit(&png);
    return ok;
}

AlphaKind image_alpha_kind(const Image *image) {
    enum { LEAST_SEEN = 16, LEAST_SOLID = 240 };
    size_t count = (size_t)image->width * (size_t)image->height, clear = 0, partial = 0;
    for (size_t i = 0; i < count; i++) {
        uint8_t alpha = image->pixels[i].a;
        clear += alpha < LEAST_SEEN;
        partial += alpha >= LEAST_SEEN && alpha < LEAST_SOLID;
    }
    // A few soft pixels along an edge are still a cut-out.
    if (partial * 4 > count - clear) return ALPHA_BLENDED;
    return clear || partial ? ALPHA_CUT_OUT : ALPHA_OPAQUE;
}
