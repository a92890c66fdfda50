// draw_list.h: flat quads over the picture, in the order drawn. The interface writes one each frame and the
// renderer draws it, so neither knows the other.
#pragma once
#include "content/content.h"

typedef enum { INK_PLAIN, INK_FONT, INK_TEXTURE } Ink;

typedef struct {
    float corners[4][2]; // In pixels, from the top left.
    float uv[4][2];
    Color color;
    Ink ink;
    TextureId texture; // For INK_TEXTURE.
} DrawQuad;

typedef ARRAY(DrawQuad) DrawList;
