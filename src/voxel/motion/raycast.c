#include "voxel/motion/raycast.h"

#include <math.h>

float ray_enters_box(Vec3 origin, Vec3 direction, Box box, Face *face) {
    float enter = -INFINITY, leave = INFINITY;
    for (int axis = 0; axis < 3; axis++) {
        float low = box.min.raw[axis] - origin.raw[axis], high = box.max.raw[axis] - origin.raw[axis];
        float speed = direction.raw[axis];
        if (speed == 0) {
            if (low > 0 || high <= 0) return INFINITY;
            continue;
        }
        float near = (speed > 0 ? low : high) / speed;
        if (near > enter) {
            enter = near;
            *face = face_of(axis, speed < 0);
        }
        leave = fminf(leave, (speed > 0 ? high : low) / speed);
    }
    return enter <= leave && leave > 0 ? fmaxf(enter, 0) : INFINITY;
}

// `origin` is measured from the block's corner.
static void try_block(const Terrain *terrain, BlockPos at, Vec3 origin, const Ray *ray, RayHit *hit) {
    const BlockState *block = terrain_state(terrain, at);
    const Box whole = {glms_vec3_zero(), glms_vec3_one()};
    bool is_whole = ray->meets_sources && block->source;
    Vec3 direction = ray->direction;
    if (!is_whole && !block->pickable) return;
    for (uint32_t i = 0; i < (is_whole ? 1 : block->model.box_count); i++) {
        Face face = FACE_UP;
        float distance = ray_enters_box(origin, direction, is_whole ? whole : block->model.boxes[i], &face);
        if (distance < hit->distance)
            *hit = (RayHit){.kind = HIT_BLOCK,
                            .distance = distance,
                            .block = at,
                            .face = face,
                            .point = glms_vec3_muladds(direction, distance, origin)};
    }
}

static void walk_blocks(const Terrain *terrain, const Ray *ray, RayHit *hit) {
    BlockPos at = position_block(ray->origin);
    Vec3 origin = glms_vec3_sub(ray->origin.offset, block_in_cell(at, ray->origin.cell));
    for (float travelled = 0; travelled < hit->distance;) {
        try_block(terrain, at, origin, ray, hit);
        Face exit = FACE_UP;
        travelled = INFINITY;
        for (int axis = 0; axis < 3; axis++) {
            float speed = ray->direction.raw[axis];
            float distance = speed == 0 ? INFINITY : ((speed > 0 ? 1.0F : 0.0F) - origin.raw[axis]) / speed;
            if (distance < travelled) {
                travelled = distance;
                exit = face_of(axis, speed > 0);
            }
        }
        at = block_beside(at, exit);
        origin.raw[face_axis(exit)] -= (float)face_sign(exit);
    }
}

RayHit raycast(const Terrain *terrain, const Ray *ray) {
    RayHit hit = {.distance = ray->reach};
    for (size_t i = 0; i < ray->target_count; i++) {
        Box box = body_box(position_delta(ray->origin, ray->targets[i].position), ray->targets[i].size);
        Face face = FACE_UP;
        float distance = ray_enters_box(glms_vec3_zero(), ray->direction, box, &face);
        if (distance < hit.distance && ray->targets[i].size.width > 0)
            hit = (RayHit){.kind = HIT_TARGET, .distance = distance, .target = i};
    }
    walk_blocks(terrain, ray, &hit);
    return hit;
}
