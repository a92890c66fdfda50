// Chooses where a new player stands and faces, by what could be seen from there. It looks only at the land,
// so it stays where it is whatever features and structures mods add.
#include "worldgen/wilds/wilds.h"

enum { PITCH = 10, SIGHT = 10, SEARCH = 28, GRID = 2 * (SEARCH + SIGHT) + 1, HEADINGS = 16, FAN = 2 };

// The sines of a sixteenth of a turn, two sixteenths, and so on.
static const float SINES[HEADINGS] = {0, 0.3827F,  0.7071F,  0.9239F,  1,  0.9239F,  0.7071F,  0.3827F,
                                      0, -0.3827F, -0.7071F, -0.9239F, -1, -0.9239F, -0.7071F, -0.3827F};
static float east_of(int heading) { return SINES[heading % HEADINGS]; }
static float south_of(int heading) { return -SINES[(heading + HEADINGS / 4) % HEADINGS]; }

typedef struct {
    float height; // Of the ground or the water.
    float appeal;
    bool water;
    Face fall; // The way into the cleft of a waterfall here, or FACE_NONE.
    const Biome *biome;
} Mark;

// What shows along one line of sight.
typedef struct {
    float water, crags, seen, appeal, blocked, skyline, empty, falls;
    uint64_t biomes;
} Glance;

static Glance glance(const Wilds *wilds, const Mark *from, int heading) {
    Glance sight = {0};
    float eye = from->height + 2.5F, horizon = -INFINITY, before = from->height;
    for (int step = 1; step <= SIGHT; step++) {
        const Mark *mark = from + round_down(east_of(heading) * (float)step + 0.5F) * GRID +
                           round_down(south_of(heading) * (float)step + 0.5F);
        float angle = (mark->height - eye) / (float)(step * PITCH), rise = mark->height - before;
        before = mark->height;
        if (step <= 4) sight.blocked += MAX(angle + 0.16F, 0);
        if (mark->fall != FACE_NONE && step >= 3 && step <= 7 && angle > horizon - 0.1F)
            sight.falls = ramp(east_of(heading) * (float)face_step(mark->fall, 0) +
                                   south_of(heading) * (float)face_step(mark->fall, 2),
                               0.8F, 0.95F);
        if (angle <= horizon) continue;
        float size = step > 1 ? MIN(angle - horizon, 0.15F) * 8 : 0.5F; // How much of the picture it takes.
        horizon = angle;
        sight.seen += size;
        sight.appeal += mark->appeal * size;
        sight.biomes |= UINT64_C(1) << (mark->biome - wilds->biome_list) % 64;
        if (mark->water) sight.water += size;
        if (rise > PITCH && step > 4) sight.crags += size;
    }
    sight.skyline = horizon;
    sight.empty = 1 - ramp(horizon, -0.1F, 0.02F); // Nothing but sea or haze.
    return sight;
}

// Best is ground that falls away to some water, with crags or a skyline beyond, and more than one biome.
static float view_score(const Glance *glances, int heading, float wildness) {
    Glance all = {0};
    float highest = -INFINITY, lowest = INFINITY;
    for (int side = -FAN; side <= FAN; side++) {
        const Glance *one = &glances[(heading + side + HEADINGS) % HEADINGS];
        float weight = abs(side) == FAN ? 0.6F : 1;
        all.water += one->water * weight;
        all.crags += one->crags * weight;
        all.seen += one->seen * weight;
        all.appeal += one->appeal * weight;
        all.blocked += one->blocked * (abs(side) == FAN ? 0.3F : 1);
        all.biomes |= one->biomes;
        all.empty += one->empty;
        if (abs(side) < FAN) all.falls = MAX(all.falls, one->falls);
        highest = MAX(highest, one->skyline);
        lowest = MIN(lowest, one->skyline);
    }
    float wet = all.water / all.seen;
    float drama =
        MIN(all.crags, 3) + MIN(highest, 0.3F) * 10 + MIN(highest - lowest, 0.3F) * 6 + all.falls * 5;
    float charm = MIN(wet, 0.25F) * 24 + all.appeal / all.seen * 8 +
                  (float)MIN(__builtin_popcountll(all.biomes), 3) * 0.6F;
    float faults =
        MAX(wet - 0.5F, 0) * 20 + MAX(highest - 0.42F, 0) * 20 + all.blocked * 5 + MAX(all.empty - 1, 0) * 2;
    // The morning sun lights what lies west.
    return drama * wildness + charm - faults - east_of(heading) * 1.2F;
}

// Level, dry and not snowed on, with no rise in front and no drop underfoot.
static bool can_start(const Wilds *wilds, BlockPos *feet, int heading) {
    Line line = line_at(wilds, feet->x, feet->z);
    feet->y = line.top + 1;
    if (line.footing != ON_GROUND || line.slope > 0.8F || line.top < wilds->sea_level) return false;
    for (int side = -FAN; side <= FAN; side++)
        for (int step = 3; step <= 15; step += 4) {
            int toward = heading + side + HEADINGS;
            int64_t x = feet->x + (int)(east_of(toward) * (float)step);
            int64_t z = feet->z + (int)(south_of(toward) * (float)step);
            int rise = line_at(wilds, x, z).top - line.top;
            if (rise > (abs(side) == FAN ? step / 7 : -step / 5) || (step == 3 && rise < -2)) return false;
        }
    return true;
}

