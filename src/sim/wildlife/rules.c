// Reading the files in spawns/, and whether one holds at a place and time.
#include "sim/wildlife/rules.h"

#include "entity/components.h"

typedef struct {
    SpawnRule rule; // First, so that the table serves for its members.
    Json entity, ground, particles;
} RuleFields;

const Field SPAWN_RULE_FIELDS[] = {
    {FIELD(RuleFields, entity, FIELD_TEXT), .doc = "the type that appears; by default that of this name"},
    {FIELD(SpawnRule, components, FIELD_OBJECT), .extension = "components", .doc = "over its type's"},
    {FIELD(SpawnRule, dimensions, FIELD_LIST), .doc = "by default the one where players begin"},
    {FIELD(SpawnRule, biomes, FIELD_LIST), .doc = "by default any"},
    {FIELD(RuleFields, ground, FIELD_TEXT), .doc = "a tag of what it stands on; by default any opaque block"},
    {FIELD(SpawnRule, light, FIELD_INT), .max = LIGHT_MAX, .count = 2,
     .doc = "the least and most, of lamps or the sky; the night sky gives 4"},
    {FIELD(SpawnRule, sky, FIELD_INT), .max = LIGHT_MAX, .count = 2,
     .doc = "the least and most that the sky would give by day: 15 in the open, 0 in caves"},
    {FIELD(SpawnRule, height, FIELD_INT), .min = -ALTITUDE_LIMIT, .max = ALTITUDE_LIMIT, .count = 2,
     .doc = "the lowest and highest y"},
    {FIELD(SpawnRule, time, FIELD_FLOAT), .max = 24, .count = 2,
     .doc = "from one hour to another, round midnight if need be; outside them its creatures fade away"},
    {FIELD(SpawnRule, group, FIELD_INT), .min = 1, .max = SPAWN_MAX_GROUP, .count = 2,
     .doc = "the least and most that appear together"},
    {FIELD(SpawnRule, cap, FIELD_INT), .max = SPAWN_MAX_CAP,
     .doc = "the most round a player; 0 turns it off"},
    {FIELD(SpawnRule, seconds, FIELD_FLOAT), .min = 1, .max = 1e6,
     .doc = "between groups, on average, round a player who stays in one place"},
    {FIELD(SpawnRule, distance, FIELD_INT), .min = SPAWN_NEAREST, .max = SPAWN_FURTHEST, .count = 2,
     .doc = "the nearest and furthest from a player; they go 32 blocks beyond that"},
    {FIELD(SpawnRule, monster, FIELD_BOOL),
     .doc = "none on the peaceful difficulty, nor near people's homes"},
    {FIELD(RuleFields, particles, FIELD_TEXT), .doc = "what is seen when one fades away"},
    {0},
};

static void check_ranges(const SpawnRule *rule, Json json, Problems *problems) {
    for (const Field *field = SPAWN_RULE_FIELDS; field->name; field++) {
        if (field->type != FIELD_INT || !field->count) continue;
        const int *range = (const int *)((const char *)rule + field->offset);
        if (range[0] > range[1])
            json_report(json_get(json, field->name), problems, PROBLEM_ERROR,
                        "expected the least of \"%s\" first, and then the most", field->name);
    }
}

static const void *named(const Content *content, Kind kind, Json id, Problems *problems) {
    return json_exists(id) ? content_read(content, kind, NULL, id, problems) : NULL;
}

// False if its creature has no body.
static bool measure(SpawnRule *rule, const Content *content) {
    Components trial = {0};
    Map stack_data = {0};
    Problems reported_elsewhere = {0};
    ComponentReading reading = {content, &stack_data, &reported_elsewhere, true};
    components_read(&trial, rule->type->components, &reading);
    components_read(&trial, rule->components, &reading);
    if (trial.puppet_spawner) rule->size = trial.puppet_spawner->size;
    components_deinit(&trial);
    map_deinit(&stack_data);
    problems_deinit(&reported_elsewhere);
    return rule->size.width > 0;
}

bool spawn_rule_read(SpawnRule *rule, const Content *content, const Definition *of, Json json,
                     Problems *problems) {
    size_t errors = problems->errors;
    RuleFields fields = {.rule = {of, .light = {0, LIGHT_MAX}, .sky = {0, LIGHT_MAX},
                                  .height = {-ALTITUDE_LIMIT, ALTITUDE_LIMIT}, .group = {1, 1},
                                  .distance = {24, 64}, .cap = 4, .time = {0, 24}, .seconds = 30}};
    fields_read(json, SPAWN_RULE_FIELDS, &fields, problems);
    *rule = fields.rule;
    check_ranges(rule, json, problems);
    Error err;
    if (json_exists(fields.entity)) rule->type = named(content, KIND_ENTITY, fields.entity, problems);
    else if (!(rule->type = registry_find(&content->registries[KIND_ENTITY], of->mod, of->name, &err)))
        json_report(json, problems, PROBLEM_ERROR, "\"entity\" is missing, and there is %s", err.message);
    if (rule->type && !measure(rule, content))
        json_report(json_exists(fields.entity) ? fields.entity : json, problems, PROBLEM_ERROR,
                    "%s has no puppet_spawner, so it could not appear", rule->type->definition.id);
    rule->ground = named(content, KIND_TAG, fields.ground, problems);
    rule->particles = named(content, KIND_PARTICLE, fields.particles, problems);
    JSON_EACH(id, rule->dimensions) named(content, KIND_DIMENSION, id, problems);
    JSON_EACH(id, rule->biomes) named(content, KIND_BIOME, id, problems);
    components_check(content, of->mod, rule->components, problems);
    return problems->errors == errors;
}

bool spawn_rule_holds_at_hour(const SpawnRule *rule, float hour) {
    bool begun = hour >= rule->time[0], ended = hour >= rule->time[1];
    return rule->time[0] <= rule->time[1] ? begun && !ended : begun || !ended;
}

bool spawn_rule_holds_in_light(const SpawnRule *rule, Light light, float hour) {
    static const float FULL_DAY = 5.5F, TWILIGHT = 1.5F, LOST_AT_NIGHT = 11; // Hours from noon; and levels.
    float night = CLAMP((fabsf(hour - 12) - FULL_DAY) / TWILIGHT, 0.0F, 1.0F);
    int sky = light_level(light, 0), level = MAX(sky - (int)(night * LOST_AT_NIGHT), 0);
    for (int colour = 1; colour <= 3; colour++) level = MAX(level, light_level(light, colour));
    return sky >= rule->sky[0] && sky <= rule->sky[1] && level >= rule->light[0] && level <= rule->light[1];
}

static const char *full_id(const Content *content, Kind kind, Json id) {
    const Definition *found =
        registry_find(&content->registries[kind], json_owner(id), json_string(id), &(Error){0});
    return found ? found->id : "";
}

bool spawn_rule_holds_in_biome(const SpawnRule *rule, const Content *content, const char *id) {
    JSON_EACH(biome, rule->biomes) {
        if (id && text_equal(full_id(content, KIND_BIOME, biome), id)) return true;
    }
    return !json_exists(rule->biomes);
}

static bool is_in(const char *path, const char *dimension) {
    return text_starts_with(path + 1, dimension) && path[1 + strlen(dimension)] == '/';
}

bool spawn_rule_holds_in_world(const SpawnRule *rule, const Content *content, const char *path) {
    JSON_EACH(dimension, rule->dimensions) {
        if (is_in(path, full_id(content, KIND_DIMENSION, dimension))) return true;
    }
    return !json_exists(rule->dimensions) && is_in(path, content->start_dimension->definition.id);
}
