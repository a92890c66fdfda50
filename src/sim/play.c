// The rules of digging, building and carrying.
#include "core/hash.h"
#include "entity/inventory.h"
#include "sim/state.h"

enum { THROWN_DELAY = 2 * TICKS_PER_SECOND, DUG_DELAY = TICKS_PER_SECOND / 2 };
static const float THROW_SPEED = 5.5F, PICK_UP_RANGE = 1.4F, PICK_UP_MARGIN = 0.6F;

static Inventory *inventory_of(const Player *player) { return player->entity->components.inventory; }
static bool is_creative(const Player *player) { return player->entity->components.player->creative; }
static int hotbar_size(const Inventory *inventory) { return MIN(inventory->slots, HOTBAR_SLOTS); }

static Builder builder_of(const Player *player) {
    return (Builder){player->entity->position, player->entity->components.player->pose.yaw,
                     is_creative(player)};
}

static void release_item(Sim *sim, StreamedWorld *place, LooseItem item, Position at, Vec3 velocity) {
    Entity *entity =
        entities_spawn(&sim->entities, sim->content->dropped_item, NULL, place->world->id, at, &(Error){0});
    *entity->components.item = item;
    streamed_world_add(place, entity, entity->components.puppet_spawner->size)->body.velocity = velocity;
}

void play_dig(Sim *sim, Player *player, const Command *command) {
    Builder builder = builder_of(player);
    const Terrain *terrain = &player->place->world->terrain;
    EditPlan plan = plan_dig(terrain, &builder, command->target.block);
    for (size_t i = 0; i < plan.count; i++) {
        StateId drops = terrain_state(terrain, plan.edits[i].at)->drops;
        worlds_set_block(sim, player->place, plan.edits[i]);
        if (!drops || builder.creative) continue;
        Random random = {(uint64_t)sim->entities.refs_made};
        Vec3 hop = glms_vec3_scale(look_direction(random_unit(&random) * 360, 78), 3.5F);
        release_item(sim, player->place, (LooseItem){{drops, 1}, DUG_DELAY},
                     position_at(plan.edits[i].at, vec3_of(0.5F, 0.3F, 0.5F)), hop);
    }
}

void play_place(Sim *sim, Player *player, const Command *command) {
    Inventory *inventory = inventory_of(player);
    Builder builder = builder_of(player);
    StateId state = sim->content->items[inventory->stacks[inventory->selected].item].places;
    EditPlan plan = plan_place(&player->place->world->terrain, &builder, command->target.block,
                               command->target.face, state);
    if (!plan.count) return;
    worlds_set_block(sim, player->place, plan.edits[0]);
    if (builder.creative) return;
    inventory_take(inventory, inventory->selected, 1);
    player_inventory_changed(sim, player);
}

void play_pick_block(Sim *sim, Player *player, const Command *command) {
    Inventory *inventory = inventory_of(player);
    StateId item = terrain_state(&player->place->world->terrain, command->target.block)->item;
    if (!item) return;
    if (inventory_find(inventory, item) < 0 && is_creative(player))
        inventory_add(inventory, sim->content, (ItemStack){item, 1});
    int slot = inventory_find(inventory, item);
    if (slot >= hotbar_size(inventory)) inventory_swap(inventory, slot, inventory->selected);
    else if (slot >= 0) inventory->selected = slot;
    player_inventory_changed(sim, player);
}

void play_select(Sim *sim, Player *player, const Command *command) {
    Inventory *inventory = inventory_of(player);
    if (command->slot >= 0 && command->slot < hotbar_size(inventory)) inventory->selected = command->slot;
    player_inventory_changed(sim, player);
}

void play_next_row(Sim *sim, Player *player, const Command *command) {
    (void)command;
    Inventory *inventory = inventory_of(player);
    for (int slot = 0; slot + HOTBAR_SLOTS < inventory->slots; slot++)
        inventory_swap(inventory, slot, slot + HOTBAR_SLOTS);
    player_inventory_changed(sim, player);
}

void play_drop(Sim *sim, Player *player, const Command *command) {
    Inventory *inventory = inventory_of(player);
    ItemStack stack = inventory_take(inventory, inventory->selected, command->count);
    if (!stack.count) return;
    Pose pose = player->entity->components.player->pose;
    Vec3 velocity = glms_vec3_muladds(look_direction(pose.yaw, pose.pitch), THROW_SPEED, vec3_of(0, 2, 0));
    Position hand = position_moved(player->entity->position, vec3_of(0, PLAYER_SNEAK_EYE_HEIGHT - 0.1F, 0));
    release_item(sim, player->place, (LooseItem){stack, THROWN_DELAY}, hand, velocity);
    player_inventory_changed(sim, player);
}

// As much of it as fits.
static void pick_up(Sim *sim, Player *player, Entity *entity) {
    ItemStack *stack = &entity->components.item->stack;
    int left = inventory_add(inventory_of(player), sim->content, *stack);
    if (left && left == stack->count) return;
    stack->count = left;
    if (left) entities_touch(&sim->entities, entity);
    else entities_destroy(&sim->entities, entity);
    player_inventory_changed(sim, player);
}

static Entity *item_of(const Sim *sim, const Puppet *puppet) {
    Entity *entity = puppet ? entities_resident(&sim->entities, puppet->ref) : NULL;
    return entity && entity->components.item ? entity : NULL;
}

void play_collect(Sim *sim, Player *player, const Command *command) {
    Entity *entity = item_of(sim, streamed_world_find(player->place, command->puppet));
    if (!entity ||
        glms_vec3_norm(position_delta(player->entity->position, entity->position)) > PLAYER_REACH + 3)
        return;
    pick_up(sim, player, entity);
    streamed_world_populate(player->place);
}

static bool is_beside(const Player *player, const Entity *entity) {
    Vec3 to = position_delta(player->entity->position, entity->position);
    return to.x * to.x + to.z * to.z < PICK_UP_RANGE * PICK_UP_RANGE && to.y > -1 - PICK_UP_MARGIN &&
           to.y < PLAYER_SIZE.height + PICK_UP_MARGIN;
}

void play_tick(Sim *sim, StreamedWorld *place) {
    for (size_t i = 0; i < streamed_world_count(place); i++) {
        Entity *entity = item_of(sim, streamed_world_at(place, i));
        if (!entity) continue;
        if (entity->components.item->delay > 0) entity->components.item->delay--;
        for (size_t p = 0; p < sim->players.count && !entity->components.item->delay && !entity->destroyed;
             p++)
            if (sim->players.items[p]->place == place && is_beside(sim->players.items[p], entity))
                pick_up(sim, sim->players.items[p], entity);
    }
}
