#include "client/feel/figures/figure.h"

static const float HIP = 10, NECK = 9, SHOULDER[2] = {5.5F, 7.5F}, HAND = 6.5F; // In pixels.
static const float BLINK_PERIOD = 4, BLINK_BEGINS = 3.86F;                      // In seconds.
static const float OVERLAP = 0.01F; // Between patches of colour, or the sky would glint through their seams.

typedef struct {
    const Figure *figure;
    Palette palette;
    Facets *out;
    FigurePiece pieces[FIGURE_MAX_PIECES];
    int piece_count;
} Tailor;

// One side of a box. The directions are those of its columns and rows, as seen from outside.
typedef struct {
    Vec3 corner, across, down;
    int width, height;
    char marks[PATCH_MAX_EDGE][PATCH_MAX_EDGE];
} Panel;

static Panel panel_of(const Patch *patch, Face face) {
    int axis = face_axis(face), across = axis == 0 ? 2 : 0, down = axis == 1 ? 2 : 1;
    float way = face == FACE_NORTH || face == FACE_EAST || face == FACE_UP ? -1 : 1;
    Panel panel = {.corner = vec3_of(patch->at[0], patch->at[1] - (float)patch->size[1] / 2, patch->at[2]),
                   .width = patch->size[across],
                   .height = patch->size[down]};
    Vec3 half = vec3_of((float)patch->size[0] / 2, (float)patch->size[1] / 2, (float)patch->size[2] / 2);
    half = glms_vec3_adds(half, patch->grown);
    panel.corner.raw[axis] += (float)face_sign(face) * half.raw[axis];
    panel.corner.raw[across] -= way * half.raw[across];
    panel.corner.raw[down] += half.raw[down];
    panel.across.raw[across] = way * 2 * half.raw[across] / (float)panel.width;
    panel.down.raw[down] = -2 * half.raw[down] / (float)panel.height;
    int first = face == FACE_NORTH ? 0 : patch->size[0] + (axis == 0 ? 1 : patch->size[2] + 2);
    for (int y = 0; y < panel.height; y++)
        for (int x = 0; x < panel.width; x++) {
            const char *mark = NULL;
            if (axis == 1) mark = face == FACE_UP ? &patch->top : &patch->bottom;
            else if (patch->rows[y])
                mark = &patch->rows[y][first + (face == FACE_EAST ? panel.width - 1 - x : x)];
            if (mark && *mark != '.') panel.marks[y][x] = *mark;
        }
    return panel;
}

// Takes the biggest rectangle of one mark that starts there off the panel.
static void take_patch(Panel *panel, int x, int y, int *width, int *height) {
    const char *run = &panel->marks[y][x];
    for (*width = 1; x + *width < panel->width && run[*width] == *run;) ++*width;
    for (*height = 1;
         y + *height < panel->height && !memcmp(run, &panel->marks[y + *height][x], (size_t)*width);)
        ++*height;
    for (int row = 0; row < *height; row++) memset(&panel->marks[y + row][x], 0, (size_t)*width);
}

static void add_panel(Tailor *tailor, mat4s place, Panel panel) {
    for (int y = 0; y < panel.height; y++)
        for (int x = 0; x < panel.width; x++) {
            int mark = (uint8_t)panel.marks[y][x], width, height;
            if (!mark) continue;
            take_patch(&panel, x, y, &width, &height);
            Quad quad = {.shaded = true, .tinted = true};
            for (int i = 0; i < 4; i++) {
                float u = i >= 2 ? (float)(x + width) + OVERLAP : (float)x - OVERLAP;
                float v = i == 1 || i == 2 ? (float)(y + height) + OVERLAP : (float)y - OVERLAP;
                quad.corners[i] =
                    glms_vec3_muladds(panel.down, v, glms_vec3_muladds(panel.across, u, panel.corner));
            }
            facets_add_quad(tailor->out, place, &quad, tailor->palette.of[mark])->plain = true;
        }
}

static void begin_piece(Tailor *tailor, mat4s place, Vec3 middle) {
    tailor->pieces[tailor->piece_count++] =
        (FigurePiece){tailor->out->count, tailor->out->count, glms_mat4_mulv3(place, middle, 1)};
}

static void add_limb(Tailor *tailor, mat4s place, Limb limb) {
    const Figure *figure = tailor->figure;
    unsigned worn = 0;
    for (WornOn on = 0; on < WORN_PLACES; on++) worn |= (unsigned)(figure->armour[on] != STATE_NONE) << on;
    Outfit outfit =
        wardrobe_outfit(figure->look, worn, fmodf(figure->stance.seconds, BLINK_PERIOD) > BLINK_BEGINS, limb);
    for (int i = 0; i < OUTFIT_MAX_PATCHES; i++) {
        const Patch *patch = outfit.patches[i];
        if (!patch) continue;
        if (!i || patch->apart) begin_piece(tailor, place, vec3_of(0, 0, patch->at[2]));
        StateId armour = figure->armour[outfit.coloured_by[i]];
        const ItemState *item = armour && i ? &figure->content->items[armour] : NULL;
        if (item)
            wardrobe_plate(&tailor->palette, texture_color(figure->content, item_texture(item), item->tint));
        for (Face face = 0; face < FACE_COUNT; face++) add_panel(tailor, place, panel_of(patch, face));
    }
}

