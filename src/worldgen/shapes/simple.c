// Plants, boulders, spikes and fallen logs.
#include "worldgen/shapes/shapes.h"

enum { FOOTING_DEPTH = 4 }; // How far a wide thing reaches into the ground, so as to stand on a slope.

void shape_require(Json json, const char *field, Problems *problems) {
    if (!json_exists(json_get(json, field)))
        json_report(json, problems, PROBLEM_ERROR, "\"%s\" is missing", field);
}

void shape_default_size(Feature *feature, int least_height, int most_height, float radius) {
    if (!feature->height[0]) {
        feature->height[0] = least_height;
        feature->height[1] = most_height;
    }
    if (feature->radius[0] == 0) {
        feature->radius[0] = radius * 0.8F;
        feature->radius[1] = radius;
    }
}

static int growth(const Feature *feature) { return feature->on == ON_CEILING ? -1 : 1; }

static void read_plant(Feature *feature, Json json, Problems *problems) {
    shape_require(json, "block", problems);
    shape_default_size(feature, 1, 1, 1);
    feature->reach = 0;
}

static void place_plant(const Feature *feature, Canvas *canvas, Origin at, Random random) {
    int height = random_between(&random, feature->height[0], feature->height[1]);
    StateId stem = choice_pick(feature->block, random_next(&random));
    StateId tip = choice_pick(feature->tip, random_next(&random));
    for (int i = 0; i < height; i++)
        if (!feature_put(feature, canvas, at.x, at.y + i * growth(feature), at.z,
                         tip && i == height - 1 ? tip : stem))
            return;
}

static void read_boulder(Feature *feature, Json json, Problems *problems) {
    shape_require(json, "block", problems);
    shape_default_size(feature, 0, 0, 2.5F);
    feature->reach = (int)feature->radius[1];
}

static void place_boulder(const Feature *feature, Canvas *canvas, Origin at, Random random) {
    float wide = random_within(&random, feature->radius[0], feature->radius[1]);
    float deep = random_within(&random, feature->radius[0], feature->radius[1]);
    float tall = (wide + deep) * random_within(&random, 0.4F, 0.65F);
    if (feature->height[0]) tall = (float)random_between(&random, feature->height[0], feature->height[1]);
    float lean = random_within(&random, -0.5F, 0.5F);
    uint64_t grain = random_next(&random);
    for (int x = -feature->reach; x <= feature->reach; x++)
        for (int z = -feature->reach; z <= feature->reach; z++) {
            float u = (float)x / wide, v = (float)z / deep, left = 1 - u * u - v * v - u * v * lean;
            if (left <= 0) continue;
            uint64_t hash = hash_point(grain, x, z);
            float swell = tall > wide * 2 ? sqrtf(sqrtf(left)) : sqrtf(left); // A tall one has shoulders.
            int top = (int)(swell * tall * (0.85F + u * lean * 0.3F));
            for (int y = -MIN(top + 1, FOOTING_DEPTH); y <= top; y++) {
                bool capped = y == top && feature->tip.count && left > 0.15F + (float)(hash % 4) * 0.1F;
                feature_put(
                    feature, canvas, at.x + x, at.y + y * growth(feature), at.z + z,
                    choice_pick(capped ? feature->tip : feature->block, hash_mix(hash + (uint64_t)y)));
            }
        }
}

static void read_spike(Feature *feature, Json json, Problems *problems) {
    shape_require(json, "block", problems);
    shape_default_size(feature, 5, 10, 2);
    feature->reach = (int)feature->radius[1];
}

static void place_spike(const Feature *feature, Canvas *canvas, Origin at, Random random) {
    float size = random_unit(&random);
    float radius = feature->radius[0] + (feature->radius[1] - feature->radius[0]) * size;
    float height = (float)feature->height[0] + (float)(feature->height[1] - feature->height[0]) * size;
    uint64_t grain = random_next(&random);
    for (int x = -feature->reach; x <= feature->reach; x++)
        for (int z = -feature->reach; z <= feature->reach; z++) {
            float inward = 1 - sqrtf((float)(x * x + z * z)) / radius;
            if (inward <= 0) continue;
            Random own = {hash_point(grain, x, z)};
            int length = (int)(height * inward * (0.4F + 0.6F * inward) * random_within(&own, 0.7F, 1));
            bool stands = false;
            for (int i = -FOOTING_DEPTH; i < length; i++)
                stands = feature_put(feature, canvas, at.x + x, at.y + i * growth(feature), at.z + z,
                                     choice_pick(feature->block, random_next(&own)));
            if (stands)
                feature_put(feature, canvas, at.x + x, at.y + length * growth(feature), at.z + z,
                            choice_pick(feature->tip, random_next(&own)));
        }
}

static void read_log(Feature *feature, Json json, Problems *problems) {
    shape_require(json, "trunk", problems);
    shape_default_size(feature, 3, 5, 1);
    feature->reach = MIN(feature->height[1] / 2, FEATURE_MAX_REACH);
}

static void place_log(const Feature *feature, Canvas *canvas, Origin at, Random random) {
    int length = MIN(random_between(&random, feature->height[0], feature->height[1]), 2 * feature->reach + 1);
    bool along_x = random_next(&random) & 1;
    for (int i = -length / 2; i < length - length / 2; i++) {
        int x = at.x + (along_x ? i : 0), z = at.z + (along_x ? 0 : i);
        uint64_t luck = random_next(&random);
        if (feature_put(feature, canvas, x, at.y, z, feature->limbs[along_x ? 0 : 2]) && luck % 3 == 0)
            feature_put(feature, canvas, x, at.y + 1, z, choice_pick(feature->tip, luck));
    }
}

// A boulder or a spike, of its usual size.
static int outline_rock(const Feature *feature, Random random, Mass out[MOST_MASSES]) {
    (void)random;
    float half = (feature->radius[0] + feature->radius[1]) * 0.35F;
    float tall = feature->height[0] ? (float)(feature->height[0] + feature->height[1]) / 2 : 1.5F * half;
    out[0] = (Mass){{vec3_of(-half, -FOOTING_DEPTH, -half), vec3_of(half, tall * 0.5F, half)},
                    feature->block.states[0],
                    tall > 4};
    out[1] = (Mass){{vec3_of(-half / 2, 0, -half / 2), vec3_of(half / 2, tall * 0.85F, half / 2)},
                    feature->block.states[0],
                    tall > 4};
    return 2;
}

const FeatureType PLANT_FEATURE = {read_plant, place_plant, NULL},
                  BOULDER_FEATURE = {read_boulder, place_boulder, outline_rock},
                  SPIKE_FEATURE = {read_spike, place_spike, outline_rock},
                  LOG_FEATURE = {read_log, place_log, NULL};
