// Lays out a settlement: its middle, its lanes with their lamps and gates, and then each building in turn on
// the best lot that is left, with a path from its entrance to a lane.
#include "worldgen/towns/towns.h"

enum { PITCH = 4, HALF_GRID = SETTLEMENT_MAX_RADIUS / PITCH + 1, GRID = 2 * HALF_GRID + 1 };
enum { KERB = 3, LEAST_PATH = 4, MOST_PATH = 38, MOST_MISFIT = 4, MOST_BUILDINGS = 64 };

typedef struct {
    const TownKind *kind;
    const Style *style;
    const Biome *biome;
    BlockPos origin;
    Lane lanes[HEADINGS];
    Works *works;
    Works kept_free; // For roads.
    int buildings;
    Spot spots[GRID * GRID]; // Each is looked at when first needed.
} Town;

typedef struct {
    Lot lot;
    BlockPos node, entrance;
    float cost;
} Offer;

static Spot spot_near(Town *town, int64_t x, int64_t z) {
    int64_t east = floor_div(x - town->origin.x + PITCH / 2, PITCH);
    int64_t south = floor_div(z - town->origin.z + PITCH / 2, PITCH);
    Spot *spot = &town->spots[(east + HALF_GRID) * GRID + south + HALF_GRID];
    if (!spot->biome)
        *spot = spot_at(town->kind->wilds,
                        (BlockPos){town->origin.x + east * PITCH, 0, town->origin.z + south * PITCH});
    return *spot;
}

static float worst_misfit(Town *town, Region ground, int64_t y) {
    float worst = 0;
    for (int i = 0; i < 9; i++) {
        Spot spot = spot_near(town, ground.min.x + (ground.max.x - ground.min.x) * (i / 3) / 2,
                              ground.min.z + (ground.max.z - ground.min.z) * (i % 3) / 2);
        worst = MAX(worst, spot_misfit(spot, y));
    }
    return worst;
}

static bool is_free(const Town *town, Region region) {
    return !works_meet(town->works, region) && !works_meet(&town->kept_free, region);
}

static bool is_inside(const Town *town, Region ground) {
    Region limits = region_grown((Region){town->origin, town->origin}, town->kind->settlement->radius);
    return ground.min.x >= limits.min.x && ground.max.x <= limits.max.x && ground.min.z >= limits.min.z &&
           ground.max.z <= limits.max.z;
}

// Tries paths of every length from one node of a lane, and keeps the lot if it is the best so far.
static void offer_lots(Town *town, size_t part, BlockPos node, int away, bool needed, float whim,
                       Offer *best) {
    const Structure *structure = town->style->parts[part];
    for (int path = LEAST_PATH; path <= MOST_PATH; path += 1 + path / 8) {
        BlockPos entrance = step_toward(node, away, path);
        Lot lot = lot_entered_at(town->kind->parts[part]->habitat.definition, structure, entrance, away);
        if (!is_inside(town, lot.ground)) return;
        float cost = whim + (float)path * 0.8F +
                     fabsf(level_distance(lot.origin, town->origin) - (float)structure->part_of->away);
        if (cost >= best->cost || !is_free(town, region_grown(lot.ground, 1))) continue;
        if (works_lots_meet(town->works, region_between(node, entrance)) ||
            !is_free(town, region_grown(region_between(step_toward(node, away, KERB + 1), entrance), 1)))
            return;
        int64_t rise = round_down(spot_near(town, lot.origin.x, lot.origin.z).level + 0.5F) - node.y;
        int64_t most = (path - 1) / 4;
        lot.origin.y = entrance.y = node.y + CLAMP(rise, -most, most);
        float own = worst_misfit(town, lot.ground, entrance.y);
        float misfit = worst_misfit(town, region_between(node, entrance), (node.y + entrance.y) / 2);
        misfit = MAX(misfit, own);
        cost += misfit * 4;
        if (cost < best->cost && (needed || misfit <= MOST_MISFIT))
            *best = (Offer){lot, node, entrance, cost};
    }
}

static void light_path(Town *town, BlockPos from, BlockPos to) {
    int length = (int)level_distance(from, to), apart = town->kind->settlement->lane_lamps;
    for (int gone = apart - 1; gone < length - 1; gone += apart) {
        BlockPos at = {from.x + (to.x - from.x) * gone / length, from.y + (to.y - from.y) * gone / length,
                       from.z + (to.z - from.z) * gone / length};
        lot_beside_way(town->kind, town->style, PART_LIGHT, at, from.x == to.x ? EAST : SOUTH, town->works);
    }
}

