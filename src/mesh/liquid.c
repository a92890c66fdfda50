#include "mesh/liquid.h"

enum {
    LEVEL_STEPS = VERTEX_STEPS * 7 / 8 / FLUID_FULL, // LIQUID_TOP, in steps, for each level.
    FULL_WEIGHT = 10, // A full block holds its corners up, so that a pool stays level to its outlet.
    FLOW_SPEED = 4,   // In quarters of a block a second, as is the next.
    FALL_SPEED = 7,
};
static const int ROUND_A_CORNER[4][2] = {{-1, -1}, {0, -1}, {-1, 0}, {0, 0}};

static const ReadyBlock *block_at(const Liquids *liquids, int at) {
    return &liquids->mesher->blocks[liquids->padded->states[at]];
}

// In steps, at the north-west corner of the block `at`. Even, since an odd number could pass for an overlap.
static int corner_height(const Liquids *liquids, StateId fluid, int at) {
    int sum = 0, weight = 0;
    for (int i = 0; i < 4; i++) {
        int beside = at + ROUND_A_CORNER[i][0] * PAD_X + ROUND_A_CORNER[i][1];
        const ReadyBlock *block = block_at(liquids, beside);
        if (block->fluid != fluid) {
            weight += liquids->padded->states[beside] == liquids->mesher->content->air;
            continue;
        }
        if (block_at(liquids, beside + PAD_Y)->fluid == fluid) return VERTEX_STEPS;
        int share = block->level == FLUID_FULL ? FULL_WEIGHT : 1;
        sum += share * block->level * LEVEL_STEPS, weight += share;
    }
    if (sum == weight * FLUID_FULL * LEVEL_STEPS) return FLUID_FULL * LEVEL_STEPS;
    return MAX(sum / weight & ~1, 2);
}

int liquid_depth(const Content *content, const Column *column, int x, int y, int z) {
    StateId fluid = STATE_NONE;
    int depth = 0;
    while (depth < LIQUID_FATHOM && depth <= y) {
        const Chunk *chunk = column->sections[(y - depth) >> 4].blocks;
        StateId here = content->blocks[chunk_get(chunk, block_index(x, (y - depth) & 15, z))].fluid;
        if (!here || (depth && here != fluid)) break;
        fluid = here;
        depth += chunk->bits ? 1 : ((y - depth) & 15) + 1;
    }
    return MIN(depth, LIQUID_FATHOM);
}

static int sounding(Liquids *liquids, int x, int y, int z) {
    Sounding *known = &liquids->soundings[x + 1][z + 1];
    if (!known->depth || known->y != y) {
        const Column *column = liquids->site.columns[((x + CHUNK_EDGE) >> 4) * 3 + ((z + CHUNK_EDGE) >> 4)];
        known->y = (uint8_t)y;
        known->depth = (uint8_t)liquid_depth(liquids->mesher->content, column, x & 15,
                                             liquids->site.section * CHUNK_EDGE + y, z & 15);
    }
    return known->depth;
}

// One fathomless block makes all its corners so, which lets rooms.c treat it as a lid.
static uint32_t corner_depth(Liquids *liquids, StateId fluid, int x, int y, int z) {
    int sum = 0;
    for (int i = 0; i < 4; i++) {
        int at_x = x + ROUND_A_CORNER[i][0], at_z = z + ROUND_A_CORNER[i][1];
        if (block_at(liquids, pad_index(at_x, y, at_z))->fluid != fluid) continue;
        int depth = sounding(liquids, at_x, y, at_z);
        if (depth == LIQUID_FATHOM) return DEPTH_FATHOMLESS;
        sum += depth;
    }
    // Finest in the shallows, and coarse further out, so that rows merge there.
    return (uint32_t)(sum <= 8 ? sum : 8 + (sum - 7) / 6 * 3);
}

static uint32_t pack_flow(int u, int v) { return (uint32_t)((u + FLOW_STILL) | (v + FLOW_STILL) << 4); }

static uint32_t downhill(int heights[2][2]) {
    int east = heights[0][0] + heights[0][1] - heights[1][0] - heights[1][1],
        south = heights[0][0] + heights[1][0] - heights[0][1] - heights[1][1];
    int most = MAX(MAX(abs(east), abs(south)), 1);
    return pack_flow(east * FLOW_SPEED / most, south * FLOW_SPEED / most);
}

// By a hair, so that it never fights with the side of a model in the same block.
static void draw_in(Vertex *vertex, Face face) {
    vertex->xz -= (uint32_t)(face_step(face, 0) + face_step(face, 2) * (1 << XZ_Z));
    vertex->y_tile += face == FACE_DOWN;
}

