// Where structures stand. Each kind has its own grid of plots, and tries a few places in each.
#include "worldgen/towns/towns.h"

enum { TRIES_PER_PLOT = 6, TRIES_FOR_PROMISE = 600, START_CLEARANCE = 6, WRONG_BIOME = 30, IN_WATER = 100 };

// 0 for a place that suits it, and more the worse it is. Sets the y at which it would stand.
static int unfitness(const Wilds *wilds, const WildStructure *kind, BlockPos *at, int enough) {
    const Structure *structure = &kind->structure;
    Land middle = land_at(wilds, at->x, at->z);
    int fault = habitat_chance(wilds, &kind->habitat, middle.biome) > 0 ? 0 : WRONG_BIOME;
    if (MAX(llabs(at->x - wilds->start.feet.x), llabs(at->z - wilds->start.feet.z)) <
        structure->reach + START_CLEARANCE)
        return INT32_MAX;
    float lowest = middle.height, highest = lowest, sum = 0;
    for (int i = 0; i < 9; i++) {
        if (fault + (int)(highest - lowest) - structure->roughness >= enough || fault >= enough)
            return INT32_MAX;
        float height =
            land_at(wilds, at->x + (i / 3 - 1) * structure->reach, at->z + (i % 3 - 1) * structure->reach)
                .height;
        lowest = MIN(lowest, height);
        highest = MAX(highest, height);
        sum += height;
    }
    // No room of it is below the sea, which might be just behind the wall.
    int level = round_down(sum / 9 + 1.3F), driest = wilds->sea_level + MAX(structure->sink - 1, 0);
    if (lowest < (float)wilds->sea_level - 1 || level < driest) fault += IN_WATER;
    at->y = MAX(level, driest);
    return fault + MAX((int)(highest - lowest) - structure->roughness, 0);
}

static bool overlap(const WildStructure *a, BlockPos a_at, const WildStructure *b, BlockPos b_at) {
    return MAX(llabs(a_at.x - b_at.x), llabs(a_at.z - b_at.z)) <= a->structure.reach + b->structure.reach + 1;
}

static bool is_on_a_promise(const Wilds *wilds, const WildStructure *kind, BlockPos at) {
    for (const WildStructure *other = wilds->structures; other < wilds->structures + wilds->structure_count;
         other++)
        if (other->promised && stands_alone(other) && overlap(kind, at, other, other->home)) return true;
    return false;
}

// It stands at the height of the bare land, so it keeps off their banks too.
static bool is_on_works(const Wilds *wilds, const WildStructure *kind, BlockPos at) {
    return towns_meet(wilds, NULL, region_grown((Region){at, at}, kind->structure.reach + VERGE / 2));
}

// A promise is kept at the best place that there is, and in sight of the start if that is as good.
void sites_promise(const Wilds *wilds, WildStructure *kind) {
    const int *distance = kind->structure.near_start;
    Random random = {kind->habitat.seed};
    int least = INT32_MAX;
    for (int i = 0; i < TRIES_FOR_PROMISE && least > 0; i++) {
        BlockPos at = start_try_around(wilds, distance, &random);
        float ahead, aside;
        start_bearing(wilds, at.x, at.z, &ahead, &aside);
        if (i < TRIES_FOR_PROMISE / 2 && (fabsf(aside) > ahead * 0.8F || fabsf(aside) < ahead * 0.15F))
            continue;
        if (is_on_a_promise(wilds, kind, at)) continue;
        int fault = unfitness(wilds, kind, &at, least);
        if (fault < least && !is_on_works(wilds, kind, at)) {
            least = fault;
            kind->home = at;
        }
    }
    kind->promised = least < INT32_MAX;
}

// Far enough inside the plot that no two of a kind touch.
static BlockPos try_in_plot(const WildStructure *kind, int64_t plot_x, int64_t plot_z, int attempt) {
    const Structure *structure = &kind->structure;
    Random random = {hash_point(kind->habitat.seed + (uint64_t)attempt + 1, plot_x, plot_z)};
    int margin = MAX(structure->reach + 1, structure->spacing / 8);
    int x = random_between(&random, margin, structure->spacing - margin);
    int z = random_between(&random, margin, structure->spacing - margin);
    return (BlockPos){plot_x * structure->spacing + x, 0, plot_z * structure->spacing + z};
}

