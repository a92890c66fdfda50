#include "sim/chart/survey.h"

enum { COLUMN_SAMPLES = CHUNK_EDGE / CHART_STEP, TEXELS = 16 };
static const float LEAST_COVER = 0.3F;
static const Color VOID_COLOR = {40, 34, 44, 255}; // Where there is nothing, down to the world's floor.

// Of what is not clear in it, from a grid of texels however large it is.
static Color average_color(const Image *image, Color tint) {
    uint32_t red = 0, green = 0, blue = 0, weight = 0;
    for (int i = 0; i < TEXELS * TEXELS; i++) {
        Color c = *image_at(image, i % TEXELS * image->width / TEXELS, i / TEXELS * image->height / TEXELS);
        red += c.r * c.a, green += c.g * c.a, blue += c.b * c.a, weight += c.a;
    }
    weight = MAX(weight, 1);
    return (Color){(uint8_t)(red / weight * tint.r / 255), (uint8_t)(green / weight * tint.g / 255),
                   (uint8_t)(blue / weight * tint.b / 255), 255};
}

static MapInk work_out_ink(const Content *content, const BlockState *block) {
    const Quad *widest = NULL;
    float most = 0, cover = 0;
    for (uint32_t i = 0; i < block->model.quad_count; i++) {
        const Vec3 *corners = block->model.quads[i].corners;
        float area =
            glms_vec3_cross(glms_vec3_sub(corners[1], corners[0]), glms_vec3_sub(corners[3], corners[0])).y;
        cover += MAX(area, 0);
        if (area > most) most = area, widest = &block->model.quads[i];
    }
    if (!widest || (cover < LEAST_COVER && !block->solid)) return (MapInk){.known = true};
    Color tint = widest->tinted ? block->tint : (Color){255, 255, 255, 255};
    return (MapInk){true, true, average_color(&content->textures.items[widest->texture], tint),
                    widest->tinted ? block->biome_tint : TINT_NONE};
}

// What stands in water shows as the water.
static const MapInk *ink_of(Inks *inks, const Content *content, StateId state) {
    while (inks->count <= state) array_push(inks, (MapInk){0});
    const BlockState *block = &content->blocks[state];
    if (!inks->items[state].known)
        inks->items[state] = work_out_ink(content, block->fluid ? &content->blocks[block->fluid] : block);
    return &inks->items[state];
}

static StateId state_at(const Column *column, int x, int level, int z) {
    return chunk_get(column->sections[level / CHUNK_EDGE].blocks, block_index(x, level % CHUNK_EDGE, z));
}

static Color tinted(const MapInk *ink, const Column *column, int x, int z) {
    if (ink->tint == TINT_NONE) return ink->color;
    uint8_t channels[3] = {ink->color.r, ink->color.g, ink->color.b};
    for (int c = 0; c < 3; c++) {
        int sum = 0;
        for (int corner = 0; corner < 4; corner++)
            sum += column->climate[corner / 2][corner % 2].tints[ink->tint][c] *
                   (corner / 2 ? x : CHUNK_EDGE - x) * (corner % 2 ? z : CHUNK_EDGE - z);
        channels[c] = (uint8_t)MIN(channels[c] * sum / (CHUNK_AREA * TINT_NEUTRAL), 255);
    }
    return (Color){channels[0], channels[1], channels[2], 255};
}

// The highest of the square's blocks stands for it, so that a thin wall is not missed.
static ChartSample sample_at(Inks *inks, const Content *content, const Column *column, int top,
                             const int corner[2]) {
    for (int level = top; level >= 0; level--)
        for (int i = 0; i < CHART_STEP * CHART_STEP; i++) {
            int x = corner[0] + i % CHART_STEP, z = corner[1] + i / CHART_STEP, depth = 0;
            StateId state = state_at(column, x, level, z);
            const MapInk *ink = state == content->air ? NULL : ink_of(inks, content, state);
            if (!ink || !ink->shows) continue;
            while (depth < CHART_MOST_DEPTH && depth <= level &&
                   content->blocks[state_at(column, x, level - depth, z)].fluid)
                depth++;
            return (ChartSample){chart_pack_color(tinted(ink, column, corner[0], corner[1])),
                                 (int16_t)(column->shape.bottom + level + 1), (uint16_t)depth};
        }
    return (ChartSample){chart_pack_color(VOID_COLOR), (int16_t)column->shape.bottom, 0};
}

static bool is_empty(const Content *content, const Chunk *chunk) {
    return !chunk->bits && chunk->palette[0] == content->air;
}

void survey_column(Inks *inks, const Content *content, const Column *column, ChartTile *tile) {
    int sections = column->section_count, index = column_in_cell(column->at);
    while (sections && is_empty(content, column->sections[sections - 1].blocks)) sections--;
    int west = index / CELL_SPAN * COLUMN_SAMPLES, north = index % CELL_SPAN * COLUMN_SAMPLES;
    for (int z = 0; z < COLUMN_SAMPLES; z++)
        for (int x = 0; x < COLUMN_SAMPLES; x++)
            tile->samples[(north + z) * CHART_EDGE + west + x] = sample_at(
                inks, content, column, sections * CHUNK_EDGE - 1, (int[]){x * CHART_STEP, z * CHART_STEP});
}
