// Rolling country from a height map, with lakes, rivers, peaks, woods and meadows.
#include <math.h>

#include "worldgen/noise.h"
#include "worldgen/trees.h"

enum { TREE_PLOT = 5, SOIL_DEPTH = 3, CLIFF_STEP = 3, MOST_KINDS = 64 };
// Added to the seed, so that each field of noise is its own.
enum {
    NOISE_LAND,
    NOISE_ROUGH,
    NOISE_HILL,
    NOISE_RANGE,
    NOISE_RIDGE,
    NOISE_RIVER,
    NOISE_WOOD,
    NOISE_SPECIES,
    NOISE_TREE,
    NOISE_EDGE,
    NOISE_PLANT,
    NOISE_PATCH
};

typedef struct {
    Json block;
    float chance;
    int patch; // The scale of the patches that it grows in; 0 for everywhere.
    StateId state;
} Plant;

typedef struct {
    Generator generator;
    int sea_level, snow_line;
    float relief, woods;
    Json rock, soil, turf, shore, bed, snow, snowy_turf, water, trees, plants; // Only while being read.
    struct {
        StateId rock, soil, turf, shore, bed, snow, snowy_turf, water;
    } block;
    TreeKind tree_kinds[MOST_KINDS];
    Plant plant_kinds[MOST_KINDS];
    size_t tree_count, plant_count;
} Hills;

static const Field FIELDS[] = {
    GENERATOR_FIELDS,
    {FIELD(Hills, sea_level, FIELD_INT), .min = -WORLD_MAX_HEIGHT, .max = WORLD_MAX_HEIGHT},
    {FIELD(Hills, snow_line, FIELD_INT), .min = -WORLD_MAX_HEIGHT, .max = 2 * WORLD_MAX_HEIGHT},
    {FIELD(Hills, relief, FIELD_FLOAT), .max = 8},
    {FIELD(Hills, woods, FIELD_FLOAT), .max = 1},
    {FIELD(Hills, rock, FIELD_TEXT), .required = true},
    {FIELD(Hills, soil, FIELD_TEXT)},
    {FIELD(Hills, turf, FIELD_TEXT)},
    {FIELD(Hills, shore, FIELD_TEXT)},
    {FIELD(Hills, bed, FIELD_TEXT)},
    {FIELD(Hills, snow, FIELD_TEXT)},
    {FIELD(Hills, snowy_turf, FIELD_TEXT)},
    {FIELD(Hills, water, FIELD_TEXT)},
    {FIELD(Hills, trees, FIELD_LIST)},
    {FIELD(Hills, plants, FIELD_LIST)},
    {0},
};
static const Field PLANT_FIELDS[] = {
    {FIELD(Plant, block, FIELD_TEXT), .required = true},
    {FIELD(Plant, chance, FIELD_FLOAT), .max = 1, .required = true},
    {FIELD(Plant, patch, FIELD_INT), .max = 12},
    {0},
};

static void read_hills(Generator *generator, Json settings, Problems *problems) {
    Hills *hills = (Hills *)generator;
    hills->snow_line = 70, hills->relief = 1, hills->woods = 0.5F;
    fields_read(settings, FIELDS, hills, problems);
    hills->block.rock = generator_block(generator, hills->rock, STATE_NONE, problems);
    hills->block.soil = generator_block(generator, hills->soil, hills->block.rock, problems);
    hills->block.turf = generator_block(generator, hills->turf, hills->block.soil, problems);
    hills->block.shore = generator_block(generator, hills->shore, hills->block.soil, problems);
    hills->block.bed = generator_block(generator, hills->bed, hills->block.shore, problems);
    hills->block.snow = generator_block(generator, hills->snow, hills->block.rock, problems);
    hills->block.snowy_turf = generator_block(generator, hills->snowy_turf, hills->block.snow, problems);
    hills->block.water = generator_block(generator, hills->water, generator->content->air, problems);
    if (json_count(hills->trees) > MOST_KINDS || json_count(hills->plants) > MOST_KINDS) {
        json_report(settings, problems, PROBLEM_ERROR, "the limit is %d kinds of tree, and as many of plant",
                    MOST_KINDS);
        return;
    }
    JSON_EACH(json, hills->trees)
        tree_kind_read(&hills->tree_kinds[hills->tree_count++], generator, json, problems);
    JSON_EACH(json, hills->plants) {
        Plant *plant = &hills->plant_kinds[hills->plant_count++];
        fields_read(json, PLANT_FIELDS, plant, problems);
        plant->state = generator_block(generator, plant->block, STATE_NONE, problems);
    }
}

