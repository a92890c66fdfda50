// Works out a Line from the land and caves at its place and at the four beside it.
#include "worldgen/towns/towns.h"

enum { MARGIN = FEATURE_MAX_REACH + 1, WINDOW = CHUNK_EDGE + 2 * MARGIN, PLOTS_PER_LINE = 5 };

enum { FIRM_WIDTH = 3, FIRM_DEPTH = 4 }; // No cave comes nearer than this to any works.

typedef struct Plot {
    bool known;
    Land land;
    Grade grade;
    Hollow caverns[CAVERN_LEVELS];
} Plot;

static const int AROUND[PLOTS_PER_LINE][2] = {{0, 0}, {-1, 0}, {1, 0}, {0, -1}, {0, 1}};

static Plot plot_at(const Wilds *wilds, const Works *works, int64_t x, int64_t z) {
    Plot plot = {.known = true, .land = land_at(wilds, x, z), .grade.distance = VERGE};
    float bare = plot.land.height;
    if (works->stretches.count || works->lots.count) plot.grade = works_grade(works, x, z, &plot.land.height);
    if (plot.land.height != bare || plot.grade.distance <= FIRM_WIDTH)
        plot.land.notch[1] = plot.land.notch[0];
    for (int level = 0; level < CAVERN_LEVELS; level++)
        plot.caverns[level] = cavern_at(wilds, level, noise_point(x, z));
    return plot;
}

// Keeps a hollow out of the heights from `low` up to `high`, which hold a liquid here or next door.
static void keep_out(Hollow *hollow, int low, int high) {
    if (hollow->roof < low || hollow->floor >= high) return;
    if (hollow->roof >= high) hollow->floor = high;
    else hollow->roof = low - 1;
}

static void seal(const Wilds *wilds, const Plot *const *plots, int lowest_ground, Hollow *hollow) {
    if (hollow->roof < hollow->floor) return;
    if (lowest_ground < wilds->sea_level) keep_out(hollow, lowest_ground - 4, wilds->sea_level + 1);
    for (int i = 0; i < PLOTS_PER_LINE * CAVERN_LEVELS; i++) {
        const Hollow *pool = &plots[i / CAVERN_LEVELS]->caverns[i % CAVERN_LEVELS];
        if (pool->roof >= pool->floor && pool->floor < pool->dry_from && pool->layer != hollow->layer)
            keep_out(hollow, pool->floor - 1, pool->dry_from);
    }
    hollow->floor = MAX(hollow->floor, wilds->generator.shape.bottom + BEDROCK_DEPTH);
    hollow->dry_from = MAX(hollow->dry_from, hollow->floor);
}

// Adds hollows in order of their floors, joining those that touch.
static void add_hollow(Line *line, Hollow hollow) {
    Hollow *last = line->hollow_count ? &line->hollows[line->hollow_count - 1] : NULL;
    if (!last || hollow.floor > last->roof + 1) {
        line->hollows[line->hollow_count++] = hollow;
        return;
    }
    last->roof = MAX(last->roof, hollow.roof);
    if (last->layer == LAYER_TUNNEL) last->layer = hollow.layer;
}

// True if a cave has opened the ground to the sky.
static bool carve(const Wilds *wilds, const Plot *const *plots, NoisePoint at, int lowest_ground,
                  Line *line) {
    const Land *land = &line->land;
    int notch = round_down(land->notch[0]) + 1, count = 0;
    Hollow found[MOST_HOLLOWS] = {{notch, round_down(land->notch[1]), notch, LAYER_LAND}};
    if (found[0].roof - notch < 1 || notch <= wilds->sea_level) found[0].roof = notch - 1;
    else if (found[0].roof == line->top - 1) found[0].roof++; // No brow is a single block thick.
    for (int level = 0; level < CAVERN_LEVELS; level++) found[1 + level] = plots[0]->caverns[level];
    for (int level = 0; level < TUNNEL_LEVELS; level++)
        found[1 + CAVERN_LEVELS + level] = tunnel_at(wilds, level, at, land);
    for (int i = 0; i < MOST_HOLLOWS; i++) {
        Hollow hollow = found[i];
        if (line->grade.distance <= FIRM_WIDTH)
            keep_out(&hollow, MIN(line->top, lowest_ground) - FIRM_DEPTH, INT32_MAX);
        seal(wilds, plots, lowest_ground, &hollow);
        if (hollow.roof < hollow.floor || hollow.floor > line->top) continue;
        int place = count++;
        for (; place > 0 && found[place - 1].floor > hollow.floor; place--) found[place] = found[place - 1];
        found[place] = hollow;
    }
    for (int i = 0; i < count; i++) add_hollow(line, found[i]);
    const Hollow *highest = count ? &line->hollows[line->hollow_count - 1] : NULL;
    if (!highest || highest->roof < line->top || highest->dry_from > highest->floor) return false;
    line->top = highest->floor - 1;
    line->hollow_count--;
    return true;
}

