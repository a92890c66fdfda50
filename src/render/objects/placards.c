// Hangs names and speech over heads, each clear of the others.
#include "render/objects/objects.h"

enum { MOST_PLACARDS = 48, MOST_LIFTS = 4 }; // In a crowd, one that finds no room so high is left out.
static const Color NAME_INK = {255, 250, 236, 255}, SPEECH_INK = {255, 222, 130, 255},
                   SHADE = {52, 32, 22, 255}, BOARD = {26, 17, 16, 130};
static const float PLAYER_LINE = 0.24F, MARGIN[2] = {0.3F, 0.12F}; // In blocks, and in lines.

typedef struct {
    const Inscription *inscription;
    Page page;
    float at[2], half[2]; // In the picture, as slopes from the eye.
} Placard;

// Over a creature a line has the interface's size at any distance, so that it can be read and never looms.
static float line_over(const Scene *scene, const MirrorPuppet *puppet, float depth) {
    float pixel =
        2 * tanf(glm_rad(scene->view->fov * scene->viewpoint.zoom) / 2) / (float)scene->view->height;
    return puppet->state.is_player ? PLAYER_LINE : depth * pixel * (float)scene->view->lettering->line_pixels;
}

// False if it never comes clear.
static bool lift(Placard *placard, const Placard *others, int count) {
    for (int lifts = 0, i = 0; i < count; i++) {
        const Placard *other = &others[i];
        float top = other->at[1] + other->half[1] + placard->half[1];
        if (fabsf(placard->at[0] - other->at[0]) >= placard->half[0] + other->half[0] ||
            placard->at[1] >= top || placard->at[1] <= 2 * other->at[1] - top)
            continue;
        if (++lifts > MOST_LIFTS) return false;
        placard->at[1] = top;
        i = -1;
    }
    return true;
}

static bool hang(const Scene *scene, const Inscription *inscription, Placard *placards, int count) {
    const MirrorPuppet *puppet = mirror_puppet(&scene->client->mirror, inscription->puppet);
    Vec3 over = position_delta(scene->eye, puppet->shown);
    over.y += 0.2F + mirror_bulk(puppet).height;
    Vec3 seen = glms_mat4_mulv3(glms_mat4_transpose(scene->facing), over, 0);
    if (puppet->state.fixed || seen.z > -0.1F) return false;
    float depth = -seen.z, line = line_over(scene, puppet, depth);
    Placard *placard = &placards[count];
    *placard = (Placard){inscription, .half = {(inscription->width / 2 + MARGIN[0]) * line / depth,
                                               (inscription->height / 2 + MARGIN[1]) * line / depth}};
    placard->at[0] = seen.x / depth;
    placard->at[1] = seen.y / depth + placard->half[1];
    if (!lift(placard, placards, count)) return false;
    placard->page = (Page){glms_mat4_mulv3(scene->facing, vec3_of(seen.x, placard->at[1] * depth, seen.z), 0),
                           glms_vec3_scale(glms_vec3(scene->facing.col[0]), line),
                           glms_vec3_scale(glms_vec3(scene->facing.col[1]), -line),
                           inscription->spoken ? SPEECH_INK : NAME_INK, 0xCCCF};
    return true;
}

static int hang_all(const Scene *scene, Placard out[MOST_PLACARDS]) {
    const Lettering *lettering = scene->view->hand ? scene->view->lettering : NULL;
    int count = 0;
    for (size_t i = 0; lettering && i < lettering->inscriptions.count && count < MOST_PLACARDS; i++)
        count += hang(scene, &lettering->inscriptions.items[i], out, count);
    return count;
}

void objects_add_names(const Studio *studio) {
    Placard placards[MOST_PLACARDS];
    for (int i = hang_all(studio->scene, placards); i-- > 0;) {
        Page page = placards[i].page;
        page_add_glyphs(studio, placards[i].inscription, &page);
        // Its shadow is a pixel down and to the right, and a little behind.
        page.middle = glms_vec3_scale(
            glms_vec3_muladds(glms_vec3_add(page.right, page.down), 1.0F / 11, page.middle), 1.003F);
        page.ink = SHADE;
        page_add_glyphs(studio, placards[i].inscription, &page);
    }
}

void objects_draw_placards(const Scene *scene, Batch *batch) {
    Placard placards[MOST_PLACARDS];
    for (int i = hang_all(scene, placards); i-- > 0;) {
        const Placard *placard = &placards[i];
        float behind = 1.006F * -glms_vec3_dot(placard->page.middle, glms_vec3(scene->facing.col[2]));
        Vec3 corners[4];
        for (int k = 0; k < 4; k++) {
            Vec3 slope = vec3_of(placard->at[0] + (2 * WHOLE_UV[k][0] - 1) * placard->half[0],
                                 placard->at[1] - (2 * WHOLE_UV[k][1] - 1) * placard->half[1], -1);
            corners[k] = glms_mat4_mulv3(scene->facing, glms_vec3_scale(slope, behind), 0);
        }
        batch_add(batch, corners, BOARD);
    }
    batch_draw(batch, STYLE_WORLD_PLAIN);
}
