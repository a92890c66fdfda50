#include "client/feel/facets.h"

enum { SLICES = 16 };
static const float PICTURE_DEPTH = 1.0F / 16;
static const float CORNERS[4][2] = {{0, 0}, {0, 1}, {1, 1}, {1, 0}};

Color color_blend(Color from, Color to, float share) {
    return (Color){(uint8_t)glm_lerpc(from.r, to.r, share), (uint8_t)glm_lerpc(from.g, to.g, share),
                   (uint8_t)glm_lerpc(from.b, to.b, share), from.a};
}

mat4s place_moved(mat4s place, float x, float y, float z) { return glms_translate(place, vec3_of(x, y, z)); }
mat4s place_scaled(mat4s place, float by) { return glms_scale_uni(place, by); }
mat4s place_turned(mat4s place, int axis, float degrees) {
    return glms_rotate(place, glm_rad(degrees), vec3_of(axis == 0, axis == 1, axis == 2));
}

Facet *facets_add_quad(Facets *facets, mat4s place, const Quad *quad, Color tint) {
    Quad placed = *quad;
    for (int i = 0; i < 4; i++) placed.corners[i] = glms_mat4_mulv3(place, quad->corners[i], 1);
    Facet facet = {.color = quad_color(&placed, tint), .texture = quad->texture};
    memcpy(facet.corners, placed.corners, sizeof facet.corners);
    memcpy(facet.uv, quad->uv, sizeof facet.uv);
    array_push(facets, facet);
    return &facets->items[facets->count - 1];
}

void facets_add_model(Facets *facets, mat4s place, const Model *model, Color tint) {
    for (uint32_t i = 0; i < model->quad_count; i++) facets_add_quad(facets, place, &model->quads[i], tint);
}

static void add_faces(Facets *facets, mat4s place, const ItemState *item) {
    for (int side = 0; side < 2; side++) {
        Quad quad = {.texture = item->texture, .tinted = true};
        for (int i = 0; i < 4; i++) {
            float u = side ? CORNERS[i][0] : 1 - CORNERS[i][0];
            quad.corners[i] = vec3_of(u, 1 - CORNERS[i][1], 0.5F + (side ? 0.5F : -0.5F) * PICTURE_DEPTH);
            quad.uv[i][0] = u, quad.uv[i][1] = CORNERS[i][1];
        }
        facets_add_quad(facets, place, &quad, item->tint);
    }
}

// A cut-out slice along each edge of each row and column of pixels.
static void add_edges(Facets *facets, mat4s place, const ItemState *item) {
    for (int slice = 0; slice < 4 * SLICES; slice++) {
        int axis = slice / (2 * SLICES), row = slice / 2 % SLICES, far_edge = slice % 2;
        Quad quad = {.texture = item->texture, .tinted = true, .shaded = true};
        for (int i = 0; i < 4; i++) {
            float along = CORNERS[i][1];
            float depth = far_edge != axis ? 0.5F - CORNERS[i][0] : CORNERS[i][0] - 0.5F;
            float at[2] = {along, along};
            at[axis] = (float)(row + far_edge) / SLICES;
            quad.corners[i] = vec3_of(at[0], 1 - at[1], 0.5F + depth * PICTURE_DEPTH);
            quad.uv[i][axis] = ((float)row + 0.5F) / SLICES;
            quad.uv[i][1 - axis] = along;
        }
        facets_add_quad(facets, place, &quad, item->tint);
    }
}

void facets_add_item(Facets *facets, mat4s place, const ItemState *item, bool edges) {
    place = place_moved(place, -0.5F, -0.5F, -0.5F);
    if (item->model) facets_add_model(facets, place, item->model, item->tint);
    else add_faces(facets, place, item);
    if (!item->model && edges) add_edges(facets, place, item);
}

mat4s place_edge_first(mat4s place) { return glms_rotate(place, GLM_PIf, vec3_of(1, 1, 0)); }

bool item_has_handle(const ItemState *item) {
    return !item->model && item->gear.draw <= 0 && (item->gear.tool || item->gear.damage > 0);
}

// The brighter pixels count for more, or an icon's dark outline would muddy it.
Color texture_color(const Content *content, TextureId texture, Color tint) {
    enum { SAMPLES = 8 };
    const Image *image = &content->textures.items[texture];
    Vec3 sum = glms_vec3_zero();
    float weight = 1e-6F;
    for (int i = 0; i < SAMPLES * SAMPLES; i++) {
        Color pixel =
            *image_at(image, i % SAMPLES * image->width / SAMPLES, i / SAMPLES * image->height / SAMPLES);
        float share = (float)pixel.a * glm_pow2((float)(pixel.r + pixel.g + pixel.b) / 765);
        sum = glms_vec3_muladds(vec3_of(pixel.r, pixel.g, pixel.b), share, sum);
        weight += share;
    }
    sum = glms_vec3_mul(glms_vec3_divs(sum, 255 * weight), vec3_of(tint.r, tint.g, tint.b));
    return (Color){(uint8_t)sum.x, (uint8_t)sum.y, (uint8_t)sum.z, 255};
}

TextureId item_texture(const ItemState *item) {
    return item->model && item->model->quad_count ? item->model->quads[0].texture : item->texture;
}
