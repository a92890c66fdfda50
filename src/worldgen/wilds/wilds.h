// wilds.h: the inside of the "wilds" generator, for the files in this folder.
//
// The land is a function of x and z alone: a height (land.c), and the hollows under it (caves.c). So whether
// a tree or a ruin can stand somewhere is a question that any column can ask of any place, and all get the
// same answer. A column is painted in passes: ground, ores, structures, towns, waterfalls, features.
#pragma once
#include "worldgen/generator.h"
#include "worldgen/noise.h"
#include "worldgen/ores.h"
#include "worldgen/towns/works.h"
#include "worldgen/wilds/biome.h"

enum { MOST_BIOMES = 256, TUNNEL_LEVELS = 5, CAVERN_LEVELS = 2, BEDROCK_DEPTH = 4, STRATA_DEPTH = 8 };

// Each is a field of noise. Their order is part of every saved world.
enum {
    NOISE_CLIMATE,
    NOISE_WARP_X = NOISE_CLIMATE + CLIMATE_AXES,
    NOISE_WARP_Z,
    NOISE_CONTINENT,
    NOISE_COAST,
    NOISE_BEND_X,
    NOISE_BEND_Z,
    NOISE_BLUFF,
    NOISE_HILL,
    NOISE_RIDGE,
    NOISE_PLATEAU,
    NOISE_SPIRE,
    NOISE_DUNE,
    NOISE_DETAIL,
    NOISE_EDGE,
    NOISE_PATCH,
    NOISE_GIRTH,
    NOISE_PILLAR,
    NOISE_FLOOR,
    NOISE_ROOF,
    NOISE_CAVERN,
    NOISE_TUNNEL = NOISE_CAVERN + CAVERN_LEVELS,
    NOISE_DIP = NOISE_TUNNEL + TUNNEL_LEVELS,
    NOISE_COUNT = NOISE_DIP + TUNNEL_LEVELS
};

// A feature, ore or structure as it is in this world.
typedef struct {
    const Definition *definition;
    uint64_t seed;
    float *chances, best_chance; // By biome.
} Habitat;

typedef struct {
    Feature feature;
    Habitat habitat;
    Noise patches;
} WildFeature;

typedef struct {
    Ore ore;
    Habitat habitat;
} WildOre;

typedef struct {
    Structure structure;
    Habitat habitat;
    bool promised; // One stands at `home`, whatever its plots hold.
    BlockPos home;
} WildStructure;

typedef struct {
    Generator generator;
    int sea_level, lake_level, lava_level, deep_level, biome_size, river_spacing;
    float oceans, mountains, caves, waterfalls;
    Material rock, deep_rock, bedrock, water, lava, ice, snow, ground, soil, shore, bed;
    Json biomes; // Only while being read.

    Biome *biome_list;
    size_t biome_count;
    Noise noise[NOISE_COUNT];
    Spawn start;
    WildFeature *features; // The widest first.
    WildOre *ores;
    WildStructure *structures;
    struct TownKind *towns;
    size_t feature_count, ore_count, structure_count, town_count;
} Wilds;

static inline float wilds_noise(const Wilds *wilds, int field, NoisePoint at, int octaves) {
    return noise_at(&wilds->noise[field], at, octaves);
}
static inline float habitat_chance(const Wilds *wilds, const Habitat *habitat, const Biome *biome) {
    return habitat->chances[biome - wilds->biome_list];
}

// land.c
typedef struct {
    float height, smooth_height; // As altitudes. The second leaves out cliffs and crags.
    float notch[2]; // The floor and roof of the space under an overhang; none unless the roof is higher.
    float inland;   // About how many blocks from the coast; negative at sea.
    float bank;     // Likewise from a river.
    float detail;   // The noise that roughens it.
    float snow_line, climate[CLIMATE_AXES];
    float share;                    // The neighbour's, up to a half.
    const Biome *biome, *neighbour; // The nearest, and the next.
} Land;

void land_prepare(Wilds *wilds);
Land land_at(const Wilds *wilds, int64_t x, int64_t z);
Climate land_climate(const Generator *generator, int64_t x, int64_t z);
// NULL if it has none.
const Biome *land_nearest_biome(const Wilds *wilds, Layer layer, const float *climate);

// caves.c
typedef struct {
    int floor, roof; // Its lowest and highest open y. There is none unless the roof is at least as high.
    int dry_from;    // Liquid lies below this.
    Layer layer;
} Hollow;

enum { MOST_HOLLOWS = TUNNEL_LEVELS + CAVERN_LEVELS + 1 };

Hollow cavern_at(const Wilds *wilds, int level, NoisePoint at);
Hollow tunnel_at(const Wilds *wilds, int level, NoisePoint at, const Land *land);

// survey.c: all that there is to know of one x and z, from the bottom of the world to the top.
typedef struct {
    Land land; // As the works have left it.
    Grade grade;
    int top;            // The y of the highest ground.
    float slope, edge;  // The fall to the lowest neighbour; a noise that makes borders ragged.
    const Biome *biome; // Whose ground it is.
    Footing footing;
    bool snowy;
    StateId cover; // The block at `top`.
    int hollow_count;
    Hollow hollows[MOST_HOLLOWS]; // From the lowest up, with rock between.
    uint64_t hash;
} Line;

