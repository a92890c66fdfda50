// The shape of the land: continents, the biomes' blended relief, mountains, and the rivers cut through them.
// Heights here are from the sea's surface until land_at makes altitudes of them.
#include "worldgen/wilds/wilds.h"

// A biome has a say where its climate is no more than this further than the nearest's.
#define BLEND_SPAN 0.14F
#define PLATEAU_SCALE (PLATEAU_WIDTH * 0.5F) // Turns its field into about blocks from the edge.
#define CLIFF_FACE 2.5F                      // From the foot of a cliff to its brow, in blocks.
enum { CONTINENT_WIDTH = 1000, PLATEAU_WIDTH = 150, HEADROOM = 24 };

void land_prepare(Wilds *wilds) {
    int size = wilds->biome_size;
    // clang-format off
    int widths[NOISE_COUNT] = {
        [NOISE_CLIMATE + WARMTH] = size * 5, [NOISE_CLIMATE + WETNESS] = size * 3,
        [NOISE_CLIMATE + RUGGEDNESS] = size * 5 / 2, [NOISE_CLIMATE + ODDITY] = size * 2,
        [NOISE_WARP_X] = 110, [NOISE_WARP_Z] = 110, [NOISE_CONTINENT] = CONTINENT_WIDTH, [NOISE_COAST] = 190,
        [NOISE_BEND_X] = wilds->river_spacing, [NOISE_BEND_Z] = wilds->river_spacing, [NOISE_BLUFF] = 220,
        [NOISE_HILL] = 120, [NOISE_RIDGE] = 230, [NOISE_PLATEAU] = PLATEAU_WIDTH, [NOISE_SPIRE] = 46,
        [NOISE_DUNE] = 70, [NOISE_DETAIL] = 19, [NOISE_EDGE] = 7, [NOISE_PATCH] = 24, [NOISE_GIRTH] = 70,
        [NOISE_PILLAR] = 30, [NOISE_FLOOR] = 52, [NOISE_ROOF] = 30, [NOISE_CAVERN] = 170, [NOISE_CAVERN + 1] = 150};
    // clang-format on
    for (int i = 0; i < TUNNEL_LEVELS; i++) {
        widths[NOISE_TUNNEL + i] = 130;
        widths[NOISE_DIP + i] = 110;
    }
    for (int i = 0; i < NOISE_COUNT; i++)
        wilds->noise[i] = noise_field(hash_point(wilds->generator.seed, i, 0), widths[i]);
}

static float climate_gap(const Biome *biome, const float *climate) { // Squared.
    float sum = 0;
    for (int axis = 0; axis < CLIMATE_AXES; axis++)
        sum += (biome->climate[axis] - climate[axis]) * (biome->climate[axis] - climate[axis]);
    return sum;
}

const Biome *land_nearest_biome(const Wilds *wilds, Layer layer, const float *climate) {
    const Biome *nearest = NULL;
    float least = INFINITY;
    for (const Biome *biome = wilds->biome_list; biome < wilds->biome_list + wilds->biome_count; biome++) {
        float gap = biome->layer == (int)layer ? climate_gap(biome, climate) : INFINITY;
        if (gap < least) {
            least = gap;
            nearest = biome;
        }
    }
    return nearest;
}

// The biomes that have a say at one place, the weightiest two first. The weights add up to 1.
typedef struct {
    int count;
    const Biome *biomes[MOST_BIOMES];
    float weights[MOST_BIOMES];
} Mix;

static void promote(Mix *mix, int from, int to) {
    const Biome *biome = mix->biomes[from];
    float weight = mix->weights[from];
    mix->biomes[from] = mix->biomes[to];
    mix->weights[from] = mix->weights[to];
    mix->biomes[to] = biome;
    mix->weights[to] = weight;
}

