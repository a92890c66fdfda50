// Where a schedule wants an entity to be, and getting it there. All of it holds with a body and without.
#include "core/json/patch.h"
#include "sim/editor/editor.h"
#include "sim/minds/mind.h"
#include "sim/tales/barter.h"
#include "sim/travel/travel.h"

enum {
    ARRIVED_TICKS = 5 * TICKS_PER_SECOND,
    THWARTED_TICKS = DAY_TICKS / 12,
    FOLLOW_TICKS = 3 * TICKS_PER_SECOND
};
static const float NEAR = 6, MARKET = 64;

// A mind may still point into one that has been changed, so each is kept until a reload.
static const Schedule *drafted_schedule(Sim *sim, Json activities) {
    JsonWriter text = {0};
    json_write_value(&text, NULL, activities);
    MapEntry *entry = map_insert(&sim->minds->drafted, text.text.items, text.text.count);
    array_deinit(&text.text);
    if (entry->pointer) return entry->pointer;
    DraftedSchedule *own = entry->pointer = mem_alloc(1, sizeof *own);
    Problems checked_before = {0};
    own->document = json_copy(activities, "the draft");
    schedule_read_list(&own->schedule, sim->content, json_root(own->document), &checked_before);
    problems_deinit(&checked_before);
    return &own->schedule;
}

const Schedule *plan_schedule(Sim *sim, const Entity *entity) {
    struct Minds *minds = sim->minds;
    Json drafted = json_get(draft_fields(sim, entity), "activities");
    if (json_count(drafted)) return drafted_schedule(sim, drafted);
    const Document *wanted = entity->components.brain->schedule.definition;
    if (!wanted) return NULL;
    for (size_t state = minds->schedules.count; state < content_state_count(sim->content, KIND_SCHEDULE);
         state++) {
        const Document *file =
            (const Document *)content_definition(sim->content, KIND_SCHEDULE, (StateId)state);
        Problems reported_on_loading = {0};
        array_push(&minds->schedules, (Schedule){0});
        if (file)
            schedule_read(&minds->schedules.items[state], sim->content, file->json, &reported_on_loading);
        problems_deinit(&reported_on_loading);
    }
    return &minds->schedules.items[wanted->definition.first_state];
}

bool plan_choose(Sim *sim, Entity *entity, Stint *out) {
    const Schedule *schedule = plan_schedule(sim, entity);
    *out = schedule ? schedule_choose(sim, schedule, entity) : (Stint){0};
    Brain *brain = entity->components.brain;
    if (!entity_thinks(entity)) return true;
    int number = schedule && out->activity ? (int)(out->activity - schedule->activities.items) + 1 : 0;
    const char *name = out->activity ? out->activity->name : "";
    if (number == brain->number && out->day == brain->stint &&
        text_equal(name, brain->activity ? brain->activity : ""))
        return false;
    trait_set_text(&brain->activity, name);
    brain->number = number;
    brain->stint = out->day;
    brain->stop = 0;
    brain->retry = 0;
    brain->traded = brain->settled = false;
    if (plan_is_under_way(entity)) travel_stop(sim, entity);
    sim_touch(sim, entity);
    if (out->activity)
        events_emit(sim, &(GameEvent){ON_ACTIVITY,
                                      {&entity->type->definition},
                                      .place = worlds_find_id(sim, entity->world),
                                      .entity = entity->ref,
                                      .name = name});
    return true;
}

static bool find_stop(Sim *sim, const Entity *entity, const Activity *patrol, Location *out) {
    size_t stop = (size_t)entity->components.brain->stop, count = json_count(patrol->route);
    if (!count) return address_pick(sim, patrol->at, entity, (uint32_t)stop, out, &(Error){0});
    Json address = json_first(patrol->route);
    for (stop %= count; stop > 0; stop--) address = json_next(address);
    return address_find(sim, address, entity, out, &(Error){0});
}

Plan plan_locate(Sim *sim, const Entity *entity, const Activity *activity) {
    Plan plan = {true, activity, entity->components.brain->home, .found = activity != NULL};
    if (!activity || (!json_exists(activity->at) && !json_count(activity->route))) return plan;
    Location place;
    plan.found = activity->doing == DO_PATROL ? find_stop(sim, entity, activity, &place)
                                              : address_find(sim, activity->at, entity, &place, &(Error){0});
    if (plan.found) plan.place = place;
    return plan;
}

// With no place for it, it still eats, and sleeps unless it can fight. For the rest it strolls.
const char *plan_doing(const Entity *entity, const Plan *plan, Doing *out) {
    static const char *const WORDS[] = {"standing",  "working",    "eating",   "sitting", "sleeping",
                                        "wandering", "patrolling", "visiting", "trading"};
    Doing wanted = plan->activity ? (Doing)plan->activity->doing : DO_WANDER;
    bool anywhere =
        wanted == DO_EAT || (wanted == DO_SLEEP && entity->components.brain->attack.kind == ATTACK_NONE);
    *out = (plan->found || anywhere) && !plan->crowded_out ? wanted : DO_WANDER;
    return WORDS[*out];
}

