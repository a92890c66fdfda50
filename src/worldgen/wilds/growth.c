// Scatters features. Each kind has its own grid of plots with one chance in each, drawn from its own seed, so
// no kind depends on what others there are.
#include "worldgen/overview.h"
#include "worldgen/wilds/wilds.h"

enum { GLADE_RADIUS = 7, VISTA_LENGTH = 44 };

typedef struct {
    Survey *survey;
    Canvas *canvas; // Or else the next two, for what has a reach.
    Overview *overview;
    const Line *glimpsed;
    const Sites *sites;
    const WildFeature *kind;
    int x, z; // From the column's corner.
    uint64_t hash;
    float luck; // It grows if this is below its chance.
} Seedling;

static int64_t from_start(const Seedling *seedling) {
    const Survey *survey = seedling->survey;
    BlockPos start = survey->wilds->start.feet;
    return MAX(llabs(survey->west + seedling->x - start.x), llabs(survey->north + seedling->z - start.z));
}

// Keeps trees out of ruins, and out of the first view.
static bool is_in_the_way(const Seedling *seedling) {
    const Wilds *wilds = seedling->survey->wilds;
    int64_t x = seedling->survey->west + seedling->x, z = seedling->survey->north + seedling->z;
    int reach = seedling->kind->feature.reach;
    for (size_t i = 0; reach && i < seedling->sites->count; i++) {
        const Site *site = &seedling->sites->items[i];
        if (MAX(llabs(x - site->at.x), llabs(z - site->at.z)) <= site->reach + reach) return true;
    }
    int64_t away = from_start(seedling);
    if (!reach || away > VISTA_LENGTH) return away < 3;
    float ahead, aside;
    start_bearing(wilds, x, z, &ahead, &aside);
    if (ahead * ahead + aside * aside < (float)((GLADE_RADIUS + reach) * (GLADE_RADIUS + reach))) return true;
    return ahead > 0 && ahead < (seedling->kind->feature.height[1] > 4 ? VISTA_LENGTH : VISTA_LENGTH / 2) &&
           fabsf(aside) < MIN(ahead * 0.8F, 10 + ahead * 0.2F) + (float)reach;
}

// Only what can be walked through grows on a lot, and nothing spreads over one or over a way.
static bool is_on_works(const Feature *feature, const Line *line) {
    if (line->grade.distance >= VERGE) return false;
    if (feature->reach) return line->grade.distance <= (float)feature->reach;
    const BlockState *block = &feature->content->blocks[choice_pick(feature->block, 0)];
    return line->grade.distance < 2 &&
           (block->solid || block->hazard || (line->grade.way && line->grade.way->bridge));
}

// `depth` is that of the water or cave there, or 0.
static void grow(const Seedling *seedling, int y, int depth) {
    const Feature *feature = &seedling->kind->feature;
    if (y < feature->altitude[0] || y > feature->altitude[1]) return;
    if (depth && (depth < feature->depth[0] || depth > feature->depth[1])) return;
    Random random = {hash_mix(seedling->hash + (uint64_t)y)};
    if (!seedling->overview) {
        feature->type->place(feature, seedling->canvas, (Origin){seedling->x, y, seedling->z}, random);
        return;
    }
    Mass masses[MOST_MASSES];
    BlockPos foot = {seedling->survey->west + seedling->x, y, seedling->survey->north + seedling->z};
    for (int i = feature->type->outline(feature, random, masses); i-- > 0;)
        array_push(&seedling->overview->standing, (PlacedMass){foot, masses[i]});
}

static StateId painted_at(const Seedling *seedling, int y) {
    return seedling->canvas ? canvas_get(seedling->canvas, seedling->x, y, seedling->z) : STATE_NONE;
}

static bool is_opaque(const Seedling *seedling, int y) {
    StateId state = painted_at(seedling, y);
    return state && seedling->survey->wilds->generator.content->blocks[state].opaque;
}

