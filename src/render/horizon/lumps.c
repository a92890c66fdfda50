// The trees and buildings on the far land. Each is drawn by the level in whose range it stands. It grows as
// the real blocks give way to it, and shrinks away before a level that lacks it.
#include "render/horizon/horizon.h"

static const float GRAIN = 0.34F, LOW_SHADE = 0.7F;
static const float GROWING = 7;                          // The blocks over which one grows to its size.
static const float LEAST_LUMP = 1.2F, LEAST_FACE = 0.3F; // Across, in pixels.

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

static float distance_to_middle(Box box) {
    return sqrtf((box.min.x + box.max.x) * (box.min.x + box.max.x) +
                 (box.min.z + box.max.z) * (box.min.z + box.max.z)) /
           2;
}

void lumps_add_pieces(Cover *cover, const Scene *scene, const HorizonTile *tile) {
    const Horizon *horizon = &scene->client->horizon;
    int level = (int)tile->key.level;
    float range = MIN(horizon->ranges[level], scene->horizon), fading = MORPH_SQUARES * horizon_square(level);
    float nearest = MAX(level ? horizon->ranges[level - 1] : 0, scene->inner - GROWING);
    bool is_last = level + 1 == horizon->levels;
    Vec3 corner = scene_tile_corner(scene, tile->key);
    for (size_t i = 0; i < tile->lumps.count; i++) {
        const Lump *lump = &tile->lumps.items[i];
        Box box = box_of(lump->min, lump->max, corner);
        float distance = distance_to_middle(box);
        if (distance <= nearest || distance > range) continue;
        float size = MIN((distance - scene->inner + GROWING) / GROWING,
                         lump->fades && !is_last ? (range - distance) / fading : 1);
        Vec3 middle = glms_vec3_center(box.min, box.max);
        if (size < 1)
            box = (Box){glms_vec3_lerp(middle, box.min, size), glms_vec3_lerp(middle, box.max, size)};
        float width = MAX(box.max.x - box.min.x, box.max.z - box.min.z) * scene->pixels / distance;
        if (width > LEAST_LUMP && scene_frames(scene, box))
            array_push(&cover->pieces, (Piece){box, tile, lump, .hides = true});
    }
}

void lumps_draw(const Cover *cover, const Scene *scene, Batch *batch) {
    for (size_t i = 0; i < cover->shown.count; i++) {
        const Piece *piece = &cover->pieces.items[cover->shown.items[i]];
        if (!piece->lump) continue;
        Box box = piece->box;
        Vec3 corner = scene_tile_corner(scene, piece->tile->key);
        float distance = distance_to_middle(box);
        for (int axis = 0; axis < 3; axis++) {
            float slant = MAX(box.min.raw[axis], -box.max.raw[axis]) / distance,
                  deep = MAX(box.max.x - box.min.x, box.max.z - box.min.z);
            if (slant * deep * scene->pixels / distance > (piece->tile->key.level ? LEAST_FACE : 0))
                add_face(batch, piece->lump, box, face_of(axis, box.max.raw[axis] < 0), corner, distance);
        }
    }
    batch->stats->far_quads += (int)(batch->vertices.count / 4);
    batch_draw(batch, STYLE_LUMPS);
}
