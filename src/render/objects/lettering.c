// Lays inscriptions on their boards, and hangs names and speech over heads.
#include "render/objects.h"

static const Color INK = {52, 32, 22, 255}, NAME_INK = {255, 250, 236, 255},
                   SPEECH_INK = {255, 222, 130, 255};
static const Color PLACARD = {26, 17, 16, 130};
static const float BOARD_SHARE = 0.88F, BOARD_LINE = 0.2F,
                   NAME_LINE = 0.24F; // The lines are in blocks, at the most.

typedef struct {
    Vec3 middle, right, down; // The last two are for one line of text.
    Color ink;
    Light light;
} Page;

static void add_glyphs(const Studio *studio, const Inscription *inscription, const Page *page) {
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
    add_glyphs(studio, inscription, &page);
}

// Over a creature it has the interface's size at any distance, so that it can be read and never looms.
static float line_over(const Scene *scene, const MirrorPuppet *puppet, Vec3 at) {
    float depth = -glms_vec3_dot(at, glms_vec3(scene->facing.col[2]));
    float pixel =
        2 * tanf(glm_rad(scene->view->fov * scene->viewpoint.zoom) / 2) / (float)scene->view->height;
    return puppet->state.is_player ? NAME_LINE : depth * pixel * (float)scene->view->lettering->line_pixels;
}

static Page page_over(const Scene *scene, const Inscription *inscription, const MirrorPuppet *puppet) {
    Posture posture = puppet->state.posture;
    Vec3 over = position_delta(scene->eye, puppet->shown);
    over.y += 0.2F + puppet->state.size.height * (posture == POSTURE_SLEEP ? 0.3F
                                                  : posture == POSTURE_SIT ? 0.7F
                                                                           : 1);
    float line = line_over(scene, puppet, over);
    Page page = {over, glms_vec3_scale(glms_vec3(scene->facing.col[0]), line),
                 glms_vec3_scale(glms_vec3(scene->facing.col[1]), -line),
                 inscription->spoken ? SPEECH_INK : NAME_INK, 0xCCCF};
    page.middle = glms_vec3_muladds(page.down, -inscription->raised - inscription->height / 2, over);
    return page;
}

static void add_name(const Studio *studio, const Inscription *inscription, const MirrorPuppet *puppet) {
    Page page = page_over(studio->scene, inscription, puppet);
    add_glyphs(studio, inscription, &page);
    // Its shadow is a pixel down and to the right, and a little behind.
    page.middle = glms_vec3_muladds(glms_vec3_add(page.right, page.down), 1.0F / 11,
                                    glms_vec3_scale(page.middle, 1.003F));
    page.ink = INK;
    add_glyphs(studio, inscription, &page);
}

void objects_add_lettering(const Studio *studio) {
    const Scene *scene = studio->scene;
    const Lettering *lettering = scene->view->lettering;
    for (size_t i = 0; i < lettering->inscriptions.count; i++) {
        const Inscription *inscription = &lettering->inscriptions.items[i];
        const MirrorPuppet *puppet = mirror_puppet(&scene->client->mirror, inscription->puppet);
        if (puppet->state.fixed) add_sign(studio, inscription, puppet);
        else if (scene->view->hand) add_name(studio, inscription, puppet);
    }
}

void objects_draw_placards(const Scene *scene, Batch *batch) {
    const Lettering *lettering = scene->view->lettering;
    for (size_t i = 0; lettering && scene->view->hand && i < lettering->inscriptions.count; i++) {
        const Inscription *inscription = &lettering->inscriptions.items[i];
        const MirrorPuppet *puppet = mirror_puppet(&scene->client->mirror, inscription->puppet);
        if (puppet->state.fixed) continue;
        Page page = page_over(scene, inscription, puppet);
        Vec3 corners[4];
        for (int k = 0; k < 4; k++) {
            Vec3 across = glms_vec3_muladds(page.right, (WHOLE_UV[k][0] - 0.5F) * (inscription->width + 0.6F),
                                            page.middle);
            corners[k] = glms_vec3_scale(
                glms_vec3_muladds(page.down, (WHOLE_UV[k][1] - 0.5F) * (inscription->height + 0.2F), across),
                1.006F);
        }
        batch_add(batch, corners, PLACARD);
    }
    batch_draw(batch, STYLE_WORLD_PLAIN);
}