// The y of the highest block of ground.
static int ground_height(const Hills *hills, int64_t x, int64_t z) {
    uint64_t seed = hills->generator.seed;
    float land = 9 + noise_layered(seed + NOISE_LAND, x, z, 9, 2) * 17;
    float roughness = ramp(noise(seed + NOISE_ROUGH, x, z, 8), -0.5F, 0.6F);
    float height = land + noise_layered(seed + NOISE_HILL, x, z, 7, 4) * (5 + 15 * roughness);
    float range = ramp(noise(seed + NOISE_RANGE, x, z, 9), 0.12F, 0.7F) * ramp(land, 0, 12);
    if (range > 0) {
        float ridge = 1 - fabsf(noise_layered(seed + NOISE_RIDGE, x, z, 8, 5));
        height += range * (12 + ridge * ridge * 70);
    }
    // Rivers follow the lines where a field crosses zero, and give out in the mountains.
    float from_river = fabsf(noise_layered(seed + NOISE_RIVER, x, z, 9, 4)) + range * 0.5F;
    float bank = 0.25F * ramp(from_river, 0.008F, 0.07F) + 0.75F * ramp(from_river, 0.02F, 0.26F);
    if (height > -3) height = -3 + (height + 3) * bank;
    return hills->sea_level + (int)floorf(height * hills->relief);
}

static StateId cover(const Hills *hills, int64_t x, int64_t z, int height, int steepness) {
    float edge = noise(hills->generator.seed + NOISE_EDGE, x, z, 4),
          above_sea = (float)(height - hills->sea_level);
    float above_snow = (float)(height - hills->snow_line) + edge * 6;
    if (above_sea < -5 + edge * 3) return hills->block.bed;
    if (above_sea < 0.4F + edge * 1.5F || above_sea < -0.5F) return hills->block.shore;
    if (steepness >= CLIFF_STEP + (above_snow > 0)) return hills->block.rock;
    if (above_snow > 0) return above_snow > 6 ? hills->block.snow : hills->block.snowy_turf;
    return hills->block.turf;
}

static StateId cover_at(const Hills *hills, int64_t x, int64_t z, int height) {
    int lowest = height;
    for (int side = 0; side < 4; side++) {
        int beside = ground_height(hills, x + (side == 0) - (side == 1), z + (side == 2) - (side == 3));
        lowest = MIN(lowest, beside);
    }
    return cover(hills, x, z, height, height - lowest);
}

static float woodedness(const Hills *hills, int64_t x, int64_t z) {
    return ramp(noise_layered(hills->generator.seed + NOISE_WOOD, x, z, 7, 2) + hills->woods * 2 - 1, 0,
                0.45F);
}

// Kinds grow in stands, mixed at their edges.
static const TreeKind *choose_tree(const Hills *hills, Random *random, int64_t x, int64_t z, int y) {
    const TreeKind *chosen = NULL;
    float best = 0;
    for (size_t i = 0; i < hills->tree_count; i++) {
        const TreeKind *kind = &hills->tree_kinds[i];
        float liking = 1 + noise(hash_mix(hills->generator.seed + NOISE_SPECIES) + i, x, z, 7) +
                       random_unit(random) * 0.6F;
        if (y >= kind->altitude[0] && y <= kind->altitude[1] && liking * kind->weight > best)
            chosen = kind, best = liking * kind->weight;
    }
    return chosen;
}

