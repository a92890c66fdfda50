// Times generating and lighting on one thread, and prints a line of JSON for each seed.
#include <stdio.h>
#include <time.h>

#include "support/generated.h"
#include "voxel/light.h"

enum { SEEDS = 5, SPAN = 3 * CELL_SPAN };

static double cpu_seconds(void) { return (double)clock() / CLOCKS_PER_SEC; }

// As much as a new game loads, round its start. Choosing the start, and passing light between columns, count.
static void measure(const Content *content, uint64_t seed) {
    double began = cpu_seconds(), lighting = 0;
    Generator *generator = preset_generator(content, "default", seed);
    ColumnPos middle = column_of(generator->type->spawn(generator).feet);
    Terrain terrain;
    terrain_init(&terrain, content, generator->shape);
    Arena scratch = {0};
    for (int i = 0; i < SPAN * SPAN; i++) {
        ColumnPos at = {middle.x + i / SPAN - SPAN / 2, middle.z + i % SPAN - SPAN / 2};
        Column *column = generator_column(generator, at, &scratch);
        lighting -= cpu_seconds();
        light_column(content, &column);
        terrain_put(&terrain, &column, 1);
        lighting += cpu_seconds();
        column_release(column);
        arena_reset(&scratch);
    }
    printf("{\"blocks\": %d, \"seconds\": %f, \"lighting\": %f}\n",
           SPAN * SPAN * CHUNK_AREA * generator->shape.height, cpu_seconds() - began, lighting);
    arena_deinit(&scratch);
    terrain_deinit(&terrain);
    generator_destroy(generator);
}

int main(void) {
    Content *content = test_content(NULL, NULL);
    for (uint64_t seed = 1; seed <= SEEDS; seed++) measure(content, seed);
    content_destroy(content);
    return 0;
}
