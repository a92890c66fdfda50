// Brains without bodies. One whose places are all near its home is never woken: when it is looked at, it is
// put where its schedule would have it by then. One that ranges further is woken at each change, and travels.
#include "sim/minds/mind.h"
#include "sim/travel/travel.h"

enum { FOLLOW_TICKS = 3 * TICKS_PER_SECOND };
static const float DETOUR = 1.5F, IN_COMPANY = 8;

static bool is_far(Sim *sim, const Entity *entity, Json address) {
    Location place;
    Location home = entity->components.brain->home;
    return json_exists(address) && address_find(sim, address, entity, &place, &(Error){0}) &&
           location_distance(home, place) > HOME_RANGE;
}

// Travel and trade are done for others to see, however near.
static bool ranges_far(Sim *sim, const Entity *entity) {
    const Schedule *schedule = plan_schedule(sim, entity);
    for (size_t i = 0; schedule && i < schedule->activities.count; i++) {
        const Activity *activity = &schedule->activities.items[i];
        bool is_errand = activity->doing == DO_TRAVEL || activity->doing == DO_TRADE;
        if (is_errand ? plan_locate(sim, entity, activity).found : is_far(sim, entity, activity->at))
            return true;
        JSON_EACH(stop, activity->route)
            if (is_far(sim, entity, stop)) return true;
    }
    return false;
}

static bool would_be_there(Sim *sim, const Entity *entity, const Plan *plan) {
    float seconds = (float)schedule_last_change(plan_schedule(sim, entity), sim->time) * TICK_SECONDS;
    return distance_to(entity, plan->place) * DETOUR <= seconds * bodies_pace(entity, false);
}

static void go_on_patrol(Sim *sim, Entity *entity, const Activity *activity) {
    Brain *brain = entity->components.brain;
    if (!activity || activity->doing != DO_PATROL || !brain->far_ranging || !brain->settled) return;
    if (sim->age < brain->retry) return;
    brain->stop = (brain->stop + 1) % PATROL_MAX_COUNT;
    brain->settled = false;
}

static void settle(Sim *sim, Entity *entity, const Plan *plan) {
    Brain *brain = entity->components.brain;
    brain->settled = true;
    if (!plan->found) return;
    if (plan->activity->doing == DO_PATROL)
        brain->retry = sim->age + MAX(ticks_of(plan->activity->pause), TICKS_PER_SECOND);
    if (plan->activity->doing == DO_TRADE) plan_trade(sim, entity);
}

static void keep_schedule(Sim *sim, Entity *entity) {
    Stint stint = {0};
    bool changed = !entity->components.brain->stays && plan_choose(sim, entity, &stint);
    if (!entity_thinks(entity) || entity->puppet) return;
    Brain *brain = entity->components.brain;
    go_on_patrol(sim, entity, stint.activity);
    if (brain->settled || plan_is_under_way(entity)) return;
    Plan plan = plan_locate(sim, entity, stint.activity);
    bool keeps_home = !brain->far_ranging && plan.found;
    if (keeps_home && changed && would_be_there(sim, entity, &plan)) population_move(sim, entity, plan.place);
    if (!entity_thinks(entity)) return;
    bool is_near = plan_is_near(entity, &plan);
    if (!is_near && (brain->far_ranging || plan.found)) plan_set_out(sim, entity, &plan);
    if (!entity_thinks(entity)) return;
    if (is_near || plan.found || plan_is_under_way(entity)) plan_report(entity, &plan);
    else brain_report(entity, "wandering", NULL, "it has nothing to do");
    if (is_near) settle(sim, entity, &plan);
}

static void ask_to_be_woken(Sim *sim, Entity *entity) {
    const Brain *brain = entity->components.brain;
    const Schedule *schedule = plan_schedule(sim, entity);
    if (!brain->far_ranging || brain->stays || !schedule) return;
    population_wake_by(sim, entity, sim->age + schedule_next_change(schedule, sim->time));
    if (brain->retry > sim->age) population_wake_by(sim, entity, brain->retry);
}

static void bring_up_to_date(Sim *sim, Entity *entity) {
    meetings_expect(sim, entity);
    if (plan_is_overruled(entity)) return;
    if (plan_follow(sim, entity, IN_COMPANY)) population_wake_by(sim, entity, sim->age + FOLLOW_TICKS);
    else if (entity_thinks(entity)) {
        keep_schedule(sim, entity);
        if (entity_thinks(entity)) ask_to_be_woken(sim, entity);
    }
}

// Finding a place or a leader looks at others, who may look back.
static void update(Sim *sim, Entity *entity, bool looked_at) {
    Map *busy = &sim->minds->catching_up;
    if (entity->components.player || map_find(busy, TEXT_KEY(entity->ref))) return;
    map_insert(busy, TEXT_KEY(entity->ref));
    plan_keep_home(sim, entity);
    if (!looked_at && !travel_errand(entity)) entity->components.brain->far_ranging = ranges_far(sim, entity);
    if (!entity->puppet && entity_thinks(entity)) bring_up_to_date(sim, entity);
    map_remove(busy, TEXT_KEY(entity->ref));
}

void absence_wake(Sim *sim, Entity *entity) {
    if (entity_thinks(entity)) update(sim, entity, false);
}

void absence_catch_up(Sim *sim, Entity *entity) {
    harm_mend(sim, entity);
    if (entity_thinks(entity)) update(sim, entity, true);
}