// Remembers what has been worked out in and round one column. x and z are from its corner.
typedef struct {
    const Wilds *wilds;
    int64_t west, north;
    struct Plot *plots;
    Line *lines; // The column's own.
    int edge;    // In blocks. One that is wider than a column has neither of those two, and remembers nothing
    Land last;   // but this.
    Works works; // Those that reach any place that it may be asked about. Its user releases them.
} Survey;

void survey_init(Survey *survey, const Wilds *wilds, ColumnPos at, Arena *scratch);
static inline Region survey_region(const Survey *survey) { // The column's, with no y.
    return (Region){{survey->west, 0, survey->north},
                    {survey->west + CHUNK_EDGE - 1, 0, survey->north + CHUNK_EDGE - 1}};
}
const Land *survey_land(Survey *survey, int x, int z);   // Up to FEATURE_MAX_REACH outside the column.
const Grade *survey_grade(Survey *survey, int x, int z); // Likewise.
const Line *survey_line(Survey *survey, int x, int z, Line *room); // Likewise. May return `room`.
Line line_at(const Wilds *wilds, int64_t x, int64_t z);            // Of the bare land, with no works.
// For one that has only its land, grade and slope: the rest, as if it had no caves.
void line_cover_roughly(const Wilds *wilds, int64_t x, int64_t z, Line *line);
Surface line_surface(const Wilds *wilds, const Line *line);
StateId line_rock(const Wilds *wilds, const Line *line, int y); // Above the deep rock.
StateId line_patched(const Wilds *wilds, const Biome *biome, const Material *plain, NoisePoint at,
                     uint64_t hash);

// ground.c
void ground_paint(Survey *survey, Canvas *canvas);

// habitats.c: reads the content's features, ores and structures.
void habitats_prepare(Wilds *wilds, Problems *problems);

// sites.c
typedef struct {
    const WildStructure *kind; // NULL for a waterfall.
    BlockPos at;
    int reach;
} Site;
typedef ARRAY(Site) Sites;

// Settlements and their parts are placed by towns/ instead.
static inline bool stands_alone(const WildStructure *kind) {
    return !kind->structure.settlement && !kind->structure.part_of;
}
void sites_promise(const Wilds *wilds, WildStructure *kind);
bool site_in_plot(const Wilds *wilds, const WildStructure *kind, int64_t plot_x, int64_t plot_z,
                  BlockPos *at);
// Adds those whose origins are in the region.
void sites_within(const Wilds *wilds, const WildStructure *kind, Region region, Sites *sites);
static inline Random site_random(const WildStructure *kind, BlockPos at) { // What it is painted with.
    return (Random){hash_point(kind->habitat.seed, at.x, at.z)};
}
Sites sites_near(const Wilds *wilds, ColumnPos column); // Those that it, or a feature in it, could touch.

// falls.c
enum { FALL_PLOT = 48, FALL_REACH = 10 };

typedef struct {
    int64_t x, z; // In the water at the mouth of its cleft.
    Face inward;
    int depth, lip; // How far in the spring is, and its y.
} Fall;

bool fall_in_plot(const Wilds *wilds, int64_t plot_x, int64_t plot_z, Fall *fall);
void falls_paint(Survey *survey, Canvas *canvas, Sites *sites); // Adds each to the sites.

// growth.c
void growth_paint(Survey *survey, Canvas *canvas, const Sites *sites);
// Adds the same wide features to an overview, whose glimpses have these lines.
void growth_outline(Survey *survey, const Sites *sites, const Line *lines, struct Overview *overview);
// Thin at the rim of a patch, and 1 within.
float growth_patch_share(const WildFeature *kind, int64_t x, int64_t z);

// overview.c
void wilds_overview(const Generator *generator, struct Overview *overview, Arena *scratch);

// start.c
Spawn start_find(const Wilds *wilds);
BlockPos start_try_around(const Wilds *wilds, const int distance[2], Random *random); // With no y.
// How far a place is ahead of the start, and to its right.
void start_bearing(const Wilds *wilds, int64_t x, int64_t z, float *ahead, float *aside);

// locate.c
const char *wilds_biome(const Generator *generator, BlockPos at);
bool wilds_locate(const Generator *generator, const Definition *wanted, BlockPos *at);
// The places round the edge of a square that reaches `ring` each way. There are 8 for each ring, or 1.
void ring_place(int ring, int index, int *east, int *south);

// directory.c
// A search for the nth nearest site.
typedef struct {
    BlockPos to;
    size_t nth;
    SiteKeys found; // The nearest first.
} Nearest;

void nearest_offer(Nearest *nearest, SiteKey key);
bool nearest_could_be_as_far(const Nearest *nearest, int64_t distance);
bool nearest_could_lie_in(const Nearest *nearest, Region region);
const WildStructure *wilds_structure(const Wilds *wilds, const Definition *definition); // Or NULL.
void wilds_list_sites(const Generator *generator, Region region, SiteKeys *out);
bool wilds_nearest_site(const Generator *generator, const Definition *structure, BlockPos to, int nth,
                        SiteKey *out);
void wilds_describe_site(const Generator *generator, SiteRecord *record);
