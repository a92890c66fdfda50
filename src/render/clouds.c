// A layer of slabs that drifts east with the time of day.
#include "core/hash.h"
#include "render/sky.h"

enum { SLAB = 16, PERIOD = CLOUD_GRID * SLAB, REACH = 30, TICKS_PER_BLOCK = 50 };
static const float ALTITUDE = 132, THICKNESS = 5, OPACITY = 0.86F;

static float patch(int x, int z, int size) {
    int wrap = CLOUD_GRID / size;
    float corners[4], across = (float)(x % size) / (float)size, along = (float)(z % size) / (float)size;
    for (int i = 0; i < 4; i++)
        corners[i] = random_unit(
            &(Random){hash_point((uint64_t)size, (x / size + i % 2) % wrap, (z / size + i / 2) % wrap)});
    return glm_lerp(glm_lerp(corners[0], corners[1], across), glm_lerp(corners[2], corners[3], across),
                    along);
}

void clouds_init(Sky *sky) {
    for (int x = 0; x < CLOUD_GRID; x++)
        for (int z = 0; z < CLOUD_GRID; z++)
            sky->cloud[x][z] = patch(x, z, 4) * 0.62F + patch(x, z, 2) * 0.38F > 0.61F;
}

static bool is_cloud(const Sky *sky, int x, int z) {
    return sky->cloud[x & (CLOUD_GRID - 1)][z & (CLOUD_GRID - 1)];
}

static void add_face(Batch *batch, Box box, Face face, Vec3 light) {
    static const float SHADES[FACE_COUNT] = {0.97F, 0.97F, 0.9F, 1, 1, 1};
    int axis = face_axis(face);
    float plane = (face_sign(face) > 0 ? box.max : box.min).raw[axis];
    if (plane * (float)face_sign(face) >= 0) return;
    Vec3 corners[4], color = glms_vec3_scale(light, 255 * SHADES[face]);
    for (int i = 0; i < 4; i++) {
        corners[i].raw[axis] = plane;
        for (int k = 0; k < 2; k++)
            corners[i].raw[(axis + 1 + k) % 3] =
                (WHOLE_UV[i][k] > 0 ? box.max : box.min).raw[(axis + 1 + k) % 3];
    }
    BatchVertex *quad =
        batch_add(batch, corners, (Color){(uint8_t)color.x, (uint8_t)color.y, (uint8_t)color.z, 0});
    for (int i = 0; i < 4; i++) {
        float far = hypotf(corners[i].x, corners[i].z) / ((REACH - 1) * SLAB);
        quad[i].color.a = (uint8_t)(255 * OPACITY * (1 - glm_smoothstep(0.35F, 1, far)));
    }
}

void clouds_draw(const Sky *sky, const Scene *scene, Batch *batch) {
    float drift =
        (float)(scene->client->mirror.time.ticks % ((int64_t)PERIOD * TICKS_PER_BLOCK)) / TICKS_PER_BLOCK;
    float eye_x = (float)(scene->eye.cell.x * CELL_EDGE & (PERIOD - 1)) + scene->eye.offset.x - drift;
    float eye_z = (float)(scene->eye.cell.z * CELL_EDGE & (PERIOD - 1)) + scene->eye.offset.z;
    int home_x = (int)floorf(eye_x / SLAB), home_z = (int)floorf(eye_z / SLAB);
    const FrameUniforms *uniforms = &scene->uniforms;
    Vec3 light =
        glms_vec3_lerp(glms_vec3(uniforms->daylight), glms_vec3(uniforms->glow), uniforms->glow.w * 0.3F);
    Scene unfogged = *scene;
    unfogged.distance = (REACH - 1) * SLAB;
    // From the middle outward, with depth written, so that no cloud shows through another.
    for (int i = 0; i < 2 * REACH; i++)
        for (int k = 0; k < 2 * REACH; k++) {
            int x = home_x + (i % 2 ? -(i + 1) / 2 : i / 2), z = home_z + (k % 2 ? -(k + 1) / 2 : k / 2);
            Vec3 corner =
                vec3_of((float)(x * SLAB) - eye_x, ALTITUDE - scene->eye.offset.y, (float)(z * SLAB) - eye_z);
            Box box = {corner, vec3_of((float)((x + 1) * SLAB) - eye_x, corner.y + THICKNESS,
                                       (float)((z + 1) * SLAB) - eye_z)};
            if (!is_cloud(sky, x, z) || !scene_shows(&unfogged, box)) continue;
            for (Face face = 0; face < FACE_COUNT; face++)
                if (face_axis(face) == 1 || !is_cloud(sky, x + face_step(face, 0), z + face_step(face, 2)))
                    add_face(batch, box, face, light);
        }
    batch_draw(batch, STYLE_WORLD_PLAIN);
}
