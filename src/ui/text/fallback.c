#include "ui/text/fallback.h"

#include <ft2build.h>

#include <freetype/freetype.h>

#define UNIFONT "/usr/share/fonts/opentype/unifont/unifont.otf"

void fallback_deinit(Fallback *fallback) {
    if (fallback->library) FT_Done_FreeType(fallback->library); // And its face.
    *fallback = (Fallback){0};
}

static FT_Face open_face(Fallback *fallback) {
    if (!fallback->tried && !FT_Init_FreeType(&fallback->library) &&
        FT_New_Face(fallback->library, fallback->path ? fallback->path : UNIFONT, 0, &fallback->face))
        fallback->face = NULL;
    fallback->tried = true;
    return fallback->face;
}

bool fallback_glyph(Fallback *fallback, uint32_t code_point, int size, FallbackShape *shape, Image *into,
                    int x, int y) {
    FT_Face face = open_face(fallback);
    FT_UInt index = face ? FT_Get_Char_Index(face, code_point) : 0;
    if (!index || (face->size->metrics.y_ppem != size && FT_Set_Pixel_Sizes(face, 0, (FT_UInt)size)) ||
        FT_Load_Glyph(face, index, FT_LOAD_NO_HINTING | FT_LOAD_NO_BITMAP | (into ? FT_LOAD_RENDER : 0)))
        return false;
    const FT_Bitmap *bitmap = &face->glyph->bitmap;
    *shape = (FallbackShape){face->glyph->bitmap_left, face->glyph->bitmap_top,
                             MIN((int)bitmap->width, FALLBACK_CELL), MIN((int)bitmap->rows, FALLBACK_CELL),
                             (int)((face->glyph->advance.x + 32) / 64)};
    for (int row = 0; into && row < shape->height; row++)
        for (int column = 0; column < shape->width; column++) {
            int cover = bitmap->buffer[row * bitmap->pitch + column];
            // Below its own size the strokes are thinner than a pixel, and would look faint.
            *image_at(into, x + column, y + row) = (Color){255, 255, 255, (uint8_t)MIN(cover * 3 / 2, 255)};
        }
    return true;
}
