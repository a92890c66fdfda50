// The CellSource of untouched land: a generator, and what a cell's file lays over it.
#include "stream/cell.h"

typedef struct {
    CellSource source;
    GeneratedDesc desc;
} GeneratorSource;

static void add_climate(CellSource *source, Column *column) {
    const GeneratedDesc *desc = &((GeneratorSource *)source)->desc;
    generator_add_climate(desc->generator, column);
    column->ambience = desc->plan.ambience;
}

static Column *column(CellSource *source, ColumnPos at, Arena *scratch) {
    const GeneratedDesc *desc = &((GeneratorSource *)source)->desc;
    const Generator *generator = desc->generator;
    Canvas canvas;
    canvas_init(&canvas, at, generator->shape, generator->content->air, scratch);
    generator->type->paint(generator, &canvas);
    CellPos home = cell_of(at);
    cell_plan_fill(&desc->plan, home, &canvas);
    for (int i = 0; desc->mapped->entries.count && i < 9; i++) {
        CellPos near = {home.x + i / 3 - 1, home.z + i % 3 - 1};
        const CellPlan *plan = map_get(desc->mapped, VALUE_KEY(near));
        if (plan) cell_plan_place(plan, near, &canvas, generator->seed);
    }
    Column *made = canvas_finish(&canvas);
    add_climate(source, made);
    made->provisional = desc->provisional || canvas.unfinished;
    return made;
}

static void destroy(CellSource *source) { free(source); }

// A generated cell is all columns, and has no data of its own to load or release.
CellSource *generator_source_create(const GeneratedDesc *desc) {
    GeneratorSource source = {{.column = column, .add_climate = add_climate, .destroy = destroy}, *desc};
    return mem_copy(&source, sizeof source);
}
