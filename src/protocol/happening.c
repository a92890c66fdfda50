#include "protocol/happening.h"

static const float STRIDE = 1.9F, LEAST_LANDING = 0.9F, LEAST_SPLASH = 0.3F;

bool happening_of_move(float *walked, const Terrain *terrain, const Body *before, const Body *after,
                       Happening *out) {
    const BlockState *inside = terrain_state(terrain, position_block(after->position));
    bool wet = body_in_liquid(terrain, after->position, 0), climbing = inside->climbable && !after->on_ground;
    *out = (Happening){HAPPEN_STEP, after->position, .strength = movement_drop(terrain, before, after)};
    if (wet) out->block = inside->fluid;
    else if (climbing) out->block = inside->id;
    else out->block = movement_footing(terrain, after)->id;
    if (wet && !body_in_liquid(terrain, before->position, 0) && out->strength > LEAST_SPLASH)
        out->kind = HAPPEN_SPLASH;
    else if (!wet && after->on_ground && !before->on_ground && out->strength > LEAST_LANDING)
        out->kind = HAPPEN_LAND;
    else if (wet || climbing || after->on_ground)
        *walked += distance_between(before->position, after->position);
    if (out->kind == HAPPEN_STEP && *walked < STRIDE) return false;
    *walked = 0;
    return true;
}
