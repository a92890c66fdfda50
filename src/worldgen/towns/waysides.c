// Structures that stand a little way off a road, at the end of a path from it.
#include "worldgen/towns/towns.h"

enum { TRIES = 24, TRIES_FOR_PROMISE = 120, LEAST_PATH = 6, GATE_CLEARANCE = 14, START_CLEARANCE = 128 };

typedef struct {
    Lot lot;
    BlockPos node, entrance;
    const Style *style;
    float fault;
} Offer;

static bool has_room(const Corridor *corridor, const Works *works, Region ground, Region path) {
    for (int i = 0; i < 4; i++)
        if (!corridor_holds(corridor, (BlockPos){i & 1 ? ground.max.x : ground.min.x, 0,
                                                 i & 2 ? ground.max.z : ground.min.z}))
            return false;
    ground = region_grown(ground, 3);
    return !works_meet(works, ground) && !works_meet(works, path) &&
           !works_meet(&corridor->earlier, ground) && !works_meet(&corridor->earlier, path);
}

static float unfitness(const Wilds *wilds, const Offer *offer) {
    Region ground = offer->lot.ground;
    BlockPos node = offer->node, entrance = offer->entrance, start = wilds->start.feet;
    float worst = 0;
    for (int i = 0; i < 4; i++) {
        BlockPos corner = {i & 1 ? ground.max.x : ground.min.x, entrance.y,
                           i & 2 ? ground.max.z : ground.min.z};
        BlockPos way = {node.x + (entrance.x - node.x) * i / 4, node.y + (entrance.y - node.y) * i / 4,
                        node.z + (entrance.z - node.z) * i / 4};
        float misfits[] = {spot_misfit(spot_at(wilds, corner), corner.y),
                           spot_misfit(spot_at(wilds, way), way.y)};
        worst = MAX(worst, MAX(misfits[0], misfits[1]));
    }
    return worst +
           (float)MAX(START_CLEARANCE - MAX(llabs(entrance.x - start.x), llabs(entrance.z - start.z)), 0);
}

static Offer try_place(const TownKind *kind, size_t part, const Corridor *corridor, const Route *route,
                       const Works *works, Random *random) {
    const WildStructure *wayside = kind->parts[part];
    int margin = MAX(GATE_CLEARANCE, (int)route->count / 4), usual = wayside->structure.part_of->away;
    size_t index = (size_t)random_between(random, margin, (int)route->count - margin);
    int away = route_heading(route, index) + 1 + 2 * random_between(random, 0, 1);
    int path = LEAST_PATH + random_between(random, usual / 2, usual);
    Offer offer = {.node = route->items[index], .fault = INFINITY};
    offer.entrance = step_toward(offer.node, away, path);
    Spot spot = spot_at(kind->wilds, step_toward(offer.entrance, away, wayside->structure.reach));
    int64_t rise = round_down(spot.level + 0.5F) - offer.node.y;
    offer.entrance.y += CLAMP(rise, -path / 4, path / 4);
    offer.style = town_style(kind, spot.biome);
    offer.lot = lot_entered_at(wayside->habitat.definition, offer.style->parts[part], offer.entrance, away);
    bool on_a_bridge = works->stretches.items[index - 1].bridge || works->stretches.items[index].bridge;
    if (!on_a_bridge && !works_lots_meet(works, region_between(offer.node, offer.entrance)) &&
        habitat_chance(kind->wilds, &wayside->habitat, spot.biome) > 0 &&
        has_room(corridor, works, offer.lot.ground,
                 region_between(step_toward(offer.node, away, LEAST_PATH), offer.entrance)))
        offer.fault = unfitness(kind->wilds, &offer);
    return offer;
}

void waysides_add(const TownKind *kind, const Corridor *corridor, const Route *route, Works *works) {
    for (size_t part = 0; part < kind->part_count && route->count > 2 * GATE_CLEARANCE; part++) {
        const WildStructure *wayside = kind->parts[part];
        const PartOf *of = wayside->structure.part_of;
        Random random = {hash_point(wayside->habitat.seed, corridor->from.x, corridor->from.z)};
        bool promised = corridor->promised && of->count[0] > 0;
        if (of->role != PART_WAYSIDE || (!promised && random_unit(&random) >= of->chance)) continue;
        Offer best = {.fault = promised ? INFINITY : (float)wayside->structure.roughness};
        for (int i = 0; i < (promised ? TRIES_FOR_PROMISE : TRIES); i++) {
            Offer offer = try_place(kind, part, corridor, route, works, &random);
            if (offer.fault < best.fault) best = offer;
        }
        if (!best.style) continue;
        array_push(&works->lots, best.lot);
        way_add(kind, best.style, best.node, best.entrance, PATH_HALF, works);
    }
}
