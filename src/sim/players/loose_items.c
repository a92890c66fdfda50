// Stacks that lie about: letting them fall, and picking them up.
#include "core/hash.h"
#include "entity/inventory.h"
#include "sim/bodies/bodies.h"
#include "sim/population/population.h"
#include "sim/population/unique.h"

enum { THROWN_DELAY = 2 * TICKS_PER_SECOND, DUG_DELAY = TICKS_PER_SECOND / 2 };
static const float HOP_SPEED = 3.5F, HOP_PITCH = 78, THROW_SPEED = 5.5F, PICK_UP_RANGE = 1.4F,
                   PICK_UP_MARGIN = 0.6F;

Entity *loose_launch(Sim *sim, StreamedWorld *place, ItemStack stack, Position at, Vec3 velocity) {
    Entity *entity = unique_lay_down(sim, stack, (Location){place->world->id, at, 0});
    if (!entity) {
        entity = entities_spawn(&sim->entities, sim->content->dropped_item, NULL, place->world->id, at,
                                &(Error){0});
        entity->components.item->stack = stack;
    }
    entity->components.item->delay = DUG_DELAY;
    streamed_world_add(place, entity, entity->components.puppet_spawner->size)->body.velocity = velocity;
    return entity;
}

Entity *loose_release(Sim *sim, StreamedWorld *place, ItemStack stack, Position at) {
    Random random = {(uint64_t)sim->entities.refs_made};
    return loose_launch(sim, place, stack, at,
                        glms_vec3_scale(look_direction(random_unit(&random) * 360, HOP_PITCH), HOP_SPEED));
}

void loose_throw(Sim *sim, Player *player, ItemStack stack) {
    Pose pose = player->entity->components.player->pose;
    Vec3 velocity = glms_vec3_muladds(look_direction(pose.yaw, pose.pitch), THROW_SPEED, vec3_of(0, 2, 0));
    Position hand = position_moved(player->entity->position, vec3_of(0, PLAYER_SNEAK_EYE_HEIGHT - 0.1F, 0));
    loose_launch(sim, player->place, stack, hand, velocity)->components.item->delay = THROWN_DELAY;
    view_send_happening(sim, player->place,
                        (Happening){HAPPEN_DROP, hand, .item = stack.item, .puppet = player->puppet->id},
                        NULL);
}

void loose_hand_over(Sim *sim, Player *player, ItemStack stack) {
    int left = inventory_add(player->entity->components.inventory, sim->content, stack);
    if (left) loose_release(sim, player->place, stack_of(stack, left), player->entity->position);
    player_inventory_changed(sim, player);
}

void loose_destroy(Sim *sim, StreamedWorld *place, Entity *entity) {
    Position middle = position_moved(entity->position, vec3_of(0, 0.3F, 0));
    for (int kind = 0; kind < INVENTORY_KINDS; kind++) {
        Inventory *inventory = components_inventory(&entity->components, kind);
        for (int slot = 0; inventory && slot < inventory->slots; slot++)
            if (inventory->stacks[slot].count)
                loose_release(sim, place, inventory_take(inventory, slot, STACK_MAX), middle);
    }
    population_remove(sim, entity);
}

void loose_pick_up(Sim *sim, Player *player, Entity *entity) {
    Inventory *inventory = player->entity->components.inventory;
    ItemStack offered = entity->components.item->stack;
    if (entity->holder || (offered.count && !inventory_room(inventory, sim->content, offered))) return;
    GameEvent event = {ON_PICK_UP,       {content_definition(sim->content, KIND_ITEM, offered.item)},
                       player,           player->place,
                       .stack = offered, .entity = entity->ref};
    bool allowed = events_emit(sim, &event);
    if (entity->destroyed || entity->holder || !entity->components.item) return;
    if (!allowed) {
        entity->components.item->delay = DUG_DELAY; // Before it is asked again.
        return;
    }
    ItemStack *stack = &entity->components.item->stack;
    int left = inventory_add(inventory, sim->content, *stack);
    if (left && left == stack->count) return;
    view_send_happening(sim, player->place,
                        (Happening){HAPPEN_PICK_UP, entity->position, .item = stack->item,
                                    .puppet = player->puppet->id, .strength = (float)(stack->count - left)},
                        NULL);
    if (unique_is_lying(entity)) unique_put_away(sim, entity, player->entity);
    else if ((stack->count = left)) entities_touch(&sim->entities, entity);
    else entities_destroy(&sim->entities, entity);
    player_inventory_changed(sim, player);
}

static bool is_beside(const Player *player, const Entity *entity) {
    Vec3 to = position_delta(player->entity->position, entity->position);
    return to.x * to.x + to.z * to.z < PICK_UP_RANGE * PICK_UP_RANGE && to.y > -1 - PICK_UP_MARGIN &&
           to.y < PLAYER_SIZE.height + PICK_UP_MARGIN;
}

void loose_tick(Sim *sim, StreamedWorld *place) {
    for (size_t i = 0; i < streamed_world_count(place); i++) {
        const Puppet *puppet = streamed_world_at(place, i);
        Entity *entity = entities_resident(&sim->entities, puppet->ref);
        if (!entity || entity->puppet != puppet->id || !entity->components.item ||
            entity->components.player || puppet->flight.stage == FLIGHT_FLYING ||
            bodies_is_cargo(sim, entity))
            continue;
        if (entity->components.item->delay > 0) entity->components.item->delay--;
        for (size_t p = 0; p < sim->players.count && !entity->destroyed && entity->components.item &&
                           !entity->components.item->delay;
             p++) {
            Player *player = sim->players.items[p];
            if (player->place == place && !player->life.dead && is_beside(player, entity))
                loose_pick_up(sim, player, entity);
        }
    }
}
