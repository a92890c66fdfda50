// The outline round what is aimed at, and the cracks in it while it is dug.
#include "content/trimmings.h"
#include "render/objects/objects.h"

void objects_draw_outline(const Scene *scene, Batch *batch) {
    const Mirror *mirror = &scene->client->mirror;
    RayHit hit = client_aim(scene->client);
    if (hit.kind == HIT_NOTHING) return;
    Box box;
    if (hit.kind == HIT_TARGET) {
        const MirrorPuppet *puppet = mirror_puppet(mirror, hit.target);
        if (puppet->state.rig || puppet->state.is_player)
            return; // It would look caged, or give an ambush away.
        box = body_box(position_delta(scene->eye, puppet->shown), mirror_bulk(puppet));
    } else {
        Vec3 corner = glms_vec3_sub(block_in_cell(hit.block, scene->eye.cell), scene->eye.offset);
        box = terrain_state(&mirror->terrain, hit.block)->model.bounds;
        box = (Box){glms_vec3_add(box.min, corner), glms_vec3_add(box.max, corner)};
    }
    for (int edge = 0; edge < BOX_EDGES; edge++)
        objects_add_line(scene, batch, box_edge(box, edge).min, box_edge(box, edge).max, 2,
                         (Color){12, 12, 16, 170});
    batch_draw(batch, STYLE_WORLD_PLAIN);
}

// A solid block is dark within, so it goes by the light in front of each face.
static Light light_on(const Terrain *terrain, BlockPos at, const Quad *quad) {
    return light_brighter(terrain_light(terrain, at),
                          quad->facing == FACE_NONE ? 0
                                                    : terrain_light(terrain, block_beside(at, quad->facing)));
}

// The picture is cast onto each quad along its nearest axis, so that it runs on over all the boxes of a
// model.
void objects_add_cracks(const Studio *studio) {
    const Client *client = studio->scene->client;
    const Terrain *terrain = &client->mirror.terrain;
    float progress = client_dig_progress(client);
    if (progress <= 0) return;
    BlockPos at = client->hands.block;
    const BlockState *block = terrain_state(terrain, at);
    Color tint = block_color_at(terrain, block, position_at(at, glms_vec3_zero()));
    // Drawn toward the eye, it covers the same pixels and is in front of them.
    mat4s place = glms_translate(place_scaled(glms_mat4_identity(), block->sways ? 0.96F : 0.995F),
                                 scene_place(studio->scene, at));
    for (const Quad *face = block->model.quads; face < block->model.quads + block->model.quad_count; face++) {
        Quad quad = *face;
        Vec3 normal = glms_vec3_abs(quad_normal(face));
        int across = normal.x > normal.y && normal.x > normal.z ? 2 : 0,
            down = normal.y > normal.x && normal.y > normal.z ? 2 : 1;
        for (int i = 0; i < 4; i++) {
            quad.uv[i][0] = glm_clamp_zo(quad.corners[i].raw[across]);
            quad.uv[i][1] = 1 - glm_clamp_zo(quad.corners[i].raw[down]);
        }
        quad.texture = terrain->content->trimmings
                           ->of[TRIM_CRACK + MIN((int)(progress * CRACK_STAGES), CRACK_STAGES - 1)];
        quad.tinted = true;
        Color own =
            texture_color(terrain->content, face->texture, face->tinted ? tint : (Color){255, 255, 255, 255});
        facets_add_quad(studio->facets, place, &quad, color_blend(own, (Color){255, 255, 255, 255}, 0.22F));
        studio_flush(studio, light_on(terrain, at, face));
    }
}
