// What the crosshair is on, for each tool.
#include <inttypes.h>
#include <stdio.h>

#include "client/editor/parts.h"

static const float IN_THE_AIR = 6, NEAR_ENOUGH = 0.02F;

Position json_position(Json list) {
    int64_t whole[3];
    Vec3 within;
    Json number = json_first(list);
    for (int axis = 0; axis < 3; axis++, number = json_next(number)) {
        double limit = axis == 1 ? ALTITUDE_LIMIT : (double)WORLD_LIMIT;
        double value = CLAMP(json_number(number), -limit, limit);
        whole[axis] = (int64_t)floor(value);
        within.raw[axis] = (float)(value - floor(value));
    }
    return position_at((BlockPos){whole[0], whole[1], whole[2]}, within);
}

PathText path_to_block(BlockPos at) {
    PathText path;
    snprintf(path.text, sizeof path.text, "%" PRId64 ",%" PRId64 ",%" PRId64, at.x, at.y, at.z);
    return path;
}

PathText path_to_position(Position at) {
    double numbers[3];
    PathText path;
    position_to_doubles(at, numbers);
    snprintf(path.text, sizeof path.text, "%.4f,%.4f,%.4f", numbers[0], numbers[1], numbers[2]);
    return path;
}

RayHit aim_at_blocks(const Client *client) {
    Ray ray = {client->camera.eye, aim_direction(client), .reach = TOOL_REACH};
    RayHit hit = raycast(&client->mirror.terrain, &ray);
    if (hit.kind == HIT_BLOCK) return hit;
    return (RayHit){HIT_NOTHING, TOOL_REACH,
                    position_block(position_moved(ray.origin, glms_vec3_scale(ray.direction, IN_THE_AIR))),
                    FACE_NONE, .point = vec3_of(0.5F, 0, 0.5F)};
}

// A held brush keeps to the plane of the side where it began. If it followed the land that it raises, it
// would creep up the line of sight and bury its holder. Carving is meant to go deeper.
RayHit aim_brush(const Toolkit *kit, const Client *client) {
    const RayHit *first = &kit->pressed;
    if (!kit->held || first->kind != HIT_BLOCK || first->face == FACE_NONE || kit->brush == BRUSH_CARVE)
        return aim_at_blocks(client);
    int axis = face_axis(first->face);
    Vec3 aim = aim_direction(client);
    float distance = from_eye(client, position_at(first->block, first->point)).raw[axis] / aim.raw[axis];
    if (!(distance > 0 && distance <= TOOL_REACH)) return (RayHit){.kind = HIT_NOTHING};
    Vec3 reached = glms_vec3_scale(aim, distance);
    reached.raw[axis] -= 0.01F * (float)face_sign(first->face);
    return (RayHit){.kind = HIT_BLOCK, .block = position_block(position_moved(client->camera.eye, reached))};
}

// The block in front of the side that was hit.
static BlockPos aim_beside(RayHit hit) {
    return hit.kind == HIT_BLOCK ? block_beside(hit.block, hit.face) : hit.block;
}

float snap_step(const Toolkit *kit) { return (const float[SNAPS]){1, 0.5F, 0.25F, 0.0625F}[kit->snap]; }

// On a seat, a slab or among plants, one's feet are in that block itself.
Position aim_footing(const Toolkit *kit, const Client *client) {
    RayHit hit = aim_at_blocks(client);
    const BlockState *block = terrain_state(&client->mirror.terrain, hit.block);
    bool within = hit.kind != HIT_BLOCK || !block->solid || (hit.face == FACE_UP && hit.point.y < 0.99F);
    float step = snap_step(kit);
    Vec3 part = vec3_of(0.5F, within && block->solid ? hit.point.y : 0, 0.5F);
    for (int axis = 0; step < 1 && (within || hit.face == FACE_UP) && axis < 3; axis += 2)
        part.raw[axis] = roundf(hit.point.raw[axis] / step) * step;
    return position_at(within ? hit.block : aim_beside(hit), part);
}

