// skeleton.h: a Bedrock geometry, as bones and quads. The model stands on the origin and faces -z, with its
// right at +x, and is measured in blocks.
#pragma once
#include <cglm/struct.h>

#include "core/coords.h"
#include "resource/image.h"

enum { RIG_MAX_BONES = 256, RIG_MAX_CUBES = 2048, RIG_MAX_LOCATORS = 64, NO_BONE = -1 };

typedef struct {
    const char *name;
    int parent; // Always an earlier bone, or NO_BONE.
    Vec3 pivot, rotation;
} Bone;

typedef struct {
    Vec3 corners[4]; // Anticlockwise, seen from the front.
    float uv[4][2];
    int bone, cube;
    bool flat; // Its cube has no thickness.
} BoneQuad;

typedef struct {
    const char *name;
    int bone;
    Vec3 at;
} Locator;

typedef struct {
    const Bone *bones;
    const BoneQuad *quads; // Those of a cube lie together.
    const Locator *locators;
    int bone_count, quad_count, locator_count;
    float reach; // Of its furthest corner from the origin.
} Skeleton;

// A picture on a skeleton, and the quads on which any of it shows.
typedef struct {
    const BoneQuad *quad;
    bool two_sided; // Its back can be seen.
    bool glows;     // It is drawn again, with the glow's picture.
} SkinQuad;

typedef struct {
    size_t picture, glow; // Among the Content's skins.
    const SkinQuad *quads;
    int quad_count;
} Skin;

// Names are in any case.
int skeleton_bone(const Skeleton *skeleton, const char *name);               // Or NO_BONE.
const Locator *skeleton_locator(const Skeleton *skeleton, const char *name); // Or NULL.
static inline Vec3 bedrock_point(const float at[3]) { return vec3_of(-at[0] / 16, at[1] / 16, at[2] / 16); }
static inline Vec3 bedrock_angles(const float by[3]) { return vec3_of(by[0], by[1], by[2]); }
// Turns about `pivot` by angles as Bedrock has them, whose x is mirrored, and then moves and scales there.
mat4s bedrock_place(Vec3 pivot, Vec3 degrees, Vec3 offset, Vec3 scale);
// Sets the skin's quads. `glow` may be NULL.
void skin_fit(Skin *skin, const Skeleton *skeleton, const Image *picture, const Image *glow, Arena *arena);
