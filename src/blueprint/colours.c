// Finds the block that looks most like a colour.
#include "blueprint/formats.h"

// Red, green and blue, weighed as the eye does.
static Vec3 seen(Color color) { return vec3_of(1.4F * color.r, 2.0F * color.g, 1.5F * color.b); }

static bool is_plain(const BlockState *block) {
    return block->opaque && block->model.quad_count && block->hardness >= 0 && !block->emission &&
           !block->falls && !block->soil && !block->is_soil && !block->growth && !block->decay &&
           !block->hazard && !block->usable && !block->type->entity && !block->watched && !block->senses &&
           !block->ticks && block->biome_tint == TINT_NONE && block->support == FACE_NONE;
}

typedef struct {
    Vec3 mean;
    float spread; // The mean square of its texels' distances from that. So an ore seldom wins.
} Hue;

static Hue hue_of(const Content *content, const BlockState *block) {
    enum { ACROSS = 8 };
    Hue hue = {0};
    float share = 1.0F / (float)(block->model.quad_count * ACROSS * ACROSS);
    for (uint32_t q = 0; q < block->model.quad_count; q++) {
        const Quad *quad = &block->model.quads[q];
        const Image *image = &content->textures.items[quad->texture];
        Vec3 tint = quad->tinted ? glms_vec3_divs(vec3_of(block->tint.r, block->tint.g, block->tint.b), 255)
                                 : glms_vec3_one();
        for (int i = 0; i < ACROSS * ACROSS; i++) {
            Vec3 texel = glms_vec3_mul(seen(*image_at(image, i % ACROSS * image->width / ACROSS,
                                                      i / ACROSS * image->height / ACROSS)),
                                       tint);
            hue.mean = glms_vec3_muladds(texel, share, hue.mean);
            hue.spread += glms_vec3_norm2(texel) * share;
        }
    }
    hue.spread -= glms_vec3_norm2(hue.mean);
    return hue;
}

void colours_match(const Content *content, const Color colours[COLOURS], StateId out[COLOURS]) {
    const Registry *blocks = &content->registries[KIND_BLOCK];
    float least[COLOURS];
    for (int i = 0; i < COLOURS; i++) {
        least[i] = INFINITY;
        out[i] = STATE_NONE;
    }
    for (size_t b = 0; b < registry_count(blocks); b++) {
        const BlockState *block = &content->blocks[((const Definition *)registry_at(blocks, b))->first_state];
        if (!is_plain(block)) continue;
        Hue hue = hue_of(content, block);
        for (int i = 0; i < COLOURS; i++) {
            float error = glms_vec3_distance2(seen(colours[i]), hue.mean) + hue.spread / 2;
            if (error < least[i]) {
                least[i] = error;
                out[i] = block->id;
            }
        }
    }
}
