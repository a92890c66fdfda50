#include "render/objects/rigs.h"

static const float HELD_SIGHT = 48, EDGE_SIGHT = 12;
static const float LEEWAY = 1.5F; // For a pose that reaches further than the model does at rest.
static const Light GLOW = 0xEEE0;

bool rig_pass_init(RigPass *pass, const Content *content, Error *err) {
    *pass = (RigPass){0};
    if (!content->skins.count) return true;
    GLint most_layers = 0, most_edge = 0;
    glGetIntegerv(GL_MAX_ARRAY_TEXTURE_LAYERS, &most_layers);
    glGetIntegerv(GL_MAX_TEXTURE_SIZE, &most_edge);
    Atlas atlas;
    if (!atlas_init(&atlas, content->skins.items, content->skins.count, most_layers, most_edge, err))
        return false;
    pass->layers = gl_layers(&(Image){atlas.edge, atlas.edge * atlas.layers, atlas.levels[0]}, atlas.layers);
    pass->tiles = mem_copy(atlas.tiles, content->skins.count * sizeof *atlas.tiles);
    atlas_deinit(&atlas);
    return true;
}

void rig_pass_deinit(RigPass *pass) {
    glDeleteTextures(1, &pass->layers);
    free(pass->tiles);
    array_deinit(&pass->grips);
}

static void add_face(Batch *batch, const Quad *quad, Color color, AtlasTile tile, Light light) {
    BatchVertex *vertices = batch_add(batch, quad->corners, color);
    batch_map(vertices, quad->uv, tile);
    vertices_light(vertices, light);
}

// False if it is turned away. One that is seen from behind is wound the other way.
static bool face_eye(const SkinQuad *face, const mat4s *bone, Quad *out) {
    Vec3 at[4];
    for (int i = 0; i < 3; i++) at[i] = glms_mat4_mulv3(*bone, face->quad->corners[i], 1);
    Vec3 across = glms_vec3_sub(at[2], at[1]);
    float away = glms_vec3_dot(glms_vec3_cross(glms_vec3_sub(at[1], at[0]), across), at[0]);
    if (away == 0 || (away > 0 && !face->two_sided)) return false;
    at[3] = glms_vec3_add(at[0], across);
    for (int i = 0; i < 4; i++) {
        int from = away > 0 ? 3 - i : i;
        out->corners[i] = at[from];
        memcpy(out->uv[i], face->quad->uv[from], sizeof out->uv[i]);
    }
    return true;
}

static void add_performer(RigPass *pass, const Studio *studio, const Performer *performer) {
    const Rig *rig = performer->rig;
    const Skin *skin = performer->skin;
    Vec3 foot = position_delta(studio->scene->eye, performer->feet);
    float reach = LEEWAY * rig->skeleton->reach * rig->scale * performer->scale;
    if (!scene_shows(studio->scene, (Box){glms_vec3_subs(foot, reach), glms_vec3_adds(foot, reach)})) return;
    mat4s bones[RIG_MAX_BONES];
    performer_pose(performer, studio->scene->eye, bones);
    Light light = light_brighter(
        studio_light(studio, performer->feet),
        studio_light(studio, position_moved(performer->feet, vec3_of(0, performer->size.height / 2, 0))));
    Color tint = color_blend((Color){255, 255, 255, 255}, (Color){255, 56, 48, 255}, performer->flush);
    for (const SkinQuad *face = skin->quads; face < skin->quads + skin->quad_count; face++) {
        Quad quad = {.shaded = true, .tinted = true};
        if (!face_eye(face, &bones[face->quad->bone], &quad)) continue;
        add_face(studio->batch, &quad, quad_color(&quad, tint), pass->tiles[skin->picture], light);
        if (face->glows)
            add_face(studio->batch, &quad, tint, pass->tiles[skin->glow], light_brighter(light, GLOW));
    }
    if (performer->held && rig->hand && performer->posture != POSTURE_SLEEP &&
        glms_vec3_norm(foot) < HELD_SIGHT)
        array_push(&pass->grips,
                   (Grip){performer, glms_translate(bones[rig->hand->bone], rig->hand->at), light});
}

void rig_pass_draw(RigPass *pass, const Studio *studio) {
    const Client *client = studio->scene->client;
    const Map *performers = client->feel ? &client->feel->troupe.performers : NULL;
    if (!performers || !performers->entries.count) return;
    pass->grips.count = 0;
    for (size_t i = 0; i < performers->entries.count; i++)
        add_performer(pass, studio, performers->entries.items[i].pointer);
    glBindTexture(GL_TEXTURE_2D_ARRAY, pass->layers);
    batch_draw(studio->batch, STYLE_WORLD_LIT);
    gpu_atlas_bind(studio->atlas);
    for (const Grip *grip = pass->grips.items; grip && grip < pass->grips.items + pass->grips.count; grip++) {
        figure_add_held(&client->mirror.content->items[grip->performer->held],
                        place_scaled(grip->place, FIGURE_PIXEL),
                        glms_vec3_norm(glms_vec3(grip->place.col[3])) < EDGE_SIGHT, studio->facets);
        studio_flush(studio, grip->light);
    }
}
