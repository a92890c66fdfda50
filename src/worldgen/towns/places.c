// Where settlements stand: on the most level dry ground among some tries in each plot.
#include "worldgen/towns/towns.h"

enum { TRIES_PER_PLOT = 24, TRIES_FOR_HOME = 240, START_CLEARANCE = 20 };
enum { FAULT_PER_ROUGHNESS = 10, ON_A_BEACH = 12, BAD_ROAD = 120, WRONG_BIOME = 150, MIDDLE_IN_WATER = 300 };

Spot spot_at(const Wilds *wilds, BlockPos at) {
    Land land = land_at(wilds, at.x, at.z);
    bool wet = land.height < (float)wilds->sea_level - 1;
    return (Spot){(float)wilds->sea_level + (wet ? 2 : MAX(land.height + 0.5F - (float)wilds->sea_level, 1)),
                  wet, land.biome};
}

// 0 for a place that suits it wholly. Gives up at `enough`. Sets the y at which it would stand.
static float unfitness(const TownKind *kind, BlockPos *at, float enough) {
    const Wilds *wilds = kind->wilds;
    int radius = kind->settlement->radius, east, south;
    if (MAX(llabs(at->x - wilds->start.feet.x), llabs(at->z - wilds->start.feet.z)) <
        radius + VERGE + START_CLEARANCE)
        return INFINITY;
    Spot middle = spot_at(wilds, *at);
    at->y = round_down(middle.level + 0.5F);
    float fault =
        (float)((habitat_chance(wilds, &kind->middle->habitat, middle.biome) > 0 ? 0 : WRONG_BIOME) +
                (middle.wet ? MIDDLE_IN_WATER : 0));
    if (at->y <= wilds->sea_level + 2) fault += ON_A_BEACH; // They are level, and would otherwise have most.
    for (int ring = 1; ring <= 3; ring++)
        for (int i = 0; i < 8 && fault < enough; i++) {
            ring_place(1, i, &east, &south);
            int out = radius * ring / (east && south ? 5 : 4);
            float misfit =
                spot_misfit(spot_at(wilds, (BlockPos){at->x + east * out, 0, at->z + south * out}), at->y);
            fault += MAX(misfit - (float)out * 0.1F, 0) * (float)(4 - ring) / 2; // A gentle slope is none.
        }
    bool crowded = fault < enough && towns_meet(wilds, kind, region_grown(town_extent(kind, *at), VERGE));
    return crowded ? INFINITY : fault;
}

// How much water and cliff there is on the straight way.
static float hardship(const Wilds *wilds, BlockPos from, BlockPos to, int stride) {
    float length = level_distance(from, to), sum = length / 12, before = (float)from.y;
    int steps = (int)length / stride + 1;
    for (int i = 1; i <= steps; i++) {
        Spot spot = spot_at(
            wilds, (BlockPos){from.x + (to.x - from.x) * i / steps, 0, from.z + (to.z - from.z) * i / steps});
        sum +=
            MAX(fabsf(spot.level - before) - (float)stride * 0.5F, 0) + (spot.wet ? (float)stride * 0.6F : 0);
        before = spot.level;
    }
    return sum;
}

// Far enough inside the plot that roads have room to leave it.
static BlockPos try_in_plot(const TownKind *kind, PlotPos plot, Random *random) {
    int spacing = kind->middle->structure.spacing;
    BlockPos corner = plot_region(kind, plot).min;
    int x = random_between(random, spacing / 4, spacing - spacing / 4);
    return (BlockPos){corner.x + x, 0, corner.z + random_between(random, spacing / 4, spacing - spacing / 4)};
}

static void promise_home(const TownKind *kind, WildStructure *middle, Random *random) {
    const Wilds *wilds = kind->wilds;
    float least = INFINITY, ahead, aside;
    for (int i = 0; i < TRIES_FOR_HOME; i++) {
        BlockPos at = start_try_around(wilds, middle->structure.near_start, random);
        start_bearing(wilds, at.x, at.z, &ahead, &aside);
        float fault = ahead > fabsf(aside) ? 0 : 6; // A player is likeliest to walk the way that they face.
        fault += unfitness(kind, &at, least - fault);
        if (fault < least) fault += hardship(wilds, wilds->start.feet, at, 6);
        if (fault < least) {
            least = fault;
            middle->home = at;
            middle->promised = true;
        }
    }
}

// The best place in each plot beside the first's, and of those the best that a good road reaches.
static void promise_second(TownKind *kind, Random *random) {
    BlockPos start = kind->wilds->start.feet, home = kind->middle->home;
    float least_of_all = INFINITY;
    for (int heading = 0; heading < HEADINGS; heading++) {
        BlockPos best = {0};
        float least = least_of_all;
        for (int i = 0; i < TRIES_PER_PLOT; i++) {
            BlockPos at = try_in_plot(kind, plot_beside((PlotPos){0}, heading), random);
            if (level_distance(start, at) <= level_distance(start, home) + 1) continue;
            float fault = unfitness(kind, &at, least);
            if (fault < least) fault += hardship(kind->wilds, home, at, 12) / 2;
            if (fault < least) {
                least = fault;
                best = at;
            }
        }
        if (least < least_of_all && !road_would_be_good(kind, home, best, heading)) least += BAD_ROAD;
        if (least < least_of_all) {
            least_of_all = least;
            kind->second = best;
            kind->first_heading = heading;
        }
    }
}

void places_promise(TownKind *kind, WildStructure *middle) {
    const Structure *structure = &middle->structure;
    Random random = {middle->habitat.seed};
    promise_home(kind, middle, &random);
    kind->corner =
        (BlockPos){middle->home.x - structure->spacing / 2, 0, middle->home.z - structure->spacing / 2};
    if (middle->promised && kind->settlement->roads && !structure->unique && structure->chance > 0)
        promise_second(kind, &random);
}

// The promised ones are the nearest to the start, and the second to the first, so that addresses can count
// on the road between them.
static bool is_before_the_promised(const TownKind *kind, BlockPos at) {
    BlockPos start = kind->wilds->start.feet, home = kind->middle->home;
    BlockPos last = kind->first_heading < HEADINGS ? kind->second : home;
    if (!kind->middle->promised || MAX(llabs(at.x - start.x), llabs(at.z - start.z)) > 3 * LOCATE_DISTANCE)
        return false;
    return level_distance(start, at) <= level_distance(start, last) + 1 ||
           level_distance(home, at) <= level_distance(home, last) + 1;
}

bool place_find(const TownKind *kind, PlotPos plot, BlockPos *origin) {
    const WildStructure *middle = kind->middle;
    PlotPos next = plot_beside((PlotPos){0}, kind->first_heading);
    bool home = middle->promised && !plot.x && !plot.z;
    *origin = home ? middle->home : kind->second;
    if (home || (kind->first_heading < HEADINGS && plot.x == next.x && plot.z == next.z)) return true;
    Random random = {hash_point(middle->habitat.seed, plot.x, plot.z)};
    if (middle->structure.unique || random_unit(&random) >= middle->structure.chance) return false;
    float allowed = (float)(middle->structure.roughness * FAULT_PER_ROUGHNESS + 1), least = allowed;
    for (int i = 0; i < TRIES_PER_PLOT; i++) {
        BlockPos at = try_in_plot(kind, plot, &random);
        float fault = is_before_the_promised(kind, at) ? INFINITY : unfitness(kind, &at, least);
        if (fault < least) {
            least = fault;
            *origin = at;
        }
    }
    return least < allowed;
}
