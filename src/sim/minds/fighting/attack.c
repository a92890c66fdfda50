// Blows, leaps and shots. Each has a wind-up, in which a foe who is quick can get out of the way.
#include "sim/looks/looks.h"
#include "sim/minds/mind.h"

enum { LEAP_REST_TICKS = 3 * TICKS_PER_SECOND, SHOT_TICKS = 4 * TICKS_PER_SECOND };
static const float LUNGE = 0.4F; // How much further than its reach a blow that has begun still lands.
static const float KNOCK_UP = 0.6F, LEAP_SECONDS = 0.5F, LEAP_MAX_RISE = 2, SHOULDER = 0.8F, CHEST = 0.6F;
// Against a player, these multiply a wind-up and a shot's spread.
static const float CLUMSINESS[DIFFICULTIES] = {1.5F, 1.5F, 1, 0.7F};

static float clumsiness(const Actor *actor, const Entity *foe) {
    return foe->components.player ? CLUMSINESS[actor->sim->difficulty] : 1;
}

// Between the two bodies.
static float gap_to(const Actor *actor, const Entity *foe) {
    BodySize own = actor_puppet(actor, actor->entity)->size, other = actor_puppet(actor, foe)->size;
    Vec3 way = position_delta(actor->entity->position, foe->position);
    return hypotf(fmaxf(hypotf(way.x, way.z) - (own.width + other.width) / 2, 0),
                  fmaxf(fmaxf(way.y - own.height, -way.y - other.height), 0));
}

static bool can_hit(const Actor *actor, const Entity *foe, float beyond_reach) {
    return gap_to(actor, foe) <= brain_of(actor)->attack.reach + beyond_reach && senses_can_touch(actor, foe);
}

// What must leave `from` to fall through `to` after so long.
static Vec3 throw_velocity(const Actor *actor, Position from, Position to, float seconds) {
    Body stone = {.position = from};
    movement_fly_free(&stone, &actor->place->world->terrain);
    Vec3 velocity = glms_vec3_divs(position_delta(from, to), seconds);
    velocity.y -= stone.velocity.y / TICK_SECONDS * seconds / 2;
    return velocity;
}

static float damage_of(const Actor *actor) {
    return brain_of(actor)->attack.damage * vitals_sum(actor->entity->components.vitals).damage;
}

static void strike(const Actor *actor, Entity *foe) {
    float force = brain_of(actor)->attack.knock_back;
    Vec3 away = look_direction(yaw_of(position_delta(actor->entity->position, foe->position)), 0);
    harm_deal(actor->sim, foe,
              (Harm){damage_of(actor), "blow", actor->entity->ref,
                     .push = glms_vec3_muladds(away, force, vec3_of(0, force * KNOCK_UP, 0))});
}

// It aims half way to where the foe is heading, so that a change of pace is the way to dodge.
static void shoot(const Actor *actor, const Entity *foe) {
    const Attack *attack = &brain_of(actor)->attack;
    const Definition *item = attack->item.definition;
    if (!item) return;
    Position from = senses_point(actor, actor->entity, SHOULDER), to = senses_point(actor, foe, CHEST);
    float seconds = fmaxf(distance_between(from, to) / attack->speed, TICK_SECONDS);
    Vec3 heading = actor_puppet(actor, foe)->body.velocity, miss;
    float width = distance_between(from, to) * tanf(glm_rad(attack->spread * clumsiness(actor, foe)));
    for (int axis = 0; axis < 3; axis++) { // The sum of two, so that near misses are the commonest.
        float first = random_unit(&actor->mind->random);
        miss.raw[axis] = (first + random_unit(&actor->mind->random) - 1) * width / 2;
    }
    to = position_moved(to, glms_vec3_muladds(vec3_of(heading.x, 0, heading.z), seconds / 2, miss));
    looks_swing(actor->sim, actor->entity);
    Entity *shot = flight_launch(actor->sim, actor->place, (ItemStack){item->first_state, .count = 1}, from,
                                 throw_velocity(actor, from, to, seconds),
                                 (Flight){.damage = damage_of(actor), .shooter = actor->entity->puppet});
    shot->components.item->delay = 2 * SHOT_TICKS;
    array_push(&actor->sim->minds->shots,
               (SpentShot){mem_copy_text(shot->ref), actor->sim->age + SHOT_TICKS});
}

// They come from nowhere, so they are not for picking up.
void attack_clear_shots(Sim *sim) {
    while (sim->minds->shots.count && sim->minds->shots.items[0].ends <= sim->age) {
        char *ref = sim->minds->shots.items[0].ref;
        array_remove(&sim->minds->shots, 0);
        Entity *shot = NULL;
        entities_find(&sim->entities, ref, &shot, &(Error){0});
        if (shot) entities_destroy(&sim->entities, shot);
        free(ref);
    }
}

static void leap(const Actor *actor, const Entity *foe) {
    Vec3 velocity = throw_velocity(actor, actor->entity->position, foe->position, LEAP_SECONDS);
    bodies_push(actor->sim, actor->entity,
                glms_vec3_sub(velocity, actor_puppet(actor, actor->entity)->body.velocity));
    looks_swing(actor->sim, actor->entity);
    Fight *fight = &actor->mind->fight;
    fight->leap = velocity;
    fight->move = MOVE_LEAP;
    fight->move_ends = actor->sim->age + ticks_of(LEAP_SECONDS * 1.4F);
    fight->can_leap_at = actor->sim->age + LEAP_REST_TICKS;
}

