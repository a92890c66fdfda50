#include "stream/world.h"

#include "core/hash.h"
#include "worldgen/checks.h"

enum { MOST_MAPPED_CELLS = 1024 };

typedef struct {
    int bottom, height;
    Json seed, mod, generator;
} Recipe;

typedef struct {
    int at[2];
    Json generator;
} MappedCell;

static const Field RECIPE_FIELDS[] = {
    {FIELD(Recipe, bottom, FIELD_INT), .min = -WORLD_MAX_HEIGHT, .max = WORLD_MAX_HEIGHT, .required = true},
    {FIELD(Recipe, height, FIELD_INT), .min = CHUNK_EDGE, .max = WORLD_MAX_HEIGHT, .required = true},
    {FIELD(Recipe, seed, FIELD_TEXT), .required = true},
    {FIELD(Recipe, mod, FIELD_TEXT), .required = true},
    {FIELD(Recipe, generator, FIELD_OBJECT), .required = true},
    {0},
};
static const Field CELL_FIELDS[] = {
    {FIELD(MappedCell, at, FIELD_INT), .min = -INT32_MAX, .max = INT32_MAX, .count = 2, .required = true},
    {FIELD(MappedCell, generator, FIELD_OBJECT), .required = true},
    {0},
};

static void write_generator(JsonWriter *out, GeneratorDesc desc) {
    Json cells = json_get(desc.settings, "cells");
    json_begin_object(out, "generator");
    generator_record(desc, out);
    json_begin_array(out, "cells");
    JSON_EACH(cell, cells) {
        json_begin_object(out, NULL);
        json_write_value(out, "at", json_get(cell, "at"));
        desc.settings = json_get(cell, "generator");
        write_generator(out, desc);
        json_end_object(out);
    }
    json_end_array(out);
    json_end_object(out);
}

char *world_recipe(const Content *content, const Dimension *dimension, const char *preset, const char *seed) {
    Json settings = json_get(dimension->generators, preset);
    if (!json_exists(settings)) settings = json_get(dimension->generators, "default");
    JsonWriter out = {0};
    json_begin_object(&out, NULL);
    json_write_integer(&out, "bottom", dimension->bottom);
    json_write_integer(&out, "height", dimension->height);
    json_write_string(&out, "seed", seed);
    json_write_string(&out, "mod", dimension->definition.mod);
    write_generator(&out, (GeneratorDesc){content, dimension->definition.mod, .settings = settings});
    json_end_object(&out);
    return text_take(&out.text);
}

static CellSource *make_source(World *world, const GeneratorDesc *desc, Problems *problems) {
    Generator *generator = generator_create(desc, problems);
    if (!generator) return NULL;
    if (!world->generator) world->generator = generator;
    for (size_t i = 0; i < generator->blocks.count; i++)
        map_insert(&world->generated_names,
                   TEXT_KEY(content_block_id(desc->content, generator->blocks.items[i])));
    return overlay_source_create(world->overlay, generator_source_create(generator));
}

static void make_map(World *world, GeneratorDesc desc, Problems *problems) {
    Json cells = json_get(desc.settings, "cells");
    world->map.everywhere_else = make_source(world, &desc, problems);
    if (!json_exists(cells) || !json_expect(cells, JSON_ARRAY, problems)) return;
    if (json_count(cells) > MOST_MAPPED_CELLS) {
        json_report(cells, problems, PROBLEM_ERROR, "the limit is %d cells", MOST_MAPPED_CELLS);
        return;
    }
    JSON_EACH(json, cells) {
        MappedCell cell = {0};
        if (!fields_read(json, CELL_FIELDS, &cell, problems)) continue;
        desc.settings = cell.generator;
        world_map_give(&world->map, (CellPos){cell.at[0], cell.at[1]}, make_source(world, &desc, problems));
    }
}

