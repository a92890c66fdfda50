// vitals.h: the component of a living thing that is not its health: food, breath, fire and effects.
#pragma once
#include "content/content.h"
#include "core/json/fields.h"
#include "core/json/writer.h"

enum { BREATH_SECONDS = 15, EFFECT_MAX_SECONDS = 86400, ID_MAX_BYTES = 2 * NAME_MAX_BYTES + 16 };

typedef struct {
    char id[ID_MAX_BYTES]; // So that it outlasts a reload, and waits for a mod that is gone.
    const Effect *effect;  // NULL while it does.
    int ticks;
} Affliction;

typedef struct {
    float food, breath, burning; // The last two in seconds.
    Affliction effects[EFFECTS_MAX];
    int effect_count;
    bool filled; // It has had its first values.
} Vitals;

extern const Field VITALS_FIELDS[];
void vitals_read(Vitals *vitals, Json json, const Content *content, Problems *problems);
void vitals_write(const Vitals *vitals, JsonWriter *out);

// Sets how long it has left; 0 ends it. When there are too many, the one nearest its end gives way.
void vitals_set_effect(Vitals *vitals, const Effect *effect, float seconds);
float vitals_effect_left(const Vitals *vitals, const Effect *effect);
void vitals_age_effects(Vitals *vitals); // By a tick.
Effect vitals_sum(const Vitals *vitals); // The numbers of all its effects together. Accepts NULL.
bool vitals_shielded(const Vitals *vitals, const char *cause); // Accepts NULL.
