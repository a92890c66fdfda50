// Reads the features, ores and structures that the mods have now, and finds which biomes each belongs in.
#include "worldgen/towns/towns.h"

// With no list of biomes, `chance` holds in all.
static Habitat habitat_of(Wilds *wilds, const Definition *definition, Json biomes, float chance,
                          Problems *problems) {
    Generator *generator = &wilds->generator;
    Habitat habitat = {definition, hash_mix(generator->seed ^ hash_bytes(TEXT_KEY(definition->id))),
                       arena_push(&generator->arena, wilds->biome_count, sizeof(float)), 0};
    for (size_t i = 0; !json_exists(biomes) && i < wilds->biome_count; i++)
        habitat.best_chance = habitat.chances[i] = chance;
    JSON_EACH(id, biomes) {
        const Definition *biome = content_read(generator->content, KIND_BIOME, definition->mod, id, problems);
        for (size_t i = 0; biome && i < wilds->biome_count; i++)
            if (text_equal(wilds->biome_list[i].id, biome->id))
                habitat.best_chance = habitat.chances[i] = chance;
    }
    return habitat;
}

static void take_biomes_lists(Wilds *wilds) {
    const Registry *registries = wilds->generator.content->registries;
    for (size_t i = 0; i < wilds->biome_count; i++) {
        const Definition *biome =
            map_get(&registries[KIND_BIOME].definitions, TEXT_KEY(wilds->biome_list[i].id));
        JSON_EACH(member, wilds->biome_list[i].features) {
            const char *owner = json_owner(member) ? json_owner(member) : biome->mod;
            const Definition *named =
                registry_find(&registries[KIND_FEATURE], owner, json_key(member), &(Error){0});
            for (size_t n = 0; n < wilds->feature_count; n++) {
                Habitat *habitat = &wilds->features[n].habitat;
                if (habitat->definition != named) continue;
                habitat->chances[i] = (float)json_number(member);
                habitat->best_chance = MAX(habitat->best_chance, habitat->chances[i]);
            }
        }
    }
}

// Plants fill in round the trees, and rare ones have their pick before common ones.
static int widest_first(const void *first, const void *second) {
    const WildFeature *a = first, *b = second;
    if (a->feature.reach != b->feature.reach) return b->feature.reach - a->feature.reach;
    if (!a->feature.patch != !b->feature.patch) return a->feature.patch ? -1 : 1;
    return strcmp(a->habitat.definition->id, b->habitat.definition->id);
}

static void read_features(Wilds *wilds, Problems *problems) {
    Generator *generator = &wilds->generator;
    const Registry *files = &generator->content->registries[KIND_FEATURE];
    wilds->features = arena_push(&generator->arena, registry_count(files), sizeof *wilds->features);
    for (size_t i = 0; i < registry_count(files); i++) {
        const Document *file = registry_at(files, i);
        WildFeature *kind = &wilds->features[wilds->feature_count];
        Feature *feature = &kind->feature;
        if (!feature_read(feature, generator->content, file->definition.mod, file->json, &generator->arena,
                          problems))
            continue;
        kind->habitat = habitat_of(wilds, &file->definition, feature->biomes, feature->chance, problems);
        kind->patches = noise_field(kind->habitat.seed, MAX(feature->patch, 1));
        wilds->feature_count++;
    }
    take_biomes_lists(wilds);
    qsort(wilds->features, wilds->feature_count, sizeof *wilds->features, widest_first);
}

static BlockChoice every_rock(Wilds *wilds) {
    BlockChoice upper = wilds->rock.choice, lower = wilds->deep_rock.choice;
    StateId *states = arena_push(&wilds->generator.arena, upper.count + lower.count, sizeof *states);
    memcpy(states, upper.states, upper.count * sizeof *states);
    memcpy(states + upper.count, lower.states, lower.count * sizeof *states);
    return (BlockChoice){states, upper.count + lower.count};
}

// Small veins first, so that a great mass of some other stone forms round them and hides none.
static int smallest_first(const void *first, const void *second) {
    const WildOre *a = first, *b = second;
    if (a->ore.size != b->ore.size) return a->ore.size - b->ore.size;
    return strcmp(a->habitat.definition->id, b->habitat.definition->id);
}

static void read_ores(Wilds *wilds, Problems *problems) {
    Generator *generator = &wilds->generator;
    const Registry *files = &generator->content->registries[KIND_ORE];
    wilds->ores = arena_push(&generator->arena, registry_count(files), sizeof *wilds->ores);
    for (size_t i = 0; i < registry_count(files); i++) {
        const Document *file = registry_at(files, i);
        const Definition *name = &file->definition;
        WildOre *kind = &wilds->ores[wilds->ore_count];
        if (!ore_read(&kind->ore, generator->content, name->mod, file->json, &generator->arena, problems))
            continue;
        StateId namesake = content_block(generator->content, name->mod, name->name, &(Error){0});
        if (!kind->ore.block.count && !namesake) continue;
        if (!kind->ore.block.count)
            kind->ore.block = (BlockChoice){arena_copy(&generator->arena, &namesake, sizeof namesake), 1};
        if (!kind->ore.replaces.count) kind->ore.replaces = every_rock(wilds);
        kind->habitat = habitat_of(wilds, name, kind->ore.biomes, 1, problems);
        wilds->ore_count++;
    }
    qsort(wilds->ores, wilds->ore_count, sizeof *wilds->ores, smallest_first);
}

static void read_structures(Wilds *wilds, Problems *problems) {
    Generator *generator = &wilds->generator;
    const Registry *files = &generator->content->registries[KIND_STRUCTURE];
    wilds->structures = arena_push(&generator->arena, registry_count(files), sizeof *wilds->structures);
    for (size_t i = 0; i < registry_count(files); i++) {
        const Document *file = registry_at(files, i);
        WildStructure *kind = &wilds->structures[wilds->structure_count];
        if (!structure_read(&kind->structure, generator->content, file->definition.mod, file->json,
                            &generator->arena, problems))
            continue;
        kind->habitat = habitat_of(wilds, &file->definition, kind->structure.biomes, 1, problems);
        wilds->structure_count += kind->habitat.best_chance > 0;
    }
    towns_prepare(wilds);
    for (WildStructure *kind = wilds->structures; kind < wilds->structures + wilds->structure_count; kind++)
        if (stands_alone(kind) && kind->structure.near_start[1]) sites_promise(wilds, kind);
}

void habitats_prepare(Wilds *wilds, Problems *problems) {
    read_features(wilds, problems);
    read_ores(wilds, problems);
    read_structures(wilds, problems);
}
