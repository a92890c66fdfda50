// The "wilds" generator's settings, and the order of its passes.
#include "worldgen/towns/towns.h"

#define LAYER_UNREAD LAYER_COUNT // Of a biome that has only its id, until its file is read.
enum { CAVERN_ROOM = 48 };       // Between the two levels of cavern, so that lava never meets a lake.

#define LEVEL(member)                                                                                        \
    FIELD(Wilds, member, FIELD_INT), .min = -2 * WORLD_MAX_HEIGHT, .max = 2 * WORLD_MAX_HEIGHT

static const Field FIELDS[] = {
    GENERATOR_FIELDS,
    {LEVEL(sea_level), .doc = "the first y above the sea"},
    {LEVEL(lake_level), .doc = "the first y above the lakes of the upper caverns"},
    {LEVEL(lava_level), .doc = "the first y above the lava of the deep caverns"},
    {LEVEL(deep_level), .doc = "about where rock gives way to deep_rock"},
    {FIELD(Wilds, biome_size, FIELD_INT), .min = 32, .max = 4096,
     .doc = "about how many blocks across one is"},
    {FIELD(Wilds, river_spacing, FIELD_INT), .min = 128, .max = 8192, .doc = "about how far apart they run"},
    {FIELD(Wilds, oceans, FIELD_FLOAT), .max = 1, .doc = "the share of the world that is sea"},
    {FIELD(Wilds, mountains, FIELD_FLOAT), .max = 512, .doc = "how high the highest rise from their feet"},
    {FIELD(Wilds, caves, FIELD_FLOAT), .max = 2, .doc = "multiplies the size of caves; 0 for none"},
    {FIELD(Wilds, waterfalls, FIELD_FLOAT), .max = 1,
     .doc = "the chance of one in each stretch of cliff by the water"},
    {FIELD(Wilds, rock, FIELD_ANY), .required = true, .doc = "what the world is made of"},
    {FIELD(Wilds, deep_rock, FIELD_ANY), .doc = "the same, far down"},
    {FIELD(Wilds, bedrock, FIELD_ANY), .doc = "the floor of the world"},
    {FIELD(Wilds, water, FIELD_ANY), .doc = "fills seas, rivers and lakes"},
    {FIELD(Wilds, lava, FIELD_ANY), .doc = "fills the deep caverns' pools"},
    {FIELD(Wilds, ice, FIELD_ANY), .doc = "covers cold water"},
    {FIELD(Wilds, snow, FIELD_ANY), .doc = "covers the ground above the snow line"},
    {FIELD(Wilds, ground, FIELD_ANY), .doc = "for biomes that name none"},
    {FIELD(Wilds, soil, FIELD_ANY), .doc = "for biomes that name none"},
    {FIELD(Wilds, shore, FIELD_ANY), .doc = "for biomes that name none"},
    {FIELD(Wilds, bed, FIELD_ANY), .doc = "for biomes that name none"},
    {FIELD(Wilds, biomes, FIELD_LIST),
     .doc = "ids, or biomes written out with an \"id\"; by default, every mod's"},
    {0},
};

static MaterialReader reader_for(Wilds *wilds, const char *mod, Problems *problems) {
    return (MaterialReader){wilds->generator.content, mod, &wilds->generator.arena, problems};
}

static void note_blocks(Generator *generator, const Field *table, const void *source) {
    for (const Field *field = table; field->name; field++) {
        if (field->type != FIELD_ANY) continue;
        BlockChoice choice = ((const Material *)((const char *)source + field->offset))->choice;
        for (size_t i = 0; i < choice.count; i++) array_push(&generator->blocks, choice.states[i]);
    }
}

static void read_listed_biome(Wilds *wilds, Json json, Problems *problems) {
    Generator *generator = &wilds->generator;
    Biome *biome = &wilds->biome_list[wilds->biome_count++];
    if (json_type(json) == JSON_STRING) { // Its file is read later, once every file has been checked.
        const Definition *named =
            content_read(generator->content, KIND_BIOME, generator->mod, json, problems);
        *biome = (Biome){.id = named ? named->id : NULL, .layer = LAYER_UNREAD};
        return;
    }
    MaterialReader reader = reader_for(wilds, generator->mod, problems);
    const char *id = arena_copy_text(&generator->arena, json_string(json_get(json, "id")));
    if (biome_read(biome, id, &reader, json) && !*id)
        json_report(json, problems, PROBLEM_ERROR, "\"id\" is missing");
    if (json_exists(biome->features))
        json_report(biome->features, problems, PROBLEM_ERROR, "only a file in biomes/ can have \"features\"");
    biome->features = biome->written_id = (Json){0};
}

