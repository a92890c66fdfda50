// towns.h: settlements and the roads between them, for the wilds.
//
// Each kind of settlement has a grid of plots, with at most one in each, and a road may run from each to its
// neighbours to the east and the south. All are planned as Works from the height of the land alone, so any
// thread gets the same plan in any order. Plans are remembered, since hundreds of columns ask for each.
// A kind gives way to those that loaded before it, and every other structure gives way to them all.
#pragma once
#include "core/os/thread.h"
#include "worldgen/wilds/wilds.h"

enum { NORTH, EAST, SOUTH, WEST, HEADINGS }; // As quarter turns.
enum { LANE_STEP = 4 };                      // The blocks between two nodes of a lane.

typedef struct {
    int64_t x, z;
} PlotPos;

// A settlement in the blocks of some biomes.
typedef struct {
    const Structure *middle, **parts; // The parts are in the order of the kind's.
} Style;

typedef struct TownKind {
    const Wilds *wilds;
    const WildStructure *middle;
    const Settlement *settlement;
    const WildStructure **parts; // In the order that they are given their lots.
    size_t part_count;
    const Style **styles; // By biome.

    BlockPos corner;   // Of plot 0,0, whose middle is the promised one's place.
    int first_heading; // The neighbour that way is promised too, with its road. HEADINGS for none.
    BlockPos second;

    Mutex *lock;
    Map plans; // Guarded by `lock`.
} TownKind;

// kinds.c
void towns_prepare(Wilds *wilds); // After the structures are read, and before others' promises are made.
void towns_release(Generator *generator);
const TownKind *town_kind_of(const Wilds *wilds, const Definition *middle); // Or NULL.
static inline const Style *town_style(const TownKind *kind, const Biome *biome) {
    return kind->styles[biome - kind->wilds->biome_list];
}

// plans.c
typedef enum { PLAN_PLACE, PLAN_EAST_ROAD = EAST, PLAN_SOUTH_ROAD = SOUTH, PLAN_TOWN } PlanKind;
#define EVERYWHERE region_grown((Region){0}, 2 * WORLD_LIMIT)

PlotPos plot_of(const TownKind *kind, BlockPos at);
Region plot_region(const TownKind *kind, PlotPos plot);
static inline PlotPos plot_beside(PlotPos plot, int heading) {
    BlockPos at = step_toward((BlockPos){plot.x, 0, plot.z}, heading, 1);
    return (PlotPos){at.x, at.z};
}
bool town_place(const TownKind *kind, PlotPos plot, BlockPos *origin);    // False if the plot has none.
static inline Region town_extent(const TownKind *kind, BlockPos origin) { // Holds all of its works.
    return region_grown((Region){origin, origin}, kind->settlement->radius + LANE_STEP);
}
// Adds what meets the region of a town, or of the road that leaves it.
void town_works(const TownKind *kind, PlotPos plot, PlanKind what, Region region, Works *out);
// Calls back for each town and road that could meet the region, in a fixed order.
typedef void (*PlanVisit)(const TownKind *kind, PlotPos plot, PlanKind what, Region region, void *user);
void town_each_plan(const TownKind *kind, Region region, PlanVisit visit, void *user);
// Of every kind that loaded before `before`, or with NULL of all.
void towns_gather(const Wilds *wilds, const TownKind *before, Region region, Works *out);
bool towns_meet(const Wilds *wilds, const TownKind *before, Region region);
void town_forget(TownKind *kind); // All that it remembers. The caller holds its lock, or is alone.

// places.c
// The bare land, to a builder.
typedef struct {
    float level; // Where one's feet would be: over water, on a bridge.
    bool wet;
    const Biome *biome;
} Spot;

Spot spot_at(const Wilds *wilds, BlockPos at);
// How badly the land there suits works at that y: the blocks to cut or fill, and more for water.
static inline float spot_misfit(Spot spot, int64_t y) {
    return fabsf(spot.level - (float)y) + (spot.wet ? 5 : 0);
}
void places_promise(TownKind *kind, WildStructure *middle);
bool place_find(const TownKind *kind, PlotPos plot, BlockPos *origin);

// lanes.c
enum { LANE_MAX_NODES = SETTLEMENT_MAX_RADIUS / LANE_STEP + 2 };
#define WAY_HALF 1.5F
#define PATH_HALF 0.7F

// From the edge of the middle to beyond the last lot. Its gate is the last of the `built`; the rest are
// kept free for a road.
typedef struct {
    BlockPos nodes[LANE_MAX_NODES];
    int count, built;
} Lane;

Lane lane_lay(const TownKind *kind, BlockPos origin, int heading);
void way_add(const TownKind *kind, const Style *style, BlockPos from, BlockPos to, float half, Works *works);

// lots.c
void town_lay_out(const TownKind *kind, BlockPos origin, Works *works);
// Stands a part with that role just off a way, at `node`, if the works leave room there.
void lot_beside_way(const TownKind *kind, const Style *style, PartRole role, BlockPos node, int heading,
                    Works *works);

// route.c
// Where a road may go. These tile the land, so no two roads of a kind cross.
typedef struct {
    BlockPos from, to;   // The ends of two lanes.
    BlockPos middles[2]; // Of their settlements.
    Region plot;         // That of the first.
    int heading;         // EAST or SOUTH.
    bool promised;       // It is built whatever it costs.
    Works earlier;       // Other kinds' works near it.
} Corridor;
typedef ARRAY(BlockPos) Route;

bool corridor_holds(const Corridor *corridor, BlockPos at);
// Adds the places between its ends, a few blocks apart and with no y. False if there is no good way.
bool route_find(const TownKind *kind, const Corridor *corridor, Route *route);
int route_heading(const Route *route, size_t index); // The nearest to its way there, which is not at an end.

// roads.c
void road_lay_out(const TownKind *kind, PlotPos plot, int heading, Works *works);       // May add nothing.
bool road_would_be_good(const TownKind *kind, BlockPos from, BlockPos to, int heading); // To the next plot.

// waysides.c
void waysides_add(const TownKind *kind, const Corridor *corridor, const Route *route, Works *works);

// paving.c
void works_paint(Survey *survey, Canvas *canvas);

// directory.c: what sites.h asks, for a settlement or a part of one.
void towns_list_sites(const Wilds *wilds, Region region, SiteKeys *out);
void towns_find_nearest(const Wilds *wilds, const WildStructure *wanted, Nearest *nearest);
void towns_describe_site(const Wilds *wilds, const WildStructure *which, SiteRecord *record);
// Moves `at` to the entrance of that part in the nearest settlement that has one.
bool towns_locate_part(const Wilds *wilds, const WildStructure *part, BlockPos *at);
