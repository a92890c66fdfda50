#include "entity/vitals.h"

#include <stdio.h>

const Field VITALS_FIELDS[] = {
    {FIELD(Vitals, food, FIELD_FLOAT), .max = FOOD_MAX},
    {FIELD(Vitals, breath, FIELD_FLOAT), .max = BREATH_SECONDS, .doc = "seconds"},
    {FIELD(Vitals, burning, FIELD_FLOAT), .max = EFFECT_MAX_SECONDS, .doc = "seconds"},
    {"effects", FIELD_IGNORED, .doc = "files in effects/, each to its seconds"},
    {0},
};

static void forget(Vitals *vitals, int index) {
    memmove(&vitals->effects[index], &vitals->effects[index + 1],
            (size_t)(--vitals->effect_count - index) * sizeof(Affliction));
}

static void set(Vitals *vitals, const char *id, const Effect *effect, float seconds) {
    int index = 0, shortest = 0;
    for (; index < vitals->effect_count && !text_equal(vitals->effects[index].id, id); index++)
        if (vitals->effects[index].ticks < vitals->effects[shortest].ticks) shortest = index;
    Affliction affliction = {.effect = effect, .ticks = (int)lroundf(seconds * TICKS_PER_SECOND)};
    snprintf(affliction.id, sizeof affliction.id, "%s", id);
    if (affliction.ticks <= 0 && index < vitals->effect_count) forget(vitals, index);
    if (affliction.ticks <= 0) return;
    if (index == EFFECTS_MAX) index = shortest;
    vitals->effects[index] = affliction;
    vitals->effect_count = MAX(vitals->effect_count, index + 1);
}

void vitals_set_effect(Vitals *vitals, const Effect *effect, float seconds) {
    set(vitals, effect->definition.id, effect, seconds);
}

float vitals_effect_left(const Vitals *vitals, const Effect *effect) {
    for (int i = 0; i < vitals->effect_count; i++)
        if (vitals->effects[i].effect == effect) return (float)vitals->effects[i].ticks * TICK_SECONDS;
    return 0;
}

void vitals_read(Vitals *vitals, Json json, const Content *content, Problems *problems) {
    static const Field SECONDS = {"seconds", FIELD_FLOAT, .max = EFFECT_MAX_SECONDS};
    if (!vitals->filled) *vitals = (Vitals){FOOD_MAX, BREATH_SECONDS, .filled = true};
    fields_read(json, VITALS_FIELDS, vitals, problems);
    Json effects = json_get(json, "effects");
    if (!json_exists(effects) || !json_expect(effects, JSON_OBJECT, problems)) return;
    vitals->effect_count = 0;
    JSON_EACH(member, effects) {
        Error err;
        float seconds = 0;
        const Effect *effect =
            registry_find(&content->registries[KIND_EFFECT], json_owner(member), json_key(member), &err);
        if (!effect && json_owner(member))
            json_report_key(member, problems, PROBLEM_ERROR, "%s", err.message);
        else if (field_read(member, &SECONDS, &seconds, problems))
            set(vitals, effect ? effect->definition.id : json_key(member), effect, seconds);
    }
}

void vitals_write(const Vitals *vitals, JsonWriter *out) {
    json_write_number(out, "food", vitals->food);
    json_write_number(out, "breath", vitals->breath);
    json_write_number(out, "burning", vitals->burning);
    json_begin_object(out, "effects");
    for (int i = 0; i < vitals->effect_count; i++)
        json_write_number(out, vitals->effects[i].id, (double)vitals->effects[i].ticks / TICKS_PER_SECOND);
    json_end_object(out);
}

void vitals_age_effects(Vitals *vitals) {
    for (int i = vitals->effect_count; i-- > 0;)
        if (vitals->effects[i].effect && --vitals->effects[i].ticks <= 0) forget(vitals, i);
}

Effect vitals_sum(const Vitals *vitals) {
    Effect sum = {.speed = 1, .dig = 1, .damage = 1};
    for (int i = 0; vitals && i < vitals->effect_count; i++) {
        const Effect *effect = vitals->effects[i].effect;
        if (!effect) continue;
        sum.speed *= effect->speed;
        sum.dig *= effect->dig;
        sum.damage *= effect->damage;
        sum.heal += effect->heal;
    }
    sum.speed = CLAMP(sum.speed, 0.1F, 4.0F);
    return sum;
}

bool vitals_shielded(const Vitals *vitals, const char *cause) {
    for (int i = 0; vitals && i < vitals->effect_count; i++) {
        const Effect *effect = vitals->effects[i].effect;
        for (size_t k = 0; effect && effect->shields[k]; k++)
            if (text_equal(effect->shields[k], cause)) return true;
    }
    return false;
}
