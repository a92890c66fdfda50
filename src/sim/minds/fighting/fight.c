// Whom to fight or flee, who helps, and when to stop.
#include "sim/minds/mind.h"

enum {
    GLANCE_TICKS = 5,
    LOST_TICKS = 6 * TICKS_PER_SECOND,    // Out of sight,
    FUTILE_TICKS = 20 * TICKS_PER_SECOND, // or out of reach, before it gives up.
    SHUN_TICKS = 12 * TICKS_PER_SECOND,
    FRIGHT_TICKS = 6 * TICKS_PER_SECOND,
    CRY_TICKS = 3 * TICKS_PER_SECOND,
};
static const float TOO_NEAR = 10, SAFE = 18, CRY = 1.75F, KEENER = 1.25F;

static const char *const MOTIVES[] = {[FOR_HATE] = "it saw an enemy",
                                      [FOR_ITSELF] = "it was attacked",
                                      [FOR_A_FRIEND] = "a friend called for help"};

bool fight_is_fair(const Sim *sim, const Entity *foe) {
    const PlayerData *player = foe->components.player;
    return !foe->destroyed && foe->components.health && foe->components.health->current > 0 &&
           !harm_is_down(sim, foe) &&
           !(player && (player->creative || sim->difficulty == DIFFICULTY_PEACEFUL));
}

bool fight_would_flee(const Entity *entity) {
    const Brain *brain = entity->components.brain;
    const Health *health = entity->components.health;
    return brain->attack.kind == ATTACK_NONE || brain->courage <= 0 ||
           (health && health->current <= (1 - brain->courage) * health->max);
}

static void report(const Actor *actor, const Entity *foe) {
    const Fight *fight = &actor->mind->fight;
    bool daunted = fight->fleeing && brain_of(actor)->attack.kind != ATTACK_NONE;
    brain_of(actor)->in_fight = true;
    brain_report(actor->entity, fight->fleeing ? "fleeing" : "fighting", foe, "%s",
                 daunted ? "its courage has failed" : MOTIVES[fight->motive]);
}

static void engage(const Actor *actor, const Entity *foe, Motive motive) {
    Mind *mind = actor->mind;
    int64_t age = actor->sim->age;
    if (mind->fight.foe != foe->puppet)
        mind->fight = (Fight){foe->puppet, motive, .rested_at = mind->fight.rested_at};
    mind->fight.began = actor->entity->position;
    mind->fight.last_known = foe->position;
    mind->fight.known_at = mind->fight.striving_since = age;
    mind->fight.fleeing = fight_would_flee(actor->entity);
    mind->attended = mind->shunned = 0;
    mind->lent_until = mind->curious_until = 0;
    mind->next_thought = age;
    actor_divert(actor);
    report(actor, foe);
}

void fight_end(const Actor *actor) {
    Mind *mind = actor->mind;
    Brain *brain = brain_of(actor);
    brain->in_fight = false;
    if (!mind->fight.foe) return;
    if (mind->fight.fleeing && !brain->schedule.id && !brain->stays) plan_set_home(actor->sim, actor->entity);
    mind->fight = (Fight){.rested_at = mind->fight.rested_at};
    mind->alert_until = actor->sim->age + CRY_TICKS;
    brain_report(actor->entity, "standing", NULL, "its fight is over");
}

static bool answers(const Actor *friend, const Actor *crier, const Entity *foe, float distance) {
    Sim *sim = friend->sim;
    const Entity *entity = friend->entity;
    if (entity == foe || friend->mind->fight.foe || !brain_of(friend)->helps ||
        distance > senses_earshot(friend) * CRY || !covens_like(sim, entity, crier->entity))
        return false;
    if (!foe->components.player && covens_like(sim, entity, foe)) return false; // It takes no side.
    if (fight_would_flee(entity)) return distance_between(entity->position, foe->position) < TOO_NEAR;
    return brain_of(friend)->attack.kind != ATTACK_AMBUSH && fight_is_fair(sim, foe);
}

static void cry(const Actor *actor, const Entity *foe, LineKind line) {
    if (actor->sim->age < actor->mind->next_cry) return;
    actor->mind->next_cry = actor->sim->age + CRY_TICKS;
    if (actor->sim->age >= actor->mind->next_complaint) speech_say(actor, line);
    Neighbours crowd = senses_crowd(actor->sim, actor->entity, SENSES_MAX_RANGE * CRY);
    for (size_t i = 0; i < crowd.count; i++) {
        Actor friend;
        if (actor_of(actor->sim, crowd.items[i].entity, &friend) &&
            answers(&friend, actor, foe, crowd.items[i].distance))
            engage(&friend, foe, FOR_A_FRIEND);
    }
    array_deinit(&crowd);
}

