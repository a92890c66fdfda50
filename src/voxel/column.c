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

Light *section_write_light(Section *section) {
    if (section->grid && section->grid->references == 1) return section->grid->values;
    LightGrid *own = mem_alloc(1, sizeof *own);
    own->references = 1;
    if (section->grid) memcpy(own->values, section->grid->values, sizeof own->values);
    else
        for (int i = 0; i < CHUNK_VOLUME; i++) own->values[i] = section->uniform;
    grid_release(section->grid);
    section->grid = own;
    return own->values;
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