static void mix_biomes(const Wilds *wilds, Layer layer, const float *climate, Mix *mix) {
    float gaps[MOST_BIOMES], least = INFINITY, total = 0;
    for (size_t i = 0; i < wilds->biome_count; i++) {
        const Biome *biome = &wilds->biome_list[i];
        gaps[i] = biome->layer == (int)layer ? climate_gap(biome, climate) : INFINITY;
        least = MIN(least, gaps[i]);
    }
    float limit = sqrtf(least) + BLEND_SPAN;
    mix->count = 0;
    for (size_t i = 0; i < wilds->biome_count; i++) {
        if (gaps[i] >= limit * limit) continue;
        float say = limit - sqrtf(gaps[i]);
        int place = mix->count++;
        mix->biomes[place] = &wilds->biome_list[i];
        mix->weights[place] = say * say;
        total += mix->weights[place];
        if (place > 1 && mix->weights[place] > mix->weights[1]) promote(mix, place, 1);
        if (place > 0 && mix->weights[1] > mix->weights[0]) promote(mix, 1, 0);
    }
    for (int i = 0; i < mix->count; i++) mix->weights[i] /= total;
}

// Sets the climate and `inland`, and returns the place moved by the warp that makes coasts and rivers wind.
static NoisePoint find_climate(const Wilds *wilds, NoisePoint at, Land *land) {
    NoisePoint warped = noise_moved(at, wilds_noise(wilds, NOISE_WARP_X, at, 2) * 34,
                                    wilds_noise(wilds, NOISE_WARP_Z, at, 2) * 34);
    for (int axis = 0; axis < CLIMATE_AXES; axis++)
        land->climate[axis] = wilds_noise(wilds, NOISE_CLIMATE + axis, warped, 1) * 1.35F;
    float continent = wilds_noise(wilds, NOISE_CONTINENT, warped, 2) + noise_threshold(wilds->oceans);
    land->inland = continent * (CONTINENT_WIDTH * 0.42F) + wilds_noise(wilds, NOISE_COAST, at, 3) * 62;
    return warped;
}

// How fast `inside` grows here, for each block.
static float plateau_slope(const Wilds *wilds, NoisePoint at, float field) {
    float east = wilds_noise(wilds, NOISE_PLATEAU, noise_moved(at, 0.25F, 0), 3) - field;
    float south = wilds_noise(wilds, NOISE_PLATEAU, noise_moved(at, 0, 0.25F), 3) - field;
    return sqrtf(east * east + south * south) * 4 * PLATEAU_SCALE;
}

// Two steps of plateau, each `rise` high. Notes where the face of one is undercut, relative to the result.
static float plateaus(const Wilds *wilds, NoisePoint at, const float *relief, float detail, float notch[2]) {
    float field = wilds_noise(wilds, NOISE_PLATEAU, at, 3), height = 0;
    float rise = relief[CLIFFS], overhang = relief[OVERHANG] * (0.7F + detail);
    for (int step = 0; step < 2; step++) {
        float inside = (field - 0.12F - (float)step * 0.3F) * PLATEAU_SCALE, worn = 1.2F + detail * 1.2F;
        // A scree at the foot, the face, and a rounded brow.
        float face = rise * 0.76F * ramp(inside - worn, 0, CLIFF_FACE);
        float brow = rise * 0.1F * ramp(inside, 0, 12);
        height += rise * 0.14F * ramp(inside, -10, 1) + face + brow;
        if (inside <= 0 || inside >= CLIFF_FACE + overhang || overhang < 1) continue;
        // The field is level at the heart of even the smallest plateau, so none is undercut right through.
        float open = sqrtf(1 - inside / (CLIFF_FACE + overhang)) * ramp(overhang, 1, 3) *
                     ramp(plateau_slope(wilds, at, field), 0.4F, 0.85F);
        notch[0] = rise * 0.24F * (1 - open) - face - brow;
        notch[1] = rise * (0.24F + 0.36F * open) - face - brow;
    }
    return height;
}

