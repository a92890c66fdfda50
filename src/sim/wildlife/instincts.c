// What an animal does when it is in no danger. Each instinct borrows the body from the brain for a moment,
// and so the brain has it back soon after the reason is gone.
#include "entity/parts/animal.h"
#include "sim/bodies/bodies.h"
#include "sim/minds/minds.h"
#include "sim/wildlife/wildlife.h"

enum {
    MOMENT = 2 * INSTINCT_TICKS,
    LONG_MOMENT = 3 * TICKS_PER_SECOND,
    NOTICES = 10, // Blocks, for food and for its own kind.
    CROWD = 64,   // So many of its kind within that, and it has no young.
};
static const float BEGS_FROM = 2.2F, YOUNG_KEEP_WITHIN = 4;
static const float MATES_WITHIN = 0.9F;                      // Between their bodies.
static const float GRAZES = 0.06F, LOOKS_FOR_MOTHER = 0.25F; // Chances, at each turn.

typedef struct {
    Entity *nearest;
    float distance;
    int count; // With those that did not suit.
} Kin;

static Kin find_kin(Sim *sim, const Entity *entity, bool only_eager) {
    const StreamedWorld *place = worlds_find_id(sim, entity->world);
    Kin kin = {.distance = INFINITY};
    for (size_t i = 0; i < streamed_world_count(place); i++) {
        const Puppet *puppet = streamed_world_at(place, i);
        float distance = distance_between(entity->position, puppet->body.position);
        Entity *other = distance <= NOTICES ? entities_resident(&sim->entities, puppet->ref) : NULL;
        if (!other || other == entity || other->type != entity->type || !other->components.animal) continue;
        kin.count++;
        if (distance < kin.distance &&
            (only_eager ? breeding_is_eager(sim, other) : !other->components.animal->young)) {
            kin.nearest = other;
            kin.distance = distance;
        }
    }
    return kin;
}

static bool order(Sim *sim, Entity *entity, int ticks, BodyOrder what) {
    if (!minds_borrow(sim, entity, ticks)) return false;
    bodies_order(sim, entity, &what);
    bodies_watch(sim, entity, what.kind == ORDER_FOLLOW ? what.target : 0);
    return true;
}

static bool court(Sim *sim, Entity *entity) {
    if (!breeding_is_eager(sim, entity)) return false;
    wildlife_show(sim, entity, entity->components.animal->particles.definition);
    Kin kin = find_kin(sim, entity, true);
    float touching = entity->components.puppet_spawner->size.width + MATES_WITHIN;
    if (!kin.nearest || kin.count >= CROWD ||
        !order(
            sim, entity, MOMENT,
            (BodyOrder){ORDER_FOLLOW, .target = kin.nearest->puppet, .within = touching - MATES_WITHIN / 2}))
        return false;
    if (kin.distance <= touching) breeding_bear(sim, entity, kin.nearest);
    return true;
}

// The nearest within that range who holds its food, or else the nearest who does not and is not sneaking.
static const Player *find_player(const Sim *sim, const Entity *entity, float range, bool with_food) {
    const Player *found = NULL;
    for (size_t i = 0; i < sim->players.count; i++) {
        const Player *player = sim->players.items[i];
        float distance = distance_between(entity->position, player->entity->position);
        if (player->entity->world == entity->world && distance < range && !player->life.dead &&
            breeding_likes(sim, entity, player_held(player)->item) == with_food &&
            (with_food || !player->sneaking)) {
            found = player;
            range = distance;
        }
    }
    return found;
}

static bool beg(Sim *sim, Entity *entity) {
    const Player *player = find_player(sim, entity, NOTICES, true);
    if (!player || !order(sim, entity, MOMENT,
                          (BodyOrder){ORDER_FOLLOW, .target = player->puppet->id, .within = BEGS_FROM}))
        return false;
    // One that is led into a pen must still be there next week, though it was never fed.
    if (distance_between(entity->position, player->entity->position) < 2 * BEGS_FROM)
        wildlife_keep(sim, entity);
    return true;
}

static bool shy_away(Sim *sim, Entity *entity) {
    float shy = entity->components.wild ? entity->components.animal->shy : 0;
    const Player *player = find_player(sim, entity, shy, false);
    return player &&
           order(sim, entity, LONG_MOMENT,
                 (BodyOrder){ORDER_FLEE, .target = player->puppet->id, .within = 2 * shy, .hurries = true});
}

static void keep_with_herd(Sim *sim, Entity *entity) {
    Kin kin = find_kin(sim, entity, false);
    if (kin.nearest && kin.distance > YOUNG_KEEP_WITHIN)
        order(sim, entity, LONG_MOMENT,
              (BodyOrder){ORDER_FOLLOW, .target = kin.nearest->puppet, .within = YOUNG_KEEP_WITHIN / 2});
}

static void graze(Sim *sim, Entity *entity) {
    const Terrain *terrain = &worlds_find_id(sim, entity->world)->world->terrain;
    BlockPos ground = position_block(position_moved(entity->position, vec3_of(0, -0.5F, 0)));
    if (bodies_report(sim, entity) != BODY_BUSY &&
        block_has_tag(terrain_state(terrain, ground), entity->components.animal->grazes.definition))
        order(sim, entity, LONG_MOMENT, (BodyOrder){ORDER_STAY, .posture = POSTURE_EAT});
}

void instincts_follow(Sim *sim, Entity *entity) {
    breeding_grow(sim, entity);
    if (!entity->components.puppet_spawner || court(sim, entity) || beg(sim, entity) || shy_away(sim, entity))
        return;
    Random random = wildlife_random(sim, entity->ref);
    if (entity->components.animal->young && random_unit(&random) < LOOKS_FOR_MOTHER)
        keep_with_herd(sim, entity);
    else if (random_unit(&random) < GRAZES) graze(sim, entity);
}
