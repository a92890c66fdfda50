// What the horizon makes of real blocks: those that players changed, hand-made cells, and the generator's own
// buildings. What stands over the bare land becomes lumps, and what is dug into it lowers the heights.
#include "stream/horizon/easel.h"
#include "worldgen/sites.h"

enum { MOST_COLUMNS = 4096, MOST_STOREYS = 4, LAMP_REACH = 9 };

static void mark(Easel *easel, Region region, int last_level) {
    Region within = overview_region(&easel->overview);
    ColumnPos first =
        column_of((BlockPos){MAX(region.min.x, within.min.x), 0, MAX(region.min.z, within.min.z)});
    ColumnPos last =
        column_of((BlockPos){MIN(region.max.x, within.max.x), 0, MIN(region.max.z, within.max.z)});
    for (ColumnPos at = first; regions_meet_in_plan(region, within) && at.z <= last.z; at.z++)
        for (at.x = first.x; at.x <= last.x && easel->built.entries.count < MOST_COLUMNS; at.x++) {
            MapEntry *entry = map_insert(&easel->built, VALUE_KEY(at));
            entry->number = MAX(entry->number, (size_t)last_level);
        }
}

void built_find(Easel *easel) {
    const Overview *overview = &easel->overview;
    Region within = overview_region(overview);
    ColumnPlaces changed = {0};
    overlay_list_changed(easel->world->overlay, column_of(within.min), column_of(within.max), MOST_COLUMNS,
                         &changed);
    for (size_t i = 0; i < changed.count; i++) {
        BlockPos corner = chunk_corner((ChunkPos){changed.items[i].x, 0, changed.items[i].z});
        mark(easel, (Region){corner, block_plus(corner, (BlockPos){CHUNK_EDGE - 1, 0, CHUNK_EDGE - 1})},
             HORIZON_LEVELS);
    }
    array_deinit(&changed);
    for (size_t i = 0; i < overview->built.count; i++)
        mark(easel, overview->built.items[i].region, overview->built.items[i].last_level);
    const Map *cells = &easel->world->layout.cells;
    for (size_t i = 0; i < cells->entries.count; i++) {
        CellPos cell = *(const CellPos *)cells->entries.items[i].key;
        mark(easel,
             (Region){cell_block(cell, -CELL_HALF, 0, -CELL_HALF),
                      cell_block(cell, CELL_HALF - 1, 0, CELL_HALF - 1)},
             HORIZON_LEVELS);
    }
}

// One column while it is looked at.
typedef struct {
    Easel *easel;
    const Column *column;
    int west, north; // From the tile's corner.
    int step, last_level;
    int top[CHUNK_EDGE][CHUNK_EDGE];    // By z and then x: the y of the highest block that shows,
    int ground[CHUNK_EDGE][CHUNK_EDGE]; // and the lowest y that counts as standing on the land.
} Look;

static StateId block_at(const Look *look, int x, int y, int z) {
    int level = y - look->column->shape.bottom;
    return chunk_get(look->column->sections[level / CHUNK_EDGE].blocks,
                     block_index(x, level % CHUNK_EDGE, z));
}

// Where woods are only a canopy, real trees are left to it.
static bool shows(const Look *look, StateId state) {
    const Content *content = look->easel->content;
    return state != content->air && ink_of(&look->easel->inks, content, state).shows &&
           !(look->easel->overview.key.level > TREES_LEVEL && content->blocks[state].decay);
}

// The bottom of the world, less one, if nothing shows.
static int top_from(const Look *look, int x, int y, int z) {
    const Column *column = look->column;
    for (y = MIN(y, column->shape.bottom + column->shape.height - 1); y >= column->shape.bottom; y--) {
        const Chunk *chunk = column->sections[(y - column->shape.bottom) / CHUNK_EDGE].blocks;
        if (shows(look, block_at(look, x, y, z))) break;
        if (!chunk->bits) y &= -CHUNK_EDGE;
    }
    return y;
}