static bool wish_in_plot(const Wilds *wilds, const WildStructure *kind, int64_t plot_x, int64_t plot_z,
                         BlockPos *at) {
    const Structure *structure = &kind->structure;
    if (!stands_alone(kind) || structure->unique ||
        hash_unit(hash_point(kind->habitat.seed, plot_x, plot_z)) >= structure->chance)
        return false;
    for (int attempt = 0; attempt < TRIES_PER_PLOT; attempt++) {
        *at = try_in_plot(kind, plot_x, plot_z, attempt);
        if (kind->promised &&
            MAX(llabs(at->x - kind->home.x), llabs(at->z - kind->home.z)) < structure->spacing / 2 + 1)
            continue;
        if (unfitness(wilds, kind, at, 1) == 0) return true;
    }
    return false;
}

// Where two kinds wish for one place, the one that was loaded first has it.
bool site_in_plot(const Wilds *wilds, const WildStructure *kind, int64_t plot_x, int64_t plot_z,
                  BlockPos *at) {
    if (!wish_in_plot(wilds, kind, plot_x, plot_z, at) || is_on_a_promise(wilds, kind, *at)) return false;
    for (const WildStructure *other = wilds->structures; other < kind; other++) {
        int spacing = other->structure.spacing;
        Region near = region_grown((Region){*at, *at}, kind->structure.reach + other->structure.reach + 1);
        BlockPos theirs;
        for (int64_t x = floor_div(near.min.x, spacing); x * spacing <= near.max.x; x++)
            for (int64_t z = floor_div(near.min.z, spacing); z * spacing <= near.max.z; z++)
                if (wish_in_plot(wilds, other, x, z, &theirs) && overlap(kind, *at, other, theirs))
                    return false;
    }
    return !is_on_works(wilds, kind, *at);
}

static bool is_within(Region region, BlockPos at) {
    return at.x >= region.min.x && at.x <= region.max.x && at.z >= region.min.z && at.z <= region.max.z;
}

static void add_from_plot(const Wilds *wilds, const WildStructure *kind, int64_t plot_x, int64_t plot_z,
                          Region region, Sites *sites) {
    bool possible = false; // Most columns are spared a look at the land.
    for (int attempt = 0; attempt < TRIES_PER_PLOT; attempt++)
        possible |= is_within(region, try_in_plot(kind, plot_x, plot_z, attempt));
    BlockPos at;
    if (possible && site_in_plot(wilds, kind, plot_x, plot_z, &at) && is_within(region, at))
        array_push(sites, (Site){kind, at, kind->structure.reach});
}

void sites_within(const Wilds *wilds, const WildStructure *kind, Region region, Sites *sites) {
    int spacing = kind->structure.spacing;
    if (!stands_alone(kind)) return;
    if (kind->promised && is_within(region, kind->home))
        array_push(sites, (Site){kind, kind->home, kind->structure.reach});
    for (int64_t x = floor_div(region.min.x, spacing); x * spacing <= region.max.x; x++)
        for (int64_t z = floor_div(region.min.z, spacing); z * spacing <= region.max.z; z++)
            add_from_plot(wilds, kind, x, z, region, sites);
}

Sites sites_near(const Wilds *wilds, ColumnPos column) {
    Sites sites = {0};
    BlockPos corner = {column.x * CHUNK_EDGE, 0, column.z * CHUNK_EDGE};
    Region own = {corner, {corner.x + CHUNK_EDGE - 1, 0, corner.z + CHUNK_EDGE - 1}};
    for (const WildStructure *kind = wilds->structures; kind < wilds->structures + wilds->structure_count;
         kind++)
        sites_within(wilds, kind, region_grown(own, kind->structure.reach + 2 * FEATURE_MAX_REACH), &sites);
    return sites;
}
