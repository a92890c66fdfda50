// Reads effects/NAME.json, and what an item says about digging, fighting, wearing and eating.
#include "content/load/loader.h"

enum { MOST_DOSES = 8, MOST_SECONDS = 86400 };

const char *const WORN_NAMES[WORN_PLACES + 1] = {"head", "chest", "legs", "feet", NULL};

typedef struct {
    Json kind;
    int tier;
    float speed;
} ToolFields;

typedef struct {
    float hunger, heal, seconds;
    bool drink;
    Json leaves, effects;
} FoodFields;

typedef struct {
    Json name, texture, shields, aliases;
    float speed, dig, damage, heal;
} EffectFields;

const Field TOOL_FIELDS[] = {
    {FIELD(ToolFields, kind, FIELD_TEXT), .required = true, .doc = "as blocks and materials name it"},
    {FIELD(ToolFields, tier, FIELD_INT), .max = 100, .doc = "it harvests blocks of up to this tier"},
    {FIELD(ToolFields, speed, FIELD_FLOAT), .min = 0.1, .max = 1000, .doc = "divides the time to dig those"},
    {0},
};
const Field ARMOUR_FIELDS[] = {
    {FIELD(Gear, worn_on, FIELD_CHOICE), .choices = WORN_NAMES, .required = true},
    {FIELD(Gear, protection, FIELD_FLOAT), .min = 0.1, .max = PROTECTION_MAX, .required = true,
     .doc = "each point spares 4% of the harm, up to 20 points in all"},
    {0},
};
const Field FOOD_FIELDS[] = {
    {FIELD(FoodFields, hunger, FIELD_FLOAT), .max = FOOD_MAX, .doc = "how much it fills, of 20"},
    {FIELD(FoodFields, heal, FIELD_FLOAT), .max = 1000, .doc = "health given at once"},
    {FIELD(FoodFields, seconds, FIELD_FLOAT), .min = 0.05, .max = 60, .doc = "that eating it takes"},
    {FIELD(FoodFields, drink, FIELD_BOOL), .doc = "it is drunk, and so needs no appetite"},
    {FIELD(FoodFields, leaves, FIELD_TEXT), .doc = "an item that is left, such as its bowl"},
    {FIELD(FoodFields, effects, FIELD_OBJECT), .doc = "files in effects/, each to its seconds"},
    {0},
};
const Field EFFECT_FIELDS[] = {
    {FIELD(EffectFields, name, FIELD_TEXT), .doc = "what players call it"},
    {FIELD(EffectFields, texture, FIELD_TEXT), .doc = "its icon; by default its own name"},
    {FIELD(EffectFields, speed, FIELD_FLOAT), .min = 0.1, .max = 4, .doc = "multiplies the speed of walking"},
    {FIELD(EffectFields, dig, FIELD_FLOAT), .min = 0.1, .max = 100, .doc = "multiplies the speed of digging"},
    {FIELD(EffectFields, damage, FIELD_FLOAT), .max = 100, .doc = "multiplies the harm of blows"},
    {FIELD(EffectFields, heal, FIELD_FLOAT), .min = -100, .max = 100,
     .doc = "health gained in each second; a loss never kills"},
    {FIELD(EffectFields, shields, FIELD_LIST), .doc = "the causes of harm that it keeps off, such as fire"},
    ALIAS_FIELD(EffectFields),
    {0},
};

void loader_define_effect(Loader *loader, Definition *definition, Json json) {
    EffectFields fields = {.speed = 1, .dig = 1, .damage = 1};
    fields_read(json, EFFECT_FIELDS, &fields, loader->problems);
    const char **shields =
        arena_push(&loader->content->arena, json_count(fields.shields) + 1, sizeof *shields);
    bool named = json_exists(fields.texture);
    *(Effect *)definition =
        (Effect){.definition = *definition,
                 .title = loader_title(loader, definition, fields.name),
                 .texture = loader_texture(loader, named ? json_string(fields.texture) : definition->name,
                                           named ? fields.texture : json),
                 .speed = fields.speed,
                 .dig = fields.dig,
                 .damage = fields.damage,
                 .heal = fields.heal,
                 .shields = shields};
    JSON_EACH(cause, fields.shields) *shields++ = loader_word(loader, cause, NULL);
}

static void read_doses(Loader *loader, Food *food, Json effects) {
    static const Field SECONDS = {"seconds", FIELD_FLOAT, .min = 0.05, .max = MOST_SECONDS};
    if (json_count(effects) > MOST_DOSES)
        json_report(effects, loader->problems, PROBLEM_ERROR, "the limit is %d effects", MOST_DOSES);
    Dose *doses = arena_push(&loader->content->arena, json_count(effects), sizeof *doses);
    food->doses = doses;
    JSON_EACH(member, effects) {
        Error err;
        Dose dose = {.effect = registry_find(&loader->content->registries[KIND_EFFECT], json_owner(member),
                                             json_key(member), &err)};
        if (!dose.effect) json_report_key(member, loader->problems, PROBLEM_ERROR, "%s", err.message);
        else if (field_read(member, &SECONDS, &dose.seconds, loader->problems))
            doses[food->dose_count++] = dose;
    }
}

static const Food *read_food(Loader *loader, Json json) {
    FoodFields fields = {.seconds = 1.2F};
    if (!json_exists(json) || !fields_read(json, FOOD_FIELDS, &fields, loader->problems)) return NULL;
    Food food = {fields.hunger, fields.heal, fields.seconds, .drink = fields.drink};
    food.leaves = loader_state(loader, KIND_ITEM, fields.leaves);
    read_doses(loader, &food, fields.effects);
    return arena_copy(&loader->content->arena, &food, sizeof food);
}

void loader_read_gear(Loader *loader, Gear *gear, Json tool, Json armour, Json food) {
    ToolFields fields = {.tier = 1, .speed = 2};
    if (json_exists(tool) && fields_read(tool, TOOL_FIELDS, &fields, loader->problems)) {
        gear->tool = loader_word(loader, fields.kind, NULL);
        gear->tier = fields.tier;
        gear->speed = fields.speed;
    }
    if (json_exists(armour)) fields_read(armour, ARMOUR_FIELDS, gear, loader->problems);
    gear->food = read_food(loader, food);
}
