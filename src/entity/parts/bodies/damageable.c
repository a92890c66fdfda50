#include "entity/parts/bodies/damageable.h"

#include "entity/parts/parts.h"

const Field DAMAGEABLE_FIELDS[] = {
    {"loot", FIELD_IGNORED, .doc = "a file in loot/, rolled when it dies"},
    {"drops", FIELD_IGNORED, .doc = "an item, of which it leaves one"},
    {"takes", FIELD_IGNORED, .doc = "causes of harm, or \"other\", each to the share that it takes"},
    {FIELD(Damageable, knock_back, FIELD_FLOAT), .max = 10, .doc = "the share of a push that moves it"},
    {FIELD(Damageable, mends, FIELD_FLOAT), .max = 1e6, .doc = "health regained in each minute"},
    {FIELD(Damageable, essential, FIELD_BOOL), .doc = "it is knocked out instead of killed"},
    {"mended", FIELD_IGNORED, .kept = true, .doc = "kept by the game"},
    {"down_until", FIELD_IGNORED, .kept = true, .doc = "kept by the game"},
    {0},
};

float damageable_share(const Damageable *damageable, const char *cause) {
    float other = 1;
    for (size_t i = 0; damageable && i < damageable->takes.count; i++) {
        const Resistance *resistance = &damageable->takes.items[i];
        if (text_equal(resistance->cause, cause)) return resistance->share;
        if (text_equal(resistance->cause, "other")) other = resistance->share;
    }
    return other;
}

static void forget_resistances(Damageable *damageable) {
    for (size_t i = 0; i < damageable->takes.count; i++) free(damageable->takes.items[i].cause);
    array_deinit(&damageable->takes);
}

static void read_resistances(Damageable *damageable, Json takes, Problems *problems) {
    static const Field SHARE = {"takes", FIELD_FLOAT, .max = 100};
    if (!json_exists(takes) || !json_expect(takes, JSON_OBJECT, problems)) return;
    forget_resistances(damageable);
    JSON_EACH(member, takes) {
        float share = 1;
        if (damageable->takes.count == RESISTANCES_MAX) {
            json_report_key(member, problems, PROBLEM_ERROR, "the limit is %d causes", RESISTANCES_MAX);
            return;
        }
        if (field_read(member, &SHARE, &share, problems))
            array_push(&damageable->takes, (Resistance){mem_copy_text(json_key(member)), share});
    }
}

static void read(void *component, Json json, const ComponentReading *reading) {
    Damageable *damageable = component;
    if (!damageable->filled) *damageable = (Damageable){.filled = true, .knock_back = 1};
    fields_read(json, DAMAGEABLE_FIELDS, damageable, reading->problems);
    trait_read_id(&damageable->loot, KIND_LOOT, json_get(json, "loot"), reading);
    trait_read_id(&damageable->drops, KIND_ITEM, json_get(json, "drops"), reading);
    read_resistances(damageable, json_get(json, "takes"), reading->problems);
    trait_read_count(&damageable->mended, json_get(json, "mended"));
    trait_read_count(&damageable->down_until, json_get(json, "down_until"));
}

static void write(const void *component, const ComponentWriting *writing) {
    const Damageable *damageable = component;
    JsonWriter *out = writing->out;
    trait_write_id(&damageable->loot, "loot", out);
    trait_write_id(&damageable->drops, "drops", out);
    json_begin_object(out, "takes");
    for (size_t i = 0; i < damageable->takes.count; i++)
        json_write_number(out, damageable->takes.items[i].cause, damageable->takes.items[i].share);
    json_end_object(out);
    traits_write(DAMAGEABLE_FIELDS, damageable, out);
    json_write_integer(out, "mended", damageable->mended);
    json_write_integer(out, "down_until", damageable->down_until);
}

static void deinit(void *component) {
    Damageable *damageable = component;
    free(damageable->loot.id), free(damageable->drops.id);
    forget_resistances(damageable);
}

const ComponentType DAMAGEABLE_COMPONENT = {sizeof(Damageable), read, write, deinit};
