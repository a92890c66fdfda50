// A fight that nobody sees. Each strikes a foe at random, as often as its attack allows, and hits three times
// in four. One that would flee gets away after one more blow, which is never the end of one that cannot
// fight.
#include "sim/minds/mind.h"

enum { MOST_BLOWS = 400, TRUCE_TICKS = 20 * TICKS_PER_SECOND };
static const float ACCURACY = 0.75F;

typedef struct {
    Entity *entity;
    int side;
    float due; // Seconds into the fight, of its next blow.
    bool away;
} Fighter;

typedef struct {
    Sim *sim;
    Fighter fighters[2 * SIDE_MAX];
    int count;
    Random random;
} Skirmish;

static bool is_in(const Skirmish *skirmish, const Fighter *fighter) {
    return !fighter->away && entity_thinks(fighter->entity) && fight_is_fair(skirmish->sim, fighter->entity);
}

static float period_of(const Entity *entity) {
    return entity->components.brain->attack.wind_up + entity->components.brain->attack.rest;
}

static Fighter *next_to_strike(Skirmish *skirmish) {
    Fighter *next = NULL;
    for (Fighter *fighter = skirmish->fighters; fighter < skirmish->fighters + skirmish->count; fighter++)
        if (is_in(skirmish, fighter) && !fight_would_flee(fighter->entity) &&
            (!next || fighter->due < next->due))
            next = fighter;
    return next;
}

static Fighter *pick_foe(Skirmish *skirmish, int side) {
    Fighter *picked = NULL;
    int seen = 0;
    for (Fighter *fighter = skirmish->fighters; fighter < skirmish->fighters + skirmish->count; fighter++)
        if (fighter->side != side && is_in(skirmish, fighter) &&
            !random_between(&skirmish->random, 0, seen++))
            picked = fighter;
    return picked;
}

static void strike(Skirmish *skirmish, Fighter *striker, Fighter *foe) {
    const Attack *attack = &striker->entity->components.brain->attack;
    Harm harm = {attack->damage, attack->kind == ATTACK_SHOT ? "shot" : "blow", .by = striker->entity->ref};
    striker->due += period_of(striker->entity);
    foe->away = fight_would_flee(foe->entity);
    if (foe->entity->components.brain->attack.kind == ATTACK_NONE)
        harm.amount = fminf(harm.amount, foe->entity->components.health->current / 2);
    if (random_unit(&skirmish->random) < ACCURACY) harm_deal(skirmish->sim, foe->entity, harm);
}

static void call_truce(const Skirmish *skirmish) {
    bool left[2] = {false, false};
    const Fighter *end = skirmish->fighters + skirmish->count;
    for (const Fighter *fighter = skirmish->fighters; fighter < end; fighter++)
        left[fighter->side] |= entity_thinks(fighter->entity);
    for (const Fighter *fighter = skirmish->fighters; fighter < end; fighter++) {
        if (!left[!fighter->side] || !entity_thinks(fighter->entity)) continue;
        fighter->entity->components.brain->truce = skirmish->sim->age + TRUCE_TICKS;
        sim_touch(skirmish->sim, fighter->entity);
    }
}

void skirmish_settle(Sim *sim, const Side sides[2]) {
    Skirmish skirmish = {sim,
                         .random = {hash_point(hash_bytes(TEXT_KEY(sim->seed)), sim->age,
                                               (int64_t)hash_bytes(TEXT_KEY(sides[0].members[0]->ref)))}};
    for (int side = 0; side < 2; side++)
        for (int i = 0; i < sides[side].count; i++) {
            Entity *entity = sides[side].members[i];
            skirmish.fighters[skirmish.count++] =
                (Fighter){entity, side, .due = random_unit(&skirmish.random) * period_of(entity)};
        }
    for (int blow = 0; blow < MOST_BLOWS; blow++) {
        Fighter *striker = next_to_strike(&skirmish);
        Fighter *foe = striker ? pick_foe(&skirmish, striker->side) : NULL;
        if (!foe) break;
        strike(&skirmish, striker, foe);
    }
    call_truce(&skirmish);
}