bool liquid_shape(Liquids *liquids, const Found *found, MeshQuad *quad) {
    const ReadyQuad *ready = found->quad;
    int x = found->block >> 8, y = found->block >> 4 & 15, z = found->block & 15, at = pad_index(x, y, z);
    const ReadyBlock *own = block_at(liquids, at);
    int heights[2][2];
    for (int i = 0; i < 4; i++)
        heights[i / 2][i % 2] = corner_height(liquids, own->fluid, at + i / 2 * PAD_X + i % 2);
    uint32_t flow = ready->facing == FACE_UP ? downhill(heights)
                                             : pack_flow(0, ready->facing == FACE_DOWN ? 0 : FALL_SPEED);
    bool sounded = ready->facing == FACE_UP && mesh_list_pass(ready->list) == PASS_TRANSLUCENT;
    for (int i = 0; i < 4; i++) {
        Vertex *vertex = &quad->corners[i], plain = ready->corners[i];
        int east = (int)(plain.xz & XZ_MASK) / VERTEX_STEPS - VERTEX_BIAS,
            south = (int)(plain.xz >> XZ_Z) / VERTEX_STEPS - VERTEX_BIAS;
        if ((plain.y_tile & Y_MASK) > VERTEX_BIAS * VERTEX_STEPS)
            vertex->y_tile -= (uint32_t)(VERTEX_STEPS - heights[east][south]);
        vertex->surface |= flow << SURFACE_FLOW;
        if (sounded)
            vertex->surface |= corner_depth(liquids, own->fluid, x + east, y, z + south) << SURFACE_DEPTH;
        if (own->quad_count) draw_in(vertex, ready->facing == FACE_UP ? FACE_NONE : ready->facing);
    }
    // A row's quads are put in order by their blocks, so one that is drawn among a model's must keep to its
    // own.
    if (own->quad_count && own->quads->list == ready->list) return false;
    const Vertex *corners = quad->corners; // Of a top, 0 and 1 differ only in z, as do 2 and 3.
    return corners[0].y_tile == corners[1].y_tile && corners[2].y_tile == corners[3].y_tile &&
           corners[0].surface == corners[1].surface && corners[2].surface == corners[3].surface;
}

bool liquid_continues(const MeshQuad *last, const MeshQuad *next) {
    bool same = true;
    for (int i = 0; i < 4; i += 2)
        same &= last->corners[i].y_tile == next->corners[i].y_tile &&
                last->corners[i].surface == next->corners[i].surface;
    return same;
}

static StateId fluid_at(const Content *content, const Column *column, int x, int y, int z) {
    if (y >= column->shape.height) return STATE_NONE;
    return content->blocks[chunk_get(column->sections[y >> 4].blocks, block_index(x, y & 15, z))].fluid;
}

static bool may_be_wet(const Content *content, const Column *column, int section) {
    const Chunk *chunk = section < column->section_count ? column->sections[section].blocks : NULL;
    for (int i = 0; chunk && i < chunk->palette_count; i++)
        if (content->blocks[chunk->palette[i]].fluid) return true;
    return false;
}

static void find_surface(const Content *content, const Column *column, int x, int y, int z, ChangeLog *out) {
    StateId fluid = fluid_at(content, column, x, y + 1, z);
    for (int top = y + 1; fluid && top < y + LIQUID_FATHOM; top++) {
        // Not only the surface itself: a corner beside it may read the depth from any height.
        change_log_add(out, (BlockPos){column->at.x * CHUNK_EDGE + x, column->shape.bottom + top,
                                       column->at.z * CHUNK_EDGE + z});
        if (fluid_at(content, column, x, top + 1, z) != fluid) return;
    }
}

void liquid_find_surfaces(const Terrain *terrain, const ChangeLog *edits, ChangeLog *out) {
    for (size_t i = 0; i < edits->masks.entries.count; i++) {
        ChunkPos at = *(ChunkPos *)edits->masks.entries.items[i].key;
        const BlockMask *mask = edits->masks.entries.items[i].pointer;
        const Column *column = terrain_column(terrain, (ColumnPos){at.x, at.z});
        int section = (int)at.y - terrain->shape.bottom / CHUNK_EDGE;
        if (!column || !(may_be_wet(terrain->content, column, section) ||
                         may_be_wet(terrain->content, column, section + 1)))
            continue;
        for (int row = 0; row < CHUNK_AREA; row++) // Of edits one above another, the highest finds all.
            for (unsigned bits = mask->rows[row] & ~((row & 15) < 15 ? mask->rows[row + 1] : 0U); bits;
                 bits &= bits - 1)
                find_surface(terrain->content, column, row >> 4, section * CHUNK_EDGE + (row & 15),
                             __builtin_ctz(bits), out);
    }
}
