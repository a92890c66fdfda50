// The arrows and the ring round the chosen object, and the arrows on the sides of the selection. One is
// dragged by holding the button and looking elsewhere.
#include <stdio.h>

#include "client/editor/parts.h"

static const float NEAR_ENOUGH = 0.025F;

// They grow with distance, so that they can always be hit.
static float handle_size(Vec3 at) { return fmaxf(1, glms_vec3_norm(at) / 7); }
static Vec3 unit(Face side) {
    return vec3_of((float)face_step(side, 0), (float)face_step(side, 1), (float)face_step(side, 2));
}

Handle handle_of_object(const Client *client, Json thing, Position at, int axis) {
    Box box = thing_box(client, thing, at);
    Vec3 from = glms_vec3_center(box.min, box.max);
    from.raw[axis] = box.max.raw[axis];
    return (Handle){from, glms_vec3_muladds(unit(face_of(axis, true)), handle_size(from), from)};
}

Handle handle_of_side(const Client *client, Region region, Face side) {
    Box box = guides_region(&(Guides){.origin = client->camera.eye}, region);
    Vec3 from = glms_vec3_center(box.min, box.max);
    from.raw[face_axis(side)] = (face_sign(side) > 0 ? box.max : box.min).raw[face_axis(side)];
    return (Handle){from, glms_vec3_muladds(unit(side), handle_size(from), from)};
}

float ring_radius(const Client *client, Json thing, Position at) {
    Box box = thing_box(client, thing, at);
    return (box.max.x - box.min.x) / 2 + 0.6F * handle_size(box.min);
}

// `share` is how far along the endless line the aim comes nearest.
float aim_misses_line(const Client *client, Vec3 from, Vec3 to, float *share) {
    Vec3 aim = aim_direction(client), line = glms_vec3_sub(to, from);
    Vec3 across = glms_vec3_muladds(aim, -glms_vec3_dot(line, aim), line);
    *share = -glms_vec3_dot(from, across) / fmaxf(glms_vec3_norm2(across), 1e-4F);
    Vec3 nearest = glms_vec3_lerp(from, to, glm_clamp_zo(*share));
    float ahead = glms_vec3_dot(nearest, aim);
    return ahead > 0.1F ? glms_vec3_norm(glms_vec3_cross(nearest, aim)) / ahead : INFINITY;
}

// From the object's feet to where the aim crosses their level. False if it does not.
static bool aim_on_level(const Client *client, Position at, Vec3 *out) {
    Vec3 feet = from_eye(client, at), aim = aim_direction(client);
    if (feet.y * aim.y <= 0 || fabsf(aim.y) < 0.01F) return false;
    *out = glms_vec3_sub(glms_vec3_scale(aim, feet.y / aim.y), feet);
    return true;
}

static Grip grip_on_region(const Toolkit *kit, const Client *client) {
    Grip grip = {0};
    float least = NEAR_ENOUGH, share = 0;
    for (Face side = toolkit_region(kit, client, &grip.region) ? 0 : FACE_COUNT; side < FACE_COUNT; side++) {
        Handle handle = handle_of_side(client, grip.region, side);
        float miss = aim_misses_line(client, handle.from, handle.to, &share);
        if (miss >= least) continue;
        least = miss;
        grip.kind = GRIP_SIDE;
        grip.side = side;
        grip.began = position_moved(client->camera.eye, handle.from);
        grip.along = share * glms_vec3_distance(handle.from, handle.to);
    }
    return grip;
}

Grip handles_aimed(const Toolkit *kit, const Client *client) {
    if (kit->tool == TOOL_REGION) return grip_on_region(kit, client);
    Json thing = toolkit_thing(kit, toolkit_chosen(kit));
    Grip grip = {.at = json_position(json_get(thing, "at")),
                 .yaw = (float)json_number(json_get(thing, "yaw"))};
    if (kit->tool != TOOL_OBJECT || !is_here(client, thing) || !json_exists(json_get(thing, "yaw")) ||
        is_kind(thing, "fixture"))
        return grip;
    Vec3 level;
    float least = NEAR_ENOUGH, share = 0;
    grip.began = grip.at;
    if (aim_on_level(client, grip.at, &level) &&
        fabsf(glms_vec3_norm(level) - ring_radius(client, thing, grip.at)) <
            0.15F * handle_size(from_eye(client, grip.at)))
        grip.kind = GRIP_RING;
    for (int axis = 0; axis < 3; axis++) {
        Handle handle = handle_of_object(client, thing, grip.at, axis);
        float miss = aim_misses_line(client, handle.from, handle.to, &share);
        if (miss >= least) continue;
        least = miss;
        grip.kind = GRIP_AXIS;
        grip.side = face_of(axis, true);
        grip.began = position_moved(client->camera.eye, handle.from);
        grip.along = share * glms_vec3_distance(handle.from, handle.to);
    }
    return grip;
}

static void drag_side(Toolkit *kit, const Client *client, int64_t by) {
    Region *region = &kit->grip.region;
    toolkit_region(kit, client, region);
    int axis = face_axis(kit->grip.side);
    int64_t *min = (int64_t *[]){&region->min.x, &region->min.y, &region->min.z}[axis];
    int64_t *max = (int64_t *[]){&region->max.x, &region->max.y, &region->max.z}[axis];
    if (face_sign(kit->grip.side) > 0) *max = MAX(*max + by, *min);
    else *min = MIN(*min - by, *max);
}

void handles_drag(Toolkit *kit, const Client *client) {
    Grip *grip = &kit->grip;
    Json thing = toolkit_thing(kit, toolkit_chosen(kit));
    Vec3 from = from_eye(client, grip->began), level;
    float share = 0, step = grip->kind == GRIP_SIDE ? 1 : snap_step(kit);
    if (grip->kind == GRIP_BODY) {
        Position aimed = aim_footing(kit, client);
        if ((grip->moved |= !position_equal(aimed, grip->began))) grip->at = aimed;
    } else if (grip->kind == GRIP_RING) {
        if (aim_on_level(client, grip->at, &level))
            grip->yaw = roundf(glm_deg(atan2f(level.x, -level.z)) / (90 * step)) * 90 * step;
        grip->moved = true;
    } else {
        aim_misses_line(client, from, glms_vec3_add(from, unit(grip->side)), &share);
        float by = roundf(CLAMP(share - grip->along, -TOOL_REACH, TOOL_REACH) / step) * step;
        if (grip->kind == GRIP_SIDE) drag_side(kit, client, (int64_t)by);
        else
            grip->at =
                position_moved(json_position(json_get(thing, "at")), glms_vec3_scale(unit(grip->side), by));
        grip->moved = by != 0;
    }
}

void handles_let_go(Toolkit *kit, Client *client) {
    if (kit->grip.kind) handles_drag(kit, client);
    Grip grip = kit->grip;
    char yaw[32];
    snprintf(yaw, sizeof yaw, "%g", grip.yaw);
    kit->grip.kind = GRIP_NONE;
    if (!grip.kind || !grip.moved) return;
    if (grip.kind == GRIP_SIDE)
        toolkit_order(kit, client, "select", path_to_block(grip.region.min).text,
                      path_to_block(grip.region.max).text);
    else if (grip.kind == GRIP_RING) toolkit_order(kit, client, "face", toolkit_chosen(kit), yaw);
    else toolkit_order(kit, client, "move", toolkit_chosen(kit), path_to_position(grip.at).text);
}