static float in_glimpses(const Look *look, int along) {
    return CLAMP((float)along / (float)look->step + OVERVIEW_APRON, 0, OVERVIEW_EDGE - 1.001F);
}

static int sampled_ground(const Look *look, int x, int z) {
    const Generator *generator = look->easel->world->layout.generator;
    ColumnPos at = look->column->at;
    return generator->type->sample(generator, at.x * CHUNK_EDGE + x, at.z * CHUNK_EDGE + z).y + 1;
}

static void find_ground(Look *look, int x, int z) {
    float u = in_glimpses(look, look->west + x), v = in_glimpses(look, look->north + z);
    const float *near = &look->easel->bare[(int)v][(int)u], *far = &look->easel->bare[(int)v + 1][(int)u];
    float bare = glm_lerp(glm_lerp(near[0], near[1], u - floorf(u)), glm_lerp(far[0], far[1], u - floorf(u)),
                          v - floorf(v));
    int *ground = &look->ground[z][x];
    look->top[z][x] = top_from(look, x, INT32_MAX, z);
    *ground = look->easel->tile->has_ground ? (int)floorf(bare + 0.9F) : look->column->shape.bottom;
    if (look->step < CHUNK_EDGE / 2 || look->top[z][x] < *ground) return;
    // So far between glimpses, it may be a hill that they miss.
    int exact = (x | z) % 4 ? look->ground[z & ~3][x & ~3] : sampled_ground(look, x, z);
    *ground = MAX(*ground, exact);
}

static void light_lamp(const Look *look, int x, int z) {
    float u = in_glimpses(look, look->west + x);
    float v = in_glimpses(look, look->north + z);
    float reach = (float)LAMP_REACH / (float)look->step;
    for (int row = MAX((int)(v - reach), 0); row <= MIN((int)(v + reach), OVERVIEW_EDGE - 1); row++)
        for (int i = MAX((int)(u - reach), 0); i <= MIN((int)(u + reach), OVERVIEW_EDGE - 1); i++) {
            float near = 1 - hypotf((float)i + 0.5F - u, (float)row + 0.5F - v) / (reach + 0.7F);
            look->easel->lamps[row][i] = MAX(look->easel->lamps[row][i], near * MIN(reach, 1));
        }
}

// Those under a roof are not seen from afar.
static void find_lamp(const Look *look, int x, int z) {
    WorldShape shape = look->column->shape;
    for (int y = MAX(look->top[z][x], shape.bottom); y <= look->top[z][x] + 3 && shape_holds(shape, y); y++)
        if (look->easel->content->blocks[block_at(look, x, y, z)].emission) light_lamp(look, x, z);
}

static void correct_glimpse(const Look *look, int x, int z) {
    int u = (look->west + x) / look->step + OVERVIEW_APRON;
    int v = (look->north + z) / look->step + OVERVIEW_APRON;
    if ((look->west + x) % look->step || (look->north + z) % look->step || MIN(u, v) < 0 ||
        MAX(u, v) >= OVERVIEW_EDGE)
        return;
    Glimpse *glimpse = &look->easel->overview.glimpses[v][u];
    // By the bare height alone, so that the tile beside it finds the same on their border.
    int floor = top_from(look, x, (int)floorf(look->easel->bare[v][u] + 0.9F) - 1, z), top = look->top[z][x];
    if (fabsf((float)floor + 1 - glimpse->height) > 1) {
        glimpse->height = (float)floor + 1;
        glimpse->canopy = STATE_NONE;
    }
    if (floor < look->column->shape.bottom) return;
    StateId seen = block_at(look, x, look->step >= CHUNK_EDGE / 2 ? top : floor, z);
    if (seen != glimpse->top) {
        glimpse->top = seen;
        glimpse->slope = 0;
        glimpse->depth = 2;
    }
}

