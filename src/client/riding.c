#include "client/riding.h"

static void show_passengers(Mirror *mirror, const MirrorPuppet *parent) {
    float turn = yaw_between(parent->state.pose.yaw, parent->yaw);
    for (size_t i = 0; i < mirror_puppet_count(mirror); i++) {
        MirrorPuppet *rider = mirror_puppet(mirror, i);
        if (rider->state.parent != parent->state.id) continue;
        Vec3 offset = position_delta(parent->state.position, rider->state.position);
        rider->shown = position_moved(parent->shown, vec3_turned(offset, turn));
        rider->yaw = rider->state.pose.yaw + turn;
    }
}

Position riding_show(Mirror *mirror, const Prediction *prediction, Position feet, float between) {
    const Ride *ride = &prediction->ride;
    MirrorPuppet *parent = map_get(&mirror->puppets, VALUE_KEY(ride->parent));
    if (!parent) return feet;
    if (!ride_holds_still(ride))
        return position_moved(feet, position_delta(ride->body.position, parent->shown));
    if (!ride_is_steered(ride)) return position_moved(parent->shown, vec3_turned(ride->seat, parent->yaw));
    parent->yaw = ride->yaw + yaw_between(ride->yaw, prediction->last_yaw) * (1 - between);
    parent->shown = position_moved(feet, glms_vec3_negate(vec3_turned(ride->seat, parent->yaw)));
    show_passengers(mirror, parent);
    return feet;
}

Vec3 riding_carried(const Ride *before, const Ride *now) {
    bool carried = now->parent && now->parent == before->parent && !ride_is_steered(now);
    return carried ? position_delta(before->body.position, now->body.position) : glms_vec3_zero();
}
