#include "worldgen/trial.h"

#include "worldgen/plans.h"
#include "worldgen/scripted.h"

enum { COLUMNS_APART = 3 };

static void try_generator(const Content *content, const Dimension *dimension, const char *mod,
                          Json settings) {
    if (!text_equal(json_string(json_get(settings, "type")), SCRIPT_GENERATOR.name)) return;
    Problems reported_on_loading = {0};
    Generator *generator = generator_create(
        &(GeneratorDesc){content, mod, settings, .shape = {dimension->bottom, dimension->height}},
        &reported_on_loading);
    Arena scratch = {0};
    for (int i = 0; generator && i < 9; i++) {
        ColumnPos step = {i / 3 - 1, i % 3 - 1};
        column_release(generator_column(
            generator, (ColumnPos){step.x * COLUMNS_APART, step.z * COLUMNS_APART}, &scratch));
        arena_reset(&scratch);
    }
    arena_deinit(&scratch);
    generator_destroy(generator);
    problems_deinit(&reported_on_loading);
}

static void try_stamp(const Content *content, const Document *document) {
    const Dimension *dimension = content->start_dimension;
    Arena scratch = {0};
    Canvas canvas;
    canvas_init(&canvas, (ColumnPos){0}, (WorldShape){dimension->bottom, dimension->height}, content->air,
                &scratch);
    stamp_paint(stamp_read(content, document, &scratch), &canvas,
                (BlockPos){CHUNK_EDGE / 2, 0, CHUNK_EDGE / 2}, 0);
    arena_deinit(&scratch);
}

static void try_document(const Content *content, Kind kind, const Document *document) {
    Json name = json_get(document->json, "dimension");
    const Dimension *dimension =
        registry_find(&content->registries[KIND_DIMENSION], json_owner(name), json_string(name), &(Error){0});
    try_generator(content, dimension ? dimension : content->start_dimension, document->definition.mod,
                  json_get(document->json, "generator"));
    if ((kind == KIND_FEATURE || kind == KIND_STRUCTURE) && json_exists(json_get(document->json, "script")))
        try_stamp(content, document);
}

void worldgen_try_scripts(const Content *content) {
    if (!content->air || !content->start_dimension) return;
    for (Kind kind = KIND_FEATURE; kind <= KIND_WORLD; kind++)
        for (size_t i = 0; i < registry_count(&content->registries[kind]); i++)
            try_document(content, kind, registry_at(&content->registries[kind], i));
    for (size_t i = 0; i < registry_count(&content->registries[KIND_DIMENSION]); i++) {
        const Dimension *dimension = registry_at(&content->registries[KIND_DIMENSION], i);
        JSON_EACH(settings, dimension->generators)
            try_generator(content, dimension, dimension->definition.mod, settings);
    }
}
