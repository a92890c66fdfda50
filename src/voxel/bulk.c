#include "voxel/bulk.h"

// The part of a region that lies in one chunk. Empty if max is below min.
typedef struct {
    BlockPos corner; // The chunk's.
    int min[3], max[3];
    int volume;
} Part;

static Part part_in(Region region, const Column *column, int section) {
    int64_t corner[3] = {column->at.x * CHUNK_EDGE, column->shape.bottom + section * CHUNK_EDGE,
                         column->at.z * CHUNK_EDGE};
    int64_t min[3] = {region.min.x, region.min.y, region.min.z};
    int64_t max[3] = {region.max.x, region.max.y, region.max.z};
    Part part = {{corner[0], corner[1], corner[2]}, .volume = 1};
    for (int axis = 0; axis < 3; axis++) {
        part.min[axis] = (int)CLAMP(min[axis] - corner[axis], 0, CHUNK_EDGE);
        part.max[axis] = (int)CLAMP(max[axis] - corner[axis], -1, CHUNK_EDGE - 1);
        part.volume *= MAX(part.max[axis] - part.min[axis] + 1, 0);
    }
    return part;
}

static int nth_index(const Part *part, int n) {
    int depth = part->max[2] - part->min[2] + 1, height = part->max[1] - part->min[1] + 1;
    return block_index(part->min[0] + n / depth / height, part->min[1] + n / depth % height,
                       part->min[2] + n % depth);
}

static int fill_chunk(Chunk **chunk, const Part *part, Region region, Filling filling) {
    StateId states[CHUNK_VOLUME];
    chunk_get_run(*chunk, 0, CHUNK_VOLUME, states);
    int changed = 0;
    for (int n = 0; n < part->volume; n++) {
        int index = part->volume == CHUNK_VOLUME ? n : nth_index(part, n);
        BlockPos at = {part->corner.x + (index >> 8), part->corner.y + (index >> 4 & 15),
                       part->corner.z + (index & 15)};
        StateId state = filling_at(filling, region, at);
        if (!state) continue;
        changed += states[index] != state;
        states[index] = state;
    }
    if (!changed) return 0;
    chunk_release(*chunk);
    *chunk = chunk_pack(states);
    return changed;
}

static ColumnList columns_in(const Terrain *terrain, Region region) {
    ColumnList found = {0};
    ColumnPos min = column_of(region.min), max = column_of(region.max);
    for (int64_t x = min.x; x <= max.x; x++)
        for (int64_t z = min.z; z <= max.z; z++) {
            Column *column = terrain_column(terrain, (ColumnPos){x, z});
            if (column) array_push(&found, column_retain(column));
        }
    return found;
}

static int64_t fill_column(Column **column, Region region, Filling filling) {
    Column *own = column_unshare(column);
    int64_t changed = 0;
    for (int i = 0; !own->provisional && i < own->section_count; i++) {
        Part part = part_in(region, own, i);
        if (part.volume) changed += fill_chunk(&own->sections[i].blocks, &part, region, filling);
    }
    return changed;
}

FillResult terrain_fill_with(Terrain *terrain, Region region, Filling filling) {
    FillResult result = {0};
    ColumnList columns = columns_in(terrain, region_grown(region, LIGHT_MAX));
    bool *changed = mem_alloc(columns.count, sizeof *changed);
    for (size_t i = 0; i < columns.count; i++) {
        int64_t blocks = fill_column(&columns.items[i], region, filling);
        changed[i] = blocks > 0;
        result.blocks += blocks;
    }
    if (result.blocks) {
        for (size_t i = 0; i < columns.count; i++) light_column(terrain->content, &columns.items[i]);
        terrain_put(terrain, columns.items, columns.count);
        for (size_t i = 0; i < columns.count; i++) {
            Column *stitched = terrain_column(terrain, columns.items[i]->at);
            array_push(&result.relit, column_retain(stitched));
            if (changed[i]) array_push(&result.changed, column_retain(stitched));
        }
    }
    free(changed);
    column_list_deinit(&columns);
    return result;
}

void fill_result_deinit(FillResult *result) {
    column_list_deinit(&result->changed);
    column_list_deinit(&result->relit);
}

void terrain_snapshot(const Terrain *terrain, Region region, Terrain *out) {
    terrain_init(out, terrain->content, terrain->shape);
    ColumnList columns = columns_in(terrain, region);
    for (size_t i = 0; i < columns.count; i++)
        map_insert(&out->columns, VALUE_KEY(columns.items[i]->at))->pointer = columns.items[i];
    array_deinit(&columns);
}

static void read_chunk(const Chunk *chunk, const Part *part, Region region, StateId *out) {
    BlockPos size = region_size(region), from = block_minus(part->corner, region.min);
    for (int x = part->min[0]; x <= part->max[0]; x++)
        for (int y = part->min[1]; y <= part->max[1]; y++)
            chunk_get_run(chunk, block_index(x, y, part->min[2]), part->max[2] - part->min[2] + 1,
                          out + ((from.x + x) * size.y + from.y + y) * size.z + from.z + part->min[2]);
}

void terrain_read(const Terrain *terrain, Region region, StateId *out) {
    memset(out, 0, (size_t)region_volume(region) * sizeof *out);
    ColumnList columns = columns_in(terrain, region);
    for (size_t c = 0; c < columns.count; c++)
        for (int i = 0; i < columns.items[c]->section_count; i++) {
            Part part = part_in(region, columns.items[c], i);
            if (part.volume) read_chunk(columns.items[c]->sections[i].blocks, &part, region, out);
        }
    column_list_deinit(&columns);
}

void terrain_count(const Terrain *terrain, Region region, int64_t *counts) {
    ColumnList columns = columns_in(terrain, region);
    for (size_t c = 0; c < columns.count; c++)
        for (int i = 0; i < columns.items[c]->section_count; i++) {
            const Chunk *chunk = columns.items[c]->sections[i].blocks;
            Part part = part_in(region, columns.items[c], i);
            if (!chunk->bits) counts[chunk->palette[0]] += part.volume;
            else
                for (int n = 0; n < part.volume; n++) counts[chunk_get(chunk, nth_index(&part, n))]++;
        }
    column_list_deinit(&columns);
}
