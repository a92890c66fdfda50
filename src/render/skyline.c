#include "render/skyline.h"

// A box seen from above.
typedef struct {
    float nearest, furthest;
    float first,
        last; // Bearings, from the least to the greatest; they may run past either end of the circle.
} Footprint;

// Grows with the angle round the eye, though not evenly, and needs no arc tangent.
static float bearing(float x, float z) {
    float quarter = z / (fabsf(x) + fabsf(z));
    return (x < 0 ? 3 - quarter : 1 + quarter) * (SKYLINE_BEARINGS / 4.0F);
}

// False if the eye is over it.
static bool footprint_of(Box box, Footprint *out) {
    float near_x = MAX(MAX(box.min.x, -box.max.x), 0), near_z = MAX(MAX(box.min.z, -box.max.z), 0);
    float far_x = MAX(box.max.x, -box.min.x), far_z = MAX(box.max.z, -box.min.z);
    if (near_x + near_z < 0.01F) return false;
    float start = bearing(box.min.x, box.min.z);
    *out = (Footprint){sqrtf(near_x * near_x + near_z * near_z), sqrtf(far_x * far_x + far_z * far_z), start,
                       start};
    for (int corner = 1; corner < 4; corner++) {
        float at = bearing(corner & 1 ? box.max.x : box.min.x, corner & 2 ? box.max.z : box.min.z);
        if (fabsf(at - start) > SKYLINE_BEARINGS / 2.0F)
            at += at > start ? -SKYLINE_BEARINGS : SKYLINE_BEARINGS;
        out->first = MIN(out->first, at);
        out->last = MAX(out->last, at);
    }
    out->first += SKYLINE_BEARINGS, out->last += SKYLINE_BEARINGS; // So that a cast rounds down.
    return true;
}

void skyline_begin(Skyline *skyline, float distance) {
    skyline->ring_width = distance / SKYLINE_RINGS;
    for (int ring = 0; ring < SKYLINE_RINGS; ring++)
        for (int i = 0; i < SKYLINE_BEARINGS; i++) skyline->slopes[ring][i] = -INFINITY;
}

static void add_patch(Skyline *skyline, Box patch) {
    Footprint print;
    if (!footprint_of(patch, &print)) return;
    int ring = (int)(print.furthest / skyline->ring_width);
    // A line of sight meets the patch somewhere between these distances; take whichever blocks less.
    float slope = patch.max.y / (patch.max.y > 0 ? print.furthest : print.nearest);
    for (int i = (int)print.first + 1; ring < SKYLINE_RINGS && i < (int)print.last; i++) {
        float *steepest = &skyline->slopes[ring][i & (SKYLINE_BEARINGS - 1)];
        *steepest = MAX(*steepest, slope);
    }
}

void skyline_add(Skyline *skyline, const Ground *ground, Vec3 corner) {
    for (int x = 0; x < GROUND_SPAN; x++)
        for (int z = 0; z < GROUND_SPAN; z++) {
            Vec3 min = glms_vec3_add(corner, vec3_of((float)x * GROUND_PATCH, 0, (float)z * GROUND_PATCH));
            if (ground->depths[x][z])
                add_patch(skyline, (Box){min, glms_vec3_add(min, vec3_of(GROUND_PATCH, ground->depths[x][z],
                                                                         GROUND_PATCH))});
        }
}

void skyline_finish(Skyline *skyline) {
    for (int ring = 1; ring < SKYLINE_RINGS; ring++)
        for (int i = 0; i < SKYLINE_BEARINGS; i++)
            skyline->slopes[ring][i] = MAX(skyline->slopes[ring][i], skyline->slopes[ring - 1][i]);
}

bool skyline_hides(const Skyline *skyline, Box box) {
    Footprint print;
    if (!footprint_of(box, &print) || print.nearest < skyline->ring_width) return false;
    int rings_before = (int)(print.nearest / skyline->ring_width);
    const float *slopes = skyline->slopes[MIN(rings_before, SKYLINE_RINGS) - 1];
    float slope = box.max.y / (box.max.y > 0 ? print.nearest : print.furthest);
    for (int i = (int)print.first; i <= (int)print.last; i++)
        if (slopes[i & (SKYLINE_BEARINGS - 1)] <= slope) return false;
    return true;
}
