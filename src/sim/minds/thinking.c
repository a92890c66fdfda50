// Which of its concerns a mind attends to.
#include <stdio.h>

#include "sim/minds/mind.h"
#include "sim/travel/travel.h"

enum { WHY_MAX_BYTES = 256 };
static const float TALKING_DISTANCE = 10;

void actor_divert(const Actor *actor) {
    if (actor->mind->diverted) return;
    actor->mind->diverted = true;
    travel_hold(actor->sim, actor->entity, true);
}

void actor_resume(const Actor *actor) {
    Mind *mind = actor->mind;
    if (!mind->diverted) return;
    mind->diverted = mind->plan.made = false;
    brain_of(actor)->retry = 0;
    bodies_watch(actor->sim, actor->entity, 0);
    bodies_order(actor->sim, actor->entity, &(BodyOrder){.kind = ORDER_STAY});
    travel_hold(actor->sim, actor->entity, false);
}

void brain_report(Entity *entity, const char *doing, const Entity *target, const char *why, ...) {
    Brain *brain = entity->components.brain;
    char reason[WHY_MAX_BYTES];
    va_list args;
    va_start(args, why);
    vsnprintf(reason, sizeof reason, why, args);
    va_end(args);
    trait_set_text(&brain->doing, doing);
    trait_set_text(&brain->why, reason);
    trait_set_text(&brain->target, target ? target->ref : NULL);
}

static bool lie_senseless(const Actor *actor) {
    if (!harm_is_down(actor->sim, actor->entity)) return false;
    fight_end(actor);
    actor_divert(actor);
    bodies_order(actor->sim, actor->entity, &(BodyOrder){ORDER_STAY, .posture = POSTURE_SLEEP});
    brain_report(actor->entity, "down", NULL, "it was knocked out");
    return true;
}

static bool attend(const Actor *actor) {
    const Entity *other = actor_other(actor, actor->mind->attended);
    if (!other || distance_between(actor->entity->position, other->position) > TALKING_DISTANCE) {
        actor->mind->attended = 0;
        return false;
    }
    actor_divert(actor);
    Posture posture = actor_puppet(actor, actor->entity)->posture;
    if (posture != POSTURE_SIT && posture != POSTURE_EAT)
        bodies_order(actor->sim, actor->entity, &(BodyOrder){.kind = ORDER_STAY});
    bodies_watch(actor->sim, actor->entity, other->puppet);
    brain_report(actor->entity, "talking", other, "it was spoken to");
    return true;
}

static bool investigate(const Actor *actor) {
    static const float NEAR_ENOUGH = 2;
    Mind *mind = actor->mind;
    if (actor->sim->age >= mind->curious_until) return false;
    actor_divert(actor);
    bodies_order(actor->sim, actor->entity,
                 &(BodyOrder){ORDER_GO, {actor->entity->world, mind->noise, NAN}, .within = NEAR_ENOUGH});
    mind->alert_until = mind->curious_until;
    brain_report(actor->entity, "searching", NULL, "it heard an enemy");
    return true;
}

void actor_think(const Actor *actor) {
    Mind *mind = actor->mind;
    mind->next_thought = actor->sim->age + THINK_TICKS;
    if (lie_senseless(actor)) return;
    if (mind->fight.foe) {
        mind->next_thought = actor->sim->age + 1;
        fight_tick(actor);
    } else if (actor->sim->age < mind->lent_until) {
        brain_report(actor->entity, "tempted", NULL, "something has caught its fancy");
        if (!brain_of(actor)->schedule.id && !plan_schedule(actor->sim, actor->entity) &&
            !brain_of(actor)->stays)
            plan_set_home(actor->sim, actor->entity);
    } else if (!attend(actor) && !investigate(actor)) {
        actor_resume(actor);
        routine_think(actor);
    }
}
