#include "render/scene.h"

#include "client/feel/feel.h"
#include "voxel/ink.h"

static const float NEAR_PLANE = 0.06F, FAR_PLANE = 24000;

Vec3 scene_place(const Scene *scene, BlockPos block) {
    return glms_vec3_sub(block_in_cell(block, scene->eye.cell), scene->eye.offset);
}

Vec3 scene_cell_origin(const Scene *scene, CellPos cell) {
    int bottom = scene->client->mirror.terrain.shape.bottom;
    return scene_place(scene, cell_block(cell, -VERTEX_BIAS, bottom - VERTEX_BIAS, -VERTEX_BIAS));
}

Climate scene_climate(const Scene *scene, BlockPos block) {
    const Column *column = terrain_column(&scene->client->mirror.terrain, column_of(block));
    return column ? column_climate(column, (int)(block.x & 15), (int)(block.z & 15)) : MILD_CLIMATE;
}

// Between the clear blocks round the eye, so that it changes smoothly as the eye moves.
static float sky_level(const Scene *scene) {
    const Terrain *terrain = &scene->client->mirror.terrain;
    BlockPos first = position_block(position_moved(scene->eye, glms_vec3_broadcast(-0.5F)));
    float sum = 0, weight = 0;
    for (int i = 0; i < 8; i++) {
        BlockPos at = {first.x + (i & 1), first.y + (i >> 1 & 1), first.z + (i >> 2)};
        if (terrain_block(terrain, at) == STATE_NONE || terrain_state(terrain, at)->opaque) continue;
        Vec3 away = glms_vec3_abs(glms_vec3_adds(scene_place(scene, at), 0.5F));
        float share = (1 - away.x) * (1 - away.y) * (1 - away.z);
        sum += share * (float)light_level(terrain_light(terrain, at), 0), weight += share;
    }
    return weight > 0 ? sum / weight : scene->buried ? 0 : LIGHT_MAX;
}

// The liquid that the eye is under the surface of, or NULL.
static const BlockState *liquid_round(const Scene *scene) {
    const Terrain *terrain = &scene->client->mirror.terrain;
    BlockPos at = position_block(scene->eye);
    const BlockState *around = terrain_state(terrain, at);
    bool under = terrain_state(terrain, block_beside(at, FACE_UP))->fluid == around->fluid ||
                 -scene_place(scene, at).y < LIQUID_TOP * around->fluid_level / FLUID_FULL;
    return around->fluid && under ? &terrain->content->blocks[around->fluid] : NULL;
}

// Where blocks are missing, the far land stands in for them.
static float nearest_unbaked(const Scene *scene) {
    ColumnPos home = column_of(position_block(scene->eye));
    int reach = (int)scene->distance / CHUNK_EDGE;
    float nearest = scene->distance;
    for (int x = -reach; x <= reach; x++)
        for (int z = -reach; z <= reach; z++) {
            BlockPos corner = chunk_corner((ChunkPos){home.x + x, 0, home.z + z});
            if (!meshes_show(scene->client->meshes, column_of(corner)))
                nearest = MIN(
                    nearest, region_distance((Region){corner, block_plus(corner, (BlockPos){CHUNK_EDGE - 1, 0,
                                                                                            CHUNK_EDGE - 1})},
                                             scene->eye));
        }
    return nearest;
}

Scene scene_of(const Client *client, const ViewDesc *view) {
    const Camera *camera = &client->camera;
    const Mirror *mirror = &client->mirror;
    Viewpoint from = client_viewpoint(client, view->hand, view->bob);
    BlockPos at = position_block(from.eye);
    Scene scene = {.client = client,
                   .view = view,
                   .viewpoint = from,
                   .eye = from.eye,
                   .seconds = ((double)mirror->time.ticks + (mirror->time.running ? camera->between : 0)) /
                              TICKS_PER_SECOND,
                   .distance = (float)(mirror->cell_radius * CELL_EDGE),
                   .buried = terrain_state(&mirror->terrain, at)->opaque};
    scene.horizon = MAX(scene.distance, horizon_reach(&client->horizon));
    scene.pixels = (float)view->height / (2 * tanf(glm_rad(view->fov * from.zoom) / 2));
    mat4s matrix = glms_perspective(glm_rad(view->fov * from.zoom), (float)view->width / (float)view->height,
                                    NEAR_PLANE, FAR_PLANE);
    scene.facing = place_turned(place_turned(place_turned(glms_mat4_identity(), 1, -from.yaw), 0, from.pitch),
                                2, from.roll);
    scene.uniforms.view_projection = glms_mat4_mul(matrix, glms_mat4_transpose(scene.facing));
    glms_frustum_planes(scene.uniforms.view_projection, scene.planes);
    scene.enclosed = 1 - glm_smoothstep(0, 7, sky_level(&scene));
    atmosphere_set(&scene);
    ambience_apply(&scene);
    const BlockState *liquid = liquid_round(&scene);
    if (liquid) atmosphere_submerge(&scene, liquid, terrain_light(&mirror->terrain, at));
    if (scene_has_horizon(&scene)) scene.inner = nearest_unbaked(&scene);
    scene.uniforms.fog.x = 1 / scene.horizon;
    scene.uniforms.reach =
        (vec4s){.raw = {1 / scene.distance, scene.uniforms.reach.y, scene.inner, scene_has_horizon(&scene)}};
    return scene;
}

bool scene_shows(const Scene *scene, Box box) {
    float x = fmaxf(fmaxf(box.min.x, -box.max.x), 0), z = fmaxf(fmaxf(box.min.z, -box.max.z), 0);
    return x * x + z * z < scene->distance * scene->distance && scene_frames(scene, box);
}

bool scene_frames(const Scene *scene, Box box) {
    for (int i = 0; i < 4; i++) { // The sides alone: the near and far planes cut nothing that they do not.
        vec4s plane = scene->planes[i];
        Vec3 inmost = vec3_of(plane.x > 0 ? box.max.x : box.min.x, plane.y > 0 ? box.max.y : box.min.y,
                              plane.z > 0 ? box.max.z : box.min.z);
        if (glms_vec3_dot(glms_vec3(plane), inmost) + plane.w < 0) return false;
    }
    return true;
}
