// gear.h: what the mods say about staying alive: tools, weapons, armour, food and its effects.
// docs/survival.md tells how they say it.
#pragma once
#include "content/block.h"

enum { FOOD_MAX = 20, PROTECTION_MAX = 20, EFFECTS_MAX = 8 }; // The last, on one entity at a time.

typedef enum { WORN_HEAD, WORN_CHEST, WORN_LEGS, WORN_FEET, WORN_PLACES, NOT_WORN = WORN_PLACES } WornOn;
extern const char *const WORN_NAMES[WORN_PLACES + 1]; // Ends with NULL.

// What a potion or a spell does for a while.
typedef struct {
    Definition definition;
    const char *title;
    TextureId texture;
    float speed, dig, damage;   // These multiply.
    float heal;                 // In each second. Negative is poison, which never kills.
    const char *const *shields; // The causes of harm that it keeps off. Ends with NULL.
} Effect;

typedef struct {
    const Effect *effect;
    float seconds;
} Dose;

typedef struct {
    float hunger, heal, seconds;
    bool drink;
    StateId leaves; // Such as its bottle, or STATE_NONE.
    const Dose *doses;
    size_t dose_count;
} Food;

// An item's part in all that.
typedef struct {
    const char *tool; // Its kind, such as "pickaxe", or NULL.
    int tier;
    float speed;    // Divides the time to dig what its kind suits.
    int durability; // Uses before it breaks; 0 is never.
    float damage;   // 0 is as a bare hand.
    float draw;     // Seconds of holding `use` to draw it fully; 0 if it is not drawn.
    WornOn worn_on; // Means nothing without `protection`.
    float protection;
    const Food *food; // Or NULL.
} Gear;

static inline WornOn gear_worn_on(const Gear *gear) {
    return gear->protection > 0 ? gear->worn_on : NOT_WORN;
}

static inline bool gear_suits(const Gear *gear, const BlockState *block) {
    return gear->tool && block->tool && text_equal(gear->tool, block->tool);
}
static inline bool gear_harvests(const Gear *gear, const BlockState *block) {
    return !block->tier || (gear_suits(gear, block) && gear->tier >= block->tier);
}
static inline float gear_dig_seconds(const Gear *gear, const BlockState *block) {
    return block->hardness < 0 ? INFINITY : block->hardness / (gear_suits(gear, block) ? gear->speed : 1);
}