// Each plot of land has at most one tree, and it depends on nothing but the ground.
static void paint_plot(const Hills *hills, Canvas *canvas, int64_t plot_x, int64_t plot_z) {
    Random random = {hash_point(hills->generator.seed + NOISE_TREE, plot_x, plot_z)};
    int64_t x = plot_x * TREE_PLOT + random_between(&random, 0, TREE_PLOT - 2);
    int64_t z = plot_z * TREE_PLOT + random_between(&random, 0, TREE_PLOT - 2);
    if (random_unit(&random) >= 0.012F + 0.5F * woodedness(hills, x, z)) return;
    int y = ground_height(hills, x, z);
    StateId ground = cover_at(hills, x, z, y);
    const TreeKind *kind = choose_tree(hills, &random, x, z, y);
    if (!kind || y < hills->sea_level || (ground != hills->block.turf && ground != hills->block.snowy_turf))
        return;
    int local_x = (int)(x - canvas->at.x * CHUNK_EDGE), local_z = (int)(z - canvas->at.z * CHUNK_EDGE);
    canvas_set(canvas, local_x, y, local_z, hills->block.soil);
    tree_paint(kind, canvas, hills->generator.content->air, random, local_x, y + 1, local_z);
}

static StateId choose_plant(const Hills *hills, int64_t x, int64_t z) {
    Random random = {hash_point(hills->generator.seed + NOISE_PLANT, x, z)};
    for (size_t i = 0; i < hills->plant_count; i++) {
        const Plant *plant = &hills->plant_kinds[i];
        if (random_unit(&random) >= plant->chance) continue;
        uint64_t patches = hash_mix(hills->generator.seed + NOISE_PATCH) + i;
        if (!plant->patch || noise(patches, x, z, plant->patch) > 0.3F + 0.4F * random_unit(&random))
            return plant->state;
    }
    return hills->generator.content->air;
}

static void paint_ground(const Hills *hills, Canvas *canvas, int x, int z, int solid_to, int height,
                         int steepness) {
    int64_t world_x = canvas->at.x * CHUNK_EDGE + x, world_z = canvas->at.z * CHUNK_EDGE + z;
    StateId top = cover(hills, world_x, world_z, height, steepness);
    bool turfed = top == hills->block.turf || top == hills->block.snowy_turf;
    int depth = top == hills->block.snow ? 0 : SOIL_DEPTH;
    canvas_pillar(canvas, x, z, solid_to + 1, height - depth - 1, hills->block.rock);
    canvas_pillar(canvas, x, z, height - depth, height - 1, turfed ? hills->block.soil : top);
    canvas_set(canvas, x, height, z, top);
    canvas_pillar(canvas, x, z, height + 1, hills->sea_level - 1, hills->block.water);
    if (top == hills->block.turf && height >= hills->sea_level - 1)
        canvas_set(canvas, x, height + 1, z, choose_plant(hills, world_x, world_z));
}

static void paint(const Generator *generator, Canvas *canvas) {
    const Hills *hills = (const Hills *)generator;
    int64_t west = canvas->at.x * CHUNK_EDGE, north = canvas->at.z * CHUNK_EDGE;
    int heights[CHUNK_EDGE + 2][CHUNK_EDGE + 2], lowest = INT32_MAX;
    for (int x = 0; x < CHUNK_EDGE + 2; x++)
        for (int z = 0; z < CHUNK_EDGE + 2; z++) {
            heights[x][z] = ground_height(hills, west + x - 1, north + z - 1);
            lowest = MIN(lowest, heights[x][z]);
        }
    int solid_to = (int)floor_div(lowest - SOIL_DEPTH, CHUNK_EDGE) * CHUNK_EDGE - 1;
    canvas_layer(canvas, canvas->shape.bottom, solid_to, hills->block.rock);
    for (int x = 1; x <= CHUNK_EDGE; x++)
        for (int z = 1; z <= CHUNK_EDGE; z++) {
            int along_x = MIN(heights[x - 1][z], heights[x + 1][z]),
                along_z = MIN(heights[x][z - 1], heights[x][z + 1]);
            paint_ground(hills, canvas, x - 1, z - 1, solid_to, heights[x][z],
                         heights[x][z] - MIN(along_x, along_z));
        }
    for (int64_t x = floor_div(west - TREE_REACH, TREE_PLOT); x * TREE_PLOT < west + CHUNK_EDGE + TREE_REACH;
         x++)
        for (int64_t z = floor_div(north - TREE_REACH, TREE_PLOT);
             z * TREE_PLOT < north + CHUNK_EDGE + TREE_REACH; z++)
            paint_plot(hills, canvas, x, z);
}