StateId line_patched(const Wilds *wilds, const Biome *biome, const Material *plain, NoisePoint at,
                     uint64_t hash) {
    BlockChoice patches = biome->patches.choice;
    if (!patches.count) return material_pick(plain, hash);
    float inside = wilds_noise(wilds, NOISE_PATCH, at, 2) + (hash_unit(hash << 32) - 0.5F) * 0.08F -
                   noise_threshold(biome->patch_cover);
    return inside > 0 ? patches.states[MIN((size_t)(inside * 5), patches.count - 1)]
                      : material_pick(plain, hash);
}

static void choose_cover(const Wilds *wilds, NoisePoint at, float steepness, Line *line) {
    const Land *land = &line->land;
    bool strays = line->edge * 0.12F + land->detail * 0.2F > 0.5F - land->share;
    const Biome *biome = line->biome = strays ? land->neighbour : land->biome;
    float above_sea = land->height - (float)wilds->sea_level;
    float beach = blend(1.3F, -0.1F, ramp(land->inland, 20, 50)) + line->edge * 0.6F;
    line->snowy = land->height + land->detail * 7 + line->edge * 2 > land->snow_line;
    // The higher it is, the steeper the slopes that snow clings to.
    float holds = line->snowy ? blend(1.7F, 3.8F, ramp(above_sea, 50, 110)) : 1.22F;
    const Material *material = &biome->ground;
    if (line->top < wilds->sea_level - 1) {
        line->footing = ON_BED;
        material = above_sea > line->edge * 2 - 4 ? &biome->shore : &biome->bed;
    } else if (steepness > holds * (1 - land->detail * 0.45F) + line->edge * 0.2F) {
        line->footing = ON_CLIFF;
        return;
    } else if (line->snowy) {
        material = &biome->snowy;
        line->footing =
            material_pick(material, line->hash) == material_pick(&wilds->snow, 0) ? ON_SNOW : ON_GROUND;
    } else if (above_sea < beach) {
        line->footing = ON_SHORE;
        material = &biome->shore;
    }
    bool patchy = material == (biome->layer == LAYER_SEA ? &biome->bed : &biome->ground);
    line->cover =
        patchy ? line_patched(wilds, biome, material, at, line->hash) : material_pick(material, line->hash);
}

static void draw_line(const Wilds *wilds, const Plot *const *plots, int64_t x, int64_t z, Line *line) {
    NoisePoint at = noise_point(x, z);
    float height = plots[0]->land.height, lowest = height, highest = height;
    for (int i = 1; i < PLOTS_PER_LINE; i++) {
        lowest = MIN(lowest, plots[i]->land.height);
        highest = MAX(highest, plots[i]->land.height);
    }
    *line = (Line){.land = plots[0]->land,
                   .grade = plots[0]->grade,
                   .top = round_down(height),
                   .slope = height - lowest,
                   .edge = wilds_noise(wilds, NOISE_EDGE, at, 1),
                   .hash = hash_point(wilds->generator.seed, x, z)};
    bool opened = carve(wilds, plots, at, round_down(lowest), line);
    // Ground that falls away but rises little is the brow of a cliff, and keeps its turf.
    choose_cover(wilds, at, line->grade.distance > 0 ? MIN(line->slope, (highest - height) * 1.3F) : 0, line);
    if (opened) line->footing = ON_CLIFF;
    if (line->footing == ON_CLIFF) line->cover = line_rock(wilds, line, line->top);
}

