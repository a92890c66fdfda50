#include "stream/recipe.h"

#include "core/hash.h"

typedef struct {
    int bottom, height;
    Json seed, mod, generator;
    bool planned;
} Recipe;

static const Field RECIPE_FIELDS[] = {
    {FIELD(Recipe, bottom, FIELD_INT), .min = -WORLD_MAX_HEIGHT, .max = WORLD_MAX_HEIGHT, .required = true},
    {FIELD(Recipe, height, FIELD_INT), .min = CHUNK_EDGE, .max = WORLD_MAX_HEIGHT, .required = true},
    {FIELD(Recipe, seed, FIELD_TEXT), .required = true},
    {FIELD(Recipe, mod, FIELD_TEXT), .required = true},
    {FIELD(Recipe, generator, FIELD_OBJECT), .required = true},
    {FIELD(Recipe, planned, FIELD_BOOL)},
    {0},
};

// All the mods' plans for that world, each over the last. Unless `cells` is NULL, it gets theirs.
static WorldPlan gather_plans(const Content *content, const char *path, Map *cells) {
    WorldPlan plan = {.ambience = USUAL_AMBIENCE};
    Problems reported_on_loading = {0};
    for (size_t i = 0; path && i < registry_count(&content->registries[KIND_WORLD]); i++) {
        const Document *document = registry_at(&content->registries[KIND_WORLD], i);
        char *own_path = world_plan_path(content, document);
        if (text_equal(own_path, path) &&
            world_plan_read(&plan, content, document->json, &reported_on_loading) && cells)
            JSON_EACH(cell, plan.cells) {
                CellPos at;
                if (world_plan_cell(cell, &at))
                    map_insert(cells, VALUE_KEY(at))->pointer =
                        (void *)content_read(content, KIND_CELL, NULL, cell, &reported_on_loading);
            }
        free(own_path);
    }
    problems_deinit(&reported_on_loading);
    return plan;
}

char *recipe_write(const RecipeDesc *desc) {
    const Dimension *dimension = desc->dimension;
    Json own = gather_plans(desc->content, desc->path, NULL).generator;
    Json settings = json_get(dimension->generators, desc->preset);
    if (!json_exists(settings)) settings = json_get(dimension->generators, "default");
    Json chosen = json_exists(desc->generator) ? desc->generator : own;
    if (json_exists(chosen)) settings = json_type(chosen) == JSON_OBJECT ? chosen : (Json){0};
    JsonWriter out = {0};
    json_begin_object(&out, NULL);
    json_write_integer(&out, "bottom", dimension->bottom);
    json_write_integer(&out, "height", dimension->height);
    json_write_string(&out, "seed", desc->seed);
    json_write_string(&out, "mod", json_owner(settings) ? json_owner(settings) : dimension->definition.mod);
    if (json_exists(own)) json_write_bool(&out, "planned", true);
    json_begin_object(&out, "generator");
    generator_record((GeneratorDesc){desc->content, dimension->definition.mod, .settings = settings}, &out);
    json_end_object(&out);
    json_end_object(&out);
    return text_take(&out.text);
}

static const Generator *add_generator(Layout *layout, const GeneratorDesc *desc, Problems *problems) {
    Generator *generator = generator_create(desc, problems);
    if (generator) array_push(&layout->generators, generator);
    for (size_t i = 0; generator && i < generator->blocks.count; i++)
        map_insert(&layout->names, TEXT_KEY(content_block_id(desc->content, generator->blocks.items[i])));
    return generator;
}

// Cells that share a file share what is made from it.
static void map_cells(Layout *layout, GeneratorDesc desc, Ambience around, SaveOverlay *overlay,
                      Problems *problems) {
    Map made = {0};
    for (size_t i = 0; i < layout->cells.entries.count; i++) {
        const Document *document = layout->cells.entries.items[i].pointer;
        MapEntry *entry = map_insert(&made, TEXT_KEY(document->definition.id));
        if (!entry->pointer) {
            GeneratedDesc *cell = entry->pointer = arena_push(&layout->arena, 1, sizeof *cell);
            cell_plan_read(&cell->plan, desc.content, document->json, around, &layout->arena, problems);
            cell->mapped = &layout->plans;
            desc.settings = cell->plan.generator;
            desc.mod = document->definition.mod;
            cell->generator =
                json_exists(desc.settings) ? add_generator(layout, &desc, problems) : layout->generator;
        }
        CellPos at = *(CellPos *)layout->cells.entries.items[i].key;
        CellPlan *plan = &((GeneratedDesc *)entry->pointer)->plan;
        map_insert(&layout->plans, VALUE_KEY(at))->pointer = plan;
        if (layout->generator) cell_plan_declare(plan, at, layout->generators.items[0]);
        world_map_give(&layout->map, at,
                       overlay_source_create(overlay, generator_source_create(entry->pointer)));
    }
    map_deinit(&made);
}

static void follow(Layout *layout, const Content *content, const char *path, Json json, SaveOverlay *overlay,
                   Problems *problems) {
    Recipe recipe = {0};
    if (!fields_read(json, RECIPE_FIELDS, &recipe, problems)) return;
    if (recipe.bottom % CHUNK_EDGE || recipe.height % CHUNK_EDGE) {
        json_report(json, problems, PROBLEM_ERROR, "\"bottom\" and \"height\" must be multiples of 16");
        return;
    }
    layout->shape = (WorldShape){recipe.bottom, recipe.height};
    GeneratorDesc desc = {content, json_string(recipe.mod), recipe.generator, layout->shape,
                          .seed = hash_bytes(TEXT_KEY(json_string(recipe.seed)))};
    WorldPlan plan = gather_plans(content, path, &layout->cells);
    layout->start = plan.start;
    layout->generator = add_generator(layout, &desc, problems);
    GeneratedDesc rest = {layout->generator,
                          {.ambience = plan.ambience},
                          &layout->plans,
                          .provisional = recipe.planned && !plan.dimension};
    layout->map.everywhere_else = overlay_source_create(overlay, generator_source_create(&rest));
    map_cells(layout, desc, plan.ambience, overlay, problems);
}

bool layout_init(Layout *layout, const Content *content, const char *path, const char *recipe,
                 SaveOverlay *overlay, Error *err) {
    *layout = (Layout){0};
    JsonDocument *document = json_parse(path, TEXT_KEY(recipe), err);
    Problems problems = {0};
    if (document) follow(layout, content, path, json_root(document), overlay, &problems);
    if (problems.errors) *err = problems.last_error;
    bool ok = document && !problems.errors;
    problems_deinit(&problems);
    json_destroy(document);
    return ok;
}

void layout_deinit(Layout *layout) {
    world_map_deinit(&layout->map);
    for (size_t i = 0; i < layout->generators.count; i++) generator_destroy(layout->generators.items[i]);
    array_deinit(&layout->generators);
    map_deinit(&layout->cells);
    map_deinit(&layout->plans);
    map_deinit(&layout->names);
    arena_deinit(&layout->arena);
}

Spawn layout_spawn(const Layout *layout) {
    if (!json_exists(layout->start)) return layout->generator->type->spawn(layout->generator);
    Json x = json_first(layout->start), y = json_next(x), z = json_next(y);
    return (Spawn){.feet = {(int64_t)json_number(x), (int64_t)json_number(y), (int64_t)json_number(z)}};
}

bool layout_find_footing(const Layout *layout, Spawn *spawn) {
    const Generator *generator = layout->generator;
    *spawn = layout_spawn(layout);
    return json_exists(layout->start) ||
           generator->type->sample(generator, spawn->feet.x, spawn->feet.z).block != generator->content->air;
}
