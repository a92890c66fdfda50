#include "render/sky/rain.h"

#include "core/hash.h"

enum {
    REACH = 22, // In blocks, over the ground.
    SPAN = 32,  // Drops repeat after this height, half above the eye and half below.
    DROPS = 14, // In that span over the nearest blocks, at the most. Further off there are fewer.
};
static const float RAIN_SPEED = 16, SNOW_SPEED = 1.5F, STREAK = 0.9F, SPLASH_SECONDS = 0.25F;

static bool stops_rain(const BlockState *block) { return block->solid || block->fluid; }

static bool is_all_open(const Content *content, const Chunk *chunk) {
    for (int i = 0; i < chunk->palette_count; i++)
        if (stops_rain(&content->blocks[chunk->palette[i]])) return false;
    return true;
}

// The altitude at which it lands. Glass lets the sky's light through, so that is no guide.
static float landing(const Content *content, const Column *column, int x, int z) {
    for (int section = column->section_count - 1; section >= 0; section--) {
        const Chunk *chunk = column->sections[section].blocks;
        for (int y = is_all_open(content, chunk) ? -1 : CHUNK_EDGE - 1; y >= 0; y--) {
            const BlockState *block = &content->blocks[chunk_get(chunk, block_index(x, y, z))];
            if (stops_rain(block))
                return (float)(column->shape.bottom + section * CHUNK_EDGE + y) +
                       MAX(block->solid ? block->model.bounds.max.y : 0,
                           LIQUID_TOP * block->fluid_level / FLUID_FULL);
        }
    }
    return -ALTITUDE_LIMIT;
}

// The air over one block. Heights are from the eye.
typedef struct {
    const Scene *scene;
    Batch *batch;
    Vec3 corner;
    float floor, snow_line, distance;
    Vec3 light;
} Shaft;

// Upright and facing the eye. It fades toward the edges of the shower, and never gets thinner than a pixel.
static BatchVertex *add_card(const Shaft *shaft, Vec3 foot, float width, float height, Vec3 color,
                             float alpha) {
    float distance = glms_vec3_norm(foot), pixel = distance * 1.5F / (float)shaft->scene->view->height;
    alpha *= (1 - glm_smoothstep(0.6F, 1, MAX(shaft->distance / REACH, fabsf(foot.y) * 2 / SPAN))) *
             glm_smoothstep(0.4F, 2.0F, distance);
    Vec3 side = glms_vec3_scale_as(vec3_of(-foot.z, 0, foot.x), MAX(width, pixel) / 2), top = foot;
    top.y += height;
    color = glms_vec3_scale(glms_vec3_clamp(glms_vec3_mul(color, shaft->light), 0, 1), 255);
    return batch_add(shaft->batch,
                     (Vec3[]){glms_vec3_sub(top, side), glms_vec3_sub(foot, side), glms_vec3_add(foot, side),
                              glms_vec3_add(top, side)},
                     (Color){(uint8_t)color.x, (uint8_t)color.y, (uint8_t)color.z, (uint8_t)(255 * alpha)});
}

// From SPAN / 2 below the eye to as far above it.
static float fallen(const Scene *scene, float start, float speed) {
    float turns = start - (scene->uniforms.moment.x * speed + scene->eye.offset.y) / SPAN;
    return (turns - floorf(turns) - 0.5F) * SPAN;
}

