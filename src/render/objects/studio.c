// Lights facets, and hands them to the batch.
#include "content/trimmings.h"
#include "render/objects/objects.h"

Light light_brighter(Light a, Light b) {
    int light = 0;
    for (int channel = 0; channel < 4; channel++)
        light |= MAX(light_level(a, channel), light_level(b, channel)) << 4 * channel;
    return (Light)light;
}

// What has sunk a little into the ground is lit from above it.
Light studio_light(const Studio *studio, Position at) {
    const Terrain *terrain = &studio->scene->client->mirror.terrain;
    BlockPos block = position_block(at);
    return terrain_light(terrain,
                         terrain_state(terrain, block)->opaque ? block_beside(block, FACE_UP) : block);
}

void vertices_light(BatchVertex quad[4], Light light) {
    for (int i = 0; i < 16; i++) quad[i / 4].light[i % 4] = (uint8_t)(light_level(light, i % 4) * 17);
}

void studio_flush(const Studio *studio, Light light) {
    TextureId white = studio->scene->client->mirror.content->trimmings->of[TRIM_WHITE];
    for (size_t i = 0; i < studio->facets->count; i++) {
        const Facet *facet = &studio->facets->items[i];
        const Vec3 *at = facet->corners;
        if (glms_vec3_dot(glms_vec3_cross(glms_vec3_sub(at[2], at[0]), glms_vec3_sub(at[3], at[1])), at[0]) >
            0)
            continue;
        BatchVertex *vertices = batch_add(studio->batch, at, facet->color);
        batch_map(vertices, facet->uv, studio->atlas->tiles[facet->plain ? white : facet->texture]);
        vertices_light(vertices, light);
    }
    studio->facets->count = 0;
}
