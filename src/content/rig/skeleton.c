#include "content/rig/skeleton.h"

enum { MOST_TEXELS_SEARCHED = 2048, LEAST_SOLID = 115 }; // The last is the shader's alpha test.

typedef enum { SHOWS_NOTHING, SHOWS_SOME, SHOWS_ALL } Coverage;

int skeleton_bone(const Skeleton *skeleton, const char *name) {
    for (int i = 0; i < skeleton->bone_count; i++)
        if (text_equal_any_case(skeleton->bones[i].name, name)) return i;
    return NO_BONE;
}

const Locator *skeleton_locator(const Skeleton *skeleton, const char *name) {
    for (int i = 0; i < skeleton->locator_count; i++)
        if (text_equal_any_case(skeleton->locators[i].name, name)) return &skeleton->locators[i];
    return NULL;
}

mat4s bedrock_place(Vec3 pivot, Vec3 degrees, Vec3 offset, Vec3 scale) {
    mat4s place = glms_mat4_identity();
    if (degrees.x != 0 || degrees.y != 0 || degrees.z != 0)
        place = glms_euler_zyx(vec3_of(glm_rad(-degrees.x), glm_rad(-degrees.y), glm_rad(degrees.z)));
    place = glms_scale(place, scale);
    place.col[3] =
        glms_vec4(glms_vec3_sub(glms_vec3_add(pivot, offset), glms_mat4_mulv3(place, pivot, 0)), 1);
    return place;
}

static int texel_at(float share, int size) { return (int)CLAMP(share * (float)size, 0, (float)(size - 1)); }

static Coverage coverage_of(const BoneQuad *quad, const Image *picture) {
    const float *a = quad->uv[0], *b = quad->uv[2];
    int left = texel_at(fminf(a[0], b[0]), picture->width);
    int right = texel_at(fmaxf(a[0], b[0]), picture->width);
    int top = texel_at(fminf(a[1], b[1]), picture->height);
    int bottom = texel_at(fmaxf(a[1], b[1]), picture->height);
    int area = (right - left + 1) * (bottom - top + 1), solid = 0;
    if (area > MOST_TEXELS_SEARCHED) return SHOWS_SOME;
    for (int y = top; y <= bottom; y++)
        for (int x = left; x <= right; x++) solid += image_at(picture, x, y)->a >= LEAST_SOLID;
    if (!solid) return SHOWS_NOTHING;
    return solid == area ? SHOWS_ALL : SHOWS_SOME;
}

// The inside of a cube shows through its holes. A flat one's two faces lie together, and would flicker.
static int fit_cube(SkinQuad *out, const BoneQuad *quads, int count, const Image *picture,
                    const Image *glow) {
    int shown = 0, whole = 0;
    for (const BoneQuad *quad = quads; quad < quads + count; quad++) {
        Coverage coverage = coverage_of(quad, picture);
        if (coverage) out[shown++] = (SkinQuad){quad, .glows = glow && coverage_of(quad, glow)};
        whole += coverage == SHOWS_ALL;
    }
    for (int i = 0; i < shown; i++) out[i].two_sided = quads->flat ? shown == 1 : whole < FACE_COUNT;
    return shown;
}

void skin_fit(Skin *skin, const Skeleton *skeleton, const Image *picture, const Image *glow, Arena *arena) {
    SkinQuad *all = mem_alloc((size_t)skeleton->quad_count + 1, sizeof *all);
    skin->quad_count = 0;
    for (int first = 0, end = 0; first < skeleton->quad_count; first = end) {
        while (end < skeleton->quad_count && skeleton->quads[end].cube == skeleton->quads[first].cube) end++;
        skin->quad_count +=
            fit_cube(all + skin->quad_count, skeleton->quads + first, end - first, picture, glow);
    }
    skin->quads = arena_copy(arena, all, (size_t)skin->quad_count * sizeof *all);
    free(all);
}
