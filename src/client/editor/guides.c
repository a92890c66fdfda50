#include "client/editor/guides.h"

#include <stdio.h>

#include "core/text.h"

void guides_begin(Guides *guides, Position origin) {
    guides->origin = origin;
    guides->lines.count = guides->faces.count = guides->labels.count = 0;
}

void guides_deinit(Guides *guides) {
    array_deinit(&guides->lines);
    array_deinit(&guides->faces);
    array_deinit(&guides->labels);
}

Box guides_region(const Guides *guides, Region region) {
    return (Box){guides_corner(guides, region.min), glms_vec3_adds(guides_corner(guides, region.max), 1)};
}

void guides_line(Guides *guides, Vec3 from, Vec3 to, Pen pen) {
    array_push(&guides->lines, (GuideLine){from, to, pen.color, pen.width, pen.through});
}

void guides_box(Guides *guides, Box box, Pen pen) {
    for (int edge = 0; edge < BOX_EDGES; edge++) {
        Box line = box_edge(box, edge);
        guides_line(guides, line.min, line.max, pen);
    }
}

void guides_solid(Guides *guides, Box box, FaceSet sides, Color color) {
    static const float SHADES[FACE_COUNT] = {0.7F, 0.7F, 0.55F, 1, 0.85F, 0.85F};
    for (Face side = 0; side < FACE_COUNT; side++) {
        if (!(sides & face_bit(side))) continue;
        int axis = face_axis(side);
        float shade = SHADES[side];
        GuideFace face = {.color = {(uint8_t)(shade * (float)color.r), (uint8_t)(shade * (float)color.g),
                                    (uint8_t)(shade * (float)color.b), color.a}};
        for (int i = 0; i < 4; i++) {
            Vec3 *corner = &face.corners[face_sign(side) > 0 ? i : 3 - i];
            corner->raw[axis] = (face_sign(side) > 0 ? box.max : box.min).raw[axis];
            corner->raw[(axis + 1) % 3] = (i == 1 || i == 2 ? box.max : box.min).raw[(axis + 1) % 3];
            corner->raw[(axis + 2) % 3] = (i >= 2 ? box.max : box.min).raw[(axis + 2) % 3];
        }
        array_push(&guides->faces, face);
    }
}

void guides_ring(Guides *guides, Vec3 middle, float radius, Pen pen) {
    enum { STEP = 10 };
    for (int yaw = 0; yaw < 360; yaw += STEP)
        guides_line(guides, glms_vec3_muladds(look_direction((float)yaw, 0), radius, middle),
                    glms_vec3_muladds(look_direction((float)(yaw + STEP), 0), radius, middle), pen);
}

void guides_arrow(Guides *guides, Vec3 from, Vec3 to, Pen pen) {
    Vec3 back = glms_vec3_scale(glms_vec3_sub(from, to), 0.25F), neck = glms_vec3_add(to, back);
    Vec3 side = glms_vec3_scale_as(glms_vec3_cross(back, to), glms_vec3_norm(back) / 2);
    guides_line(guides, from, to, pen);
    guides_line(guides, to, glms_vec3_add(neck, side), pen);
    guides_line(guides, to, glms_vec3_sub(neck, side), pen);
}

void guides_label(Guides *guides, Vec3 at, const char *text, Color color) {
    GuideLabel label = {at, color, ""};
    char *shown = text_printable(text, sizeof label.text / 2 - 1, "");
    snprintf(label.text, sizeof label.text, "%s", shown);
    array_push(&guides->labels, label);
    free(shown);
}
