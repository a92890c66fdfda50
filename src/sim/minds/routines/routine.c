// What a body does when nothing is the matter: its schedule, its leader, or a stroll.
#include "sim/looks/looks.h"
#include "sim/minds/mind.h"
#include "sim/travel/travel.h"

enum { MOST_SEATS_TRIED = 24, FIDGET_TICKS = 2 * TICKS_PER_SECOND };
static const float AT_HEEL = 2.5F, STRAGGLING = 6, OUT_OF_TOUCH = 24, IN_PLACE = 1.5F, IDLE_PAUSE = 5;

static const Posture POSTURE_FOR[DO_TRADE + 1] = {
    [DO_WORK] = POSTURE_WORK, [DO_EAT] = POSTURE_EAT, [DO_SIT] = POSTURE_SIT, [DO_SLEEP] = POSTURE_SLEEP};

static bool follow(const Actor *actor) {
    bool stuck = bodies_report(actor->sim, actor->entity) == BODY_STUCK;
    const Entity *leader = plan_follow(actor->sim, actor->entity, stuck ? STRAGGLING : OUT_OF_TOUCH);
    if (!leader) return !actor_is_live(actor);
    actor->mind->plan.made = false;
    float distance = distance_to(actor->entity, entity_location(leader));
    if (distance <= OUT_OF_TOUCH && leader->puppet && !travel_errand(actor->entity))
        bodies_order(actor->sim, actor->entity,
                     &(BodyOrder){ORDER_FOLLOW, .hurries = distance > STRAGGLING, .target = leader->puppet,
                                  .within = AT_HEEL});
    return true;
}

static float pause_of(const Plan *plan) { return plan->activity ? plan->activity->pause : IDLE_PAUSE; }

// Whether it has got where it was going, and has waited there about so many seconds.
static bool has_paused(const Actor *actor, float seconds) {
    Mind *mind = actor->mind;
    if (bodies_report(actor->sim, actor->entity) == BODY_BUSY) return false;
    if (!mind->pause_until)
        mind->pause_until = actor->sim->age + 1 + ticks_of(seconds * (0.5F + random_unit(&mind->random)));
    if (actor->sim->age < mind->pause_until) return false;
    mind->pause_until = 0;
    return true;
}

// One that can fight turns about while it rests, so that to come up behind it takes timing.
static void keep_watch(const Actor *actor) {
    Mind *mind = actor->mind;
    if (brain_of(actor)->attack.kind == ATTACK_NONE || !mind->pause_until ||
        actor->sim->age < mind->next_fidget)
        return;
    mind->next_fidget = actor->sim->age + random_between(&mind->random, FIDGET_TICKS, 2 * FIDGET_TICKS);
    Location here = entity_location(actor->entity);
    here.yaw += (float)random_between(&mind->random, 100, 260);
    bodies_order(actor->sim, actor->entity, &(BodyOrder){ORDER_GO, here, .within = 1});
}

static void wander(const Actor *actor, Posture posture, bool afresh) {
    const Plan *plan = &actor->mind->plan;
    if (afresh) { // It looks about it first, so that a crowd does not set off as one.
        bodies_order(actor->sim, actor->entity, &(BodyOrder){.kind = ORDER_STAY});
        actor->mind->pause_until =
            actor->sim->age + random_between(&actor->mind->random, TICKS_PER_SECOND, 3 * TICKS_PER_SECOND);
    } else if (has_paused(actor, pause_of(plan)))
        bodies_order(actor->sim, actor->entity,
                     &(BodyOrder){ORDER_WANDER, plan->place, .within = plan_radius(actor->entity, plan),
                                  .posture = posture});
    else if (posture == POSTURE_STAND) keep_watch(actor);
}

// At its home there is no seat to settle on, and it is enough to be near.
static void take_place(const Actor *actor, Posture posture, bool afresh) {
    const Plan *plan = &actor->mind->plan;
    bool is_marked = plan->found && plan->activity &&
                     (json_exists(plan->activity->at) || json_count(plan->activity->route));
    bool is_away = distance_to(actor->entity, plan->place) > IN_PLACE;
    if (!afresh && !(is_away && has_paused(actor, IDLE_PAUSE))) return;
    if (!afresh) bodies_order(actor->sim, actor->entity, &(BodyOrder){.kind = ORDER_STAY});
    bodies_order(actor->sim, actor->entity,
                 &(BodyOrder){ORDER_STAY, plan->place, is_marked || is_away, .posture = posture});
}

static void patrol(const Actor *actor, bool afresh) {
    if (afresh) take_place(actor, POSTURE_STAND, true);
    else if (has_paused(actor, pause_of(&actor->mind->plan))) {
        brain_of(actor)->stop = (brain_of(actor)->stop + 1) % PATROL_MAX_COUNT;
        brain_of(actor)->retry = 0;
        actor->mind->plan.made = false;
    } else keep_watch(actor);
}