// What the biomes' own relief adds to the ground, other than hills.
static float crags(const Wilds *wilds, NoisePoint at, const float *relief, float detail, float notch[2]) {
    float height = 0;
    if (relief[CLIFFS] > 0) height += plateaus(wilds, at, relief, detail, notch);
    if (relief[SPIRES] > 0) {
        float field = wilds_noise(wilds, NOISE_SPIRE, at, 1) + detail * 0.09F;
        height += relief[SPIRES] * (0.1F * ramp(field, 0.1F, 0.42F) + 0.65F * ramp(field, 0.33F, 0.47F) +
                                    0.25F * ramp(field, 0.44F, 0.8F));
    }
    if (relief[DUNES] > 0) height += relief[DUNES] * noise_ridges(&wilds->noise[NOISE_DUNE], at, 1) * 1.6F;
    return height;
}

// How many blocks it is to the nearest river's edge; negative in it.
static float from_river(const Wilds *wilds, NoisePoint at, NoisePoint warped, float hill) {
    float bend = (float)wilds->river_spacing * 0.26F;
    warped = noise_moved(warped, wilds_noise(wilds, NOISE_BEND_X, at, 1) * bend,
                         wilds_noise(wilds, NOISE_BEND_Z, at, 1) * bend);
    return noise_net(wilds->generator.seed, warped, wilds->river_spacing) - 7 + hill * 3;
}

// Gathers an even slope into crags and ledges, wherever it is high enough to have them.
static float benched(float height, float shift) {
    static const float BENCH = 17;
    float level = height / BENCH + shift, within = level - (float)round_down(level);
    return height + (ramp(within, 0.28F, 0.72F) - within) * BENCH * 0.85F * ramp(height, 0, 14) *
                        (1 - 0.6F * ramp(height, 50, 90));
}

// The share of its height that the land keeps, this far from the water: an easy slope, or a wall with a
// ledge.
static float rise_from_water(float distance, float bluff, float hill) {
    float ledge = CLAMP(0.62F + hill * 0.6F, 0.3F, 1);
    float wall = ledge * ramp(distance, 0, 5) + (1 - ledge) * ramp(distance, 11, 17);
    return blend(ramp(distance, 3, 62), wall, bluff);
}

static void shape_dry_land(const Wilds *wilds, NoisePoint at, NoisePoint warped, const float *relief,
                           Land *land) {
    // Where the land is bluff, coasts are cliffs and rivers run in gorges.
    float bluff = ramp(wilds_noise(wilds, NOISE_BLUFF, at, 1), 0.05F, 0.3F);
    float detail = wilds_noise(wilds, NOISE_DETAIL, at, 2), hill = wilds_noise(wilds, NOISE_HILL, at, 3);
    float bank = from_river(wilds, at, warped, hill), ragged = (detail - 0.3F) * 3.5F * bluff;
    float kept = rise_from_water(land->inland + ragged - blend(10, 2, bluff), bluff, hill) *
                 rise_from_water(bank + ragged - 1, bluff, hill);
    float range = ramp(land->climate[RUGGEDNESS], 0.12F, 0.8F) * relief[PEAKS] * wilds->mountains *
                  ramp(land->inland, -10, 100) * (0.22F + 0.78F * ramp(bank, 0, 100));
    float low = relief[LIFT] + relief[HILLS] * (hill + 0.5F), mountain = 0;
    if (range > 0) {
        mountain = range * (noise_ridges(&wilds->noise[NOISE_RIDGE], at, 4) + 0.04F);
        mountain = benched((mountain + detail * MIN(range * 0.05F, 2.6F)) * kept, hill * 2 + detail * 0.12F);
    }
    float rough = crags(wilds, at, relief, detail, land->notch) + detail * 0.7F;
    float shore = MIN(2.6F * ramp(land->inland + detail * 3, -6, 16) - 1.5F,
                      MAX(bank * (bank < 0 ? 0.8F : 0.3F) - 0.7F, -5));
    land->smooth_height = shore + (low + range * 0.4F) * kept;
    land->height = shore + (low + rough) * kept + mountain;
    land->detail = detail;
    land->bank = bank;
    for (int i = 0; i < 2; i++) land->notch[i] *= kept;
}

