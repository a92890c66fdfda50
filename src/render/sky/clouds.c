// Heaps of boxes that drift east, taller where they are dense. Bad weather fills in the gaps.
#include "core/hash.h"
#include "render/sky/sky.h"

enum { SLAB = 12, PERIOD = CLOUD_GRID * SLAB, REACH = 72 };
static const float ALTITUDE = 156, SPEED = 0.9F; // Blocks, and blocks a second.
static const float FAIR = 0.6F, STORMY = 0.14F;  // The densities at which they begin.
static const float STOREY = 5, DENSITY_PER_STOREY = 0.042F, MOST_STOREYS = 6;

static float patch(int x, int z, int size) {
    int wrap = CLOUD_GRID / size;
    float corners[4], across = glm_smooth((float)(x % size) / (float)size),
                      along = glm_smooth((float)(z % size) / (float)size);
    for (int i = 0; i < 4; i++)
        corners[i] = random_unit(
            &(Random){hash_point((uint64_t)size, (x / size + i % 2) % wrap, (z / size + i / 2) % wrap)});
    return glm_lerp(glm_lerp(corners[0], corners[1], across), glm_lerp(corners[2], corners[3], across),
                    along);
}

void clouds_init(Sky *sky) {
    for (int x = 0; x < CLOUD_GRID; x++)
        for (int z = 0; z < CLOUD_GRID; z++)
            sky->cloud[x][z] =
                patch(x, z, 8) * 0.5F + patch(x + 1, z + 2, 4) * 0.34F + patch(x, z, 2) * 0.16F;
}

typedef struct {
    const Sky *sky;
    const Scene *scene;
    Batch *batch;
    float threshold;
    float eye_x, eye_z; // Among the clouds.
} Layer;

// In storeys; there is no cloud where it is negative.
static float thickness(const Layer *layer, int x, int z) {
    float excess = layer->sky->cloud[x & (CLOUD_GRID - 1)][z & (CLOUD_GRID - 1)] - layer->threshold;
    return excess / DENSITY_PER_STOREY * (1 - 0.6F * layer->scene->overcast);
}

static Box box_of(const Layer *layer, int x, int z) {
    float storeys = MIN(floorf(thickness(layer, x, z) + 1), MOST_STOREYS),
          level = ALTITUDE - layer->scene->eye.offset.y;
    float below = storeys >= 2 ? STOREY * 0.6F : 0;
    return (Box){vec3_of((float)(x * SLAB) - layer->eye_x, level - below, (float)(z * SLAB) - layer->eye_z),
                 vec3_of((float)((x + 1) * SLAB) - layer->eye_x, level + MAX(storeys, 0) * STOREY,
                         (float)((z + 1) * SLAB) - layer->eye_z)};
}

// By its place alone, but for a little by its face, so that the boxes run together into one heap.
static Color color_at(const Layer *layer, Vec3 at, Face face) {
    const Scene *scene = layer->scene;
    int x = (int)lroundf((at.x + layer->eye_x) / SLAB), z = (int)lroundf((at.z + layer->eye_z) / SLAB);
    float round[4];
    for (int i = 0; i < 4; i++) round[i] = thickness(layer, x - 1 + i % 2, z - 1 + i / 2);
    vec4s beam = scene->uniforms.beam;
    float over =
        (round[0] + round[1] + round[2] + round[3]) / 4 - (at.y + scene->eye.offset.y - ALTITUDE) / STOREY;
    float sunward = (round[0] + round[2] - round[1] - round[3]) * beam.x +
                    (round[0] + round[1] - round[2] - round[3]) * beam.z;
    float lit = 0.86F - (0.16F - 0.045F * scene->overcast) * over + 0.07F * sunward +
                0.2F * (float)face_sign(face) * beam.raw[face_axis(face)];
    Vec3 color = glms_vec3_scale(glms_vec3_lerpc(scene->cloud_shade, scene->cloud_light, lit), 255);
    float solid = 1 - glm_smoothstep(0.3F, 1, sqrtf(at.x * at.x + at.z * at.z) / ((REACH - 2) * SLAB));
    return (Color){(uint8_t)color.x, (uint8_t)color.y, (uint8_t)color.z, (uint8_t)(248 * solid)};
}

static void add_face(const Layer *layer, Box box, Face face) {
    int axis = face_axis(face);
    float plane = (face_sign(face) > 0 ? box.max : box.min).raw[axis];
    if (plane * (float)face_sign(face) >= 0 || box.min.y >= box.max.y) return;
    Vec3 corners[4];
    for (int i = 0; i < 4; i++) {
        corners[i].raw[axis] = plane;
        for (int k = 0; k < 2; k++)
            corners[i].raw[(axis + 1 + k) % 3] =
                (WHOLE_UV[i][k] > 0 ? box.max : box.min).raw[(axis + 1 + k) % 3];
    }
    BatchVertex *quad = batch_add(layer->batch, corners, (Color){0});
    for (int i = 0; i < 4; i++) quad[i].color = color_at(layer, corners[i], face);
}

static void add_box(const Layer *layer, int x, int z, Box box) {
    for (Face face = 0; face < FACE_COUNT; face++) {
        int next_x = x + face_step(face, 0), next_z = z + face_step(face, 2);
        if (face_axis(face) == 1 || thickness(layer, next_x, next_z) < 0) {
            add_face(layer, box, face);
            continue;
        }
        Box beside = box_of(layer, next_x, next_z), above = box, below = box;
        above.min.y = beside.max.y;
        below.max.y = beside.min.y;
        add_face(layer, above, face);
        add_face(layer, below, face);
    }
}

void clouds_add(const Sky *sky, const Scene *scene, bool near, Batch *batch) {
    float drift = (float)fmod(scene->seconds * SPEED, PERIOD);
    Layer layer = {sky,
                   scene,
                   batch,
                   glm_lerp(FAIR, STORMY, scene->overcast),
                   (float)(scene->eye.cell.x * CELL_EDGE % PERIOD) + scene->eye.offset.x - drift,
                   (float)(scene->eye.cell.z * CELL_EDGE % PERIOD) + scene->eye.offset.z};
    int home_x = (int)floorf(layer.eye_x / SLAB), home_z = (int)floorf(layer.eye_z / SLAB);
    int land = scene_has_horizon(scene) ? 0 : MIN((int)scene->distance / SLAB, REACH),
        span = 2 * (near ? land : REACH);
    Scene unfogged = *scene;
    unfogged.distance = (REACH - 2) * SLAB;
    for (int i = 0; i < span; i++)
        for (int k = 0; k < span; k++) {
            int east = i % 2 ? -(i + 1) / 2 : i / 2, south = k % 2 ? -(k + 1) / 2 : k / 2;
            if ((east * east + south * south < land * land) != near ||
                thickness(&layer, home_x + east, home_z + south) < 0)
                continue;
            Box box = box_of(&layer, home_x + east, home_z + south);
            if (scene_shows(&unfogged, box)) add_box(&layer, home_x + east, home_z + south, box);
        }
}