// One layer of a square of the column: the box round what stands there. STATE_NONE if nothing does.
static StateId slice(const Look *look, const int corner[2], int edge, int y, Box *box) {
    StateId found = STATE_NONE;
    for (int z = corner[1]; z < corner[1] + edge; z++)
        for (int x = corner[0]; x < corner[0] + edge; x++) {
            if (y > look->top[z][x] || y < look->ground[z][x] || !shows(look, block_at(look, x, y, z)))
                continue;
            Vec3 at = vec3_of((float)(look->west + x), (float)y, (float)(look->north + z));
            *box = box_with(found ? box_with(*box, at) : (Box){at, at}, glms_vec3_adds(at, 1));
            if (!found || look->easel->content->blocks[block_at(look, x, y, z)].opaque)
                found = block_at(look, x, y, z);
        }
    return found;
}

// It must cover a quarter of a texel, seen from the side.
static bool is_big_enough(Box box, int step) {
    Vec3 size = glms_vec3_sub(box.max, box.min);
    return MAX(size.x, size.z) * size.y * 4 >= (float)(MIN(step, CHUNK_EDGE) * step);
}

static void add_storey(const Look *look, Box box, StateId state, const int corner[2]) {
    if (!state || !is_big_enough(box, look->step)) return;
    Climate climate = column_climate(look->column, corner[0], corner[1]);
    int64_t level = look->easel->overview.key.level;
    bool is_leaves = look->easel->content->blocks[state].decay;
    // The land as it is drawn may lie lower than the real one.
    if (box.min.y <= (float)look->ground[corner[1]][corner[0]] + 1) box.min.y -= (float)look->step;
    easel_add_lump(look->easel, box, state, &climate, level >= (is_leaves ? TREES_LEVEL : look->last_level));
}

// From the top down, a new lump begins after a gap, or where the material changes.
static void add_square(const Look *look, const int corner[2], int edge) {
    int highest = INT32_MIN, lowest = INT32_MAX, storeys = 0;
    for (int i = 0; i < edge * edge; i++) {
        highest = MAX(highest, look->top[corner[1] + i / edge][corner[0] + i % edge]);
        lowest = MIN(lowest, look->ground[corner[1] + i / edge][corner[0] + i % edge]);
    }
    Box storey = {0}, layer = {0};
    StateId material = STATE_NONE;
    for (int y = highest; y >= MAX(lowest, look->column->shape.bottom); y--) {
        StateId state = slice(look, corner, edge, y, &layer);
        bool is_other =
            state && material && storey.max.y - storey.min.y >= (float)MAX(edge / 2, 2) &&
            storeys < MOST_STOREYS - 1 &&
            look->easel->content->blocks[state].type != look->easel->content->blocks[material].type;
        if (material && (!state || is_other)) {
            add_storey(look, storey, material, corner);
            material = STATE_NONE;
            storeys++;
        }
        if (storeys == MOST_STOREYS) return;
        if (state) storey = material ? box_with(box_with(storey, layer.min), layer.max) : layer;
        if (!material) material = state;
    }
    add_storey(look, storey, material, corner);
}

void built_look_at(Easel *easel, const Column *column, int last_level) {
    BlockPos from = block_minus(chunk_corner((ChunkPos){column->at.x, 0, column->at.z}),
                                tile_corner(easel->overview.key));
    Look look = {
        easel, column, (int)from.x, (int)from.z, overview_step(&easel->overview), .last_level = last_level};
    for (int z = 0; z < CHUNK_EDGE; z++)
        for (int x = 0; x < CHUNK_EDGE; x++) {
            find_ground(&look, x, z);
            find_lamp(&look, x, z);
            correct_glimpse(&look, x, z);
        }
    int edge = MIN(look.step, CHUNK_EDGE), tile = tile_edge(easel->overview.key.level);
    if (MIN(look.west, look.north) < 0 || MAX(look.west, look.north) >= tile) return;
    for (int z = 0; z < CHUNK_EDGE; z += edge)
        for (int x = 0; x < CHUNK_EDGE; x += edge) add_square(&look, (int[]){x, z}, edge);
}