static void add_drop(const Shaft *shaft, uint64_t seed) {
    static const Vec3 RAIN = {.raw = {0.95F, 1.05F, 1.2F}}, SNOW = {.raw = {1.4F, 1.36F, 1.3F}};
    Random random = {seed};
    float start = random_unit(&random), pace = 1 + (float)(seed % 4) / 4,
          time = shaft->scene->uniforms.moment.x;
    Vec3 at = shaft->corner;
    at.x += 0.1F + 0.8F * random_unit(&random);
    at.z += 0.1F + 0.8F * random_unit(&random);
    at.y = fallen(shaft->scene, start, RAIN_SPEED * pace);
    if (at.y + STREAK > shaft->floor && at.y < shaft->snow_line) {
        Vec3 foot = vec3_of(at.x, MAX(at.y, shaft->floor), at.z);
        BatchVertex *quad = add_card(shaft, foot, 0.011F, at.y + STREAK - foot.y, RAIN, 0.42F);
        quad[0].color.a = quad[3].color.a = quad[0].color.a / 5;
    }
    float age = (shaft->floor - at.y) / (RAIN_SPEED * pace * SPLASH_SECONDS);
    for (int i = -1;
         age > 0 && age < 1 && shaft->floor < shaft->snow_line && shaft->distance < REACH / 2.0F && i < 2;
         i += 2) {
        float spread = 0.1F * age * (float)i;
        add_card(
            shaft,
            vec3_of(at.x + spread, shaft->floor + 0.6F * age * (1 - age), at.z + spread * (start - 0.5F)),
            0.035F, 0.035F, RAIN, 0.5F * (1 - age));
    }
    at.y = fallen(shaft->scene, start, SNOW_SPEED * pace);
    if (at.y < shaft->floor || at.y < shaft->snow_line) return;
    // It wanders, but keeps to its own block, and so never drifts in under a roof.
    at.x = glm_lerp(at.x, shaft->corner.x + 0.5F + 0.45F * sinf((time / 4 + start * 50) * GLM_PIf), 0.5F);
    at.z = glm_lerp(at.z, shaft->corner.z + 0.5F + 0.45F * sinf((time * 3 / 8 + start * 90) * GLM_PIf), 0.5F);
    add_card(shaft, at, 0.04F * pace, 0.04F * pace, SNOW, 0.95F);
}

static void add_shaft(Shaft *shaft, BlockPos at) {
    const Mirror *mirror = &shaft->scene->client->mirror;
    const Column *column = terrain_column(&mirror->terrain, column_of(at));
    if (!column) return;
    float altitude = shaft->scene->eye.offset.y;
    shaft->floor = landing(mirror->content, column, (int)(at.x & 15), (int)(at.z & 15)) - altitude;
    if (shaft->floor > SPAN / 2.0F) return;
    Climate climate = scene_climate(shaft->scene, at);
    shaft->snow_line = (float)climate.snow_line - altitude;
    float drops = DROPS * mirror->time.rain * sqrtf((float)climate.rainfall / 255) *
                  MIN(0.15F + 4 / shaft->distance, 1);
    Random random = {hash_point(0, at.x & (CELL_EDGE - 1), at.z & (CELL_EDGE - 1))};
    for (int i = MIN((int)(drops + random_unit(&random)), DROPS); i > 0; i--)
        add_drop(shaft, random_next(&random));
}

void rain_draw(const Scene *scene, Batch *batch) {
    if (scene->client->mirror.time.rain <= 0 || scene->submerged) return;
    Shaft shaft = {scene, batch, .light = glms_vec3_adds(glms_vec3(scene->uniforms.ambient), 0.08F)};
    BlockPos eye = position_block(scene->eye);
    for (int x = -REACH; x <= REACH; x++)
        for (int z = -REACH; z <= REACH; z++) {
            BlockPos at = {eye.x + x, eye.y, eye.z + z};
            shaft.corner = scene_place(scene, at);
            shaft.distance = MAX(hypotf(shaft.corner.x + 0.5F, shaft.corner.z + 0.5F), 0.5F);
            Box box = {vec3_of(shaft.corner.x, -SPAN / 2.0F, shaft.corner.z),
                       vec3_of(shaft.corner.x + 1, SPAN / 2.0F, shaft.corner.z + 1)};
            if (shaft.distance < REACH && scene_shows(scene, box)) add_shaft(&shaft, at);
        }
    batch_draw(batch, STYLE_WORLD_PLAIN);
}