static void grow_underground(const Seedling *seedling, const Line *line) {
    const Wilds *wilds = seedling->survey->wilds;
    const Feature *feature = &seedling->kind->feature;
    for (const Hollow *hollow = line->hollows; hollow < line->hollows + line->hollow_count; hollow++) {
        const Biome *biome = hollow->layer == LAYER_LAND
                                 ? line->biome
                                 : land_nearest_biome(wilds, hollow->layer, line->land.climate);
        if (!biome || seedling->luck >= habitat_chance(wilds, &seedling->kind->habitat, biome)) continue;
        bool hangs = feature->on == ON_CEILING;
        if (hollow->dry_from > (hangs ? hollow->roof : hollow->floor)) continue;
        if (feature->reach || is_opaque(seedling, hangs ? hollow->roof + 1 : hollow->floor - 1))
            grow(seedling, hangs ? hollow->roof : hollow->floor, hollow->roof + 1 - hollow->dry_from);
    }
}

static void grow_in_the_open(const Seedling *seedling, const Line *line) {
    const Wilds *wilds = seedling->survey->wilds;
    const Feature *feature = &seedling->kind->feature;
    if ((int)line->footing != (feature->on == ON_WATER ? ON_BED : feature->on) ||
        line->slope > feature->slope)
        return;
    if (is_in_the_way(seedling) || is_on_works(feature, line)) return;
    int depth = line->footing == ON_BED ? wilds->sea_level - 1 - line->top : 0;
    if (feature->on == ON_WATER) {
        if (feature->reach || painted_at(seedling, wilds->sea_level - 1) == material_pick(&wilds->water, 0))
            grow(seedling, wilds->sea_level, depth);
        return;
    }
    // A plant lies within this column, so it can see what has been built or has grown on its ground.
    bool smothered = !feature->reach && ((line->snowy && feature->on == ON_GROUND) ||
                                         painted_at(seedling, line->top) != line->cover);
    if (!smothered) grow(seedling, line->top + 1, depth);
}

float growth_patch_share(const WildFeature *kind, int64_t x, int64_t z) {
    return ramp(noise_at(&kind->patches, noise_point(x, z), 1) - noise_threshold(kind->feature.cover), -0.1F,
                0.15F);
}

// Most plots of an overview are in biomes where their kind never grows, as the four glimpses round them show.
static bool may_grow_by_glimpses(const Seedling *seedling) {
    int step = overview_step(seedling->overview);
    const Line *first = &seedling->glimpsed[(seedling->z / step + OVERVIEW_APRON) * OVERVIEW_EDGE +
                                            seedling->x / step + OVERVIEW_APRON];
    float best = 0;
    for (int i = 0; i < 4; i++) {
        const Line *line = first + i / 2 * OVERVIEW_EDGE + i % 2;
        int on = seedling->kind->feature.on;
        if (line->footing == ON_BED && on != ON_BED && on != ON_WATER) continue;
        if (on == ON_CLIFF && line->slope < 0.7F) continue;
        best =
            fmaxf(best, habitat_chance(seedling->survey->wilds, &seedling->kind->habitat, line->land.biome));
        if (line->land.share > 0)
            best = fmaxf(best, habitat_chance(seedling->survey->wilds, &seedling->kind->habitat,
                                              line->land.neighbour));
    }
    return seedling->luck < best;
}

static void try_seedling(Seedling *seedling) {
    Survey *survey = seedling->survey;
    const WildFeature *kind = seedling->kind;
    const Feature *feature = &kind->feature;
    if (seedling->overview && !may_grow_by_glimpses(seedling)) return;
    if (feature->patch) {
        float inside = growth_patch_share(kind, survey->west + seedling->x, survey->north + seedling->z);
        // A little of every plant grows round the start, for a foreground.
        if (!feature->reach && feature->on == ON_GROUND && from_start(seedling) < 2 * GLADE_RADIUS)
            inside = MAX(inside, MIN(feature->cover, 0.2F));
        if (seedling->luck >= kind->habitat.best_chance * inside) return;
        seedling->luck /= inside;
    }
    Line room;
    if (feature->on >= ON_FLOOR) {
        grow_underground(seedling, survey_line(survey, seedling->x, seedling->z, &room));
        return;
    }
    const Land *land = survey_land(survey, seedling->x, seedling->z);
    const Biome *biome = hash_unit(hash_mix(seedling->hash)) < land->share ? land->neighbour : land->biome;
    if (!feature->reach) biome = survey_line(survey, seedling->x, seedling->z, &room)->biome;
    if (seedling->luck < habitat_chance(survey->wilds, &kind->habitat, biome)) {
        const Line *line = survey_line(survey, seedling->x, seedling->z, &room);
        // Woods mingle at a border, but only where the ground is the same.
        if (biome->ground.choice.states[0] == line->biome->ground.choice.states[0])
            grow_in_the_open(seedling, line);
    }
}

