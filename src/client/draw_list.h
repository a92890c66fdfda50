// draw_list.h: flat quads over the picture, in the order drawn. The interface writes one each frame and the
// renderer draws it, so neither knows the other.
#pragma once
#include "content/content.h"
#include "core/hash.h"

// An image that is no part of the content: the font's glyphs, a save's thumbnail, the map. It must last until
// the list is drawn. The renderer uploads it again only when its revision differs.
typedef struct {
    Image image;
    uint64_t revision;
    bool smooth; // For a photograph. Pixel art stays sharp.
} Picture;

// Call it once the pixels are set, and after each change to them.
static inline void picture_changed(Picture *picture) {
    const Image *image = &picture->image;
    picture->revision =
        hash_bytes(image->pixels, (size_t)image->width * (size_t)image->height * sizeof(Color));
}

typedef enum { INK_PLAIN, INK_PICTURE, INK_TEXTURE } Ink;

typedef struct {
    float corners[4][2]; // In pixels, from the top left.
    float uv[4][2];
    Color color;
    Ink ink;
    TextureId texture;      // For INK_TEXTURE.
    const Picture *picture; // For INK_PICTURE. Only a change from one picture to another costs a draw call.
} DrawQuad;

typedef ARRAY(DrawQuad) DrawList;
