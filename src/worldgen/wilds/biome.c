#include "worldgen/wilds/biome.h"

static const char *const LAYER_NAMES[] = {"land", "sea", "tunnel", "cavern", "deep", NULL};

#define NUMBER(key, member, least, most)                                                                     \
    .name = (key), .type = FIELD_FLOAT, .offset = offsetof(Biome, member), .min = (least), .max = (most)

const Field BIOME_FIELDS[] = {
    {FIELD(Biome, layer, FIELD_CHOICE), .choices = LAYER_NAMES, .doc = "the part of the world that it is in"},
    {NUMBER("warmth", climate[WARMTH], -1, 1), .doc = "its climate: each place takes the nearest biome"},
    {NUMBER("wetness", climate[WETNESS], -1, 1), .doc = "its climate, from desert to swamp"},
    {NUMBER("ruggedness", climate[RUGGEDNESS], -1, 1), .doc = "its climate; mountains rise from about 0.2"},
    {NUMBER("oddity", climate[ODDITY], -1, 1),
     .doc = "tells apart biomes whose climates are otherwise alike"},
    {NUMBER("lift", relief[LIFT], -32, 128), .doc = "the height of its low ground above the shore"},
    {NUMBER("hills", relief[HILLS], 0, 64), .doc = "the height of its rolling hills"},
    {NUMBER("peaks", relief[PEAKS], 0, 2), .doc = "multiplies the mountains that rise in it"},
    {NUMBER("cliffs", relief[CLIFFS], 0, 64), .doc = "the height of its plateaus' edges"},
    {NUMBER("overhang", relief[OVERHANG], 0, 16), .doc = "how far its cliffs are undercut"},
    {NUMBER("spires", relief[SPIRES], 0, 96), .doc = "the height of its towers of rock"},
    {NUMBER("dunes", relief[DUNES], 0, 32), .doc = "the height of its dunes"},
    {NUMBER("snow_line", relief[SNOW_LINE], -256, 1024), .doc = "above the sea; below 0 the water freezes"},
    {FIELD(Biome, ground, FIELD_ANY), .doc = "its top block, or a cave's floor; a list is mixed at random"},
    {FIELD(Biome, soil, FIELD_ANY), .doc = "what lies under that, or lines a cave's roof"},
    {FIELD(Biome, shore, FIELD_ANY), .doc = "its beaches and banks"},
    {FIELD(Biome, bed, FIELD_ANY), .doc = "the ground under deep water"},
    {FIELD(Biome, snowy, FIELD_ANY), .doc = "its top block above the snow line"},
    {FIELD(Biome, patches, FIELD_ANY), .doc = "other ground, from the rim of each patch inward"},
    {NUMBER("patch_cover", patch_cover, 0, 1), .doc = "the share of the ground that patches take"},
    {FIELD(Biome, strata, FIELD_ANY), .doc = "the bands of its rock, each two blocks thick, from the lowest"},
    {NUMBER("appeal", appeal, 0, 2),
     .doc = "how good it is to start in or to see from the start; 0 is never"},
    {NUMBER("grass_tint", tints[TINT_GRASS], 0, 2), .count = 3, .doc = "multiplies red, green and blue"},
    {NUMBER("foliage_tint", tints[TINT_FOLIAGE], 0, 2), .count = 3, .doc = "multiplies red, green and blue"},
    {NUMBER("water_tint", tints[TINT_WATER], 0, 2), .count = 3, .doc = "multiplies red, green and blue"},
    {NUMBER("rainfall", rainfall, 0, 1), .doc = "how much of a shower falls here"},
    {FIELD(Biome, features, FIELD_OBJECT), .doc = "what grows in it, each with its chance for a plot"},
    {FIELD(Biome, listed_only, FIELD_BOOL), .doc = "keeps it out of generators that do not name it"},
    {.name = "id",
     .type = FIELD_TEXT,
     .offset = offsetof(Biome, written_id),
     .doc = "only for one that is written out in a generator's list"},
    {0},
};

bool biome_read(Biome *biome, const char *id, const MaterialReader *reader, Json json) {
    size_t errors = reader->problems->errors;
    *biome = (Biome){.id = id,
                     .relief = {[LIFT] = 2, [HILLS] = 10, [PEAKS] = 1, [OVERHANG] = 5, [SNOW_LINE] = 72},
                     .patch_cover = 0.25F,
                     .appeal = 1,
                     .tints = {{1, 1, 1}, {1, 1, 1}, {1, 1, 1}},
                     .rainfall = 1};
    Random random = {hash_bytes(TEXT_KEY(id))};
    for (int axis = 0; axis < CLIMATE_AXES; axis++) biome->climate[axis] = random_unit(&random) - 0.5F;
    if (!materials_read(reader, json, BIOME_FIELDS, biome)) return false;
    JSON_EACH(member, biome->features) {
        Error err;
        const char *owner = json_owner(member) ? json_owner(member) : reader->mod;
        if (!registry_find(&reader->content->registries[KIND_FEATURE], owner, json_key(member), &err))
            json_report_key(member, reader->problems, PROBLEM_ERROR, "%s", err.message);
        field_read(member, &(Field){json_key(member), FIELD_FLOAT, .max = 1}, &(float){0}, reader->problems);
    }
    return reader->problems->errors == errors;
}
