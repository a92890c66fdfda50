// The four lanes that lead out of a settlement. They depend on none of its buildings, so roads do not either.
#include "worldgen/towns/towns.h"

enum { MOST_DRIFT = 7, MOST_MISFIT = 3, HIGHEST_BANK = 4, ROAD_CLEARANCE = 3 };

Lane lane_lay(const TownKind *kind, BlockPos origin, int heading) {
    Random random = {hash_point(kind->middle->habitat.seed + (uint64_t)heading, origin.x, origin.z)};
    int out = kind->middle->structure.reach, drift = 0, veer = 0;
    Lane lane = {.nodes = {step_toward(origin, heading, out)}, .count = 1, .built = 1};
    for (out += LANE_STEP; out < kind->settlement->radius + ROAD_CLEARANCE + LANE_STEP; out += LANE_STEP) {
        BlockPos last = lane.nodes[lane.count - 1];
        if (lane.count > 1 && random_unit(&random) < 0.4F) veer = random_between(&random, -1, 1);
        drift = CLAMP(drift + veer, -MOST_DRIFT, MOST_DRIFT);
        BlockPos node = step_toward(step_toward(origin, heading, out), heading + 1, drift);
        Spot here = spot_at(kind->wilds, node);
        Spot next = spot_at(kind->wilds, step_toward(node, heading, LANE_STEP));
        float rise = (here.level * 2 + next.level) / 3 - (float)last.y;
        node.y = last.y + (rise > 0.7F) - (rise < -0.7F);
        if (lane.built == lane.count && spot_misfit(here, node.y) <= MOST_MISFIT) lane.built++;
        lane.nodes[lane.count++] = node;
    }
    // Its buildings need some length, whatever the land.
    lane.built = CLAMP(lane.built, (lane.count * 3 + 1) / 4, lane.count - 2);
    return lane;
}

static bool needs_bridge(const Wilds *wilds, BlockPos at) {
    Spot spot = spot_at(wilds, at);
    return spot.wet || (float)at.y - spot.level > HIGHEST_BANK;
}

void way_add(const TownKind *kind, const Style *style, BlockPos from, BlockPos to, float half, Works *works) {
    bool bridge = half >= WAY_HALF && (needs_bridge(kind->wilds, from) || needs_bridge(kind->wilds, to));
    array_push(&works->stretches, (Stretch){from, to, half, bridge, style->middle->settlement->blocks});
}
