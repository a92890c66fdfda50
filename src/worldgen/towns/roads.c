// Lays out the road between two settlements: from gate to gate along its route, at a slope that can be
// walked.
#include "worldgen/towns/towns.h"

enum { DEEPEST_CUT = 9, LONGEST_BRIDGE = 72 };
#define SLOPE 0.32F // Even when rounded, this leaves each step two blocks long.

// One place on the road.
typedef struct {
    float gone; // How far along it is, counting a diagonal step as one.
    Spot spot;
    float under, over; // The nearest levels below and above the land's that keep to the slope.
} Station;

static void keep_to_slope(Station *station, const Station *other, float slope) {
    float allowed = fabsf(station->gone - other->gone) * slope;
    station->under = MIN(station->under, other->under + allowed);
    station->over = MAX(station->over, other->over - allowed);
}

static Station *survey_route(const TownKind *kind, const Corridor *corridor, const Route *route) {
    Station *stations = mem_alloc(route->count, sizeof *stations);
    for (size_t i = 0; i < route->count; i++) {
        BlockPos at = route->items[i];
        Station *station = &stations[i];
        BlockPos before = route->items[i ? i - 1 : 0];
        station->gone =
            (i ? station[-1].gone : 0) + (float)MAX(llabs(at.x - before.x), llabs(at.z - before.z));
        station->spot = spot_at(kind->wilds, at);
        works_grade(&corridor->earlier, at.x, at.z, &station->spot.level);
        station->under = station->over = station->spot.level;
    }
    return stations;
}

// Gives each place its y: half way between cutting through every hill and bridging every dip.
static void level_route(Route *route, Station *stations) {
    size_t last = route->count - 1;
    float first_y = (float)route->items[0].y;
    float last_y = (float)route->items[last].y;
    float length = stations[last].gone;
    float slope = MAX(SLOPE, fabsf(last_y - first_y) / length);
    for (size_t i = 1; i <= last; i++) keep_to_slope(&stations[i], &stations[i - 1], slope);
    for (size_t i = last; i-- > 0;) keep_to_slope(&stations[i], &stations[i + 1], slope);
    for (size_t i = 1; i < last; i++) {
        float level = (stations[i].under + stations[i].over) / 2;
        float behind = stations[i].gone * slope, ahead = (length - stations[i].gone) * slope;
        level = CLAMP(level, first_y - behind, first_y + behind);
        route->items[i].y = round_down(CLAMP(level, last_y - ahead, last_y + ahead) + 0.5F);
        // A rise that the next place would undo is not worth a step.
        if (i > 1 && route->items[i].y == route->items[i - 2].y) route->items[i - 1].y = route->items[i].y;
    }
}

static bool is_worth_building(const Route *route, const Station *stations) {
    float shore = 0;
    for (size_t i = 0; i < route->count; i++) {
        if (!stations[i].spot.wet) shore = stations[i].gone;
        if (stations[i].gone - shore > LONGEST_BRIDGE ||
            stations[i].spot.level - (float)route->items[i].y > DEEPEST_CUT)
            return false;
    }
    return true;
}

static void build(const TownKind *kind, const Route *route, const Station *stations, Works *works) {
    const Style *style = town_style(kind, stations[0].spot.biome);
    for (size_t i = 1; i < route->count; i++) {
        if (!stations[i].spot.wet) style = town_style(kind, stations[i].spot.biome);
        way_add(kind, style, route->items[i - 1], route->items[i], WAY_HALF, works);
    }
}

static void add_lamps(const TownKind *kind, const Corridor *corridor, const Route *route,
                      const Station *stations, Works *works) {
    float lit = 0;
    for (size_t i = 1; i + 1 < route->count; i++) {
        const Stretch *ways = works->stretches.items;
        if (stations[i].gone - lit < (float)kind->settlement->road_lamps || ways[i - 1].bridge ||
            ways[i].bridge ||
            !corridor_holds(corridor, step_toward(route->items[i], route_heading(route, i) + 1, LANE_STEP)))
            continue;
        lot_beside_way(kind, town_style(kind, stations[i].spot.biome), PART_LIGHT, route->items[i],
                       route_heading(route, i) + 1, works);
        lit = stations[i].gone;
    }
}

static bool is_promised(const TownKind *kind, PlotPos plot, int heading) {
    PlotPos home = kind->first_heading == heading ? plot : plot_beside(plot, heading);
    return kind->first_heading < HEADINGS && kind->first_heading % 2 == heading % 2 && !home.x && !home.z;
}

// Adds the road, if it is promised or the land allows it.
static void lay_between(const TownKind *kind, Corridor corridor, Works *works) {
    Lane out = lane_lay(kind, corridor.middles[0], corridor.heading);
    Lane in = lane_lay(kind, corridor.middles[1], (corridor.heading + 2) % HEADINGS);
    corridor.from = out.nodes[out.count - 1];
    corridor.to = in.nodes[in.count - 1];
    corridor.plot = plot_region(kind, plot_of(kind, corridor.middles[0]));
    Region both = {corridor.plot.min, plot_region(kind, plot_of(kind, corridor.middles[1])).max};
    towns_gather(kind->wilds, kind, both, &corridor.earlier);
    Route route = {0};
    for (int i = out.built - 1; i < out.count; i++) array_push(&route, out.nodes[i]);
    if (route_find(kind, &corridor, &route)) {
        for (int i = in.count - 1; i >= in.built - 1; i--) array_push(&route, in.nodes[i]);
        Station *stations = survey_route(kind, &corridor, &route);
        level_route(&route, stations);
        if (corridor.promised || is_worth_building(&route, stations)) {
            build(kind, &route, stations, works);
            add_lamps(kind, &corridor, &route, stations, works);
            waysides_add(kind, &corridor, &route, works);
        }
        free(stations);
    }
    array_deinit(&route);
    works_deinit(&corridor.earlier);
}

void road_lay_out(const TownKind *kind, PlotPos plot, int heading, Works *works) {
    Corridor corridor = {.heading = heading, .promised = is_promised(kind, plot, heading)};
    if (kind->settlement->roads && town_place(kind, plot, &corridor.middles[0]) &&
        town_place(kind, plot_beside(plot, heading), &corridor.middles[1]))
        lay_between(kind, corridor, works);
}

bool road_would_be_good(const TownKind *kind, BlockPos from, BlockPos to, int heading) {
    bool forward = heading == EAST || heading == SOUTH;
    Works works = {0};
    lay_between(kind,
                (Corridor){.middles = {forward ? from : to, forward ? to : from},
                           .heading = heading % 2 ? EAST : SOUTH},
                &works);
    bool built = works.stretches.count;
    works_deinit(&works);
    return built;
}