BlockPos aim_paste(const Toolkit *kit, const Client *client) {
    BlockPos size = json_block(json_get(toolkit_answer(kit, ASK_CLIPBOARD), "size"));
    return block_plus(position_block(aim_footing(&(Toolkit){0}, client)),
                      (BlockPos){-size.x / 2, kit->lift, -size.z / 2});
}

Box thing_box(const Client *client, Json thing, Position at) {
    Json body = json_get(thing, "body");
    BodySize size = is_kind(thing, "fixture") ? (BodySize){1.02F, 1.01F} : (BodySize){0.4F, 0.4F};
    if (json_exists(body))
        size = (BodySize){(float)fmin(fmax(json_number(json_at(body, "0")), 0.3), 64),
                          (float)fmin(fmax(json_number(json_at(body, "1")), 0.3), 64)};
    return body_box(from_eye(client, at), size);
}

const char *aim_at_object(const Toolkit *kit, const Client *client) {
    float nearest = aim_at_blocks(client).distance + 0.5F;
    const char *found = NULL;
    Face face = FACE_NONE;
    JSON_EACH(thing, json_get(toolkit_answer(kit, ASK_DRAFT), "things")) {
        if (!is_here(client, thing) || !json_exists(json_get(thing, "yaw")) || is_kind(thing, "point"))
            continue;
        Box box = thing_box(client, thing, json_position(json_get(thing, "at")));
        float distance = ray_enters_box(glms_vec3_zero(), aim_direction(client), box, &face);
        if (distance > 0 && distance < nearest) {
            nearest = distance;
            found = json_string(json_get(thing, "name"));
        }
    }
    for (size_t i = 0; i < mirror_puppet_count(&client->mirror); i++) {
        const MirrorPuppet *puppet = mirror_puppet(&client->mirror, i);
        Box box = body_box(from_eye(client, puppet->shown), mirror_bulk(puppet));
        float distance = ray_enters_box(glms_vec3_zero(), aim_direction(client), box, &face);
        if (!puppet->state.is_player && !puppet->state.fixed && distance < nearest) {
            nearest = distance;
            found = puppet->state.ref;
        }
    }
    return found;
}

static Vec3 place_of_point(const Client *client, Json at) {
    return from_eye(client, position_at(json_block(at), vec3_of(0.5F, 0.2F, 0.5F)));
}

// Blocks hide none, since those that are buried must be reached too.
Json aim_at_point(const Toolkit *kit, const Client *client) {
    Json found = {0};
    float nearest = TOOL_REACH;
    JSON_EACH(point, json_get(toolkit_answer(kit, ASK_NETWORK), "points")) {
        Vec3 at = place_of_point(client, json_get(point, "at"));
        float ahead = glms_vec3_dot(at, aim_direction(client));
        float aside = glms_vec3_norm(glms_vec3_cross(at, aim_direction(client)));
        if (ahead > 0 && ahead < nearest && aside < fmaxf(0.3F, ahead * NEAR_ENOUGH)) {
            nearest = ahead;
            found = point;
        }
    }
    return found;
}

Json aim_at_link(const Toolkit *kit, const Client *client, BlockPos *near) {
    Json found = {0};
    float least = NEAR_ENOUGH;
    JSON_EACH(link, json_get(toolkit_answer(kit, ASK_NETWORK), "links")) {
        Vec3 from = place_of_point(client, json_get(link, "from"));
        Vec3 to = place_of_point(client, json_get(link, "to"));
        float share = 0, miss = aim_misses_line(client, from, to, &share);
        if (miss >= least) continue;
        least = miss;
        found = link;
        *near =
            position_block(position_moved(client->camera.eye, glms_vec3_lerp(from, to, glm_clamp_zo(share))));
    }
    return found;
}