static void sink_sea_floor(const Wilds *wilds, NoisePoint at, Land *land) {
    float out = -land->inland, bumps = wilds_noise(wilds, NOISE_FLOOR, at, 2);
    land->height -= (5.5F + bumps * 4) * ramp(out, 0, 36) + (18 + bumps * 6) * ramp(out, 30, 170);
    land->smooth_height = land->height;
}

Land land_at(const Wilds *wilds, int64_t x, int64_t z) {
    Land land = {0};
    Mix mix;
    NoisePoint at = noise_point(x, z), warped = find_climate(wilds, at, &land);
    mix_biomes(wilds, LAYER_LAND, land.climate, &mix);
    float relief[RELIEF_MEASURES] = {0};
    for (int i = 0; i < mix.count; i++)
        for (int measure = 0; measure < RELIEF_MEASURES; measure++)
            relief[measure] += mix.biomes[i]->relief[measure] * mix.weights[i];
    land.biome = land.neighbour = mix.count ? mix.biomes[0] : wilds->biome_list;
    if (mix.count > 1) {
        land.neighbour = mix.biomes[1];
        land.share = ramp(mix.weights[1] / (mix.weights[0] + mix.weights[1]), 0.1F, 0.9F);
    }
    shape_dry_land(wilds, at, warped, relief, &land);
    if (land.inland < 0) sink_sea_floor(wilds, at, &land);
    const Biome *sea = land.inland < -8 ? land_nearest_biome(wilds, LAYER_SEA, land.climate) : NULL;
    if (sea) land.biome = land.neighbour = sea;

    WorldShape shape = wilds->generator.shape;
    float level = (float)wilds->sea_level, highest = (float)(shape.bottom + shape.height - HEADROOM);
    land.height = MAX(MIN(land.height + level, highest), (float)(shape.bottom + BEDROCK_DEPTH));
    land.smooth_height += level;
    land.snow_line = relief[SNOW_LINE] + level;
    for (int i = 0; i < 2; i++) land.notch[i] += land.height;
    return land;
}

Climate land_climate(const Generator *generator, int64_t x, int64_t z) {
    const Wilds *wilds = (const Wilds *)generator;
    Land land = {0};
    find_climate(wilds, noise_point(x, z), &land);
    Mix dry, sea;
    mix_biomes(wilds, LAYER_LAND, land.climate, &dry);
    mix_biomes(wilds, LAYER_SEA, land.climate, &sea);
    float at_sea = sea.count ? 1 - ramp(land.inland, -30, 20) : 0;
    float tints[TINT_KINDS][3] = {0}, snow_line = (float)wilds->sea_level, rainfall = 0;
    for (int i = 0; i < dry.count; i++) {
        snow_line += dry.biomes[i]->relief[SNOW_LINE] * dry.weights[i];
        rainfall += dry.biomes[i]->rainfall * dry.weights[i];
        for (int n = 0; n < TINT_KINDS * 3; n++)
            tints[n / 3][n % 3] +=
                dry.biomes[i]->tints[n / 3][n % 3] * dry.weights[i] * (n / 3 == TINT_WATER ? 1 - at_sea : 1);
    }
    for (int i = 0; i < sea.count; i++)
        for (int n = 0; n < 3; n++)
            tints[TINT_WATER][n] += sea.biomes[i]->tints[TINT_WATER][n] * sea.weights[i] * at_sea;
    Climate climate = {.snow_line = (int16_t)snow_line, .rainfall = (uint8_t)MIN(rainfall * 255 + 0.5F, 255)};
    for (int n = 0; n < TINT_KINDS * 3; n++)
        climate.tints[n / 3][n % 3] = (uint8_t)MIN(tints[n / 3][n % 3] * TINT_NEUTRAL + 0.5F, 255);
    return climate;
}
