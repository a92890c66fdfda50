// Finds the line of a road: an A* search over a coarse grid of the land, and then its corners rounded.
#include "core/leads.h"
#include "worldgen/towns/towns.h"

enum { PITCH = 8, CORRIDOR_INSET = 18, START_CLEARANCE = 40, SUBBLOCK = 16 };
#define FORBIDDEN 4000.0F // What a step costs where a road may go only if it must.
#define HASTE 1.5F        // Above 1, the search looks at far less land for a slightly worse road.
#define MOST_COST 3.2F    // For each block between its ends, or it is not built.

typedef struct {
    float level, toll, cost; // `toll` is for each block that leads here, and 0 until this is looked at.
    int before;
    bool reached, done;
} Node;

typedef struct {
    const TownKind *kind;
    const Corridor *corridor;
    BlockPos corner;
    int wide, deep;
    Node *nodes;
} Search;

// Along the road, and across it.
static int64_t along(const Corridor *corridor, BlockPos at) {
    return corridor->heading == EAST ? at.x : at.z;
}
static int64_t across(const Corridor *corridor, BlockPos at) {
    return corridor->heading == EAST ? at.z : at.x;
}

// It widens from each settlement's middle to the whole of the border between their plots.
bool corridor_holds(const Corridor *corridor, BlockPos at) {
    int64_t border = along(corridor, corridor->plot.max), here = along(corridor, at);
    if (here < along(corridor, corridor->from) || here > along(corridor, corridor->to)) return false;
    BlockPos middle = corridor->middles[here > border], end = here > border ? corridor->to : corridor->from;
    int64_t gone = here - along(corridor, middle);
    int64_t whole = border - along(corridor, middle);
    int64_t axis = across(corridor, middle);
    int64_t low = axis + (across(corridor, corridor->plot.min) - axis) * gone / whole + CORRIDOR_INSET;
    int64_t high = axis + (across(corridor, corridor->plot.max) - axis) * gone / whole - CORRIDOR_INSET;
    return across(corridor, at) >= MIN(low, across(corridor, end) - PITCH / 2) &&
           across(corridor, at) <= MAX(high, across(corridor, end) + PITCH / 2);
}

static BlockPos place_of(const Search *search, int index) {
    return (BlockPos){search->corner.x + index / search->deep * PITCH, 0,
                      search->corner.z + index % search->deep * PITCH};
}

static int index_of(const Search *search, BlockPos at) {
    return (int)((at.x - search->corner.x + PITCH / 2) / PITCH * search->deep +
                 (at.z - search->corner.z + PITCH / 2) / PITCH);
}

static Node *look_at(const Search *search, int index) {
    Node *node = &search->nodes[index];
    if (node->toll > 0) return node;
    const Wilds *wilds = search->kind->wilds;
    BlockPos at = place_of(search, index), start = wilds->start.feet;
    Spot spot = spot_at(wilds, at);
    Grade earlier = works_grade(&search->corridor->earlier, at.x, at.z, &spot.level);
    // Some noise makes it wind, even over level ground.
    float wander = wilds_noise(wilds, NOISE_SPIRE, noise_point(at.x, at.z), 1);
    *node = (Node){spot.level, .toll = 1.3F + wander * 0.6F + (spot.wet ? 4.0F : 0)};
    if (earlier.distance < PITCH) node->toll += earlier.way ? 4 : FORBIDDEN;
    if (MAX(llabs(at.x - start.x), llabs(at.z - start.z)) < START_CLEARANCE) node->toll += FORBIDDEN;
    return node;
}