// Its legs would slow it, even in the air.
static void keep_flying(const Actor *actor) {
    Body *body = &actor_puppet(actor, actor->entity)->body;
    if (!body->on_ground) {
        body->velocity.x = actor->mind->fight.leap.x;
        body->velocity.z = actor->mind->fight.leap.z;
    }
}

static void carry_on(const Actor *actor, Entity *foe) {
    Fight *fight = &actor->mind->fight;
    if (fight->move == MOVE_LEAP) keep_flying(actor);
    bool lands = fight->move == MOVE_LEAP && can_hit(actor, foe, 0);
    if (!lands && actor->sim->age < fight->move_ends) return;
    Move move = fight->move;
    fight->move = MOVE_NONE;
    fight->rested_at = actor->sim->age + ticks_of(brain_of(actor)->attack.rest);
    if (move == MOVE_CROUCH) leap(actor, foe);
    else if (move == MOVE_SHOT && fight->in_sight) shoot(actor, foe);
    else if (lands || (move == MOVE_BLOW && can_hit(actor, foe, LUNGE))) strike(actor, foe);
}

static void wind_up(const Actor *actor, const Entity *foe, Move move) {
    Fight *fight = &actor->mind->fight;
    fight->move = move;
    fight->move_ends = actor->sim->age + ticks_of(brain_of(actor)->attack.wind_up * clumsiness(actor, foe));
    if (move != MOVE_CROUCH && !fight->fleeing) fight->striving_since = actor->sim->age;
    if (move == MOVE_BLOW) looks_swing(actor->sim, actor->entity);
}

static bool is_ready(const Actor *actor) {
    return !actor->mind->fight.move && actor->sim->age >= actor->mind->fight.rested_at;
}

void attack_at_bay(const Actor *actor, Entity *foe) {
    if (is_ready(actor) && can_hit(actor, foe, 0)) wind_up(actor, foe, MOVE_BLOW);
    if (actor->mind->fight.move) carry_on(actor, foe);
}

static bool can_leap(const Actor *actor, const Entity *foe) {
    const Attack *attack = &brain_of(actor)->attack;
    float gap = gap_to(actor, foe);
    return gap > attack->reach + LUNGE && gap <= attack->leap &&
           actor->sim->age >= actor->mind->fight.can_leap_at &&
           actor_puppet(actor, actor->entity)->body.on_ground &&
           position_delta(actor->entity->position, foe->position).y <= LEAP_MAX_RISE &&
           senses_can_touch(actor, foe);
}

static BodyOrder close_in(const Actor *actor, const Entity *foe) {
    if (is_ready(actor) && can_leap(actor, foe)) wind_up(actor, foe, MOVE_CROUCH);
    Move move = actor->mind->fight.move;
    if (move == MOVE_CROUCH || move == MOVE_LEAP) return (BodyOrder){.kind = ORDER_STAY};
    float bodies =
        (actor_puppet(actor, actor->entity)->size.width + actor_puppet(actor, foe)->size.width) / 2;
    bool hindered = gap_to(actor, foe) < 2 && !senses_can_touch(actor, foe);
    return (BodyOrder){ORDER_FOLLOW, .hurries = true, .target = foe->puppet,
                       .within = bodies + (hindered ? 0 : brain_of(actor)->attack.reach * 0.6F)};
}

// It backs off while it rests, and stands to aim.
static BodyOrder stand_off(const Actor *actor, const Entity *foe) {
    const Attack *attack = &brain_of(actor)->attack;
    const Fight *fight = &actor->mind->fight;
    float distance = distance_between(actor->entity->position, foe->position);
    bool has_line = distance <= attack->range && fight->in_sight && senses_can_touch(actor, foe);
    if (has_line && is_ready(actor)) wind_up(actor, foe, MOVE_SHOT);
    if (fight->move == MOVE_SHOT) return (BodyOrder){ORDER_STAY, .posture = POSTURE_AIM};
    if (!has_line) return (BodyOrder){ORDER_FOLLOW, .hurries = true, .target = foe->puppet, .within = 2};
    if (distance >= attack->keep) return (BodyOrder){.kind = ORDER_STAY};
    return (BodyOrder){ORDER_FLEE, .hurries = true, .target = foe->puppet, .within = attack->keep + 1};
}

void attack_press(const Actor *actor, Entity *foe) {
    bool shoots = brain_of(actor)->attack.kind == ATTACK_SHOT;
    BodyOrder order = shoots ? stand_off(actor, foe) : close_in(actor, foe);
    bodies_watch(actor->sim, actor->entity, foe->puppet);
    bodies_order(actor->sim, actor->entity, &order);
    if (!shoots) attack_at_bay(actor, foe);
    else if (actor->mind->fight.move) carry_on(actor, foe);
}

void attack_inflict(Sim *sim, const Entity *by, Entity *victim) {
    const Attack *attack = by->components.brain ? &by->components.brain->attack : NULL;
    Vitals *vitals = victim->components.vitals;
    if (!attack || !attack->effect.definition || !vitals) return;
    const Effect *effect = attack->effect.definition;
    vitals_set_effect(vitals, effect, fmaxf(attack->effect_seconds, vitals_effect_left(vitals, effect)));
    sim_touch(sim, victim);
}
