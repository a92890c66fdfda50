#include "entity/parts/minds/brain.h"

#include "entity/parts/parts.h"

static const char *const ATTACK_NAMES[] = {"none", "close", "shot", "ambush", NULL};

static const Field ATTACK_FIELDS[] = {
    {FIELD(Attack, kind, FIELD_CHOICE), .choices = ATTACK_NAMES},
    {FIELD(Attack, damage, FIELD_FLOAT), .max = 1e6},
    {FIELD(Attack, knock_back, FIELD_FLOAT), .max = 30, .doc = "of a blow, in blocks a second"},
    {FIELD(Attack, wind_up, FIELD_FLOAT), .max = 10, .doc = "seconds of warning before a blow or a shot"},
    {FIELD(Attack, rest, FIELD_FLOAT), .min = 0.09, .max = 60, .doc = "seconds after one"},
    {FIELD(Attack, reach, FIELD_FLOAT), .min = 0.25, .max = 8, .doc = "of a blow, between the two bodies"},
    {FIELD(Attack, leap, FIELD_FLOAT), .max = 12, .doc = "it jumps at a foe from up to so far"},
    {FIELD(Attack, range, FIELD_FLOAT), .min = 1, .max = SENSES_MAX_RANGE,
     .doc = "from how far it shoots, or springs from hiding"},
    {FIELD(Attack, keep, FIELD_FLOAT), .max = SENSES_MAX_RANGE,
     .doc = "a shooter backs off to this distance"},
    {FIELD(Attack, speed, FIELD_FLOAT), .min = 5, .max = 200, .doc = "of a shot, in blocks a second"},
    {FIELD(Attack, spread, FIELD_FLOAT), .max = 45, .doc = "degrees by which a shot may miss"},
    {"item", FIELD_IGNORED, .doc = "what it shoots"},
    {"effect", FIELD_IGNORED, .doc = "a file in effects/ that its blows and shots inflict"},
    {FIELD(Attack, effect_seconds, FIELD_FLOAT), .max = EFFECT_MAX_SECONDS},
    {0},
};

const Field BRAIN_FIELDS[] = {
    {"schedule", FIELD_IGNORED, .doc = "a file in schedules/; without one it roams"},
    {FIELD(Brain, sight, FIELD_FLOAT), .max = SENSES_MAX_RANGE, .doc = "blocks, in good light"},
    {FIELD(Brain, cone, FIELD_FLOAT), .max = 360, .doc = "degrees, from side to side"},
    {FIELD(Brain, dark_sight, FIELD_FLOAT), .max = 1,
     .doc = "the share of its sight that is left in the dark"},
    {FIELD(Brain, hearing, FIELD_FLOAT), .max = SENSES_MAX_RANGE, .doc = "blocks, for digging and blows"},
    {FIELD(Brain, courage, FIELD_FLOAT), .max = 1,
     .doc = "the share of its health that it will lose in a fight"},
    {FIELD(Brain, chase, FIELD_FLOAT), .max = 256, .doc = "how far it follows a foe"},
    {FIELD(Brain, roam, FIELD_FLOAT), .max = 64, .doc = "how far it wanders with nothing to do"},
    {FIELD(Brain, helps, FIELD_BOOL), .doc = "it joins its friends' fights"},
    {"attack", FIELD_IGNORED, .fields = ATTACK_FIELDS, .doc = "how it fights; without one it flees"},
    {FIELD(Brain, stays, FIELD_BOOL), .doc = "it keeps to its home, whatever its schedule says"},
    {"home", FIELD_IGNORED, .kept = true, .doc = "kept by the game: a world's number, a block and a yaw"},
    {"leader", FIELD_IGNORED, .kept = true, .doc = "the RefID that it follows"},
    {"activity", FIELD_IGNORED, .kept = true, .doc = "kept by the game, as are all that follow"},
    {FIELD(Brain, number, FIELD_INT), .kept = true, .max = INT32_MAX},
    {FIELD(Brain, thwarted, FIELD_BOOL), .kept = true},
    {"stint", FIELD_IGNORED, .kept = true, .doc = "the day on which that began"},
    {FIELD(Brain, stop, FIELD_INT), .kept = true, .max = INT32_MAX},
    {FIELD(Brain, traded, FIELD_BOOL), .kept = true},
    {FIELD(Brain, settled, FIELD_BOOL), .kept = true},
    {FIELD(Brain, far_ranging, FIELD_BOOL), .kept = true},
    {"retry", FIELD_IGNORED, .kept = true, .doc = "the age at which it may set out again"},
    {"truce", FIELD_IGNORED, .kept = true, .doc = "the age until which it starts no fight off screen"},
    {"doing", FIELD_IGNORED, .kept = true, .doc = "a word for what it is about"},
    {"why", FIELD_IGNORED, .kept = true, .doc = "and the reason"},
    {"target", FIELD_IGNORED, .kept = true, .doc = "whom it fights, flees or follows"},
    {"said", FIELD_IGNORED, .kept = true, .doc = "the last phrase that it spoke"},
    {0},
};

