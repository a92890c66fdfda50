#include "stream/cell.h"

typedef struct {
    CellSource source;
    Generator *generator;
} GeneratorSource;

static Column *column(CellSource *source, ColumnPos at, Arena *scratch) {
    return generator_column(((GeneratorSource *)source)->generator, at, scratch);
}

static void add_climate(CellSource *source, Column *stored) {
    generator_add_climate(((GeneratorSource *)source)->generator, stored);
}

static void destroy(CellSource *source) {
    generator_destroy(((GeneratorSource *)source)->generator);
    free(source);
}

// A generated cell is all columns, and has no data of its own to load or release.
CellSource *generator_source_create(Generator *generator) {
    GeneratorSource source = {{.column = column, .add_climate = add_climate, .destroy = destroy}, generator};
    return mem_copy(&source, sizeof source);
}
