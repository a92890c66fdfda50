// Losing health, dying, and coming back.
#include <stdio.h>

#include "entity/parts/bodies/damageable.h"
#include "sim/forms/forms.h"
#include "sim/minds/minds.h"
#include "sim/population/population.h"

enum { MINUTE_TICKS = 60 * TICKS_PER_SECOND, DOWN_TICKS = MINUTE_TICKS / 2 };
static const float SEVERITY[DIFFICULTIES] = {0.5F, 0.75F, 1, 1.5F}, SPARED_PER_POINT = 0.04F;
static const float HARM_PER_WEAR = 4;

// A piece counts only where it is meant to be worn.
static float protection_at(const Sim *sim, const Inventory *armour, WornOn place) {
    const Gear *gear = &sim->content->items[armour->stacks[place].item].gear;
    return gear_worn_on(gear) == place ? gear->protection : 0;
}

float harm_protection(const Sim *sim, const Entity *entity) {
    float points = 0;
    for (WornOn place = 0; entity->components.armour && place < WORN_PLACES; place++)
        points += protection_at(sim, entity->components.armour, place);
    return fminf(points, PROTECTION_MAX);
}

static void wear_armour(Sim *sim, Entity *entity, float blow) {
    Inventory *armour = entity->components.armour;
    for (WornOn place = 0; armour && place < WORN_PLACES; place++)
        if (protection_at(sim, armour, place) > 0)
            handling_wear(sim, entity, &armour->stacks[place],
                          (int)ceilf(fminf(blow / HARM_PER_WEAR, WEAR_MAX)));
}

static GameEvent event_about(Sim *sim, GameEventKind kind, Entity *entity, Harm harm) {
    return (GameEvent){kind,
                       {&entity->type->definition},
                       players_find(sim, entity),
                       worlds_find_id(sim, entity->world),
                       .entity = entity->ref,
                       .amount = harm.amount,
                       .cause = harm.cause,
                       .by = harm.by};
}

static void tell_clients(Sim *sim, const Entity *entity, HappeningKind kind, float strength) {
    view_send_happening(sim, worlds_find_id(sim, entity->world),
                        (Happening){kind, entity->position, .puppet = entity->puppet, .strength = strength},
                        NULL);
}

static bool is_alive(const Entity *entity) {
    return !entity->destroyed && entity->components.health && entity->components.health->current > 0;
}

bool harm_is_down(const Sim *sim, const Entity *entity) {
    return entity->components.damageable && sim->age < entity->components.damageable->down_until;
}

static bool is_essential(const Entity *entity) {
    return entity->components.damageable && entity->components.damageable->essential &&
           !entity->components.player;
}

bool harm_would_kill(const Entity *entity, float amount) {
    return entity->components.health && amount >= entity->components.health->current && !is_essential(entity);
}

static bool knock_out(Sim *sim, Entity *entity) {
    Damageable *damageable = entity->components.damageable;
    Health *health = entity->components.health;
    if (!is_essential(entity) || health->max <= 0) return false;
    health->current = fminf(1, health->max);
    damageable->mended = damageable->down_until = sim->age + DOWN_TICKS;
    if (entity->components.vitals) entity->components.vitals->burning = 0;
    sim_touch(sim, entity);
    return true;
}

static void leave_remains(Sim *sim, const Entity *entity) {
    const Damageable *damageable = entity->components.damageable;
    if (!damageable) return;
    const Definition *item = damageable->drops.definition;
    StackList stacks = {0};
    if (damageable->loot.definition) loot_roll(sim, damageable->loot.definition, &stacks);
    if (item) array_push(&stacks, (ItemStack){item->first_state, .count = 1});
    for (size_t i = 0; i < stacks.count; i++)
        loose_release(sim, worlds_find_id(sim, entity->world), stacks.items[i],
                      position_moved(entity->position, vec3_of(0, 0.3F, 0)));
    array_deinit(&stacks);
}

