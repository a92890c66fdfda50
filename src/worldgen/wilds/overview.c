// The wilds from afar. It asks the same questions as a column does, of fewer places.
#include "worldgen/overview.h"

#include "worldgen/towns/towns.h"

enum { AREA = OVERVIEW_EDGE * OVERVIEW_EDGE, CLIMATE_STRIDE = 3, LEAST_CANOPY = 4 };

// With no tree told by itself, each place has the chance of a crown that the woods there give it.
static void add_canopy(const Wilds *wilds, const Line *line, BlockPos at, Glimpse *glimpse) {
    float luck = hash_unit(hash_mix(line->hash)), open = 1;
    for (const WildFeature *kind = wilds->features;
         kind < wilds->features + wilds->feature_count && kind->feature.reach; kind++) {
        const Feature *feature = &kind->feature;
        float chance = habitat_chance(wilds, &kind->habitat, line->biome);
        if (chance <= 0 || !feature->leaves.count || feature->height[1] < LEAST_CANOPY ||
            feature->on != (int)line->footing || line->top < feature->altitude[0] ||
            line->top > feature->altitude[1] || line->slope > feature->slope)
            continue;
        if (feature->patch) chance *= growth_patch_share(kind, at.x, at.z);
        // From the side, crowns hide more ground than they stand over.
        float width = 2.6F * feature->radius[1] / (float)feature->spacing;
        float cover = MIN(chance * width * width, 0.9F) * open;
        if (!glimpse->canopy && luck < 1 - open + cover) glimpse->canopy = feature->leaves.states[0];
        glimpse->canopy_height += cover * (float)feature->height[0];
        open -= cover;
    }
}

static float steepness_at(const Overview *overview, int x, int z) {
    const Glimpse(*all)[OVERVIEW_EDGE] = overview->glimpses;
    float east = all[z][MIN(x + 1, OVERVIEW_EDGE - 1)].height - all[z][MAX(x - 1, 0)].height;
    float south = all[MIN(z + 1, OVERVIEW_EDGE - 1)][x].height - all[MAX(z - 1, 0)][x].height;
    // The further apart the samples are, the more crags fall between them.
    return MAX(fabsf(east), fabsf(south)) / (float)(2 * overview_step(overview)) *
           (1 + 0.1F * (float)overview->key.level);
}

static void describe(const Wilds *wilds, Overview *overview, Line *line, int index) {
    int x = index % OVERVIEW_EDGE, z = index / OVERVIEW_EDGE;
    BlockPos at = overview_place(overview, x, z);
    Glimpse *glimpse = &overview->glimpses[z][x];
    line_cover_roughly(wilds, at.x, at.z, line);
    glimpse->top = line_surface(wilds, line).block;
    glimpse->climate =
        x % CLIMATE_STRIDE || z % CLIMATE_STRIDE
            ? overview->glimpses[z - z % CLIMATE_STRIDE][x - x % CLIMATE_STRIDE].climate
            : land_climate(&wilds->generator, at.x + overview_step(overview), at.z + overview_step(overview));
    const Stretch *way = line->grade.distance <= 0 ? line->grade.way : NULL;
    if (way && !way->bridge && way->blocks[WAY_PAVING].count)
        glimpse->top = way->blocks[WAY_PAVING].states[0];
    if (overview->key.level > TREES_LEVEL) add_canopy(wilds, line, at, glimpse);
    glimpse->height = line->land.height + 0.5F;
    glimpse->slope = line->slope;
    if (line->footing != ON_BED) return;
    if (glimpse->top == wilds->generator.content->air) glimpse->top = line->cover;
    else {
        glimpse->height = (float)wilds->sea_level - 0.125F;
        glimpse->slope = 0;
        glimpse->depth = wilds->sea_level - 1 - line->top;
    }
}

static Region square_round(BlockPos at, int reach) { return region_grown((Region){at, at}, reach); }

void wilds_overview(const Generator *generator, Overview *overview, Arena *scratch) {
    const Wilds *wilds = (const Wilds *)generator;
    int64_t level = overview->key.level;
    Region around = region_grown(overview_region(overview), 2 * FEATURE_MAX_REACH + STRUCTURE_MAX_EDGE);
    Survey survey = {wilds, tile_corner(overview->key).x, tile_corner(overview->key).z,
                     .edge = tile_edge(level)};
    if (level <= TOWNS_LEVEL) towns_gather(wilds, NULL, around, &survey.works);
    Line *lines = arena_push(scratch, AREA, sizeof *lines);
    for (int i = 0; i < AREA; i++) {
        BlockPos at = overview_place(overview, i % OVERVIEW_EDGE, i / OVERVIEW_EDGE);
        lines[i].land = land_at(wilds, at.x, at.z);
        lines[i].grade = works_grade(&survey.works, at.x, at.z, &lines[i].land.height);
        overview->glimpses[i / OVERVIEW_EDGE][i % OVERVIEW_EDGE].height = lines[i].land.height;
    }
    for (int i = 0; i < AREA; i++)
        lines[i].slope = steepness_at(overview, i % OVERVIEW_EDGE, i / OVERVIEW_EDGE);
    for (int i = 0; i < AREA; i++) describe(wilds, overview, &lines[i], i);

    Sites sites = {0};
    for (size_t i = 0; level <= TREES_LEVEL && i < wilds->structure_count; i++)
        sites_within(wilds, &wilds->structures[i], around, &sites);
    for (size_t i = 0; level <= SITES_LEVEL && i < sites.count; i++)
        array_push(&overview->built,
                   (BuiltOn){square_round(sites.items[i].at, sites.items[i].reach), SITES_LEVEL});
    for (size_t i = 0; i < survey.works.lots.count; i++)
        array_push(&overview->built, (BuiltOn){survey.works.lots.items[i].ground, TOWNS_LEVEL});
    if (level <= TREES_LEVEL) growth_outline(&survey, &sites, lines, overview);
    array_deinit(&sites);
    works_deinit(&survey.works);
}
