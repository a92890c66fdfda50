// Makes the quads of a geometry's cubes.
#include "content/load/rig/reader.h"

static const float UV_INSET = 0.01F; // In texels, or a face's edge would show its neighbour's colour.

typedef struct {
    float origin[3], size[3], pivot[3], rotation[3], inflate;
    bool mirror;
    Json uv;
} CubeFields;

typedef struct {
    float uv[2], uv_size[2];
    int uv_rotation;
} FaceFields;

const Field CUBE_FIELDS[] = {
    {POINT_FIELD(CubeFields, origin), .doc = "its lowest corner"},
    {POINT_FIELD(CubeFields, size), .doc = "any one may be 0"},
    {POINT_FIELD(CubeFields, pivot), .doc = "what it turns about; by default its middle"},
    {POINT_FIELD(CubeFields, rotation), .doc = "in degrees"},
    {FIELD(CubeFields, inflate, FIELD_FLOAT), .min = -1e5, .max = 1e5, .doc = "by default its bone's"},
    {FIELD(CubeFields, mirror, FIELD_BOOL), .doc = "flips a box UV; by default its bone's"},
    {FIELD(CubeFields, uv, FIELD_ANY), .doc = "the corner of its box UV, or each face's `uv` and `uv_size`"},
    {0},
};

static const Field FACE_FIELDS[] = {
    {FIELD(FaceFields, uv, FIELD_FLOAT), .min = -1e5, .max = 1e5, .count = 2, .required = true},
    {FIELD(FaceFields, uv_size, FIELD_FLOAT), .min = -1e5, .max = 1e5, .count = 2},
    {FIELD(FaceFields, uv_rotation, FIELD_INT), .max = 360},
    {"material_instance", .type = FIELD_IGNORED},
    {0},
};

// Each face's corners, from its picture's top left and anticlockwise. Bits 0 to 2 mean far in x, y and z.
static const int CORNERS[FACE_COUNT][4] = {
    [FACE_WEST] = {2, 0, 4, 6}, [FACE_EAST] = {7, 5, 1, 3},  [FACE_DOWN] = {1, 5, 4, 0},
    [FACE_UP] = {7, 3, 2, 6},   [FACE_NORTH] = {3, 1, 0, 2}, [FACE_SOUTH] = {6, 4, 5, 7}};

// The top and the bottom lie above a row of the east, north, west and south.
static FaceFields box_face(const float size[3], const float corner[2], Face face) {
    float x = floorf(size[0] + 1e-4F), y = floorf(size[1] + 1e-4F), z = floorf(size[2] + 1e-4F);
    const float patches[FACE_COUNT][4] = {
        [FACE_WEST] = {z + x, z, z, y}, [FACE_EAST] = {0, z, z, y},  [FACE_DOWN] = {z + x, z, x, -z},
        [FACE_UP] = {z, 0, x, z},       [FACE_NORTH] = {z, z, x, y}, [FACE_SOUTH] = {2 * z + x, z, x, y}};
    const float *patch = patches[face];
    return (FaceFields){{corner[0] + patch[0], corner[1] + patch[1]}, {patch[2], patch[3]}, 0};
}

static void add_face(Cubes *cubes, BoneQuad quad, const Vec3 corners[8], Face face, const FaceFields *patch,
                     bool mirrored) {
    for (int i = 0; i < 4; i++) {
        int to = mirrored ? 3 - i : i, turned = (i + patch->uv_rotation / 90) % 4;
        bool far[2] = {turned >= 2, turned == 1 || turned == 2};
        quad.corners[to] = corners[CORNERS[face][i] ^ mirrored];
        for (int k = 0; k < 2; k++) {
            float span = patch->uv_size[k], inset = copysignf(UV_INSET, span);
            float along = far[k] && span != 0 ? span - inset : inset;
            quad.uv[to][k] = glm_clamp_zo((patch->uv[k] + along) / cubes->texture_size[k]);
        }
    }
    Vec3 across = glms_vec3_cross(glms_vec3_sub(quad.corners[1], quad.corners[0]),
                                  glms_vec3_sub(quad.corners[3], quad.corners[0]));
    if (glms_vec3_norm2(across) > 0) array_push(&cubes->quads, quad);
}

static void find_corners(const CubeFields *cube, const CubeOwner *owner, Vec3 out[8]) {
    mat4s turn = bedrock_place(bedrock_point(cube->pivot), bedrock_angles(cube->rotation), glms_vec3_zero(),
                               glms_vec3_one());
    turn = glms_mat4_mul(owner->place, turn);
    for (int i = 0; i < 8; i++) {
        float at[3];
        for (int axis = 0; axis < 3; axis++) // The file's x runs the other way.
            at[axis] = cube->origin[axis] +
                       ((i ^ 1) >> axis & 1 ? cube->size[axis] + cube->inflate : -cube->inflate);
        out[i] = glms_mat4_mulv3(turn, bedrock_point(at), 1);
    }
}

static bool add_named_faces(Cubes *cubes, BoneQuad quad, const Vec3 corners[8], const CubeFields *cube,
                            Problems *problems) {
    JSON_EACH(member, cube->uv) {
        Face face = 0;
        while (face < FACE_COUNT && !text_equal(FACE_NAMES[face], json_key(member))) face++;
        if (face == FACE_COUNT)
            return json_report_key(member, problems, PROBLEM_ERROR,
                                   "expected north, south, east, west, up or down");
        int axis = face_axis(face);
        FaceFields patch = {.uv_size = {cube->size[axis == 0 ? 2 : 0], cube->size[axis == 1 ? 2 : 1]}};
        if (!fields_read(member, FACE_FIELDS, &patch, problems)) return false;
        add_face(cubes, quad, corners, face, &patch, false);
    }
    return true;
}

bool cubes_read(Cubes *cubes, Json json, const CubeOwner *owner, Problems *problems) {
    static const Field BOX_UV = {"uv", FIELD_FLOAT, .min = -1e5, .max = 1e5, .count = 2};
    if (cubes->cubes == RIG_MAX_CUBES)
        return json_report(json, problems, PROBLEM_ERROR, "the limit is %d cubes", RIG_MAX_CUBES);
    CubeFields cube = {.inflate = owner->inflate, .mirror = owner->mirror};
    if (!fields_read(json, CUBE_FIELDS, &cube, problems)) return false;
    BoneQuad quad = {.bone = owner->index, .cube = cubes->cubes++};
    for (int axis = 0; axis < 3; axis++) {
        if (!json_exists(json_get(json, "pivot"))) cube.pivot[axis] = cube.origin[axis] + cube.size[axis] / 2;
        quad.flat |= cube.size[axis] + 2 * cube.inflate == 0;
    }
    Vec3 corners[8];
    find_corners(&cube, owner, corners);
    if (json_type(cube.uv) == JSON_OBJECT) return add_named_faces(cubes, quad, corners, &cube, problems);
    float corner[2] = {0};
    if (json_exists(cube.uv) && !field_read(cube.uv, &BOX_UV, corner, problems)) return false;
    for (Face face = 0; face < FACE_COUNT; face++) {
        FaceFields patch = box_face(cube.size, corner, face);
        add_face(cubes, quad, corners, face, &patch, cube.mirror);
    }
    return true;
}
