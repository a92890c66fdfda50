#include "worldgen/shapes/sketch.h"

enum { EMPTY, WOOD_X, WOOD_Y, WOOD_Z, LEAF, LIVING_LEAF };
enum { LEAF_STEPS = 6 };

void sketch_init(Sketch *sketch, const Feature *feature, int height, uint64_t grain) {
    sketch->feature = feature;
    sketch->grain = grain;
    sketch->width = 2 * feature->reach + 3;
    sketch->levels = SKETCH_LEVELS - FEATURE_MAX_HEIGHT + height;
    sketch->count = 0;
    memset(sketch->cells, EMPTY, (size_t)(sketch->width * sketch->width * sketch->levels));
}

// -1 outside.
static int cell_at(const Sketch *sketch, int x, int y, int z) {
    int reach = sketch->feature->reach, level = y + SKETCH_ROOTS + 1;
    if (abs(x) > reach || abs(z) > reach || level < 1 || level >= sketch->levels - 1) return -1;
    return (level * sketch->width + x + reach + 1) * sketch->width + z + reach + 1;
}

// Casting truncates toward zero, so the value is made positive first.
static int nearest(float value) { return (int)(value + 256.5F) - 256; }

void sketch_leaf(Sketch *sketch, int x, int y, int z) {
    int cell = y < 0 ? -1 : cell_at(sketch, x, y, z);
    if (cell >= 0 && sketch->cells[cell] == EMPTY) sketch->cells[cell] = LEAF;
}

static void add_wood(Sketch *sketch, const int at[3], int axis) {
    int cell = cell_at(sketch, at[0], at[1], at[2]);
    if (cell < 0 || (sketch->cells[cell] != EMPTY && sketch->cells[cell] != LEAF)) return;
    sketch->cells[cell] = (uint8_t)(WOOD_X + axis);
    sketch->joined[sketch->count++] = (uint16_t)cell;
}

void sketch_limb(Sketch *sketch, Vec3 from, Vec3 to) {
    int at[3], span[3], done[3] = {0}, grain = 1;
    for (int axis = 0; axis < 3; axis++) {
        at[axis] = nearest(from.raw[axis]);
        span[axis] = nearest(to.raw[axis]) - at[axis];
    }
    for (int axis = 0; axis < 3; axis += 2)
        if (abs(span[axis]) > abs(span[grain])) grain = axis;
    add_wood(sketch, at, grain);
    for (int left = abs(span[0]) + abs(span[1]) + abs(span[2]); left > 0; left--) {
        int next = grain; // The axis that is furthest behind.
        for (int axis = 0; axis < 3; axis++)
            if ((2 * done[axis] + 1) * abs(span[next]) < (2 * done[next] + 1) * abs(span[axis])) next = axis;
        done[next]++;
        at[next] += span[next] > 0 ? 1 : -1;
        add_wood(sketch, at, grain);
    }
}

void sketch_crown(Sketch *sketch, Vec3 middle, float radius, float up, float down) {
    radius = MAX(radius, 0.5F);
    int cx = nearest(middle.x), cy = nearest(middle.y), cz = nearest(middle.z), reach = (int)(radius + 0.3F);
    for (int x = -reach; x <= reach; x++)
        for (int z = -reach; z <= reach; z++) {
            float rough = (float)(hash_point(sketch->grain, cx + x, cz + z) & 255) / 255 - 0.5F;
            float left = 1 - (float)(x * x + z * z) / (radius * radius) + rough * 0.22F;
            if (left <= 0) continue;
            float swell = sqrtf(left);
            for (int y = -(int)(swell * down); y <= (int)(swell * up); y++)
                sketch_leaf(sketch, cx + x, cy + y, cz + z);
        }
}

static void join_leaves(Sketch *sketch) {
    int width = sketch->width, steps[] = {1, -1, width, -width, width * width, -width * width};
    for (int distance = 0, next = 0; distance < LEAF_STEPS; distance++)
        for (int end = sketch->count; next < end; next++)
            for (int face = 0; face < FACE_COUNT; face++) {
                int cell = sketch->joined[next] + steps[face];
                if (sketch->cells[cell] != LEAF) continue;
                sketch->cells[cell] = LIVING_LEAF;
                sketch->joined[sketch->count++] = (uint16_t)cell;
            }
}

void sketch_paint(Sketch *sketch, Canvas *canvas, Origin foot) {
    const Feature *feature = sketch->feature;
    const BlockState *blocks = feature->content->blocks;
    int width = sketch->width;
    join_leaves(sketch);
    for (int i = 0; i < sketch->count; i++) {
        int cell = sketch->joined[i], kind = sketch->cells[cell];
        int x = foot.x + cell / width % width - feature->reach - 1;
        int y = foot.y + cell / (width * width) - SKETCH_ROOTS - 1;
        int z = foot.z + cell % width - feature->reach - 1;
        if (!canvas_holds(canvas, x, y, z)) continue;
        if (kind != LIVING_LEAF) { // Wood pushes through another tree's leaves.
            if (!blocks[canvas_get(canvas, x, y, z)].opaque)
                canvas_set(canvas, x, y, z, feature->limbs[kind - WOOD_X]);
            continue;
        }
        uint64_t luck = hash_mix(sketch->grain + (uint64_t)cell);
        if (feature_put(feature, canvas, x, y, z, choice_pick(feature->leaves, luck)) && luck % 9 == 0 &&
            sketch->cells[cell - width * width] == EMPTY)
            feature_put(feature, canvas, x, y - 1, z, choice_pick(feature->hanging, luck << 16));
    }
}
