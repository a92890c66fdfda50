#include "render/horizon/horizon.h"

bool horizon_pass_init(HorizonPass *pass, ResourceManager *resources, Error *err) {
    glGenBuffers(1, &pass->index_buffer);
    return (pass->program = gl_program(resources, &(ProgramDesc){"horizon.vert", "horizon.frag", NULL}, err));
}

void horizon_pass_deinit(HorizonPass *pass) {
    ground_update(pass, &(Horizon){0});
    glDeleteProgram(pass->program);
    glDeleteBuffers(1, &pass->index_buffer);
    array_deinit(&pass->indices);
    cover_deinit(&pass->cover);
}

bool horizon_pass_draw(HorizonPass *pass, const Scene *scene, const Skyline *skyline, Batch *batch) {
    const Horizon *horizon = &scene->client->horizon;
    if (!ground_update(pass, horizon)) return false;
    if (!scene_has_horizon(scene)) return true;
    pass->cover.pieces.count = 0;
    for (int i = 0; i < horizon->levels * TILES_AROUND; i++) {
        TileKey key = tile_around(i / TILES_AROUND, position_block(scene->eye), i % TILES_AROUND);
        const HeldTile *held = horizon_find(horizon, key);
        Vec3 corner = scene_tile_corner(scene, key);
        float beyond = (float)(tile_edge(key.level) + CHUNK_EDGE); // Lumps reach over its edge.
        Box box = {glms_vec3_subs(corner, CHUNK_EDGE),
                   glms_vec3_add(corner, vec3_of(beyond, 2 * WORLD_MAX_HEIGHT, beyond))};
        if (!held || distance_over_ground(box) >= horizon->ranges[key.level] || !scene_frames(scene, box))
            continue;
        if (held->tile->has_ground) ground_add_pieces(pass, scene, held->tile);
        lumps_add_pieces(&pass->cover, scene, held->tile);
    }
    cover_sift(&pass->cover, skyline);
    lumps_draw(&pass->cover, scene, batch);
    ground_draw(pass, scene, batch->stats);
    return true;
}