static void scatter(Seedling seedling) {
    const Survey *survey = seedling.survey;
    int reach = seedling.canvas ? seedling.kind->feature.reach : 0, spacing = seedling.kind->feature.spacing;
    uint64_t jitter = (uint64_t)(spacing - spacing / 4); // Which keeps two of a kind from touching.
    for (int64_t x = floor_div(survey->west - reach, spacing);
         x * spacing < survey->west + survey->edge + reach; x++)
        for (int64_t z = floor_div(survey->north - reach, spacing);
             z * spacing < survey->north + survey->edge + reach; z++) {
            seedling.hash = hash_point(seedling.kind->habitat.seed, x, z);
            seedling.luck = hash_unit(seedling.hash);
            if (seedling.luck >= seedling.kind->habitat.best_chance) continue;
            seedling.x = (int)(x * spacing - survey->west) + (int)((seedling.hash & 0xFFFF) * jitter >> 16);
            seedling.z =
                (int)(z * spacing - survey->north) + (int)((seedling.hash >> 16 & 0xFFFF) * jitter >> 16);
            if (MIN(seedling.x, seedling.z) >= -reach && MAX(seedling.x, seedling.z) < survey->edge + reach)
                try_seedling(&seedling);
        }
}

// Which biomes this column's own lines and hollows are in.
static void find_present(Survey *survey, bool present[MOST_BIOMES]) {
    const Wilds *wilds = survey->wilds;
    for (const Line *line = survey->lines; line < survey->lines + CHUNK_AREA; line++) {
        present[line->biome - wilds->biome_list] = true;
        for (int i = 0; i < line->hollow_count; i++) {
            const Biome *biome = land_nearest_biome(wilds, line->hollows[i].layer, line->land.climate);
            if (biome) present[biome - wilds->biome_list] = true;
        }
    }
}

void growth_paint(Survey *survey, Canvas *canvas, const Sites *sites) {
    const Wilds *wilds = survey->wilds;
    bool present[MOST_BIOMES] = {0};
    find_present(survey, present);
    for (const WildFeature *kind = wilds->features; kind < wilds->features + wilds->feature_count; kind++) {
        bool possible = kind->feature.reach && kind->habitat.best_chance > 0;
        for (size_t i = 0; !possible && i < wilds->biome_count; i++)
            possible = present[i] && kind->habitat.chances[i] > 0;
        if (possible) scatter((Seedling){.survey = survey, .canvas = canvas, .sites = sites, .kind = kind});
    }
    for (int i = 0; i < CHUNK_AREA; i++) { // Turf would die under a trunk or a boulder.
        const Line *line = &survey->lines[i];
        Seedling here = {.survey = survey, .canvas = canvas, .x = i >> 4, .z = i & 15};
        if (line->footing == ON_GROUND && is_opaque(&here, line->top + 1) &&
            canvas_get(canvas, here.x, line->top, here.z) == line->cover)
            canvas_set(canvas, here.x, line->top, here.z, material_pick(&line->biome->soil, line->hash));
    }
}

void growth_outline(Survey *survey, const Sites *sites, const Line *lines, Overview *overview) {
    const Wilds *wilds = survey->wilds;
    for (const WildFeature *kind = wilds->features; kind < wilds->features + wilds->feature_count; kind++) {
        const Feature *feature = &kind->feature;
        if (feature->reach && feature->type->outline && feature->on < ON_FLOOR &&
            (!overview->key.level || feature->height[1] >= 4))
            scatter((Seedling){survey, NULL, overview, lines, sites, .kind = kind});
    }
}