StateId line_rock(const Wilds *wilds, const Line *line, int y) {
    BlockChoice strata = line->biome->strata.choice;
    int above = y - wilds->sea_level + STRATA_DEPTH;
    if (!strata.count || above < 0) return material_pick(&wilds->rock, line->hash);
    int bend = (int)(line->land.climate[ODDITY] * 10 + 20); // Bands dip and rise across the country.
    return strata.states[(size_t)(above + bend) / 2 % strata.count];
}

static const Line *draw_alone(const Wilds *wilds, const Works *works, int64_t x, int64_t z, Line *line) {
    Plot plots[PLOTS_PER_LINE];
    const Plot *each[PLOTS_PER_LINE];
    for (int i = 0; i < PLOTS_PER_LINE; i++) {
        plots[i] = plot_at(wilds, works, x + AROUND[i][0], z + AROUND[i][1]);
        each[i] = &plots[i];
    }
    draw_line(wilds, each, x, z, line);
    return line;
}

Line line_at(const Wilds *wilds, int64_t x, int64_t z) {
    return *draw_alone(wilds, &(Works){0}, x, z, &(Line){0});
}

void line_cover_roughly(const Wilds *wilds, int64_t x, int64_t z, Line *line) {
    NoisePoint at = noise_point(x, z);
    line->top = round_down(line->land.height);
    line->edge = wilds_noise(wilds, NOISE_EDGE, at, 1);
    line->hash = hash_point(wilds->generator.seed, x, z);
    choose_cover(wilds, at, line->grade.distance > 0 ? line->slope : 0, line);
    if (line->footing == ON_CLIFF) line->cover = line_rock(wilds, line, line->top);
}

Surface line_surface(const Wilds *wilds, const Line *line) {
    if (line->footing != ON_BED) return (Surface){line->top, line->cover};
    bool frozen = line->land.snow_line + line->land.detail * 8 < (float)wilds->sea_level;
    return (Surface){wilds->sea_level - 1, material_pick(frozen ? &wilds->ice : &wilds->water, line->hash)};
}

static const Plot *survey_plot(Survey *survey, int x, int z) {
    Plot *plot = &survey->plots[(x + MARGIN) * WINDOW + z + MARGIN];
    if (!plot->known) *plot = plot_at(survey->wilds, &survey->works, survey->west + x, survey->north + z);
    return plot;
}

static const Line *survey_afresh(Survey *survey, int x, int z, Line *line) {
    const Plot *plots[PLOTS_PER_LINE];
    for (int i = 0; i < PLOTS_PER_LINE; i++)
        plots[i] = survey_plot(survey, x + AROUND[i][0], z + AROUND[i][1]);
    draw_line(survey->wilds, plots, survey->west + x, survey->north + z, line);
    return line;
}

void survey_init(Survey *survey, const Wilds *wilds, ColumnPos at, Arena *scratch) {
    *survey = (Survey){wilds,
                       at.x * CHUNK_EDGE,
                       at.z * CHUNK_EDGE,
                       arena_push(scratch, WINDOW * WINDOW, sizeof(Plot)),
                       .lines = arena_push(scratch, CHUNK_AREA, sizeof(Line)),
                       CHUNK_EDGE};
    towns_gather(wilds, NULL, region_grown(survey_region(survey), MARGIN + VERGE + 1), &survey->works);
    for (int i = 0; i < CHUNK_AREA; i++) survey_afresh(survey, i >> 4, i & 15, &survey->lines[i]);
}

const Grade *survey_grade(Survey *survey, int x, int z) { return &survey_plot(survey, x, z)->grade; }

const Land *survey_land(Survey *survey, int x, int z) {
    if (survey->plots) return &survey_plot(survey, x, z)->land;
    survey->last = land_at(survey->wilds, survey->west + x, survey->north + z);
    return &survey->last;
}

const Line *survey_line(Survey *survey, int x, int z, Line *room) {
    if (!survey->plots)
        return draw_alone(survey->wilds, &survey->works, survey->west + x, survey->north + z, room);
    return (unsigned)x < CHUNK_EDGE && (unsigned)z < CHUNK_EDGE ? &survey->lines[x << 4 | z]
                                                                : survey_afresh(survey, x, z, room);
}
