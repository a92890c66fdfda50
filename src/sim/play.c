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

static ItemStack held_by(const Player *player) {
    return inventory_of(player)->stacks[inventory_of(player)->selected];
}

static const Definition *item_type(const Sim *sim, StateId item) {
    return sim->content->registries[KIND_ITEM].states.items[item].definition;
}

static Entity *release_item(Sim *sim, StreamedWorld *place, LooseItem item, Position at, Vec3 velocity) {
    Entity *entity =
        entities_spawn(&sim->entities, sim->content->dropped_item, NULL, place->world->id, at, &(Error){0});
    *entity->components.item = item;
    streamed_world_add(place, entity, entity->components.puppet_spawner->size)->body.velocity = velocity;
    return entity;
}

Entity *play_release_item(Sim *sim, StreamedWorld *place, ItemStack stack, Position at) {
    Random random = {(uint64_t)sim->entities.refs_made};
    Vec3 hop = glms_vec3_scale(look_direction(random_unit(&random) * 360, 78), 3.5F);
    return release_item(sim, place, (LooseItem){stack, DUG_DELAY}, at, hop);
}

static GameEvent block_event(const Sim *sim, GameEventKind kind, Player *player, BlockEdit block, Face face) {
    ItemStack held = held_by(player);
    return (GameEvent){
        kind,         {(const Definition *)sim->content->blocks[block.state].type, item_type(sim, held.item)},
        player,       player->place,
        block.state,  block.at,
        .face = face, .stack = held};
}

void play_dig(Sim *sim, Player *player, const Command *command) {
    Builder builder = builder_of(player);
    StreamedWorld *place = player->place;
    const Terrain *terrain = &place->world->terrain;
    BlockEdit target = {command->target.block, terrain_block(terrain, command->target.block)};
    GameEvent event = block_event(sim, ON_BREAK, player, target, command->target.face);
    if (!plan_dig(terrain, &builder, target.at).count || !events_emit(sim, &event)) return;
    if (terrain_block(terrain, target.at) != target.state) return; // A listener has put something else there.
    EditPlan plan = plan_dig(terrain, &builder, target.at);
    edits_carry_out(sim, place, &plan, !builder.creative);
}

static void take_back(Sim *sim, StreamedWorld *place, const EditPlan *undo, const NoteRows *notes) {
    for (size_t i = undo->count; i-- > 0;) edits_put(sim, place, undo->edits[i]);
    for (size_t i = 0; i < notes->count; i++) {
        const NoteRow *note = &notes->items[i];
        notes_set(&sim->notes, note->book, note->subject, note->key, note->text);
        timers_arm(sim, note->book);
    }
}

static void refund(Sim *sim, Player *player, int slot, ItemStack spent) {
    Inventory *inventory = inventory_of(player);
    if (!inventory->stacks[slot].count) inventory->stacks[slot] = spent;
    else if (inventory_add(inventory, sim->content, spent))
        play_release_item(sim, player->place, spent, player->entity->position);
}

// Listeners find the block in place and the item spent, so that they can give it data and timers. Cancelling
// takes it all back.
static void place_held(Sim *sim, Player *player, const Command *command) {
    StreamedWorld *place = player->place;
    Builder builder = builder_of(player);
    int slot = inventory_of(player)->selected;
    Click click = {command->target.block, command->target.face, command->target.point};
    EditPlan plan =
        plan_place(&place->world->terrain, &builder, click, sim->content->items[held_by(player).item].places);
    if (!plan.count) return;
    EditPlan undo = plan;
    NoteRows notes = {0};
    for (size_t i = 0; i < plan.count; i++) {
        Topic topic = topic_of_block(place, plan.edits[i].at);
        notes_copy(&sim->notes, topic.book, topic.subject, &notes);
        undo.edits[i].state = terrain_block(&place->world->terrain, plan.edits[i].at);
        edits_put(sim, place, plan.edits[i]);
    }
    GameEvent event = block_event(sim, ON_PLACE, player, plan.edits[0], command->target.face);
    ItemStack spent = inventory_take(inventory_of(player), slot, !builder.creative);
    bool allowed = events_emit(sim, &event);
    if (!allowed) take_back(sim, place, &undo, &notes);
    if (!allowed && spent.count) refund(sim, player, slot, spent);
    for (size_t i = 0; allowed && i < plan.count && !builder.creative; i++)
        if (plan.broken[i])
            edits_drop(sim, place, plan.edits[i].at, &sim->content->blocks[undo.edits[i].state]);
    if (spent.count) player_inventory_changed(sim, player);
    note_rows_deinit(&notes);
}

