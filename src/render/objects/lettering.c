// Lays inscriptions on their boards.
#include "render/objects/objects.h"

static const Color INK = {52, 32, 22, 255};
static const float BOARD_SHARE = 0.88F, BOARD_LINE = 0.2F; // The line is in blocks, at the most.

void page_add_glyphs(const Studio *studio, const Inscription *inscription, const Page *page) {
    const DrawQuad *glyphs = studio->scene->view->lettering->glyphs.items;
    for (const DrawQuad *glyph = glyphs + inscription->first; glyph < glyphs + inscription->end; glyph++) {
        Vec3 corners[4];
        for (int i = 0; i < 4; i++)
            corners[i] =
                glms_vec3_muladds(page->down, glyph->corners[i][1],
                                  glms_vec3_muladds(page->right, glyph->corners[i][0], page->middle));
        BatchVertex *vertices = batch_add(studio->batch, corners, page->ink);
        batch_map(vertices, glyph->uv, WHOLE_TILE);
        vertices_light(vertices, page->light);
    }
}

// The board is the first quad of the block's model. Text on one that lies flat reads from the south.
static void add_sign(const Studio *studio, const Inscription *inscription, const MirrorPuppet *puppet) {
    const Terrain *terrain = &studio->scene->client->mirror.terrain;
    BlockPos at = position_block(puppet->shown);
    const Model *model = &terrain_state(terrain, at)->model;
    if (!model->quad_count) return;
    const Quad *board = &model->quads[0];
    Vec3 normal = quad_normal(board), middle = glms_vec3_center(board->corners[0], board->corners[2]);
    Vec3 right =
        fabsf(normal.y) > 0.99F ? vec3_of(1, 0, 0) : glms_vec3_normalize(vec3_of(normal.z, 0, -normal.x));
    Vec3 down = glms_vec3_cross(right, normal),
         diagonal = glms_vec3_sub(board->corners[2], board->corners[0]);
    float line = BOARD_SHARE * fminf(fabsf(glms_vec3_dot(diagonal, right)) / inscription->width,
                                     fabsf(glms_vec3_dot(diagonal, down)) / inscription->height);
    line = fminf(line, BOARD_LINE);
    Page page = {glms_vec3_add(scene_place(studio->scene, at), glms_vec3_muladds(normal, 0.004F, middle)),
                 glms_vec3_scale(right, line), glms_vec3_scale(down, line), INK,
                 light_brighter(terrain_light(terrain, at),
                                board->facing == FACE_NONE
                                    ? 0
                                    : terrain_light(terrain, block_beside(at, board->facing)))};
    page_add_glyphs(studio, inscription, &page);
}

void objects_add_lettering(const Studio *studio) {
    const Scene *scene = studio->scene;
    const Lettering *lettering = scene->view->lettering;
    for (size_t i = 0; i < lettering->inscriptions.count; i++) {
        const Inscription *inscription = &lettering->inscriptions.items[i];
        const MirrorPuppet *puppet = mirror_puppet(&scene->client->mirror, inscription->puppet);
        if (puppet->state.fixed) add_sign(studio, inscription, puppet);
    }
    objects_add_names(studio);
}