static void read_wilds(Generator *generator, Json settings, Problems *problems) {
    Wilds *wilds = (Wilds *)generator;
    wilds->lake_level = -58;
    wilds->lava_level = -110;
    wilds->deep_level = -72;
    wilds->biome_size = 230;
    wilds->river_spacing = 440;
    wilds->oceans = 0.3F;
    wilds->mountains = 135;
    wilds->caves = 1;
    wilds->waterfalls = 0.9F;
    MaterialReader reader = reader_for(wilds, generator->mod, problems);
    if (!materials_read(&reader, settings, FIELDS, wilds)) return;
    if (wilds->lava_level > wilds->lake_level - CAVERN_ROOM)
        json_report(settings, problems, PROBLEM_ERROR,
                    "\"lava_level\" must be at least %d below \"lake_level\"", CAVERN_ROOM);
    Material air = {.choice = {&generator->content->air, 1}};
    material_default(&wilds->deep_rock, &wilds->rock);
    material_default(&wilds->bedrock, &wilds->deep_rock);
    material_default(&wilds->water, &air);
    material_default(&wilds->lava, &air);
    material_default(&wilds->ice, &wilds->water);
    material_default(&wilds->snow, &wilds->rock);
    material_default(&wilds->soil, &wilds->rock);
    material_default(&wilds->ground, &wilds->soil);
    material_default(&wilds->shore, &wilds->soil);
    material_default(&wilds->bed, &wilds->shore);
    wilds->biome_list = arena_push(&generator->arena, MOST_BIOMES + 1, sizeof(Biome));
    if (json_count(wilds->biomes) > MOST_BIOMES)
        json_report(wilds->biomes, problems, PROBLEM_ERROR, "the limit is %d biomes", MOST_BIOMES);
    else
        JSON_EACH(json, wilds->biomes) read_listed_biome(wilds, json, problems);
}

static bool read_biome_file(Wilds *wilds, const char *id, Biome *biome, Problems *problems) {
    const Document *file =
        map_get(&wilds->generator.content->registries[KIND_BIOME].definitions, TEXT_KEY(id));
    if (!file) return false;
    MaterialReader reader = reader_for(wilds, file->definition.mod, problems);
    return biome_read(biome, id, &reader, file->json);
}

static void finish_biome(Wilds *wilds, Biome *biome, Problems *problems) {
    Biome today;
    if (read_biome_file(wilds, biome->id, &today, problems)) {
        if (biome->layer == LAYER_UNREAD) *biome = today;
        memcpy(biome->tints, today.tints, sizeof today.tints);
        biome->rainfall = today.rainfall;
        biome->features = today.features;
    }
    if (biome->layer <= LAYER_SEA) {
        material_default(&biome->ground, &wilds->ground);
        material_default(&biome->soil, &wilds->soil);
        material_default(&biome->shore, &wilds->shore);
        material_default(&biome->bed, &wilds->bed);
        material_default(&biome->snowy, &wilds->snow);
    }
    note_blocks(&wilds->generator, BIOME_FIELDS, biome);
}

static void gather_biomes(Wilds *wilds, Problems *problems) {
    const Registry *files = &wilds->generator.content->registries[KIND_BIOME];
    bool listed = json_exists(wilds->biomes), has_land = false;
    for (size_t i = 0; !listed && i < registry_count(files) && wilds->biome_count < MOST_BIOMES; i++) {
        const Document *file = registry_at(files, i);
        if (!json_bool(json_get(file->json, "listed_only")))
            wilds->biome_list[wilds->biome_count++] =
                (Biome){.id = file->definition.id, .layer = LAYER_UNREAD};
    }
    for (size_t i = 0; i < wilds->biome_count; i++) {
        finish_biome(wilds, &wilds->biome_list[i], problems);
        has_land |= wilds->biome_list[i].layer == LAYER_LAND;
    }
    if (has_land) return;
    wilds->biome_count = MIN(wilds->biome_count, MOST_BIOMES - 1);
    Biome *plain = &wilds->biome_list[wilds->biome_count++];
    MaterialReader reader = reader_for(wilds, NULL, problems);
    biome_read(plain, "plain", &reader, (Json){0});
    finish_biome(wilds, plain, problems);
}