void plan_report(Entity *entity, const Plan *plan) {
    Doing doing = DO_STAND;
    const char *word = plan_doing(entity, plan, &doing), *name = plan->activity ? plan->activity->name : NULL;
    if (plan_is_under_way(entity)) word = "travelling";
    else if (!plan_is_near(entity, plan)) {
        brain_report(entity, "waiting", NULL, "it has no way to %s%s", name ? "its place for " : "its home",
                     name ? name : "");
        return;
    }
    if (entity->components.brain->stays)
        brain_report(entity, "staying", NULL, "%s",
                     entity->components.brain->thwarted ? "it has no way to where it was sent"
                                                        : "it was sent here");
    else if (!name) brain_report(entity, word, NULL, "it has nothing to do");
    else
        brain_report(entity, word, NULL, "its schedule says %s%s", name,
                     plan->found ? "" : ", but it has no place for that");
}

float plan_radius(const Entity *entity, const Plan *plan) {
    const Brain *brain = entity->components.brain;
    if (brain->stays) return 0;
    if (plan->crowded_out) return NEAR / 2;
    if (!plan->found) return plan->activity ? fminf(brain->roam, NEAR / 2) : brain->roam;
    return plan->activity->doing == DO_WANDER && plan->activity->radius == 0 ? brain->roam
                                                                             : plan->activity->radius;
}

bool plan_is_near(const Entity *entity, const Plan *plan) {
    return distance_to(entity, plan->place) <= NEAR + plan_radius(entity, plan);
}

static bool is_on(const Entity *entity, const char *errand) {
    return travel_errand(entity) && text_equal(travel_errand(entity), errand);
}

bool plan_is_under_way(const Entity *entity) { return is_on(entity, SCHEDULE_ERRAND); }

bool plan_is_overruled(Entity *entity) {
    if (!travel_errand(entity) || plan_is_under_way(entity) || is_on(entity, FOLLOW_ERRAND)) return false;
    if (is_on(entity, SENT_ERRAND)) brain_report(entity, "travelling", NULL, "it was sent");
    else brain_report(entity, "travelling", NULL, "it is on the errand %s", travel_errand(entity));
    return true;
}

void plan_set_out(Sim *sim, Entity *entity, const Plan *plan) {
    if (plan_is_under_way(entity) || sim->age < entity->components.brain->retry || !entity->components.walker)
        return;
    travel_begin(sim, entity,
                 &(TravelDesc){plan->place, SCHEDULE_ERRAND, plan->activity && plan->activity->hurries});
}

void plan_trade(Sim *sim, Entity *entity) {
    if (entity->components.brain->traded || !entity->components.trader) return;
    entity->components.brain->traded = true;
    sim_touch(sim, entity);
    Neighbours market = population_around(sim, entity_location(entity), MARKET);
    for (size_t i = 0; i < market.count && !entity->destroyed; i++) {
        Entity *other = market.items[i].entity;
        if (!other->destroyed && other != entity && other->components.trader &&
            !covens_hate(sim, entity, other) && !covens_hate(sim, other, entity))
            barter_between(sim, entity, other);
    }
    array_deinit(&market);
}

void plan_set_home(Sim *sim, Entity *entity) {
    Brain *brain = entity->components.brain;
    brain->home = entity_location(entity);
    brain->has_home = true;
    sim_touch(sim, entity);
}

// One that has no markers makes itself at home wherever it has been carried off to.
void plan_keep_home(Sim *sim, Entity *entity) {
    const Brain *brain = entity->components.brain;
    bool rootless =
        !brain->schedule.id || brain->stays || (!entity->components.origin && !brain->far_ranging);
    if (!brain->has_home ||
        (rootless && !travel_errand(entity) && distance_to(entity, brain->home) > HOME_RANGE + brain->chase))
        plan_set_home(sim, entity);
}

Entity *plan_follow(Sim *sim, Entity *entity, float within) {
    Brain *brain = entity->components.brain;
    Entity *leader =
        brain->leader && !text_equal(brain->leader, entity->ref) ? population_find(sim, brain->leader) : NULL;
    if (!entity_thinks(entity)) return NULL;
    brain = entity->components.brain;
    if (!leader) {
        if (brain->leader) minds_follow(sim, entity, NULL);
        return NULL;
    }
    brain_report(entity, "following", leader, "it was told to");
    if (distance_to(entity, entity_location(leader)) <= within) {
        if (travel_errand(entity)) travel_stop(sim, entity);
    } else if (!is_on(entity, FOLLOW_ERRAND) && sim->age >= brain->retry && entity->components.walker) {
        brain->retry = sim->age + FOLLOW_TICKS;
        travel_begin(sim, entity, &(TravelDesc){entity_location(leader), FOLLOW_ERRAND, true});
    }
    return leader;
}

void plan_journey_ended(Sim *sim, Entity *entity, const GameEvent *event) {
    Brain *brain = entity->components.brain;
    bool own = text_equal(event->name, SCHEDULE_ERRAND) || text_equal(event->name, FOLLOW_ERRAND);
    bool failed = event->kind == ON_GIVE_UP;
    if (text_equal(event->name, SCHEDULE_ERRAND))
        brain->retry = sim->age + (failed ? THWARTED_TICKS : ARRIVED_TICKS);
    else if (own && failed) brain->retry = sim->age + 5 * (int64_t)FOLLOW_TICKS;
    if (text_equal(event->name, SENT_ERRAND)) {
        brain->stays = true;
        trait_set_text(&brain->leader, NULL);
    }
    if (!own && (brain->stays || !brain->schedule.id)) plan_set_home(sim, entity);
    brain->thwarted = failed && !own;
    brain->settled = false;
    Actor actor;
    if (actor_of(sim, entity, &actor)) actor.mind->plan.made = false;
    else population_wake_by(sim, entity, sim->age + 1);
}
