#include "voxel/motion/ride.h"

// It swings round to where the player pushes, and gathers way as it comes to point there.
static Vec3 steer(Ride *ride, const MoveInput *input) {
    Vec3 wish = movement_wish(input);
    float effort = glms_vec3_norm(wish);
    if (effort == 0) return wish;
    ride->yaw = yaw_toward(ride->yaw, yaw_of(wish), ride->turn * TICK_SECONDS);
    float aligned = fmaxf(cosf(glm_rad(yaw_between(ride->yaw, yaw_of(wish)))), 0);
    return glms_vec3_scale(look_direction(ride->yaw, 0), ride->speed * effort * aligned);
}

void ride_step(Ride *ride, Body *player, const Terrain *terrain, const MoveInput *input) {
    if (ride->waits) return;
    if (!ride_holds_still(ride)) {
        MoveInput own = *input;
        own.jump &= !ride->takes_jump;
        movement_step_among(player, terrain, &own, &ride->solids);
        return;
    }
    if (ride_is_steered(ride))
        movement_tumble(&ride->body, terrain, &(MoveRules){ride->size, .solids = &ride->solids}, ride->matter,
                        steer(ride, input));
    *player = (Body){.position = position_moved(ride->body.position, vec3_turned(ride->seat, ride->yaw))};
}