static void mark_falls(const Wilds *wilds, int64_t west, int64_t north, Mark *marks) {
    for (int64_t x = floor_div(west, FALL_PLOT) + 2; (x + 2) * FALL_PLOT < west + GRID * PITCH; x++)
        for (int64_t z = floor_div(north, FALL_PLOT) + 2; (z + 2) * FALL_PLOT < north + GRID * PITCH; z++) {
            Fall fall;
            if (fall_in_plot(wilds, x, z, &fall))
                marks[(fall.x - west + PITCH / 2) / PITCH * GRID + (fall.z - north + PITCH / 2) / PITCH]
                    .fall = fall.inward;
        }
}

static bool search(const Wilds *wilds, int64_t middle_x, int64_t middle_z, Mark *marks, Spawn *best) {
    float sea = (float)wilds->sea_level, best_score = -INFINITY;
    // So that worlds begin unalike.
    float wildness = 0.25F + hash_unit(hash_mix(wilds->generator.seed)) * 0.75F;
    int64_t west = middle_x - GRID / 2 * PITCH, north = middle_z - GRID / 2 * PITCH;
    for (int i = 0; i < GRID * GRID; i++) {
        Land land = land_at(wilds, west + i / GRID * PITCH, north + i % GRID * PITCH);
        uint64_t taste = hash_point(wilds->generator.seed, land.biome - wilds->biome_list, 1);
        marks[i] = (Mark){MAX(land.height, sea - 1), land.biome->appeal * (0.8F + 0.4F * hash_unit(taste)),
                          land.height < sea - 1, FACE_NONE, land.biome};
    }
    mark_falls(wilds, west, north, marks);
    for (int x = SIGHT; x < GRID - SIGHT; x++)
        for (int z = SIGHT; z < GRID - SIGHT; z++) {
            const Mark *mark = &marks[x * GRID + z];
            if (mark->height < sea + 4 || mark->appeal == 0) continue;
            Glance glances[HEADINGS];
            for (int heading = 0; heading < HEADINGS; heading++)
                glances[heading] = glance(wilds, mark, heading);
            // From high up, the ground is too far off to see well.
            float own = mark->appeal * 3 - fabsf(mark->height - sea - 11) * 0.2F;
            for (int heading = 0; heading < HEADINGS; heading++) {
                float score = own + view_score(glances, heading, wildness);
                BlockPos feet = {west + x * PITCH, 0, north + z * PITCH};
                if (score <= best_score || !can_start(wilds, &feet, heading)) continue;
                *best = (Spawn){feet, (float)heading * 360 / HEADINGS};
                best_score = score;
            }
        }
    return best_score > -INFINITY;
}

Spawn start_find(const Wilds *wilds) {
    enum { STRIDE = 200, MOST_RINGS = 24, MOST_SEARCHES = 6 };
    Line origin = line_at(wilds, 0, 0);
    Spawn best = {.feet.y = line_surface(wilds, &origin).y + 1}; // For a world with no good ground at all.
    Mark *marks = mem_alloc(GRID * GRID, sizeof *marks);
    int searches = 0;
    bool found = false;
    for (int ring = 0; ring < MOST_RINGS && searches < MOST_SEARCHES && !found; ring++)
        for (int heading = 0; heading < (ring ? HEADINGS : 1); heading++) {
            int64_t x = (int64_t)(east_of(heading) * (float)(ring * STRIDE));
            int64_t z = (int64_t)(south_of(heading) * (float)(ring * STRIDE));
            Land land = land_at(wilds, x, z);
            if (land.inland < 40 || land.height > land.snow_line) continue;
            found = search(wilds, x, z, marks, &best);
            searches++;
            break;
        }
    free(marks);
    return best;
}

void start_bearing(const Wilds *wilds, int64_t x, int64_t z, float *ahead, float *aside) {
    int heading = (int)(wilds->start.yaw * HEADINGS / 360);
    float east = (float)(x - wilds->start.feet.x), south = (float)(z - wilds->start.feet.z);
    *ahead = east * east_of(heading) + south * south_of(heading);
    *aside = south * east_of(heading) - east * south_of(heading);
}

BlockPos start_try_around(const Wilds *wilds, const int distance[2], Random *random) {
    float east = random_unit(random) - 0.5F, south = random_unit(random) - 0.499F;
    float scale =
        (float)random_between(random, distance[0], distance[1]) / sqrtf(east * east + south * south);
    return (BlockPos){wilds->start.feet.x + (int)(east * scale), 0,
                      wilds->start.feet.z + (int)(south * scale)};
}
