#include "content/model.h"

enum { GRAIN = 16, WHOLE_ROW = (1 << GRAIN) - 1, MIDDLE_OF_ROW = 3 << (GRAIN / 2 - 1) };

static int sixteenths(float length) { return (int)(length * GRAIN + 0.5F); }

// Prints the boxes that touch the side onto a grid, since several may cover it between them.
static void measure_side(Model *model, Face side) {
    int axis = face_axis(side), a = (axis + 1) % 3, b = (axis + 2) % 3, rows[GRAIN] = {0}, common = WHOLE_ROW;
    for (const Box *box = model->boxes; box < model->boxes + model->box_count; box++) {
        if (face_sign(side) > 0 ? box->max.raw[axis] < 1 : box->min.raw[axis] > 0) continue;
        for (int row = sixteenths(box->min.raw[a]); row < sixteenths(box->max.raw[a]); row++)
            rows[row] |= (1 << sixteenths(box->max.raw[b])) - (1 << sixteenths(box->min.raw[b]));
    }
    for (int row = 0; row < GRAIN; row++) common &= rows[row];
    if (common == WHOLE_ROW) model->closed_sides |= face_bit(side);
    if ((rows[GRAIN / 2 - 1] & rows[GRAIN / 2] & MIDDLE_OF_ROW) == MIDDLE_OF_ROW)
        model->firm_sides |= face_bit(side);
}

void model_set_boxes(Model *model, const Box *boxes, uint32_t count) {
    model->boxes = boxes;
    model->box_count = count;
    model->closed_sides = model->firm_sides = 0;
    for (uint32_t i = 0; i < count; i++)
        model->bounds = box_with(box_with(i ? model->bounds : boxes[0], boxes[i].min), boxes[i].max);
    for (Face side = 0; side < FACE_COUNT; side++) measure_side(model, side);
}

Vec3 quad_normal(const Quad *quad) {
    const Vec3 *corners = quad->corners;
    return glms_vec3_normalize(
        glms_vec3_cross(glms_vec3_sub(corners[2], corners[0]), glms_vec3_sub(corners[3], corners[1])));
}

static float quad_shade(const Quad *quad) {
    if (!quad->shaded) return 1;
    Vec3 n = quad_normal(quad);
    return n.x * n.x * 0.70F + n.z * n.z * 0.84F + n.y * n.y * (n.y > 0 ? 1.0F : 0.58F);
}

Color quad_color(const Quad *quad, Color tint) {
    float shade = quad_shade(quad);
    if (!quad->tinted) tint = (Color){255, 255, 255, 255};
    return (Color){(uint8_t)((float)tint.r * shade), (uint8_t)((float)tint.g * shade),
                   (uint8_t)((float)tint.b * shade), 255};
}
