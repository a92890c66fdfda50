// What the world does to a body: falls, fire, water, hunger, and the effects that it is under.
#include "sim/state.h"

enum {
    HAZARD_TICKS = TICKS_PER_SECOND / 2,
    MEND_TICKS = 3 * TICKS_PER_SECOND,
    STARVE_TICKS = 4 * TICKS_PER_SECOND
};
static const float SAFE_FALL = 3.2F, DROWNING = 2, BURNING = 1, BREATH_REGAINED = 5, FOOD_TO_MEND = 16;
// In food. Standing still, a full stomach lasts two days.
static const float LIVING = FOOD_MAX / (2.0F * DAY_TICKS), WALKING = 0.002F, SPRINTING = 0.015F,
                   MENDING = 0.4F;
static const float FOOD_STEP = 0.25F;
static const float STARVES_DOWN_TO[DIFFICULTIES] = {1, 10, 1, 0};

// The worst of those that it is in or against.
static const Hazard *hazard_at(const Terrain *terrain, const Puppet *puppet) {
    static const float MARGIN = 0.02F;
    BodySize reach = {puppet->size.width + 2 * MARGIN, puppet->size.height + MARGIN};
    Position feet = position_moved(puppet->body.position, vec3_of(0, -MARGIN, 0));
    Box box = body_box(glms_vec3_zero(), reach);
    Region region = {position_block(position_moved(feet, box.min)),
                     position_block(position_moved(feet, box.max))};
    const Hazard *worst = NULL;
    REGION_EACH(at, region) {
        const BlockState *block = terrain_state(terrain, at);
        bool beneath = (float)at.y + 1 <= puppet->body.position.offset.y;
        if (block->hazard && (!worst || block->hazard->damage > worst->damage) &&
            (block->solid ? body_overlaps_block(feet, reach, at, block) : !beneath))
            worst = block->hazard;
    }
    return worst;
}

static void tick_vitals(Sim *sim, const Terrain *terrain, Entity *entity, BodySize size) {
    Vitals *vitals = entity->components.vitals;
    bool spared = entity->components.player && entity->components.player->creative;
    bool submerged =
        !spared &&
        body_in_liquid(terrain, entity->position, size.height * PLAYER_EYE_HEIGHT / PLAYER_SIZE.height) &&
        !vitals_shielded(vitals, "drowning");
    if (!submerged && vitals->breath >= BREATH_SECONDS && vitals->burning <= 0 && !vitals->effect_count)
        return;
    vitals->breath =
        fminf(fmaxf(vitals->breath + (submerged ? -1 : BREATH_REGAINED) * TICK_SECONDS, 0), BREATH_SECONDS);
    const BlockState *inside = terrain_state(terrain, position_block(entity->position));
    bool doused = spared || (inside->fluid && !terrain->content->blocks[inside->fluid].hazard);
    vitals->burning = doused ? 0 : fmaxf(vitals->burning - TICK_SECONDS, 0);
    float heal = vitals_sum(vitals).heal;
    vitals_age_effects(vitals);
    entities_touch(&sim->entities, entity);
    if (sim->age % TICKS_PER_SECOND) return;
    if (heal > 0) harm_heal(sim, entity, heal);
    else
        harm_deal(sim, entity,
                  (Harm){fminf(-heal, entity->components.health->current - 1), "poison", .piercing = true});
    if (entity->components.vitals && entity->components.vitals->breath <= 0)
        harm_deal(sim, entity, (Harm){DROWNING, "drowning", .piercing = true});
    if (entity->components.vitals && entity->components.vitals->burning > 0)
        harm_deal(sim, entity, (Harm){BURNING, .cause = "fire"});
}

static void tick_living(Sim *sim, StreamedWorld *place, Entity *entity, const Puppet *puppet) {
    const Terrain *terrain = &place->world->terrain;
    BodySize size = puppet->size;
    const Hazard *hazard = sim->age % HAZARD_TICKS ? NULL : hazard_at(terrain, puppet);
    Vitals *vitals = entity->components.vitals;
    if (hazard && vitals && !vitals_shielded(vitals, "fire"))
        vitals->burning = fmaxf(vitals->burning, hazard->burns);
    if (hazard)
        harm_deal(sim, entity,
                  (Harm){hazard->damage * HAZARD_TICKS / TICKS_PER_SECOND, .cause = hazard->cause});
    if (entity->components.vitals && entity->components.health && !entity->destroyed)
        tick_vitals(sim, terrain, entity, size);
    harm_follow_health(sim, entity, (Harm){.cause = "unknown"}); // A script may have set it.
}