static const Brain USUAL = {
    .filled = true,
    .sight = 20,
    .cone = 160,
    .dark_sight = 0.35F,
    .hearing = 16,
    .courage = 1,
    .chase = 32,
    .roam = 6,
    .helps = true,
    .attack = {.damage = 3,
               .knock_back = 5,
               .wind_up = 0.4F,
               .rest = 0.8F,
               .reach = 1.2F,
               .range = 16,
               .keep = 6,
               .speed = 30,
               .spread = 4,
               .effect_seconds = 5},
};

static const struct {
    const char *name;
    size_t offset;
} TEXTS[] = {
    {"leader", offsetof(Brain, leader)}, {"activity", offsetof(Brain, activity)},
    {"doing", offsetof(Brain, doing)},   {"why", offsetof(Brain, why)},
    {"target", offsetof(Brain, target)}, {"said", offsetof(Brain, said)},
};

static char **text_in(const Brain *brain, size_t index) {
    return (char **)((const char *)brain + TEXTS[index].offset);
}

static void read_attack(Attack *attack, Json json, const ComponentReading *reading) {
    static const float AMBUSH_RANGE = 4;
    if (!json_exists(json)) return;
    if (attack->kind == ATTACK_NONE && json_owner(json)) attack->kind = ATTACK_CLOSE;
    bool was_ambush = attack->kind == ATTACK_AMBUSH;
    if (!fields_read(json, ATTACK_FIELDS, attack, reading->problems)) return;
    if (attack->kind == ATTACK_AMBUSH && !was_ambush && !json_exists(json_get(json, "range")))
        attack->range = AMBUSH_RANGE;
    trait_read_id(&attack->item, KIND_ITEM, json_get(json, "item"), reading);
    trait_read_id(&attack->effect, KIND_EFFECT, json_get(json, "effect"), reading);
    if (attack->kind == ATTACK_SHOT && !attack->item.id)
        json_report(json, reading->problems, PROBLEM_ERROR, "a shot needs an \"item\"");
}

static void read_home(Brain *brain, Json home) {
    enum { WORLD, X, Y, Z, YAW, PARTS };
    int64_t parts[PARTS] = {0};
    if (!json_exists(home)) return;
    brain->has_home = json_type(home) == JSON_ARRAY && json_count(home) == PARTS;
    if (!brain->has_home) return;
    int count = 0;
    JSON_EACH(part, home) trait_read_count(&parts[count++], part);
    BlockPos block = {CLAMP(parts[X], -WORLD_LIMIT, WORLD_LIMIT),
                      CLAMP(parts[Y], -ALTITUDE_LIMIT, ALTITUDE_LIMIT),
                      CLAMP(parts[Z], -WORLD_LIMIT, WORLD_LIMIT)};
    brain->home =
        (Location){parts[WORLD], position_at(block, vec3_of(0.5F, 0, 0.5F)), (float)(parts[YAW] % 360)};
}

static void write_home(const Brain *brain, JsonWriter *out) {
    BlockPos block = position_block(brain->home.position);
    const int64_t parts[] = {brain->home.world, block.x, block.y, block.z, lroundf(brain->home.yaw)};
    json_begin_array(out, "home");
    for (size_t i = 0; brain->has_home && i < COUNT_OF(parts); i++) json_write_integer(out, NULL, parts[i]);
    json_end_array(out);
}

static void read(void *component, Json json, const ComponentReading *reading) {
    Brain *brain = component;
    if (!brain->filled) *brain = USUAL;
    fields_read(json, BRAIN_FIELDS, brain, reading->problems);
    trait_read_id(&brain->schedule, KIND_SCHEDULE, json_get(json, "schedule"), reading);
    read_attack(&brain->attack, json_get(json, "attack"), reading);
    read_home(brain, json_get(json, "home"));
    trait_read_count(&brain->stint, json_get(json, "stint"));
    trait_read_count(&brain->retry, json_get(json, "retry"));
    trait_read_count(&brain->truce, json_get(json, "truce"));
    for (size_t i = 0; i < COUNT_OF(TEXTS); i++)
        trait_read_text(text_in(brain, i), json_get(json, TEXTS[i].name));
}

static void write(const void *component, const ComponentWriting *writing) {
    const Brain *brain = component;
    JsonWriter *out = writing->out;
    for (size_t i = 0; i < COUNT_OF(TEXTS); i++) trait_write_text(*text_in(brain, i), TEXTS[i].name, out);
    trait_write_id(&brain->schedule, "schedule", out);
    traits_write(BRAIN_FIELDS, brain, out);
    json_begin_object(out, "attack");
    traits_write(ATTACK_FIELDS, &brain->attack, out);
    trait_write_id(&brain->attack.item, "item", out);
    trait_write_id(&brain->attack.effect, "effect", out);
    json_end_object(out);
    write_home(brain, out);
    json_write_integer(out, "stint", brain->stint);
    json_write_integer(out, "retry", brain->retry);
    json_write_integer(out, "truce", brain->truce);
}

static void deinit(void *component) {
    Brain *brain = component;
    free(brain->schedule.id), free(brain->attack.item.id), free(brain->attack.effect.id);
    for (size_t i = 0; i < COUNT_OF(TEXTS); i++) free(*text_in(brain, i));
}

const ComponentType BRAIN_COMPONENT = {sizeof(Brain), read, write, deinit};
