// What a cell's or a world's own ambience does to the sky, the light and the fog.
#include "render/scene.h"

static const float NOON_SKY = 0.8F; // About how bright the horizon is then.

static vec4s color_of(Color color) {
    return (vec4s){.raw = {color.r / 255.0F, color.g / 255.0F, color.b / 255.0F, 1}};
}

// It fades over the width of two columns, so nothing jumps at a border.
void ambience_apply(Scene *scene) {
    const Terrain *terrain = &scene->client->mirror.terrain;
    BlockPos first =
        position_block(position_moved(scene->eye, vec3_of(-CHUNK_EDGE / 2.0F, 0, -CHUNK_EDGE / 2.0F)));
    ColumnPos corner = column_of(first);
    Vec3 from = scene_place(
        scene, (BlockPos){corner.x * CHUNK_EDGE + CHUNK_EDGE / 2, 0, corner.z * CHUNK_EDGE + CHUNK_EDGE / 2});
    vec4s sky = {0}, light = {0};
    float tinted = 0, sight = 0, east = -from.x / CHUNK_EDGE, south = -from.z / CHUNK_EDGE;
    bool usual = true;
    for (int i = 0; i < 4; i++) {
        const Column *column = terrain_column(terrain, (ColumnPos){corner.x + i / 2, corner.z + i % 2});
        Ambience there = column ? column->ambience : USUAL_AMBIENCE;
        float share = (i / 2 ? east : 1 - east) * (i % 2 ? south : 1 - south);
        if (there.sky.a) {
            sky = glms_vec4_muladds(color_of(there.sky), share, sky);
            tinted += share;
        }
        light = glms_vec4_muladds(there.light.a ? color_of(there.light) : glms_vec4_one(), share, light);
        sight += share * (there.sight ? fminf((float)there.sight, scene->horizon) : scene->horizon);
        usual &= !there.sky.a && !there.light.a && !there.sight;
    }
    if (usual) return;
    FrameUniforms *out = &scene->uniforms;
    float day = glms_vec3_dot(glms_vec3(out->horizon), glms_vec3_broadcast(1.0F / 3)) / NOON_SKY;
    out->horizon = glms_vec4_muladds(sky, day, glms_vec4_scale(out->horizon, 1 - tinted));
    out->zenith = glms_vec4_muladds(glms_vec4_mul(sky, sky), day * 0.75F / fmaxf(tinted, 0.01F),
                                    glms_vec4_scale(out->zenith, 1 - tinted));
    out->direct = glms_vec4_mul(out->direct, light);
    out->ambient = glms_vec4_mul(out->ambient, light);
    out->fog.y *= fminf(sight / scene->distance, 1);
    scene->horizon = sight;
    scene->distance = fminf(sight, scene->distance);
}
