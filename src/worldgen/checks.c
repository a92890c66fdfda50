#include "worldgen/checks.h"

#include "worldgen/ores.h"
#include "worldgen/structures.h"
#include "worldgen/wilds/biome.h"

static void check_feature(const Content *content, const char *mod, Json json, Problems *problems) {
    Arena arena = {0};
    feature_read(&(Feature){0}, content, mod, json, &arena, problems);
    arena_deinit(&arena);
}

static void check_structure(const Content *content, const char *mod, Json json, Problems *problems) {
    Arena arena = {0};
    structure_read(&(Structure){0}, content, mod, json, &arena, problems);
    arena_deinit(&arena);
}

// A check is not told its file's name, so this looks at all of the mod's ores that rely on theirs.
static void check_namesakes(const Content *content, const char *mod, Problems *problems) {
    const Registry *ores = &content->registries[KIND_ORE];
    for (size_t i = 0; i < registry_count(ores); i++) {
        const Document *ore = registry_at(ores, i);
        Error err;
        if (text_equal(ore->definition.mod, mod) && json_type(ore->json) == JSON_OBJECT &&
            !json_exists(json_get(ore->json, "block")) &&
            !content_block(content, mod, ore->definition.name, &err))
            problems_add(problems, PROBLEM_ERROR, "%s/ores/%s.json: \"block\" is missing, and there is %s",
                         mod, ore->definition.name, err.message);
    }
}

static void check_ore(const Content *content, const char *mod, Json json, Problems *problems) {
    Arena arena = {0};
    Ore ore;
    if (ore_read(&ore, content, mod, json, &arena, problems) && !ore.block.count)
        check_namesakes(content, mod, problems);
    arena_deinit(&arena);
}

static void check_biome(const Content *content, const char *mod, Json json, Problems *problems) {
    Arena arena = {0};
    biome_read(&(Biome){0}, "", &(MaterialReader){content, mod, &arena, problems}, json);
    arena_deinit(&arena);
}

void worldgen_add_checks(ContentDesc *desc) {
    desc->check_document[KIND_FEATURE] = check_feature;
    desc->check_document[KIND_STRUCTURE] = check_structure;
    desc->check_document[KIND_ORE] = check_ore;
    desc->check_document[KIND_BIOME] = check_biome;
}

void worldgen_add_fields(FieldTables *files) {
    array_push(files, (NamedFields){"features", FEATURE_FIELDS});
    array_push(files, (NamedFields){"structures", STRUCTURE_FIELDS});
    array_push(files, (NamedFields){"ores", ORE_FIELDS});
    array_push(files, (NamedFields){"biomes", BIOME_FIELDS});
}
