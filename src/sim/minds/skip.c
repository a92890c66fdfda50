// The command `skip`: ticks with nothing in them but what goes on off screen, which take a hundredth of the
// time.
#include "sim/console/request.h"
#include "sim/minds/mind.h"

enum { MOST_DAYS = 1000, TICKS_AT_ONCE = 60 * TICKS_PER_SECOND };

static void skip_tick(Sim *sim) {
    sim->ticks++;
    sim->age++;
    sim->time.ticks += sim->time.running;
    sim->minds->clock_lead -= !sim->time.running;
    weather_tick(sim);
    POPULATION_SYSTEM.tick(sim);
    TRAVEL_SYSTEM.tick(sim);
    meetings_tick(sim);
    timers_tick(sim);
    SYSTEMS_CALL(take_work, sim, true);
    population_settle(sim);
}

static bool skip(Sim *sim, Request *request, const char *const *args) {
    double days = 0;
    if (!text_to_number(args[0], &days) || days < 0 || days > MOST_DAYS)
        return error_set(&request->error, "expected from 0 to %d days, not \"%.40s\"", MOST_DAYS, args[0]);
    if (!request->until) request->until = sim->age + llround(days * DAY_TICKS);
    minds_follow_clock(sim);
    for (int tick = 0; tick < TICKS_AT_ONCE && sim->age < request->until; tick++) skip_tick(sim);
    saving_facts_changed(sim);
    saving_autosave(sim);
    view_send_time(sim);
    request->waiting = sim->age < request->until;
    return !request->waiting;
}

const ConsoleCommand MINDS_COMMANDS[] = {
    {{"skip", "DAYS", "lets time pass quickly for all that is off screen"}, skip, USE_ALONE},
    {{0}, NULL, 0},
};
