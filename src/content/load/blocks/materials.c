// Reads materials/NAME.json, and what a block says about being dug, touched and landed on.
#include "content/load/blocks/fields.h"

enum { MOST_BONUSES = 16 };

typedef struct {
    Json tool, cues[NOISE_KINDS], aliases;
    float slip;
} MaterialFields;

typedef struct {
    float damage, burns;
    Json cause;
} HazardFields;

typedef struct {
    Json item;
    int count[2];
    float chance;
    bool instead;
} BonusFields;

#define CUE_FIELD(name, noise, when)                                                                         \
    { name, FIELD_TEXT, offsetof(MaterialFields, cues[noise]), .doc = "the cue for " when }

const Field MATERIAL_FIELDS[] = {
    {FIELD(MaterialFields, tool, FIELD_TEXT), .doc = "the kind of tool that digs its blocks faster"},
    CUE_FIELD("step", NOISE_STEP, "a footfall"),
    CUE_FIELD("strike", NOISE_STRIKE, "each blow while it is dug"),
    CUE_FIELD("break", NOISE_BREAK, "its breaking"),
    CUE_FIELD("place", NOISE_PLACE, "putting it down"),
    CUE_FIELD("toggle", NOISE_TOGGLE, "opening or shutting it"),
    {FIELD(MaterialFields, slip, FIELD_FLOAT), .max = 1, .doc = "how freely boxes slide on it"},
    ALIAS_FIELD(MaterialFields),
    {0},
};
const Field HAZARD_FIELDS[] = {
    {FIELD(HazardFields, damage, FIELD_FLOAT), .max = 1000, .doc = "health lost in each second"},
    {FIELD(HazardFields, burns, FIELD_FLOAT), .max = 600, .doc = "seconds of burning afterwards"},
    {FIELD(HazardFields, cause, FIELD_TEXT), .doc = "a word for the harm; by default the block's name"},
    {0},
};
const Field BONUS_FIELDS[] = {
    {FIELD(BonusFields, item, FIELD_TEXT), .required = true},
    {FIELD(BonusFields, count, FIELD_INT), .max = 64, .count = 2, .doc = "the least and the most"},
    {FIELD(BonusFields, chance, FIELD_FLOAT), .max = 1, .doc = "of dropping it at all"},
    {FIELD(BonusFields, instead, FIELD_BOOL), .doc = "it takes the place of the block's own drop"},
    {0},
};

void loader_define_material(Loader *loader, Definition *definition, Json json) {
    Substance *material = (Substance *)definition;
    MaterialFields fields = {0};
    fields_read(json, MATERIAL_FIELDS, &fields, loader->problems);
    material->tool = loader_word(loader, fields.tool, NULL);
    material->slip = fields.slip;
    for (MaterialNoise noise = 0; noise < NOISE_KINDS; noise++)
        material->cues[noise] = loader_definition(loader, KIND_CUE, fields.cues[noise]);
}

static const Hazard *read_hazard(Loader *loader, const BlockState *state, Json json) {
    HazardFields fields = {.damage = 2};
    if (!json_count(json) || !fields_read(json, HAZARD_FIELDS, &fields, loader->problems)) return NULL;
    Hazard hazard = {fields.damage, fields.burns,
                     loader_word(loader, fields.cause, state->type->definition.name)};
    return arena_copy(&loader->content->arena, &hazard, sizeof hazard);
}

static void read_bonuses(Loader *loader, BlockState *state, Json list) {
    if (json_count(list) > MOST_BONUSES)
        json_report(list, loader->problems, PROBLEM_ERROR, "the limit is %d bonuses", MOST_BONUSES);
    if (!json_count(list)) return;
    Bonus *bonuses = arena_push(&loader->content->arena, json_count(list), sizeof *bonuses);
    state->bonuses = bonuses;
    JSON_EACH(entry, list) {
        BonusFields fields = {.count = {1, 1}, .chance = 1};
        if (!fields_read(entry, BONUS_FIELDS, &fields, loader->problems)) continue;
        if (fields.count[0] > fields.count[1])
            json_report(json_get(entry, "count"), loader->problems, PROBLEM_ERROR,
                        "expected the least first");
        bonuses[state->bonus_count++] =
            (Bonus){content_read_state(loader->content, KIND_ITEM, NULL, fields.item, loader->problems),
                    fields.count[0], fields.count[1], fields.chance, fields.instead};
    }
}

void loader_read_substance(Loader *loader, BlockState *state, const BlockFields *fields) {
    state->material = loader_definition(loader, KIND_MATERIAL, fields->material);
    state->tool = loader_word(loader, fields->tool, NULL);
    state->tier = fields->tier;
    state->cushion = fields->cushion;
    state->hazard = read_hazard(loader, state, fields->hurts);
    read_bonuses(loader, state, fields->bonus);
}

void loader_suit_tools(Loader *loader) {
    for (StateId id = 1; id < content_state_count(loader->content, KIND_BLOCK); id++) {
        BlockState *state = &loader->content->blocks[id];
        if (!state->tool && state->material) state->tool = state->material->tool;
    }
}
