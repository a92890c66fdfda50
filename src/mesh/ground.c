#include "mesh/ground.h"

static bool is_all_opaque(const Content *content, const Chunk *chunk) {
    for (int i = 0; i < chunk->palette_count; i++)
        if (!content->blocks[chunk->palette[i]].opaque) return false;
    return true;
}

static bool is_opaque_layer(const Content *content, const Column *column, int patch_x, int y, int patch_z) {
    const Chunk *chunk = column->sections[y / CHUNK_EDGE].blocks;
    for (int x = patch_x * GROUND_PATCH; x < (patch_x + 1) * GROUND_PATCH; x++)
        for (int z = patch_z * GROUND_PATCH; z < (patch_z + 1) * GROUND_PATCH; z++)
            if (!content->blocks[chunk_get(chunk, block_index(x, y % CHUNK_EDGE, z))].opaque) return false;
    return true;
}

Ground ground_of(const Content *content, const Column *column) {
    int whole = 0;
    while (whole < column->section_count && is_all_opaque(content, column->sections[whole].blocks)) whole++;
    Ground ground = {.cover = INT16_MAX};
    for (int x = 0; x < GROUND_SPAN; x++)
        for (int z = 0; z < GROUND_SPAN; z++) {
            int depth = whole * CHUNK_EDGE;
            while (depth < column->shape.height && is_opaque_layer(content, column, x, depth, z)) depth++;
            ground.depths[x][z] = (int16_t)depth;
            int top = column->shape.height;
            while (top > depth && !is_opaque_layer(content, column, x, top - 1, z)) top--;
            ground.cover = (int16_t)MIN(ground.cover, top);
        }
    return ground;
}