// How good a first sight this is: open ground that falls away toward water and woods, with hills beyond.
static float view_score(const Hills *hills, int64_t x, int64_t z, int height, int dx, int dz) {
    float water = 0, woods = 0, score = 0;
    for (int step = 1; step <= 6; step++)
        for (int side = -1; side <= 1; side++) {
            int64_t px = x + (int64_t)step * (dx * 14 + dz * side * 7),
                    pz = z + (int64_t)step * (dz * 14 + dx * side * 7);
            int there = ground_height(hills, px, pz);
            float wooded = there >= hills->sea_level ? woodedness(hills, px, pz) : 0;
            water += there < hills->sea_level - 1 ? 1.0F : 0.0F;
            woods += wooded;
            if (step <= 2) score += (float)MIN(height - there, 3 * step) * 0.4F - wooded * 3;
            if (step >= 5) score += (float)CLAMP(there - hills->sea_level, 0, 24) * 0.08F;
        }
    return score + MIN(water, 3) * 2 + MIN(woods, 5) * 2;
}

static bool is_open_to_the_sky(const Hills *hills, BlockPos feet) {
    Arena scratch = {0};
    Canvas canvas;
    StateId air = hills->generator.content->air;
    canvas_init(&canvas, column_of(feet), hills->generator.shape, air, &scratch);
    paint(&hills->generator, &canvas);
    bool open = true;
    for (int i = 0; i < 11 * 11 * 8 && open; i++) {
        StateId state = canvas_get(&canvas, (int)(feet.x & 15) + i % 11 - 5, (int)feet.y + 2 + i / 121,
                                   (int)(feet.z & 15) + i / 11 % 11 - 5);
        open = state == air || state == STATE_NONE;
    }
    open &= canvas_get(&canvas, (int)(feet.x & 15), (int)feet.y, (int)(feet.z & 15)) == air;
    arena_deinit(&scratch);
    return open;
}

static Spawn spawn(const Generator *generator) {
    static const int HEADINGS[4][2] = {{0, -1}, {1, 0}, {0, 1}, {-1, 0}};
    const Hills *hills = (const Hills *)generator;
    int fallback = ground_height(hills, 0, 0);
    Spawn best = {.feet.y = MAX(MAX(fallback + 1, hills->sea_level), generator->shape.bottom)};
    float best_score = -INFINITY;
    for (int64_t pitch = 32; pitch <= 512 && isinf(best_score); pitch *= 4)
        for (int i = 0; i < 15 * 15; i++) {
            int64_t x = (i / 15 - 7) * pitch + CHUNK_EDGE / 2, z = (i % 15 - 7) * pitch + CHUNK_EDGE / 2;
            int height = ground_height(hills, x, z);
            if (height < hills->sea_level + 3 || cover_at(hills, x, z, height) != hills->block.turf) continue;
            for (int h = 0; h < 4; h++) {
                float score = view_score(hills, x, z, height, HEADINGS[h][0], HEADINGS[h][1]);
                if (score <= best_score || !is_open_to_the_sky(hills, (BlockPos){x, height + 1, z})) continue;
                best = (Spawn){{x, height + 1, z}, (float)h * 90};
                best_score = score;
            }
        }
    return best;
}

const GeneratorType HILLS_GENERATOR = {"hills", 1, sizeof(Hills), read_hills, paint, spawn, NULL};
