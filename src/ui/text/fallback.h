// fallback.h: Unifont, through FreeType, for font.c. Zero is ready, and opens the file when first used.
#pragma once
#include "resource/image.h"

enum { FALLBACK_CELL = 16 }; // Unifont is sharp at this size, and no glyph is drawn larger.

typedef struct {
    const char *path; // NULL for Debian's.
    bool tried;
    struct FT_LibraryRec_ *library;
    struct FT_FaceRec_ *face;
} Fallback;

// In pixels of the size asked for.
typedef struct {
    int left, top; // From the pen on the baseline; `top` is upward.
    int width, height, advance;
} FallbackShape;

void fallback_deinit(Fallback *fallback);
// False if there is no such glyph, or no font. Draws it in white into the cell at x, y unless `into` is NULL.
bool fallback_glyph(Fallback *fallback, uint32_t code_point, int size, FallbackShape *shape, Image *into,
                    int x, int y);