static void sense(Sim *sim, StreamedWorld *place, Puppet *puppet, const Entity *entity) {
    BlockPos at = position_block(puppet->body.position);
    const BlockState *block = terrain_state(&place->world->terrain, at);
    bool known = puppet->has_touched && block_equal(at, puppet->touched);
    puppet->touched = at;
    puppet->has_touched = block->senses;
    if (block->senses && !known)
        events_emit(sim, &(GameEvent){ON_TOUCH,
                                      {&block->type->definition},
                                      players_find(sim, entity),
                                      place,
                                      block->id,
                                      at,
                                      .entity = entity->ref});
}

// Listeners may add puppets, and take a player's away, so each is looked up afresh.
void body_tick_all(Sim *sim, StreamedWorld *place) {
    for (size_t i = 0; i < streamed_world_count(place); i++) {
        Puppet *puppet = streamed_world_at(place, i);
        Entity *entity = puppet->still ? NULL : entities_resident(&sim->entities, puppet->ref);
        uint32_t id = puppet->id;
        if (entity && events_heard(sim, ON_TOUCH)) sense(sim, place, puppet, entity);
        if (entity && entity->components.health && !entity->destroyed &&
            (puppet = streamed_world_find(place, id)))
            tick_living(sim, place, entity, puppet);
    }
}

void body_exert(Player *player, float food) { player->life.effort += food; }

void body_moved(Sim *sim, Player *player, const Body *before, const MoveInput *input) {
    const Terrain *terrain = &player->place->world->terrain;
    const Body *after = &player->puppet->body;
    if (input->pose.flying) return;
    Vec3 way = position_delta(before->position, after->position);
    body_exert(player, hypotf(way.x, way.z) * (movement_sprints(input) ? SPRINTING : WALKING));
    Happening happening;
    if (!happening_of_move(&player->life.walked, terrain, before, after, &happening)) return;
    happening.puppet = player->puppet->id;
    view_send_happening(sim, player->place, happening, player);
    body_land(sim, player->entity, &happening);
}

void body_land(Sim *sim, Entity *entity, const Happening *happening) {
    // Whoever reaches the bottom of the world is sent back unhurt.
    if (happening->kind != HAPPEN_LAND || !happening->block) return;
    float amount =
        ceilf(happening->strength - SAFE_FALL) * (1 - sim->content->blocks[happening->block].cushion);
    harm_deal(sim, entity, (Harm){amount, "fall", .piercing = true});
}

void body_hunger(Sim *sim, Player *player) {
    Entity *entity = player->entity;
    Vitals *vitals = entity->components.vitals;
    const Health *health = entity->components.health;
    Life *life = &player->life;
    if (!vitals || !health || life->dead) return;
    bool peaceful = sim->difficulty == DIFFICULTY_PEACEFUL;
    life->effort = peaceful || player_is_creative(player) ? 0 : life->effort + LIVING;
    float change = 0;
    if (peaceful && sim->age % TICKS_PER_SECOND == 0) change = 1;
    else if (life->effort >= FOOD_STEP) {
        change = -FOOD_STEP;
        life->effort -= FOOD_STEP;
    }
    float food = CLAMP(vitals->food + change, 0, FOOD_MAX);
    if (food != vitals->food) {
        vitals->food = food;
        entities_touch(&sim->entities, entity);
    }
    if (food >= FOOD_TO_MEND && health->current < health->max &&
        sim->age % (peaceful ? TICKS_PER_SECOND : MEND_TICKS) == 0) {
        harm_heal(sim, entity, 1);
        body_exert(player, MENDING);
    }
    if (food <= 0 && sim->age % STARVE_TICKS == 0)
        harm_deal(
            sim, entity,
            (Harm){fminf(1, health->current - STARVES_DOWN_TO[sim->difficulty]), "hunger", .piercing = true});
}

Condition body_condition(const Sim *sim, const Player *player) {
    const Health *health = player->entity->components.health;
    const Vitals *vitals = player->entity->components.vitals;
    Effect sum = vitals_sum(vitals);
    Condition condition = {.health = health ? health->current : 0,
                           .max_health = health ? health->max : 0,
                           .food = vitals ? vitals->food : FOOD_MAX,
                           .breath = vitals ? vitals->breath / BREATH_SECONDS : 1,
                           .protection = harm_protection(sim, player->entity),
                           .haste = sum.speed - 1,
                           .dig = sum.dig,
                           .using = handling_progress(sim, player),
                           .burning = vitals && vitals->burning > 0,
                           .dead = player->life.dead};
    memcpy(condition.cause, player->life.cause, sizeof condition.cause);
    for (int i = 0, shown = 0; vitals && i < vitals->effect_count; i++) {
        if (!vitals->effects[i].effect) continue;
        condition.effects[shown].effect = vitals->effects[i].effect->definition.first_state;
        condition.effects[shown++].seconds = (float)vitals->effects[i].ticks * TICK_SECONDS;
    }
    return condition;
}
