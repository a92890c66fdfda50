#include "worldgen/ores.h"

#include "worldgen/noise.h"

typedef struct {
    Ore ore;
    Json block, replaces;
} Written;

const Field ORE_FIELDS[] = {
    {FIELD(Written, block, FIELD_ANY), .doc = "a block or a list; by default the block of this file's name"},
    {FIELD(Written, replaces, FIELD_ANY),
     .doc = "the blocks that it is found in; by default, the world's rock"},
    {FIELD(Ore, altitude, FIELD_INT), .min = -2 * WORLD_MAX_HEIGHT, .max = 2 * WORLD_MAX_HEIGHT, .count = 2,
     .doc = "the least and most y"},
    {FIELD(Ore, richest, FIELD_INT), .min = -2 * WORLD_MAX_HEIGHT, .max = 2 * WORLD_MAX_HEIGHT,
     .doc = "the y at which most of it lies; without this it is spread evenly"},
    {FIELD(Ore, veins, FIELD_FLOAT), .max = 64, .doc = "how many there are under 16x16 blocks"},
    {FIELD(Ore, size, FIELD_INT), .min = 1, .max = 1000, .doc = "about how many blocks a vein has"},
    {FIELD(Ore, biomes, FIELD_LIST), .doc = "those that it lies under; by default, all"},
    {0},
};

bool ore_read(Ore *ore, const Content *content, const char *mod, Json json, Arena *arena,
              Problems *problems) {
    size_t errors = problems->errors;
    Written written = {.ore = {.altitude = {-128, 32}, .size = 7, .veins = 8}};
    if (!fields_read(json, ORE_FIELDS, &written, problems)) return false;
    *ore = written.ore;
    ore->block = choice_read(content, mod, written.block, arena, problems);
    ore->replaces = choice_read(content, mod, written.replaces, arena, problems);
    ore->tapers = json_exists(json_get(json, "richest"));
    JSON_EACH(biome, ore->biomes) content_read(content, KIND_BIOME, mod, biome, problems);
    range_check(json, "altitude", problems);
    if (ore->tapers && (ore->richest < ore->altitude[0] || ore->richest > ore->altitude[1]))
        json_report(json_get(json, "richest"), problems, PROBLEM_ERROR,
                    "\"richest\" must be within \"altitude\", which is %d to %d", ore->altitude[0],
                    ore->altitude[1]);
    return problems->errors == errors;
}

// That of a ball of the ore's size, by Newton's method: the library's cube root may differ between machines.
static float mean_radius(const Ore *ore) {
    float cube = (float)ore->size / 4.19F, radius = 1 + sqrtf(cube) / 3;
    for (int i = 0; i < 4; i++) radius = (2 * radius + cube / (radius * radius)) / 3;
    return radius;
}

static int vein_altitude(const Ore *ore, Random *random) {
    int y = random_between(random, ore->altitude[0], ore->altitude[1]);
    return ore->tapers ? ore->richest + (int)((float)(y - ore->richest) * sqrtf(random_unit(random))) : y;
}

void ore_each_vein(const Ore *ore, uint64_t seed, const Canvas *canvas, void (*visit)(void *user, Vein vein),
                   void *user) {
    int reach = (int)(mean_radius(ore) * 1.4F) + 1;
    for (int i = 0; i < 9; i++) {
        int east = i / 3 - 1, south = i % 3 - 1;
        Random random = {hash_point(seed, canvas->at.x + east, canvas->at.z + south)};
        for (int left = (int)(ore->veins + random_unit(&random)); left > 0; left--) {
            uint64_t hash = random_next(&random);
            Vein vein = {
                {east * CHUNK_EDGE + (int)(hash & 15), 0, south * CHUNK_EDGE + (int)(hash >> 4 & 15)},
                {hash}};
            if (MIN(vein.at.x, vein.at.z) < -reach || MAX(vein.at.x, vein.at.z) >= CHUNK_EDGE + reach)
                continue;
            vein.at.y = vein_altitude(ore, &vein.random);
            visit(user, vein);
        }
    }
}

static bool is_host(const Ore *ore, StateId state) {
    for (size_t i = 0; i < ore->replaces.count; i++)
        if (ore->replaces.states[i] == state) return true;
    return false;
}

void ore_paint(const Ore *ore, Canvas *canvas, Vein vein) {
    float mean = mean_radius(ore), radius[3], shift[3];
    for (int axis = 0; axis < 3; axis++) {
        radius[axis] = mean * (0.65F + 0.7F * random_unit(&vein.random));
        shift[axis] = (random_unit(&vein.random) - 0.5F) * MIN(radius[axis], 1);
    }
    int reach = (int)(mean * 1.4F) + 1;
    for (int x = MAX(vein.at.x - reach, 0); x <= MIN(vein.at.x + reach, CHUNK_EDGE - 1); x++)
        for (int z = MAX(vein.at.z - reach, 0); z <= MIN(vein.at.z + reach, CHUNK_EDGE - 1); z++) {
            float u = ((float)(x - vein.at.x) - shift[0]) / radius[0];
            float v = ((float)(z - vein.at.z) - shift[2]) / radius[2];
            float left = 1 - u * u - v * v;
            if (left <= 0) continue;
            uint64_t hash = hash_point(vein.random.state, x - vein.at.x, z - vein.at.z);
            float half = sqrtf(left) * radius[1], middle = shift[1] + (hash_unit(hash) - 0.5F) * MIN(half, 1);
            int lowest = MAX(vein.at.y - round_down(half - middle), ore->altitude[0]);
            int highest = MIN(vein.at.y + round_down(half + middle), ore->altitude[1]);
            for (int y = lowest; y <= highest; y++)
                if (is_host(ore, canvas_get(canvas, x, y, z)))
                    canvas_set(canvas, x, y, z, choice_pick(ore->block, hash * (uint64_t)(2 * y + 1)));
        }
}