// A body has one posture, so on a seat it sits, and takes a bite now and then.
static void eat(const Actor *actor, bool afresh) {
    Mind *mind = actor->mind;
    bool has_seat =
        terrain_state(&actor->place->world->terrain, position_block(mind->plan.place.position))->solid;
    take_place(actor, has_seat ? POSTURE_SIT : POSTURE_EAT, afresh);
    if (has_seat && bodies_report(actor->sim, actor->entity) == BODY_ARRIVED &&
        actor->sim->age >= mind->next_fidget) {
        mind->next_fidget = actor->sim->age + random_between(&mind->random, FIDGET_TICKS, 2 * FIDGET_TICKS);
        looks_play(actor->sim, actor->entity, "eat", &(Error){0});
    }
}

static void perform(const Actor *actor, bool afresh) {
    const Plan *plan = &actor->mind->plan;
    Doing doing = DO_STAND;
    plan_doing(actor->entity, plan, &doing);
    if (!plan->activity && brain_of(actor)->attack.kind == ATTACK_AMBUSH) {
        take_place(actor, POSTURE_HIDE, afresh);
        brain_report(actor->entity, "hiding", NULL, "it lies in wait");
    } else if (doing == DO_PATROL) patrol(actor, afresh);
    else if (doing == DO_EAT) eat(actor, afresh);
    else if ((doing == DO_WANDER || doing == DO_WORK) && plan_radius(actor->entity, plan) > 0)
        wander(actor, POSTURE_FOR[doing], afresh);
    else take_place(actor, POSTURE_FOR[doing], afresh);
    if (doing == DO_TRADE) plan_trade(actor->sim, actor->entity);
}

static bool is_taken(const Actor *actor, Location place) {
    const Map *minds = &actor->sim->minds->by_ref;
    for (size_t i = 0; i < minds->entries.count; i++) {
        const Mind *other = minds->entries.items[i].pointer;
        if (other != actor->mind && !other->gone && other->plan.found && !other->plan.crowded_out &&
            other->plan.place.world == place.world &&
            position_equal(other->plan.place.position, place.position))
            return true;
    }
    return false;
}

// Two cannot share a seat or a bed, so it tries the next of that name. If all are taken it hangs about.
static void find_room(const Actor *actor) {
    Plan *plan = &actor->mind->plan;
    if (!plan->found || !json_exists(plan->activity->at) || plan->activity->radius > 0 ||
        (!POSTURE_FOR[plan->activity->doing] && plan->activity->doing != DO_TRADE))
        return;
    Location place = plan->place;
    for (uint32_t pick = 1; is_taken(actor, place); pick++) {
        plan->crowded_out =
            pick > MOST_SEATS_TRIED ||
            !address_pick(actor->sim, plan->activity->at, actor->entity, pick, &place, &(Error){0}) ||
            position_equal(place.position, plan->place.position);
        if (plan->crowded_out) break;
    }
    // Those with only the one place, such as coordinates, have been told to share it.
    plan->crowded_out &= json_type(plan->activity->at) == JSON_OBJECT && plan->activity->doing != DO_TRADE;
    if (!plan->crowded_out) plan->place = place;
}

// False if a listener has made away with it.
static bool keep_plan(const Actor *actor) {
    Mind *mind = actor->mind;
    if (mind->plan.made && actor->sim->age < mind->next_plan) return true;
    mind->next_plan = actor->sim->age + TICKS_PER_SECOND;
    plan_keep_home(actor->sim, actor->entity);
    Stint stint = {0};
    bool changed = !brain_of(actor)->stays && plan_choose(actor->sim, actor->entity, &stint);
    if (!actor_is_live(actor)) return false;
    bool home_moved =
        !mind->plan.found && !position_equal(mind->plan.place.position, brain_of(actor)->home.position);
    if (mind->plan.made && !changed && !home_moved && mind->plan.activity == stint.activity) return true;
    mind->plan = plan_locate(actor->sim, actor->entity, stint.activity);
    if (actor_is_live(actor)) find_room(actor);
    mind->at_place = false;
    return actor_is_live(actor);
}

void routine_think(const Actor *actor) {
    Mind *mind = actor->mind;
    if (plan_is_overruled(actor->entity)) {
        mind->plan.made = false;
        return;
    }
    if (follow(actor) || !keep_plan(actor)) return;
    // A walk that it has begun by itself may go the long way round.
    bool is_near = plan_is_near(actor->entity, &mind->plan) ||
                   (mind->at_place && bodies_report(actor->sim, actor->entity) == BODY_BUSY);
    if (!is_near) plan_set_out(actor->sim, actor->entity, &mind->plan);
    if (!actor_is_live(actor)) return;
    bool afresh = !mind->at_place, under_way = plan_is_under_way(actor->entity);
    mind->at_place = is_near && !under_way;
    plan_report(actor->entity, &mind->plan);
    if (afresh) mind->pause_until = 0;
    if (mind->at_place) perform(actor, afresh);
    else if (!under_way) bodies_order(actor->sim, actor->entity, &(BodyOrder){.kind = ORDER_STAY});
}
