#include "voxel/column.h"

const Climate MILD_CLIMATE = {{{TINT_NEUTRAL, TINT_NEUTRAL, TINT_NEUTRAL},
                               {TINT_NEUTRAL, TINT_NEUTRAL, TINT_NEUTRAL},
                               {TINT_NEUTRAL, TINT_NEUTRAL, TINT_NEUTRAL}},
                              INT16_MAX,
                              0};

Column *column_create(ColumnPos at, WorldShape shape) {
    int count = shape.height / CHUNK_EDGE;
    Column *column = mem_alloc(1, sizeof *column + (size_t)count * sizeof(Section));
    column->references = 1;
    column->at = at;
    column->shape = shape;
    column->section_count = count;
    column->ambience = USUAL_AMBIENCE;
    for (int i = 0; i < 4; i++) column->climate[i / 2][i % 2] = MILD_CLIMATE;
    return column;
}

Column *column_retain(Column *column) {
    column->references++;
    return column;
}

static void grid_release(LightGrid *grid) {
    if (grid && --grid->references == 0) free(grid);
}

void column_release(Column *column) {
    if (!column || --column->references > 0) return;
    for (int i = 0; i < column->section_count; i++) {
        chunk_release(column->sections[i].blocks);
        grid_release(column->sections[i].grid);
    }
    free(column);
}

Column *column_unshare(Column **column) {
    Column *shared = *column;
    if (shared->references == 1) return shared;
    Column *own = column_create(shared->at, shared->shape);
    memcpy(own->climate, shared->climate, sizeof own->climate);
    own->ambience = shared->ambience;
    own->provisional = shared->provisional;
    for (int i = 0; i < own->section_count; i++) {
        own->sections[i] = shared->sections[i];
        chunk_retain(own->sections[i].blocks);
        if (own->sections[i].grid) own->sections[i].grid->references++;
    }
    column_release(shared);
    return *column = own;
}

bool section_equal(const Section *a, const Section *b) {
    if (!chunk_equal(a->blocks, b->blocks)) return false;
    if (a->grid == b->grid) return a->grid || a->uniform == b->uniform;
    for (int i = 0; i < CHUNK_VOLUME; i++)
        if (section_light(a, i) != section_light(b, i)) return false;
    return true;
}

static LightGrid *grid_create(int row_count) {
    LightGrid *grid = mem_alloc(1, sizeof *grid + (size_t)row_count * sizeof grid->values[0]);
    grid->references = 1;
    grid->row_count = row_count;
    return grid;
}

Light *section_write_light(Section *section) {
    LightGrid *old = section->grid;
    if (old && old->references == 1 && !old->packed) return (Light *)old->values;
    LightGrid *own = grid_create(CHUNK_AREA);
    for (int row = 0; row < CHUNK_AREA; row++) {
        own->rows[row] = (uint8_t)row;
        if (old) memcpy(own->values[row], old->values[old->rows[row]], sizeof own->values[row]);
        else
            for (int z = 0; z < CHUNK_EDGE; z++) own->values[row][z] = section->uniform;
    }
    grid_release(old);
    section->grid = own;
    return (Light *)own->values;
}

// Each row is compared with the last that had its hash, so a few that are alike may be kept twice.
static LightGrid *grid_packed(const LightGrid *loose) {
    uint8_t last_by_hash[256] = {0}, rows[CHUNK_AREA] = {0}, kept[CHUNK_AREA] = {0};
    int count = 1;
    for (int row = 0; row < CHUNK_AREA; row++) {
        uint64_t words[4], hash = 0;
        memcpy(words, loose->values[row], sizeof words);
        for (int i = 0; i < 4; i++) hash = (hash ^ words[i]) * 0x9E3779B97F4A7C15;
        uint8_t *like = &last_by_hash[hash >> 56];
        if (memcmp(words, loose->values[kept[*like]], sizeof words) != 0)
            kept[count] = (uint8_t)row, *like = (uint8_t)count++;
        rows[row] = *like;
    }
    LightGrid *packed = grid_create(count);
    packed->packed = true;
    memcpy(packed->rows, rows, sizeof rows);
    for (int i = 0; i < count; i++)
        memcpy(packed->values[i], loose->values[kept[i]], sizeof packed->values[i]);
    return packed;
}

void column_pack_light(Column *column) {
    for (int i = 0; column->references == 1 && i < column->section_count; i++) {
        LightGrid *loose = column->sections[i].grid;
        if (!loose || loose->packed || loose->references > 1) continue;
        column->sections[i].grid = grid_packed(loose);
        grid_release(loose);
    }
}

void section_fill_light(Section *section, Light light) {
    grid_release(section->grid);
    section->grid = NULL;
    section->uniform = light;
}

Climate column_climate(const Column *column, int x, int z) {
    int tints[TINT_KINDS * 3] = {0}, snow_line = 0, rainfall = 0;
    for (int i = 0; i < 4; i++) {
        const Climate *corner = &column->climate[i / 2][i % 2];
        int share = (i / 2 ? x : CHUNK_EDGE - x) * (i % 2 ? z : CHUNK_EDGE - z);
        for (int k = 0; k < TINT_KINDS * 3; k++) tints[k] += corner->tints[k / 3][k % 3] * share;
        snow_line += corner->snow_line * share;
        rainfall += corner->rainfall * share;
    }
    Climate climate = {.snow_line = (int16_t)(snow_line / CHUNK_AREA),
                       .rainfall = (uint8_t)(rainfall / CHUNK_AREA)};
    for (int k = 0; k < TINT_KINDS * 3; k++) climate.tints[k / 3][k % 3] = (uint8_t)(tints[k] / CHUNK_AREA);
    return climate;
}
