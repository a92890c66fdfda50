// The trees and buildings on the far land. Each is drawn by the level in whose range it stands. It grows as
// the real blocks give way to it, and shrinks away before a level that lacks it.
#include "render/horizon/horizon.h"

static const float GRAIN = 0.34F, LOW_SHADE = 0.7F;

// `origin` is the tile's corner.
static void add_face(Batch *batch, const Lump *lump, Box box, Face face, Vec3 origin, float distance) {
    int axis = face_axis(face);
    float plane = (face_sign(face) > 0 ? box.max : box.min).raw[axis];
    Vec3 corners[4];
    for (int i = 0; i < 4; i++) {
        int turn = face_sign(face) > 0 ? i : 3 - i;
        corners[i].raw[axis] = plane;
        corners[i].raw[(axis + 1) % 3] = (turn == 1 || turn == 2 ? box.max : box.min).raw[(axis + 1) % 3];
        corners[i].raw[(axis + 2) % 3] = (turn >= 2 ? box.max : box.min).raw[(axis + 2) % 3];
    }
    BatchVertex *quad = batch_add(batch, corners, lump->color);
    for (int i = 0; i < 4; i++) {
        Vec3 within = glms_vec3_sub(corners[i], origin);
        within.raw[axis] = (float)lump->min[axis] + 0.5F;
        memcpy(quad[i].texel, within.raw, sizeof quad[i].texel);
        bool is_low = corners[i].y == box.min.y && box.max.y - box.min.y > 1.5F;
        quad[i].light[0] = (uint8_t)(255 * (is_low || face == FACE_DOWN ? LOW_SHADE : 0.96F));
        quad[i].light[1] = (uint8_t)face;
        quad[i].light[2] =
            (uint8_t)(255 * GRAIN * glm_clamp_zo(1.4F - distance / 320)); // Until a block is a pixel.
    }
}

static Box box_of(const int16_t min[3], const int16_t max[3], Vec3 corner) {
    return (Box){glms_vec3_muladds(vec3_of(min[0], min[1], min[2]), 0.5F, corner),
                 glms_vec3_muladds(vec3_of(max[0], max[1], max[2]), 0.5F, corner)};
}

static void add_tile(const FarView *view, const HorizonTile *tile, Batch *batch) {
    int level = (int)tile->key.level;
    float inner = view->scene->inner, range = MIN(view->horizon->ranges[level], view->scene->horizon);
    float nearest = MAX(level ? view->horizon->ranges[level - 1] : 0, inner - 7),
          fading = MORPH_SQUARES * horizon_square(level);
    bool is_last = level + 1 == view->horizon->levels;
    Vec3 corner = far_view_corner(view, tile->key);
    for (const Lump *lump = tile->lumps.items; lump < tile->lumps.items + tile->lumps.count; lump++) {
        Box box = box_of(lump->min, lump->max, corner);
        Vec3 middle = glms_vec3_center(box.min, box.max);
        float distance = sqrtf(middle.x * middle.x + middle.z * middle.z);
        if (distance <= nearest || distance > range || !far_view_shows(view, box)) continue;
        float size =
            MIN((distance - inner + 7) / 7, lump->fades && !is_last ? (range - distance) / fading : 1);
        if (size < 1)
            box = (Box){glms_vec3_lerp(middle, box.min, size), glms_vec3_lerp(middle, box.max, size)};
        for (int axis = 0; axis < 3; axis++)
            if (box.min.raw[axis] > 0 || box.max.raw[axis] < 0) {
                // A face that is seen almost along itself is less than a pixel.
                float width = MIN(fabsf(box.min.raw[axis]), fabsf(box.max.raw[axis])) *
                              (box.max.x - box.min.x) / (distance * distance);
                if (width * view->scene->pixels > 0.25F || level == 0)
                    add_face(batch, lump, box, face_of(axis, box.max.raw[axis] < 0), corner, distance);
            }
    }
}

void horizon_draw_lumps(const FarView *view, Batch *batch) {
    for (int level = 0; level < view->horizon->levels; level++)
        for (int i = 0; i < TILES_AROUND; i++) {
            const HeldTile *held =
                horizon_find(view->horizon, tile_around(level, position_block(view->scene->eye), i));
            if (!held || !held->tile->lumps.count) continue;
            Vec3 corner = far_view_corner(view, held->tile->key);
            float beyond = (float)(tile_edge(level) + CHUNK_EDGE);
            Box box = {glms_vec3_subs(corner, CHUNK_EDGE),
                       glms_vec3_add(corner, vec3_of(beyond, WORLD_MAX_HEIGHT, beyond))};
            if (distance_over_ground(box) < view->horizon->ranges[level] && scene_frames(view->scene, box))
                add_tile(view, held->tile, batch);
        }
    batch->stats->far_quads += (int)(batch->vertices.count / 4);
    batch_draw(batch, STYLE_LUMPS);
}
