// Checks generators' settings and the files in cells/ and worlds/ as mods load, for recipe.h.
#include "worldgen/checks.h"
#include "stream/recipe.h"

static void check_generator(const Content *content, const char *mod, Json settings, Problems *problems) {
    if (json_exists(settings))
        generator_destroy(
            generator_create(&(GeneratorDesc){content, mod, settings, .only_check = true}, problems));
}

static void check_cell(const Content *content, const Definition *of, Json json, Problems *problems) {
    CellPlan plan;
    cell_plan_read(&plan, content, json, USUAL_AMBIENCE, NULL, problems);
    check_generator(content, of->mod, plan.generator, problems);
}

static void check_heights(const Content *content, const WorldPlan *plan, Problems *problems) {
    WorldShape shape = {plan->dimension->bottom, plan->dimension->height};
    JSON_EACH(name, plan->cells) {
        const Document *cell = content_read(content, KIND_CELL, NULL, name, problems);
        if (!cell_plan_fits(cell->json, shape))
            json_report(name, problems, PROBLEM_WARNING,
                        "a part of %s is outside this world, where y is from %d to %d", cell->definition.id,
                        shape.bottom, shape.bottom + shape.height - 1);
    }
}

static void check_world(const Content *content, const Definition *of, Json json, Problems *problems) {
    WorldPlan plan = {0};
    if (world_plan_read(&plan, content, json, problems)) check_heights(content, &plan, problems);
    if (json_type(plan.generator) == JSON_OBJECT) check_generator(content, of->mod, plan.generator, problems);
}

void world_add_content_checks(ContentDesc *desc) {
    desc->check_generator = check_generator;
    desc->check_document[KIND_CELL] = check_cell;
    desc->check_document[KIND_WORLD] = check_world;
    worldgen_add_checks(desc);
}

void world_add_fields(FieldTables *files, FieldTables *extensions) {
    array_push(files, (NamedFields){"cells", CELL_PLAN_FIELDS});
    array_push(files, (NamedFields){"worlds", WORLD_PLAN_FIELDS});
    worldgen_add_fields(files);
    generator_add_fields(extensions);
}
