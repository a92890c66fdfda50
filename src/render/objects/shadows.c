// The soft shadow under each creature: a grid of patches, of which those that would hang over a drop are left
// out.
#include "render/objects/objects.h"

enum { PATCHES = 6, DEEPEST = 3 }; // Along each side; and in blocks.
static const float SIGHT = 28, DARKEST = 105, LIFT = 0.006F;

// From the eye's altitude. NAN where there is no ground within reach, or only a part of one, such as a fence.
static float ground_under(const Scene *scene, Position at, int depth) {
    const Terrain *terrain = &scene->client->mirror.terrain;
    BlockPos block = position_block(position_moved(at, vec3_of(0, -0.03F, 0)));
    for (; depth > 0; depth--, block.y--) {
        const BlockState *state = terrain_state(terrain, block);
        if (state->fluid) break;
        if (state->solid)
            return state->model.closed_sides & face_bit(FACE_DOWN) ||
                           state->model.closed_sides & face_bit(FACE_UP)
                       ? scene_place(scene, block).y + state->model.bounds.max.y
                       : NAN;
    }
    return NAN;
}

static void add_shadow(const Scene *scene, Batch *batch, Position feet, float radius) {
    Vec3 middle = position_delta(scene->eye, feet);
    float distance = glms_vec3_norm(middle),
          ground = distance < SIGHT ? ground_under(scene, feet, DEEPEST) : NAN;
    if (isnan(ground) || radius <= 0 || ground > middle.y + 0.1F) return;
    float strength =
        DARKEST * glm_clamp_zo(1 - (middle.y - ground) / DEEPEST) * glm_clamp_zo((SIGHT - distance) / 8);
    feet.offset.y -= middle.y - ground;
    middle.y = ground + LIFT * (1 + distance / 8);
    if (!scene_shows(scene, (Box){glms_vec3_subs(middle, radius), glms_vec3_adds(middle, radius)})) return;
    for (int patch = 0; patch < PATCHES * PATCHES; patch++) {
        int row = patch / PATCHES, column = patch % PATCHES;
        Vec3 ways[4], corners[4];
        for (int i = 0; i < 4; i++) {
            ways[i] = vec3_of(((float)column + WHOLE_UV[i][0]) * 2 / PATCHES - 1, 0,
                              ((float)row + WHOLE_UV[i][1]) * 2 / PATCHES - 1);
            corners[i] = glms_vec3_muladds(ways[i], radius, middle);
        }
        Position under = position_moved(feet, glms_vec3_scale(glms_vec3_center(ways[0], ways[2]), radius));
        if (!(fabsf(ground_under(scene, under, 1) - ground) < 0.07F)) continue;
        BatchVertex *vertices = batch_add(batch, corners, (Color){8, 8, 16, 0});
        for (int i = 0; i < 4; i++)
            vertices[i].color.a =
                (uint8_t)(strength * (1 - glm_smoothstep(0.25F, 1, glms_vec3_norm(ways[i]))));
    }
}

void objects_draw_shadows(const Scene *scene, Batch *batch) {
    const Feel *feel = scene->client->feel;
    for (size_t i = 0; feel && i < feel->troupe.performers.entries.count; i++) {
        const Performer *performer = feel->troupe.performers.entries.items[i].pointer;
        if (!performer->carried && performer->posture != POSTURE_HIDE && performer->posture != POSTURE_SLEEP)
            add_shadow(scene, batch, performer->feet, performer->rig->shadow * performer->size.width);
    }
    if (feel && scene->viewpoint.outside) add_shadow(scene, batch, feel->self.feet, 0.7F * PLAYER_SIZE.width);
    batch_draw(batch, STYLE_WORLD_PLAIN);
}
