// The spells of rain, and easing from one to the next.
#include "sim/state.h"

enum { FAIR_SPELLS = 2, WET_PERCENT = 18, TICKS_BETWEEN_NEWS = 4 };
static const float EASING_SECONDS = 30;

bool weather_is_wet(const char *seed, int64_t age) {
    int64_t spell = age / WEATHER_SPELL_TICKS;
    return spell >= FAIR_SPELLS && hash_point(hash_bytes(TEXT_KEY(seed)), spell, 0) % 100 < WET_PERCENT;
}

void weather_tick(Sim *sim) {
    Weather *weather = &sim->weather;
    if (!sim->time.running) return;
    bool wet = weather->forced_ticks
                   ? weather->forced_rain
                   : !text_equal(sim->preset, "flat") && weather_is_wet(sim->seed, sim->age);
    weather->forced_ticks -= weather->forced_ticks > 0;
    float before = sim->time.rain, step = TICK_SECONDS / EASING_SECONDS;
    sim->time.rain = glm_clamp_zo(before + (wet ? step : -step));
    if (sim->time.rain != before && sim->ticks % TICKS_BETWEEN_NEWS == 0) view_send_time(sim);
}

void weather_force(Sim *sim, bool rain) {
    sim->weather = (Weather){WEATHER_FORCED_TICKS, rain};
    sim->time.rain = rain;
    saving_facts_changed(sim);
    view_send_time(sim);
}
