// weather.h: spells of rain, which follow from the seed and the game's age, and set WorldTime's `rain`.
#pragma once
#include "sim/events.h"

typedef struct {
    int forced_ticks; // For so much longer it is what someone asked for.
    bool forced_rain;
} Weather;

enum { WEATHER_SPELL_TICKS = 5 * 60 * TICKS_PER_SECOND, WEATHER_FORCED_TICKS = 2 * WEATHER_SPELL_TICKS };

bool weather_is_wet(const char *seed, int64_t age); // Left to itself.
void weather_tick(Sim *sim);
void weather_force(Sim *sim, bool rain); // At once.