static void spread(const Search *search, int index, int goal, Leads *open) {
    const Node *from = &search->nodes[index];
    for (int i = 0; i < 8; i++) {
        int east, south;
        ring_place(1, i, &east, &south);
        int x = index / search->deep + east, z = index % search->deep + south, next = x * search->deep + z;
        if (x < 0 || x >= search->wide || z < 0 || z >= search->deep || search->nodes[next].done) continue;
        if (next != goal && !corridor_holds(search->corridor, place_of(search, next))) continue;
        Node *to = look_at(search, next);
        float length = east && south ? PITCH * 1.4142F : PITCH, slope = (to->level - from->level) / length;
        float cost = from->cost + length * (to->toll + slope * slope * 24);
        if (to->reached && cost >= to->cost) continue;
        to->reached = true;
        to->cost = cost;
        to->before = index;
        leads_push(open, cost + HASTE * level_distance(place_of(search, next), search->corridor->to),
                   (uint32_t)next);
    }
}

// From the goal, `before` then leads back to the first.
static bool explore(const Search *search, int first, int goal) {
    const Corridor *corridor = search->corridor;
    float most = corridor->promised ? INFINITY : MOST_COST * level_distance(corridor->from, corridor->to);
    Leads open = {0};
    look_at(search, first)->reached = true;
    leads_push(&open, 0, (uint32_t)first);
    while (open.count && !search->nodes[goal].done) {
        Lead nearest = leads_pop(&open);
        if (nearest.cost > most) break;
        if (search->nodes[nearest.number].done) continue;
        search->nodes[nearest.number].done = true;
        spread(search, (int)nearest.number, goal, &open);
    }
    array_deinit(&open);
    return search->nodes[goal].done;
}

// Two places for each of the grid's, on a cubic B-spline with those as its handles.
static void add_rounded(const Route *corners, Route *route) {
    static const int WEIGHTS[2][4] = {{3, 10, 3, 0}, {1, 7, 7, 1}};
    BlockPos first = corners->items[0];
    for (size_t i = 1; i + 2 < 2 * corners->count; i++) {
        int64_t x = SUBBLOCK / 2, z = SUBBLOCK / 2;
        for (size_t n = 0; n < 4; n++) {
            BlockPos handle = corners->items[CLAMP(i / 2 + n, 1, corners->count) - 1];
            x += (handle.x - first.x) * WEIGHTS[i % 2][n];
            z += (handle.z - first.z) * WEIGHTS[i % 2][n];
        }
        BlockPos at = {first.x + floor_div(x, SUBBLOCK), 0, first.z + floor_div(z, SUBBLOCK)};
        if (level_distance(at, route->items[route->count - 1]) >= 3 &&
            level_distance(at, corners->items[corners->count - 1]) >= 3)
            array_push(route, at);
    }
}

bool route_find(const TownKind *kind, const Corridor *corridor, Route *route) {
    BlockPos from = corridor->from, low = corridor->plot.min, high = corridor->plot.max;
    if (corridor->heading == EAST) {
        low.x = from.x;
        high.x = corridor->to.x;
    } else {
        low.z = from.z;
        high.z = corridor->to.z;
    }
    Search search = {kind, corridor,
                     .corner = {low.x + (from.x - low.x) % PITCH, 0, low.z + (from.z - low.z) % PITCH}};
    search.wide = (int)(high.x - search.corner.x) / PITCH + 2;
    search.deep = (int)(high.z - search.corner.z) / PITCH + 2;
    search.nodes = mem_alloc((size_t)search.wide * (size_t)search.deep, sizeof(Node));
    int first = index_of(&search, from), goal = index_of(&search, corridor->to);
    bool found = explore(&search, first, goal);
    if (found) {
        size_t count = 1;
        for (int index = goal; index != first; index = search.nodes[index].before) count++;
        Route corners = {mem_alloc(count, sizeof(BlockPos)), count, count};
        for (int index = goal; count; index = search.nodes[index].before)
            corners.items[--count] = index == goal ? corridor->to : place_of(&search, index);
        add_rounded(&corners, route);
        array_deinit(&corners);
    }
    free(search.nodes);
    return found;
}

int route_heading(const Route *route, size_t index) {
    int64_t east = route->items[index + 1].x - route->items[index - 1].x;
    int64_t south = route->items[index + 1].z - route->items[index - 1].z;
    if (llabs(east) > llabs(south)) return east > 0 ? EAST : WEST;
    return south > 0 ? SOUTH : NORTH;
}
