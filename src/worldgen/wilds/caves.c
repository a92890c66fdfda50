// Each level of cave is a floor and a roof over x and z. Tunnels follow the lines along which a field of
// noise is zero, and rise and dip enough to run into the levels above and below, and out into the open.
#include "worldgen/wilds/wilds.h"

static const Hollow SOLID = {.floor = 0, .roof = -1};

Hollow cavern_at(const Wilds *wilds, int level, NoisePoint at) {
    float inside = wilds_noise(wilds, NOISE_CAVERN + level, at, 3) - noise_threshold(0.26F * wilds->caves);
    if (inside <= 0 || wilds->caves == 0) return SOLID;
    // Floor and roof draw together toward the walls, and meet in pillars.
    float open = MIN(inside * 3.2F, 1) - ramp(wilds_noise(wilds, NOISE_PILLAR, at, 1), 0.2F, 0.75F) * 1.5F;
    if (open <= 0) return SOLID;
    open = sqrtf(open);
    at.x += level * (1 << 20); // Or the two levels would have the same floor.
    int pools = level ? wilds->lava_level : wilds->lake_level;
    float middle = (float)pools + 8;
    return (Hollow){.floor = round_down(middle - open * (8.6F + 9 * wilds_noise(wilds, NOISE_FLOOR, at, 2))),
                    .roof = round_down(middle + open * (16 + 7 * wilds_noise(wilds, NOISE_ROOF, at, 2))) - 1,
                    .dry_from = pools,
                    .layer = level ? LAYER_DEEP : LAYER_CAVERN};
}

Hollow tunnel_at(const Wilds *wilds, int level, NoisePoint at, const Land *land) {
    static const float WIDEST = 0.062F;
    float off = fabsf(wilds_noise(wilds, NOISE_TUNNEL + level, at, 2));
    if (off >= WIDEST * wilds->caves) return SOLID;
    NoisePoint own = {at.x + level * (1 << 20), at.z};
    float girth = ramp(wilds_noise(wilds, NOISE_GIRTH, own, 1), -0.75F, 0.5F) * wilds->caves;
    if (off >= WIDEST * girth) return SOLID;
    float across = off / (WIDEST * girth), half = (1.2F + 2.2F * girth) * sqrtf(1 - across * across);
    float dip = wilds_noise(wilds, NOISE_DIP + level, at, 1), middle = land->smooth_height - 22 + dip * 36;
    if (level) {
        float depth = (float)(level - 1) / (TUNNEL_LEVELS - 2);
        middle = blend((float)wilds->sea_level - 30, (float)wilds->lava_level + 14, depth) + dip * 24;
    }
    int floor = round_down(middle - half * 0.7F);
    return (Hollow){floor, round_down(middle + half * 1.2F) - 1, floor, LAYER_TUNNEL};
}