static void check_generator(const Content *content, const char *mod, Json settings, Problems *problems) {
    World trial = {0};
    make_map(&trial,
             (GeneratorDesc){.content = content, .mod = mod, .settings = settings, .only_check = true},
             problems);
    world_map_deinit(&trial.map);
    map_deinit(&trial.generated_names);
}

void world_add_content_checks(ContentDesc *desc) {
    desc->check_generator = check_generator;
    worldgen_add_checks(desc);
}

void world_add_fields(FieldTables *files, FieldTables *extensions) {
    worldgen_add_fields(files);
    generator_add_fields(extensions);
}

static bool follow_recipe(World *world, const Content *content, Json json, Problems *problems) {
    Recipe recipe = {0};
    if (!fields_read(json, RECIPE_FIELDS, &recipe, problems)) return false;
    if (recipe.bottom % CHUNK_EDGE || recipe.height % CHUNK_EDGE)
        return json_report(json, problems, PROBLEM_ERROR,
                           "\"bottom\" and \"height\" must be multiples of 16");
    world->terrain.shape = (WorldShape){recipe.bottom, recipe.height};
    uint64_t seed = hash_bytes(TEXT_KEY(json_string(recipe.seed)));
    make_map(world,
             (GeneratorDesc){content, json_string(recipe.mod), recipe.generator, world->terrain.shape,
                             .seed = seed},
             problems);
    return !problems->errors;
}

// Sets the world's shape, map and generator.
static bool read_recipe(World *world, const Content *content, Error *err) {
    JsonDocument *recipe = json_parse(world->path, TEXT_KEY(world->recipe), err);
    Problems problems = {0};
    bool ok = recipe && follow_recipe(world, content, json_root(recipe), &problems);
    if (problems.errors) *err = problems.last_error;
    problems_deinit(&problems);
    json_destroy(recipe);
    return ok;
}

static void drop_map(World *world) {
    world_map_deinit(&world->map);
    map_deinit(&world->generated_names);
    world->map = (WorldMap){0};
    world->generator = NULL;
}

World *world_create(const WorldDesc *desc, Error *err) {
    World *world = mem_alloc(1, sizeof *world);
    world->id = desc->row->id;
    world->path = mem_copy_text(desc->row->path);
    world->recipe = mem_copy_text(desc->row->recipe);
    terrain_init(&world->terrain, desc->content, (WorldShape){0});
    world->overlay = overlay_create(desc->save, world->id, &world->terrain);
    streamer_init(&world->streamer, &world->terrain, &world->map, desc->pool, desc->hooks);
    if (read_recipe(world, desc->content, err)) return world;
    error_set(err, "%s, world %s", save_path(desc->save), err->message);
    world_destroy(world);
    return NULL;
}

bool world_accepts(const World *world, const Content *fresh, Error *err) {
    World trial = {.path = world->path, .recipe = world->recipe};
    bool ok = read_recipe(&trial, fresh, err);
    drop_map(&trial);
    return ok;
}

void world_translate(World *world, const Translation *translation, ColumnList *relit) {
    terrain_translate(&world->terrain, translation, relit);
    overlay_translate(world->overlay, translation);
    drop_map(world);
    read_recipe(world, world->terrain.content, &(Error){0});
    streamer_change_sources(&world->streamer);
}

void world_destroy(World *world) {
    streamer_deinit(&world->streamer);
    world_map_deinit(&world->map);
    overlay_destroy(world->overlay);
    terrain_deinit(&world->terrain);
    map_deinit(&world->generated_names);
    free(world->path);
    free(world->recipe);
    free(world);
}

bool world_set_block(World *world, BlockPos at, StateId state) {
    if (!terrain_set(&world->terrain, at, state)) return false;
    overlay_keep(world->overlay, terrain_column(&world->terrain, column_of(at)));
    return true;
}

FillResult world_fill(World *world, Region region, Filling filling) {
    FillResult result = terrain_fill_with(&world->terrain, region, filling);
    for (size_t i = 0; i < result.changed.count; i++) overlay_keep(world->overlay, result.changed.items[i]);
    return result;
}
