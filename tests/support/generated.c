#include "support/generated.h"

static Generator *create(const GeneratorDesc *desc) {
    Problems problems = {0};
    Generator *generator = generator_create(desc, &problems);
    check(generator && !problems_count(&problems), "%s", problems_message(&problems, 0));
    return generator;
}

Generator *preset_generator(const Content *content, const char *preset, uint64_t seed) {
    const Dimension *dimension = content->start_dimension;
    return create(&(GeneratorDesc){content,
                                   dimension->definition.mod,
                                   json_get(dimension->generators, preset),
                                   {dimension->bottom, dimension->height},
                                   .seed = seed});
}

Generator *recipe_generator(const Content *content, const char *recipe) {
    Error err;
    JsonDocument *document = json_parse("recipe", TEXT_KEY(recipe), &err);
    check(document, "%s", err.message);
    Json json = json_root(document);
    WorldShape shape = {(int)json_number(json_get(json, "bottom")),
                        (int)json_number(json_get(json, "height"))};
    Generator *generator =
        create(&(GeneratorDesc){content, json_string(json_get(json, "mod")), json_get(json, "generator"),
                                shape, .seed = hash_bytes(TEXT_KEY(json_string(json_get(json, "seed"))))});
    json_destroy(document);
    return generator;
}

Column *generated_column(const Generator *generator, ColumnPos at) {
    Arena scratch = {0};
    Column *column = generator_column(generator, at, &scratch);
    arena_deinit(&scratch);
    return column;
}

Terrain generated_terrain(const Generator *generator, BlockPos middle, int radius) {
    Terrain terrain;
    terrain_init(&terrain, generator->content, generator->shape);
    ColumnPos home = column_of(middle);
    for (ColumnPos at = {home.x - radius, 0}; at.x <= home.x + radius; at.x++)
        for (at.z = home.z - radius; at.z <= home.z + radius; at.z++)
            map_insert(&terrain.columns, VALUE_KEY(at))->pointer = generated_column(generator, at);
    return terrain;
}

Region generated_region(const Generator *generator, BlockPos middle, int radius) {
    ColumnPos home = column_of(middle);
    WorldShape shape = generator->shape;
    return (Region){{(home.x - radius) * CHUNK_EDGE, shape.bottom, (home.z - radius) * CHUNK_EDGE},
                    {(home.x + radius + 1) * CHUNK_EDGE - 1, shape.bottom + shape.height - 1,
                     (home.z + radius + 1) * CHUNK_EDGE - 1}};
}

BlockPos generated_place(const Generator *generator, const char *id, BlockPos from) {
    Error err;
    const Definition *wanted = content_find(generator->content, id, &err);
    check(wanted, "%s", err.message);
    check(generator->type->locate(generator, wanted, &from), "there is no %s near %lld,%lld,%lld", id,
          XYZ(from));
    return from;
}
