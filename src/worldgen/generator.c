#include "worldgen/generator.h"

#include "worldgen/rooms/rooms.h"
#include "worldgen/scripted.h"

// Newer versions of a type go after older ones.
static const GeneratorType *const TYPES[] = {&LAYERS_GENERATOR, &WILDS_GENERATOR, &SCRIPT_GENERATOR,
                                             &ROOMS_GENERATOR};

static const GeneratorType *find_type(Json settings, Problems *problems) {
    if (!json_expect(settings, JSON_OBJECT, problems)) return NULL;
    Json name = json_get(settings, "type"), version = json_get(settings, "version");
    const GeneratorType *found = NULL;
    for (size_t i = 0; i < COUNT_OF(TYPES); i++)
        if (text_equal(TYPES[i]->name, json_string(name)) &&
            (!json_exists(version) || json_number(version) == TYPES[i]->version))
            found = TYPES[i];
    if (found) return found;
    Text known = {0};
    for (size_t i = 0; i < COUNT_OF(TYPES); i++)
        text_print(&known, "%s\"%s\" version %d", i ? ", " : "", TYPES[i]->name, TYPES[i]->version);
    json_report(json_exists(name) ? name : settings, problems, PROBLEM_ERROR,
                "no generator of this \"type\" and \"version\"; this Ninefold has %s", text_string(&known));
    array_deinit(&known);
    return NULL;
}

Generator *generator_create(const GeneratorDesc *desc, Problems *problems) {
    const GeneratorType *type = find_type(desc->settings, problems);
    if (!type) return NULL;
    Generator *generator = mem_alloc(1, type->size);
    *generator =
        (Generator){.type = type, .content = desc->content, .shape = desc->shape, .seed = desc->seed};
    generator->mod = arena_copy_text(&generator->arena, desc->mod);
    size_t errors = problems->errors;
    type->read(generator, desc->settings, problems);
    if (problems->errors == errors && type->prepare && !desc->only_check) type->prepare(generator, problems);
    if (problems->errors == errors) return generator;
    generator_destroy(generator);
    return NULL;
}

void generator_destroy(Generator *generator) {
    if (!generator) return;
    if (generator->type->release) generator->type->release(generator);
    array_deinit(&generator->blocks);
    array_deinit(&generator->placed);
    map_deinit(&generator->ceded);
    arena_deinit(&generator->arena);
    free(generator);
}

Column *generator_column(const Generator *generator, ColumnPos at, Arena *scratch) {
    Canvas canvas;
    canvas_init(&canvas, at, generator->shape, generator->content->air, scratch);
    generator->type->paint(generator, &canvas);
    Column *column = canvas_finish(&canvas);
    generator_add_climate(generator, column);
    return column;
}

void generator_add_climate(const Generator *generator, Column *column) {
    for (int i = 0; generator->type->climate && i < 4; i++)
        column->climate[i / 2][i % 2] = generator->type->climate(
            generator, (column->at.x + i / 2) * CHUNK_EDGE, (column->at.z + i % 2) * CHUNK_EDGE);
}

StateId generator_block(Generator *generator, Json id, StateId otherwise, Problems *problems) {
    if (!json_exists(id)) return otherwise;
    StateId state = content_read_state(generator->content, KIND_BLOCK, generator->mod, id, problems);
    if (state) array_push(&generator->blocks, state);
    return state;
}

void generator_record(GeneratorDesc desc, JsonWriter *out) {
    Problems problems = {0};
    desc.only_check = true;
    Generator *generator = json_exists(desc.settings) ? generator_create(&desc, &problems) : NULL;
    const GeneratorType *type = generator ? generator->type : &LAYERS_GENERATOR;
    if (generator || !json_exists(desc.settings)) {
        json_write_string(out, "type", type->name);
        json_write_integer(out, "version", type->version);
    }
    if (generator && type->record) type->record(generator, out);
    else
        JSON_EACH(member, desc.settings) { // Settings at fault are kept whole, to be reported when used.
            const char *key = json_key(member);
            bool written = generator && (text_equal(key, "type") || text_equal(key, "version"));
            if (!written) json_write_value(out, key, member);
        }
    generator_destroy(generator);
    problems_deinit(&problems);
}

void generator_add_fields(FieldTables *tables) {
    for (size_t i = 0; i < COUNT_OF(TYPES); i++)
        array_push(tables, (NamedFields){"generator", TYPES[i]->fields});
}