static void toggle(Sim *sim, Player *player, BlockPos at) {
    Builder builder = builder_of(player);
    EditPlan plan = plan_toggle(&player->place->world->terrain, &builder, at);
    edits_carry_out(sim, player->place, &plan, !builder.creative);
}

static bool can_reach(const Player *player, Position position) {
    return glms_vec3_norm(position_delta(player->entity->position, position)) <= PLAYER_REACH + 3;
}

void play_use(Sim *sim, Player *player, const Command *command) {
    StreamedWorld *place = player->place;
    BlockEdit target = {command->target.block, STATE_NONE};
    if (command->target.face != FACE_NONE &&
        can_reach(player, position_at(target.at, glms_vec3_broadcast(0.5F))))
        target.state = terrain_block(&place->world->terrain, target.at);
    GameEvent event = block_event(sim, ON_USE, player, target, command->target.face);
    const Puppet *puppet = streamed_world_find(place, command->target.puppet);
    const Entity *entity = puppet ? entities_resident(&sim->entities, puppet->ref) : NULL;
    if (entity && can_reach(player, entity->position)) {
        event.entity = entity->ref;
        event.subjects[0] = &entity->type->definition;
    }
    // Sneaking builds against what would otherwise be used.
    bool usable = sim->content->blocks[target.state].usable;
    bool builds = command->target.sneaking && sim->content->items[event.stack.item].places;
    if ((!(usable && builds) && !events_emit(sim, &event)) || player->place != place) return;
    if (event.entity) play_collect(sim, player, &(Command){.puppet = command->target.puppet});
    else if (target.state && (!usable || builds)) place_held(sim, player, command);
    else if (target.state && terrain_block(&place->world->terrain, target.at) == target.state)
        toggle(sim, player, target.at);
}

void play_action(Sim *sim, Player *player, const Command *command) {
    const Registry *actions = &sim->content->registries[KIND_ACTION];
    if (!command->action.state || command->action.state >= actions->states.count) return;
    events_emit(sim, &(GameEvent){command->action.down ? ON_PRESS : ON_RELEASE,
                                  {actions->states.items[command->action.state].definition},
                                  player,
                                  player->place,
                                  .stack = held_by(player)});
}

void play_pick_block(Sim *sim, Player *player, const Command *command) {
    Inventory *inventory = inventory_of(player);
    StateId item = terrain_state(&player->place->world->terrain, command->target.block)->item;
    if (!item) return;
    if (inventory_find(inventory, item) < 0 && is_creative(player))
        inventory_add(inventory, sim->content, (ItemStack){item, 1, NULL});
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
    ItemStack offered = entity->components.item->stack;
    if (offered.count && !inventory_room(inventory_of(player), sim->content, offered)) return;
    GameEvent event = {ON_PICK_UP,       {item_type(sim, offered.item)}, player, player->place,
                       .stack = offered, .entity = entity->ref};
    bool allowed = events_emit(sim, &event);
    if (entity->destroyed || !entity->components.item) return;
    if (!allowed) {
        entity->components.item->delay = DUG_DELAY; // Before it is asked again.
        return;
    }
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
    return entity && entity->components.item && !entity->components.player ? entity : NULL;
}

void play_collect(Sim *sim, Player *player, const Command *command) {
    Entity *entity = item_of(sim, streamed_world_find(player->place, command->puppet));
    if (!entity || !can_reach(player, entity->position)) return;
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
        for (size_t p = 0; p < sim->players.count && !entity->destroyed && entity->components.item &&
                           !entity->components.item->delay;
             p++)
            if (sim->players.items[p]->place == place && is_beside(sim->players.items[p], entity))
                pick_up(sim, sim->players.items[p], entity);
    }
}
