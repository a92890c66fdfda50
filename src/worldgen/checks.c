#include "worldgen/checks.h"

#include "worldgen/ores.h"
#include "worldgen/structures/structures.h"
#include "worldgen/wilds/wilds.h"

static void check_feature(const Content *content, const Definition *of, Json json, Problems *problems) {
    Arena arena = {0};
    feature_read(&(Feature){0}, content, of->mod, json, &arena, problems);
    arena_deinit(&arena);
}

void structure_check(const Content *content, const Definition *of, Json json, Problems *problems) {
    Arena arena = {0};
    structure_read(&(Structure){0}, content, of->mod, json, &arena, problems);
    arena_deinit(&arena);
}

static void check_ore(const Content *content, const Definition *of, Json json, Problems *problems) {
    Arena arena = {0};
    Ore ore;
    Error err;
    if (ore_read(&ore, content, of->mod, json, &arena, problems) && !json_exists(json_get(json, "block")) &&
        !content_block(content, of->mod, of->name, &err))
        json_report(json, problems, PROBLEM_ERROR, "\"block\" is missing, and there is %s", err.message);
    arena_deinit(&arena);
}

static void check_biome(const Content *content, const Definition *of, Json json, Problems *problems) {
    Arena arena = {0};
    biome_read(&(Biome){0}, "", &(MaterialReader){content, of->mod, &arena, problems}, json);
    arena_deinit(&arena);
    const Registry *files = &content->registries[KIND_BIOME];
    for (size_t i = 0, taken = 0; i < registry_count(files) && taken <= MOST_BIOMES; i++) {
        const Document *file = registry_at(files, i);
        taken += !json_bool(json_get(file->json, "listed_only"));
        if (taken > MOST_BIOMES && &file->definition == of)
            json_report(json, problems, PROBLEM_WARNING,
                        "the limit is %d biomes, so worlds that list none lack this and those after it",
                        MOST_BIOMES);
    }
}

void worldgen_add_checks(ContentDesc *desc) {
    desc->check_document[KIND_FEATURE] = check_feature;
    desc->check_document[KIND_STRUCTURE] = structure_check;
    desc->check_document[KIND_ORE] = check_ore;
    desc->check_document[KIND_BIOME] = check_biome;
}

void worldgen_add_fields(FieldTables *files) {
    array_push(files, (NamedFields){"features", FEATURE_FIELDS});
    array_push(files, (NamedFields){"structures", STRUCTURE_FIELDS});
    array_push(files, (NamedFields){"ores", ORE_FIELDS});
    array_push(files, (NamedFields){"biomes", BIOME_FIELDS});
}