static void prepare(Generator *generator, Problems *problems) {
    Wilds *wilds = (Wilds *)generator;
    size_t errors = problems->errors;
    note_blocks(generator, FIELDS, wilds);
    gather_biomes(wilds, problems);
    if (problems->errors != errors) return;
    land_prepare(wilds);
    wilds->start = start_find(wilds);
    habitats_prepare(wilds, problems);
}

static void record(Generator *generator, JsonWriter *out) {
    Wilds *wilds = (Wilds *)generator;
    Problems problems = {0}; // Every biome's file has been checked already.
    gather_biomes(wilds, &problems);
    problems_deinit(&problems);
    materials_write(generator->content, FIELDS, wilds, out);
    json_begin_array(out, "biomes");
    for (size_t i = 0; i < wilds->biome_count; i++) {
        json_begin_object(out, NULL);
        json_write_string(out, "id", wilds->biome_list[i].id);
        materials_write(generator->content, BIOME_FIELDS, &wilds->biome_list[i], out);
        json_end_object(out);
    }
    json_end_array(out);
}

typedef struct {
    Survey *survey;
    Canvas *canvas;
    const WildOre *kind;
} Prospect;

static void paint_vein(void *user, Vein vein) {
    const Prospect *prospect = user;
    const WildOre *kind = prospect->kind;
    if (!json_exists(kind->ore.biomes) ||
        habitat_chance(prospect->survey->wilds, &kind->habitat,
                       survey_land(prospect->survey, vein.at.x, vein.at.z)->biome) > 0)
        ore_paint(&kind->ore, prospect->canvas, vein);
}

static void paint(const Generator *generator, Canvas *canvas) {
    const Wilds *wilds = (const Wilds *)generator;
    Survey survey;
    survey_init(&survey, wilds, canvas->at, canvas->scratch);
    ground_paint(&survey, canvas);
    for (size_t i = 0; i < wilds->ore_count; i++) {
        const WildOre *kind = &wilds->ores[i];
        ore_each_vein(&kind->ore, kind->habitat.seed, canvas, paint_vein, &(Prospect){&survey, canvas, kind});
    }
    Sites sites = sites_near(wilds, canvas->at);
    for (size_t i = 0; i < sites.count; i++) {
        const Site *site = &sites.items[i];
        Origin origin = {(int)(site->at.x - survey.west), (int)site->at.y, (int)(site->at.z - survey.north)};
        int reach = site->reach;
        if (MIN(origin.x, origin.z) >= -reach && MAX(origin.x, origin.z) < CHUNK_EDGE + reach)
            structure_paint(&site->kind->structure, canvas, origin, site_random(site->kind, site->at));
    }
    works_paint(&survey, canvas);
    falls_paint(&survey, canvas, &sites);
    growth_paint(&survey, canvas, &sites);
    array_deinit(&sites);
    works_deinit(&survey.works);
}

static Surface sample(const Generator *generator, int64_t x, int64_t z) {
    Line line = line_at((const Wilds *)generator, x, z);
    return line_surface((const Wilds *)generator, &line);
}

static Spawn spawn(const Generator *generator) { return ((const Wilds *)generator)->start; }

const GeneratorType WILDS_GENERATOR = {.name = "wilds",
                                       .version = 1,
                                       .size = sizeof(Wilds),
                                       .fields = FIELDS,
                                       .read = read_wilds,
                                       .paint = paint,
                                       .sample = sample,
                                       .spawn = spawn,
                                       .prepare = prepare,
                                       .record = record,
                                       .overview = wilds_overview,
                                       .climate = land_climate,
                                       .biome = wilds_biome,
                                       .locate = wilds_locate,
                                       .list_sites = wilds_list_sites,
                                       .nearest_site = wilds_nearest_site,
                                       .describe_site = wilds_describe_site,
                                       .release = towns_release};