void figure_add_held(const ItemState *item, mat4s place, bool edges, Facets *out) {
    if (item->model) place = place_scaled(place_turned(place_moved(place, 0, -1.5F, -2.5F), 1, 45), 5);
    else {
        // This makes its picture's right the figure's front.
        place = place_turned(place, 1, item->gear.draw > 0 ? 90 : 72);
        if (item->gear.draw > 0) place = place_scaled(place_moved(place_turned(place, 2, 135), 2, -2, 0), 15);
        else if (item_has_handle(item))
            place = place_edge_first(place_scaled(place_moved(place_turned(place, 2, -35), 4, 4, 0), 14));
        else place = place_scaled(place_moved(place_turned(place, 2, -70), 0.5F, 3, 0), 8);
    }
    facets_add_item(out, place, item, edges);
}

static void add_held(Tailor *tailor, mat4s arm) {
    mat4s hand = place_moved(arm, 0, -HAND, 0);
    begin_piece(tailor, hand, vec3_of(0, 0, -3));
    figure_add_held(&tailor->figure->content->items[tailor->figure->held], hand, true, tailor->out);
}

// Forward from hanging, and out from the side, in degrees. `side` is 1 for the right and -1 for the left.
static mat4s arm_place(const Figure *figure, mat4s body, float side) {
    const Stance *stance = &figure->stance;
    bool draws = figure->held && figure->content->items[figure->held].gear.draw > 0;
    bool busy = side > 0 && figure->held;
    float gait = sinf(stance->stride * GLM_PIf) * stance->pace * side, paddle = stance->seconds * 5;
    float forward = busy ? 22 - 22 * gait : -48 * gait;
    float outward = 4 + 1.5F * sinf(stance->seconds * GLM_PI_2f);
    forward = glm_lerp(forward + 20 * stance->crouch, 85 + 45 * sinf(paddle), stance->swim);
    outward = glm_lerp(outward, 30 - 25 * cosf(paddle), stance->swim);
    if (side > 0 || draws) {
        float chew = 105 + 7 * sinf(stance->seconds * 22);
        forward = glm_lerp(forward, draws ? 90 + stance->pitch : chew, stance->raised);
        outward = glm_lerp(outward, draws && side > 0 ? -8 : -38, stance->raised);
    }
    if (side > 0) {
        float blow = sinf(sqrtf(stance->swing) * GLM_PIf);
        forward = glm_lerp(forward, 105 + stance->pitch / 2, blow);
        outward -= 18 * sinf(stance->swing * GLM_PIf);
    }
    mat4s place = place_moved(body, side * SHOULDER[0], SHOULDER[1], 0);
    return place_turned(place_turned(place, 0, forward), 2, side * outward);
}

int figure_add(const Figure *figure, mat4s place, Facets *out, FigurePiece pieces[FIGURE_MAX_PIECES]) {
    const Stance *stance = &figure->stance;
    Tailor tailor = {figure, wardrobe_palette(figure->look), out, .piece_count = 0};
    float gait = glm_lerp(sinf(stance->stride * GLM_PIf) * stance->pace, 0.4F * sinf(stance->seconds * 9),
                          stance->swim);
    float dive = stance->swim * (12 + 48 * stance->pace), bend = 32 * stance->crouch;
    mat4s hips = place_moved(place_scaled(place, FIGURE_PIXEL), 0,
                             glm_lerp(HIP - 1.2F * gait * gait, 2, stance->sit), 3 * stance->crouch);
    hips = place_moved(place_turned(place_moved(hips, 0, NECK, 0), 0, -dive), 0, -NECK - stance->crouch, 0);
    for (int leg = 0; leg < 2; leg++) {
        float side = leg ? -1 : 1, forward = 42 * gait * side + 24 * stance->crouch + 88 * stance->sit;
        add_limb(&tailor, place_turned(place_moved(hips, 2 * side, 0, 0), 0, forward),
                 (Limb)(LIMB_RIGHT_LEG + leg));
    }
    mat4s body = place_turned(place_turned(place_moved(hips, 0, -stance->crouch, 0), 0, -bend), 1,
                              14 * sinf(stance->swing * GLM_PIf));
    add_limb(&tailor, body, LIMB_BODY);
    mat4s neck = place_turned(place_moved(body, 0, NECK - stance->crouch, 0), 0, bend + dive);
    add_limb(&tailor, place_turned(place_turned(neck, 1, -stance->turn), 0, stance->pitch * 0.7F), LIMB_HEAD);
    add_limb(&tailor, arm_place(figure, body, -1), LIMB_LEFT_ARM);
    add_limb(&tailor, arm_place(figure, body, 1), LIMB_RIGHT_ARM);
    for (size_t i = tailor.pieces[0].first; stance->flush > 0 && i < out->count; i++)
        out->items[i].color =
            color_blend(out->items[i].color, (Color){255, 40, 40, 255}, 0.6F * stance->flush);
    if (figure->held) add_held(&tailor, arm_place(figure, body, 1));
    for (int i = 0; pieces && i < tailor.piece_count; i++) {
        pieces[i] = tailor.pieces[i];
        pieces[i].end = i + 1 < tailor.piece_count ? tailor.pieces[i + 1].first : out->count;
    }
    return tailor.piece_count;
}

void figure_add_arm(const Figure *figure, mat4s place, Facets *out) {
    add_limb(&(Tailor){figure, wardrobe_palette(figure->look), out, .piece_count = 0}, place, LIMB_RIGHT_ARM);
}