void harm_follow_health(Sim *sim, Entity *entity, Harm last) {
    Player *player = players_find(sim, entity);
    if (player && is_alive(entity)) player->life.dead = false;
    if (entity->destroyed || !entity->components.health || is_alive(entity) || (player && player->life.dead))
        return;
    if (knock_out(sim, entity)) return;
    if (player) {
        player->life = (Life){.dead = true};
        snprintf(player->life.cause, sizeof player->life.cause, "%s", last.cause);
        forms_close(sim, player);
    }
    tell_clients(sim, entity, HAPPEN_DIE, 0);
    GameEvent event = event_about(sim, ON_DEATH, entity, last);
    events_emit(sim, &event);
    if (entity->components.player || entity->destroyed || is_alive(entity)) return;
    leave_remains(sim, entity);
    loose_destroy(sim, worlds_find_id(sim, entity->world), entity);
}

static bool is_forbidden(const Sim *sim, const Entity *entity, Harm harm) {
    const Entity *by = harm.by ? entities_resident(&sim->entities, harm.by) : NULL;
    if (!by || by == entity || !by->components.player) return false;
    if (entity->components.player) return sim->hosting.rules.document && !sim->hosting.rules.combat;
    const Player *striker = players_find(sim, by);
    return striker && !entity->components.wild && !minds_is_fighting(entity) &&
           wards_against(sim, striker->caller, entity->world, position_block(entity->position));
}

float harm_deal(Sim *sim, Entity *entity, Harm harm) {
    const PlayerData *data = entity->components.player;
    const Damageable *damageable = entity->components.damageable;
    harm.amount *= damageable_share(damageable, harm.cause);
    if (damageable) harm.push = glms_vec3_scale(harm.push, damageable->knock_back);
    if (!is_alive(entity) || harm_is_down(sim, entity) || (data && (data->creative || !entity->puppet)) ||
        harm.amount <= 0 || is_forbidden(sim, entity, harm) ||
        vitals_shielded(entity->components.vitals, harm.cause))
        return 0;
    float blow = harm.amount;
    if (!harm.piercing)
        harm.amount *=
            (data ? SEVERITY[sim->difficulty] : 1) * (1 - SPARED_PER_POINT * harm_protection(sim, entity));
    GameEvent event = event_about(sim, ON_HURT, entity, harm);
    if (!events_emit(sim, &event) || !is_alive(entity)) return 0;
    float lost = fminf(harm.amount, entity->components.health->current);
    entity->components.health->current -= lost;
    if (entity->components.damageable) entity->components.damageable->mended = sim->age;
    if (!harm.piercing) wear_armour(sim, entity, blow);
    Puppet *puppet = streamed_world_find(worlds_find_id(sim, entity->world), entity->puppet);
    if (puppet) puppet->body.velocity = glms_vec3_add(puppet->body.velocity, harm.push);
    if (event.player) snprintf(event.player->life.cause, sizeof event.player->life.cause, "%s", harm.cause);
    sim_touch(sim, entity);
    tell_clients(sim, entity, HAPPEN_HURT, lost);
    harm_follow_health(sim, entity, harm);
    return lost;
}

void harm_heal(Sim *sim, Entity *entity, float amount) {
    Health *health = entity->components.health;
    if (!is_alive(entity) || health->current >= health->max) return;
    health->current = fminf(health->current + amount, health->max);
    sim_touch(sim, entity);
}

// By whole points, so that most calls change nothing that must be saved.
void harm_mend(Sim *sim, Entity *entity) {
    Damageable *damageable = entity->components.damageable;
    if (!damageable || !is_alive(entity) || harm_is_down(sim, entity)) return;
    const Health *health = entity->components.health;
    if (damageable->down_until) {
        damageable->down_until = 0;
        harm_heal(sim, entity, fmaxf(health->max / 2 - health->current, 0));
    }
    if (health->current >= health->max || damageable->mends <= 0) return;
    if (!damageable->mended) damageable->mended = sim->age; // It was made hurt.
    float points = floorf(damageable->mends * (float)(sim->age - damageable->mended) / MINUTE_TICKS);
    if (points < 1) return;
    damageable->mended += (int64_t)(points / damageable->mends * MINUTE_TICKS);
    harm_heal(sim, entity, points);
}

void harm_respawn(Sim *sim, Player *player, const Command *command) {
    (void)command;
    Components *parts = &player->entity->components;
    if (!player->life.dead) return;
    player->life = (Life){0};
    if (parts->health) parts->health->current = parts->health->max;
    if (parts->vitals) *parts->vitals = (Vitals){FOOD_MAX, BREATH_SECONDS, .filled = true};
    player_start_again(sim, player);
    events_emit(sim, &(GameEvent){ON_RESPAWN, .player = player, .place = player->place});
}
