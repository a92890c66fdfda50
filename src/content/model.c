#include "content/model.h"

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
