// model.h: a shape as quads and boxes, in a block's space, where the block fills 0 to 1 on each axis.
#pragma once
#include "core/coords.h"
#include "resource/image.h"

enum { MODEL_MAX_QUADS = 768, MAX_TEXTURES = 1 << 14 };

typedef uint16_t TextureId;
enum { TEXTURE_MISSING = 0 };

typedef uint8_t FaceSet;
enum { EVERY_FACE = (1 << FACE_COUNT) - 1 };
static inline FaceSet face_bit(Face face) { return (FaceSet)(1 << face); }
static inline Face face_opposite(Face face) { return (Face)(face ^ 1); }

typedef struct {
    Vec3 corners[4]; // Anticlockwise, seen from the front.
    float uv[4][2];  // 0 to 1, from the texture's top left.
    TextureId texture;
    Face facing; // FACE_NONE for a slanted quad.
    Face cull;   // Hidden when the neighbour on this side covers it; FACE_NONE for never.
    bool shaded, tinted;
} Quad;

typedef struct {
    const Quad *quads;
    const Box *boxes; // One for each element.
    uint32_t quad_count, box_count;
    Box bounds;
    bool is_cube;                     // Covers all six sides of the block.
    FaceSet closed_sides, firm_sides; // Those that its boxes cover whole, and those whose middle they cover.
} Model;

void model_set_boxes(Model *model, const Box *boxes, uint32_t count); // Keeps the pointer.
static inline Box box_with(Box box, Vec3 point) {
    return (Box){glms_vec3_minv(box.min, point), glms_vec3_maxv(box.max, point)};
}

enum { BOX_EDGES = 12 };
static inline Box box_edge(Box box, int edge) { // From one end to the other.
    for (int k = 0, axis = edge / 4; k < 2; k++) {
        int other = (axis + 1 + k) % 3;
        box.min.raw[other] = box.max.raw[other] = (edge >> k & 1 ? box.max : box.min).raw[other];
    }
    return box;
}

Vec3 quad_normal(const Quad *quad);
// The tint, if it takes one, dimmed by the way that it faces: a top is brightest.
Color quad_color(const Quad *quad, Color tint);
