// Samples the top of a column for the map.
#include "sim/chart/survey.h"

enum { COLUMN_SAMPLES = CHUNK_EDGE / CHART_STEP };
static const Color VOID_COLOR = {40, 34, 44, 255}; // Where there is nothing, down to the world's floor.

static StateId state_at(const Column *column, int x, int level, int z) {
    return chunk_get(column->sections[level / CHUNK_EDGE].blocks, block_index(x, level % CHUNK_EDGE, z));
}

// The highest of the square's blocks stands for it, so that a thin wall is not missed.
static ChartSample sample_at(Inks *inks, const Content *content, const Column *column, int top,
                             const int corner[2]) {
    for (int level = top; level >= 0; level--)
        for (int i = 0; i < CHART_STEP * CHART_STEP; i++) {
            int x = corner[0] + i % CHART_STEP, z = corner[1] + i / CHART_STEP, depth = 0;
            StateId state = state_at(column, x, level, z);
            BlockInk ink = state == content->air ? (BlockInk){0} : ink_of(inks, content, state);
            if (!ink.shows) continue;
            Climate climate = column_climate(column, corner[0], corner[1]);
            while (depth < CHART_MOST_DEPTH && depth <= level &&
                   content->blocks[state_at(column, x, level - depth, z)].fluid)
                depth++;
            return (ChartSample){chart_pack_color(ink_tinted(ink, ink.top, &climate)),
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