void fight_on_sight(const Actor *actor, Entity *foe) {
    const Attack *attack = &brain_of(actor)->attack;
    float distance = distance_between(actor->entity->position, foe->position);
    bool flees = fight_would_flee(actor->entity);
    if (flees ? distance > TOO_NEAR : attack->kind == ATTACK_AMBUSH && distance > attack->range) return;
    if (foe->puppet == actor->mind->shunned && actor->sim->age < actor->mind->shunned_until &&
        (distance > attack->reach + 2 || !senses_can_touch(actor, foe)))
        return;
    engage(actor, foe, FOR_HATE);
    cry(actor, foe, foe->components.player ? LINE_HOSTILE : LINE_HELP);
}

// It keeps to a foe that is nearer. Beasts run even from a player whom nothing may harm.
void fight_back(const Actor *actor, Entity *attacker) {
    if (!attacker->puppet || harm_is_down(actor->sim, actor->entity)) return;
    bool fair = fight_is_fair(actor->sim, attacker);
    if (!fair && !fight_would_flee(actor->entity)) return;
    const Entity *foe = actor_other(actor, actor->mind->fight.foe);
    Position here = actor->entity->position;
    if (!foe || foe == attacker ||
        distance_between(here, attacker->position) + 1 < distance_between(here, foe->position))
        engage(actor, attacker, FOR_ITSELF);
    if (fair) cry(actor, attacker, LINE_HELP);
}

static void give_up(const Actor *actor) {
    actor->mind->shunned = actor->mind->fight.foe;
    actor->mind->shunned_until = actor->sim->age + SHUN_TICKS;
    fight_end(actor);
}

static void flee(const Actor *actor, Entity *foe) {
    const Fight *fight = &actor->mind->fight;
    float distance = distance_between(actor->entity->position, foe->position);
    bool calm = actor->sim->age - fight->striving_since > FRIGHT_TICKS;
    if (calm && (distance > TOO_NEAR || !fight->in_sight || !covens_hate(actor->sim, actor->entity, foe))) {
        fight_end(actor);
        return;
    }
    bodies_watch(actor->sim, actor->entity, 0);
    bodies_order(actor->sim, actor->entity,
                 &(BodyOrder){ORDER_FLEE, .target = foe->puppet, .within = SAFE, .hurries = true});
    if (bodies_report(actor->sim, actor->entity) == BODY_STUCK &&
        brain_of(actor)->attack.kind != ATTACK_NONE && fight_is_fair(actor->sim, foe))
        attack_at_bay(actor, foe);
}

static void pursue(const Actor *actor, Entity *foe) {
    Fight *fight = &actor->mind->fight;
    int64_t age = actor->sim->age;
    bool searching = !fight->in_sight && age - fight->known_at > TICKS_PER_SECOND;
    // It has the time to get to where the foe was.
    int64_t patience = LOST_TICKS + (searching ? ticks_of(distance_between(fight->began, fight->last_known) /
                                                          fmaxf(bodies_pace(actor->entity, true), 1))
                                               : 0);
    if (distance_between(fight->began, actor->entity->position) > brain_of(actor)->chase + 1 ||
        age - fight->striving_since > FUTILE_TICKS)
        give_up(actor);
    else if (age - fight->known_at > patience) fight_end(actor);
    else if (!searching) attack_press(actor, foe);
    else {
        fight->move = MOVE_NONE;
        bodies_watch(actor->sim, actor->entity, 0);
        bodies_order(
            actor->sim, actor->entity,
            &(BodyOrder){
                ORDER_GO, {actor->entity->world, fight->last_known, NAN}, .hurries = true, .within = 1});
    }
}

static void glance(const Actor *actor, const Entity *foe) {
    Fight *fight = &actor->mind->fight;
    fight->in_sight = distance_between(actor->entity->position, foe->position) <=
                          fmaxf(brain_of(actor)->sight * KEENER, 2) &&
                      senses_in_view(actor, foe);
    if (fight->in_sight) {
        fight->known_at = actor->sim->age;
        fight->last_known = foe->position;
    }
    fight->fleeing = fight_would_flee(actor->entity);
    report(actor, foe);
}

void fight_tick(const Actor *actor) {
    Fight *fight = &actor->mind->fight;
    Entity *foe = actor_other(actor, fight->foe);
    if (foe && (actor->sim->age + actor->entity->puppet) % GLANCE_TICKS == 0) glance(actor, foe);
    if (!foe || (!fight->fleeing && !fight_is_fair(actor->sim, foe)) ||
        (fight->motive == FOR_HATE && !covens_hate(actor->sim, actor->entity, foe)))
        fight_end(actor);
    else if (fight->fleeing) flee(actor, foe);
    else pursue(actor, foe);
}
