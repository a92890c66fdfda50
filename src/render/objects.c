#include "render/objects.h"

enum { SLICES = 16 };
static const float ITEM_SIGHT = 64, PICTURE_DEPTH = 1.0F / 16;

// Where a model goes: the middle of its underside, its size, and its turn about y.
typedef struct {
    Batch *batch;
    const GpuAtlas *atlas;
    Vec3 foot, size;
    float sine, cosine;
    Light light;
    Color tint;
} Stand;

static void add_quad(const Stand *stand, const Quad *quad) {
    Vec3 corners[4];
    for (int i = 0; i < 4; i++) {
        Vec3 own = glms_vec3_mul(glms_vec3_sub(quad->corners[i], vec3_of(0.5F, 0, 0.5F)), stand->size);
        corners[i] = glms_vec3_add(stand->foot, vec3_of(own.x * stand->cosine - own.z * stand->sine, own.y,
                                                        own.x * stand->sine + own.z * stand->cosine));
    }
    BatchVertex *vertices = batch_add(stand->batch, corners, quad_color(quad, stand->tint));
    batch_map(vertices, quad->uv, stand->atlas->tiles[quad->texture]);
    for (int i = 0; i < 16; i++)
        vertices[i / 4].light[i % 4] = (uint8_t)(light_level(stand->light, i % 4) * 17);
}

static void add_model(const Stand *stand, const Model *model) {
    for (uint32_t i = 0; i < model->quad_count; i++) add_quad(stand, &model->quads[i]);
}

// A picture is given depth by its two faces and, near by, a cut-out slice along each edge of each row of
// pixels.
static void add_picture(const Stand *stand, TextureId texture, bool near) {
    for (int side = 0; side < 2; side++) {
        Quad quad = {.texture = texture, .tinted = true};
        for (int i = 0; i < 4; i++) {
            float u = side ? WHOLE_UV[i][0] : 1 - WHOLE_UV[i][0];
            quad.corners[i] = vec3_of(u, 1 - WHOLE_UV[i][1], 0.5F + (side ? 0.5F : -0.5F) * PICTURE_DEPTH);
            quad.uv[i][0] = u, quad.uv[i][1] = WHOLE_UV[i][1];
        }
        add_quad(stand, &quad);
    }
    for (int slice = 0; near && slice < 4 * SLICES; slice++) {
        int axis = slice / (2 * SLICES), row = slice / 2 % SLICES, far_edge = slice % 2;
        Quad quad = {.texture = texture, .tinted = true, .shaded = true};
        for (int i = 0; i < 4; i++) {
            float along = WHOLE_UV[i][1],
                  depth = far_edge != axis ? 0.5F - WHOLE_UV[i][0] : WHOLE_UV[i][0] - 0.5F;
            float place[2] = {along, along};
            place[axis] = (float)(row + far_edge) / SLICES;
            quad.corners[i] = vec3_of(place[0], 1 - place[1], 0.5F + depth * PICTURE_DEPTH);
            quad.uv[i][axis] = ((float)row + 0.5F) / SLICES, quad.uv[i][1 - axis] = along;
        }
        add_quad(stand, &quad);
    }
}

static void add_item(Stand *stand, const Scene *scene, const MirrorPuppet *puppet) {
    const ItemState *item = &scene->client->mirror.content->items[puppet->state.item];
    float distance = glms_vec3_norm(stand->foot);
    if (distance > ITEM_SIGHT) return;
    float angle = (float)fmod(scene->seconds, 6) * (2 * GLM_PIf / 6) + (float)(puppet->state.id % 16);
    stand->sine = sinf(angle), stand->cosine = cosf(angle);
    stand->foot.y += 0.05F + 0.04F * sinf(2 * angle);
    stand->size = glms_vec3_broadcast(item->model ? 0.26F : 0.42F);
    stand->tint = item->tint;
    if (item->model) add_model(stand, item->model);
    else add_picture(stand, item->texture, distance < 12);
}

void objects_draw_puppets(const Scene *scene, const GpuAtlas *atlas, Batch *batch) {
    const Mirror *mirror = &scene->client->mirror;
    for (size_t i = 0; i < mirror_puppet_count(mirror); i++) {
        const MirrorPuppet *puppet = mirror_puppet(mirror, i);
        BodySize size = puppet->state.size;
        Stand stand = {batch, atlas, position_delta(scene->eye, puppet->shown),
                       vec3_of(size.width, size.height, size.width), .cosine = 1};
        if (!scene_shows(scene, body_box(stand.foot, (BodySize){size.width + 1, size.height + 1}))) continue;
        stand.light = terrain_light(
            &mirror->terrain, position_block(position_moved(puppet->shown, vec3_of(0, size.height / 2, 0))));
        const BlockState *block = &mirror->content->blocks[puppet->state.block];
        stand.tint = block->tint;
        if (puppet->state.item) add_item(&stand, scene, puppet);
        else add_model(&stand, &block->model);
    }
    batch_draw(batch, STYLE_WORLD_LIT);
}

// A ribbon that faces the eye, about two pixels wide, and drawn a little toward it to clear the block.
static void add_edge(Batch *batch, const Scene *scene, Vec3 from, Vec3 to) {
    Vec3 side = glms_vec3_normalize(glms_vec3_cross(from, to)), corners[4];
    float pixel = tanf(glm_rad(scene->view->fov) / 2) * 2 / fminf((float)scene->view->height, 900);
    for (int i = 0; i < 4; i++) {
        Vec3 end = glms_vec3_scale(i >= 2 ? to : from, 0.99F);
        corners[i] = glms_vec3_muladds(side, glms_vec3_norm(end) * (i == 0 || i == 3 ? pixel : -pixel), end);
    }
    batch_add(batch, corners, (Color){12, 12, 16, 170});
}

void objects_draw_outline(const Scene *scene, Batch *batch) {
    const Mirror *mirror = &scene->client->mirror;
    RayHit hit = client_aim(scene->client);
    if (hit.kind == HIT_NOTHING) return;
    Box box;
    if (hit.kind == HIT_TARGET) {
        const MirrorPuppet *puppet = mirror_puppet(mirror, hit.target);
        box = body_box(position_delta(scene->eye, puppet->shown), puppet->state.size);
    } else {
        Vec3 corner = glms_vec3_sub(block_in_cell(hit.block, scene->eye.cell), scene->eye.offset);
        box = terrain_state(&mirror->terrain, hit.block)->model.bounds;
        box = (Box){glms_vec3_add(box.min, corner), glms_vec3_add(box.max, corner)};
    }
    for (int edge = 0; edge < 12; edge++) {
        int axis = edge / 4;
        Vec3 from = box.min;
        for (int k = 0; k < 2; k++)
            if (edge >> k & 1) from.raw[(axis + 1 + k) % 3] = box.max.raw[(axis + 1 + k) % 3];
        Vec3 to = from;
        to.raw[axis] = box.max.raw[axis];
        add_edge(batch, scene, from, to);
    }
    batch_draw(batch, STYLE_WORLD_PLAIN);
}
