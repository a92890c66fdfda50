#include "voxel/ink.h"

enum { TEXELS = 16 };
static const float LEAST_COVER = 0.3F;

// Of what is not clear in it, from a grid of texels however large it is.
static Color average_color(const Content *content, const BlockState *block, const Quad *quad) {
    const Image *image = &content->textures.items[quad->texture];
    Color tint = quad->tinted ? block->tint : (Color){255, 255, 255, 255};
    uint32_t red = 0, green = 0, blue = 0, weight = 0;
    for (int i = 0; i < TEXELS * TEXELS; i++) {
        Color c = *image_at(image, i % TEXELS * image->width / TEXELS, i / TEXELS * image->height / TEXELS);
        red += c.r * c.a;
        green += c.g * c.a;
        blue += c.b * c.a;
        weight += c.a;
    }
    weight = MAX(weight, 1);
    return (Color){(uint8_t)(red / weight * tint.r / 255), (uint8_t)(green / weight * tint.g / 255),
                   (uint8_t)(blue / weight * tint.b / 255), 255};
}

static BlockInk work_out_ink(const Content *content, const BlockState *block) {
    const Quad *widest = NULL, *side = NULL;
    float most = 0, cover = 0;
    for (size_t i = 0; i < block->model.quad_count; i++) {
        const Quad *quad = &block->model.quads[i];
        const Vec3 *corners = quad->corners;
        float area =
            glms_vec3_cross(glms_vec3_sub(corners[1], corners[0]), glms_vec3_sub(corners[3], corners[0])).y;
        cover += MAX(area, 0);
        if (area > most) {
            most = area;
            widest = quad;
        }
        if (quad->facing == FACE_SOUTH) side = quad;
    }
    if (!widest || (cover < LEAST_COVER && !block->solid)) return (BlockInk){.known = true};
    return (BlockInk){true, true, average_color(content, block, widest),
                      average_color(content, block, side ? side : widest),
                      widest->tinted ? block->biome_tint : TINT_NONE};
}

BlockInk ink_of(Inks *inks, const Content *content, StateId state) {
    while (inks->count <= state) array_push(inks, (BlockInk){0});
    const BlockState *block = &content->blocks[state];
    if (!inks->items[state].known)
        inks->items[state] = work_out_ink(content, block->fluid ? &content->blocks[block->fluid] : block);
    return inks->items[state];
}

Color ink_tinted(BlockInk ink, Color color, const Climate *climate) {
    if (ink.tint == TINT_NONE) return color;
    int share = CLAMP((color.g - color.r) * 12 + 255, 0, 255);
    uint8_t channels[3] = {color.r, color.g, color.b};
    for (int c = 0; c < 3; c++) {
        int change =
            channels[c] * (climate->tints[ink.tint][c] - TINT_NEUTRAL) * share / (255 * TINT_NEUTRAL);
        channels[c] = (uint8_t)MIN(channels[c] + change, 255);
    }
    return (Color){channels[0], channels[1], channels[2], color.a};
}