static void add_building(Town *town, size_t part, bool needed, Random *random) {
    Offer best = {.cost = INFINITY};
    for (int heading = 0; heading < HEADINGS && town->buildings < MOST_BUILDINGS; heading++) {
        const Lane *lane = &town->lanes[heading];
        for (int i = 1; i < lane->built; i++)
            for (int side = 1; side <= 3; side += 2)
                offer_lots(town, part, lane->nodes[i], heading + side, needed, random_unit(random) * 5,
                           &best);
    }
    if (!best.lot.structure) return;
    town->buildings++;
    array_push(&town->works->lots, best.lot);
    way_add(town->kind, town->style, best.node, best.entrance, PATH_HALF, town->works);
    light_path(town, best.node, best.entrance);
}

// Adds either those that there always are, or the rest.
static void add_buildings(Town *town, size_t part, bool needed) {
    const WildStructure *kind = town->kind->parts[part];
    const PartOf *of = kind->structure.part_of;
    if (of->role != PART_BUILDING || habitat_chance(town->kind->wilds, &kind->habitat, town->biome) == 0)
        return;
    Random random = {hash_point(kind->habitat.seed + needed, town->origin.x, town->origin.z)};
    for (int i = needed ? 0 : of->count[0]; i < of->count[!needed]; i++)
        if (needed || random_unit(&random) < of->chance) add_building(town, part, needed, &random);
}

// Of the parts with that role, the one whose own luck is best here.
static size_t draw_part(const TownKind *kind, PartRole role, BlockPos at, const Biome *biome) {
    size_t drawn = kind->part_count;
    uint64_t best = 0;
    for (size_t i = 0; i < kind->part_count; i++) {
        const WildStructure *part = kind->parts[i];
        uint64_t luck = hash_point(part->habitat.seed, at.x, at.z);
        if (part->structure.part_of->role == (int)role && luck >= best &&
            habitat_chance(kind->wilds, &part->habitat, biome) > 0) {
            best = luck;
            drawn = i;
        }
    }
    return drawn;
}

void lot_beside_way(const TownKind *kind, const Style *style, PartRole role, BlockPos node, int heading,
                    Works *works) {
    Spot spot = spot_at(kind->wilds, step_toward(node, heading, KERB));
    size_t part = draw_part(kind, role, node, spot.biome);
    if (part == kind->part_count || (role == PART_LIGHT && spot.wet)) return;
    for (int out = KERB - 1; out <= 2 * KERB; out++) {
        BlockPos entrance = step_toward(node, heading, out);
        Lot lot =
            lot_entered_at(kind->parts[part]->habitat.definition, style->parts[part], entrance, heading);
        if (works_meet(works, lot.ground)) continue;
        array_push(&works->lots, lot);
        if (lot.structure->records.link_count) way_add(kind, style, node, entrance, PATH_HALF, works);
        return;
    }
}

static void add_lane(Town *town, int heading) {
    const TownKind *kind = town->kind;
    Lane *lane = &town->lanes[heading];
    *lane = lane_lay(kind, town->origin, heading);
    for (int i = 1; i < lane->count; i++)
        way_add(kind, town->style, lane->nodes[i - 1], lane->nodes[i], WAY_HALF,
                i < lane->built ? town->works : &town->kept_free);
    lot_beside_way(kind, town->style, PART_ENTRY, lane->nodes[lane->built - 2], heading + 1, town->works);
    int apart = kind->settlement->lane_lamps / LANE_STEP;
    for (int i = 1; i < lane->built - 2; i += apart)
        lot_beside_way(kind, town->style, PART_LIGHT, lane->nodes[i], heading + (i / apart % 2 ? 1 : 3),
                       town->works);
}

void town_lay_out(const TownKind *kind, BlockPos origin, Works *works) {
    const Biome *biome = spot_at(kind->wilds, origin).biome;
    Town town = {kind, town_style(kind, biome), biome, origin, .works = works};
    int turns = structure_turns(town.style->middle, site_random(kind->middle, origin));
    array_push(&works->lots, lot_at(kind->middle->habitat.definition, town.style->middle, origin, turns));
    for (int heading = 0; heading < HEADINGS; heading++) add_lane(&town, heading);
    for (size_t first = 0, end = 0; first < kind->part_count; first = end) { // One mod's at a time.
        const char *mod = kind->parts[first]->habitat.definition->mod;
        for (; end < kind->part_count && text_equal(kind->parts[end]->habitat.definition->mod, mod); end++)
            add_buildings(&town, end, true);
        for (size_t part = first; part < end; part++) add_buildings(&town, part, false);
    }
    works_deinit(&town.kept_free);
}
