// The rules of digging, building and carrying.
#include "entity/inventory.h"
#include "sim/population/population.h"

static Inventory *inventory_of(const Player *player) { return player->entity->components.inventory; }
static int hotbar_size(const Inventory *inventory) { return MIN(inventory->slots, HOTBAR_SLOTS); }

static Builder builder_of(const Player *player) {
    return (Builder){player->entity->position, player->entity->components.player->pose.yaw,
                     player_is_creative(player)};
}

static GameEvent block_event(const Sim *sim, GameEventKind kind, Player *player, BlockEdit block, Face face) {
    ItemStack held = *player_held(player);
    return (GameEvent){kind,
                       {(const Definition *)sim->content->blocks[block.state].type,
                        content_definition(sim->content, KIND_ITEM, held.item)},
                       player,
                       player->place,
                       block.state,
                       block.at,
                       .face = face,
                       .stack = held};
}

// The player's own client has raised it already.
static void tell_others(const Sim *sim, const Player *player, HappeningKind kind, BlockEdit edit) {
    Position middle = middle_of(edit.at);
    view_send_happening(sim, player->place,
                        (Happening){kind, middle, edit.state, .puppet = player->puppet->id}, player);
}

static bool is_still_digging(const Player *player, BlockPos at) {
    return player->blows.haste > 0 && block_equal(player->blows.at, at) &&
           player->moves - player->blows.last <= BLOW_TICKS + 1;
}

void play_blow(Sim *sim, Player *player, const Command *command) {
    BlockPos at = command->target.block;
    Position point = position_at(at, command->target.point);
    if (!player_can_reach(player, point)) return;
    if (!is_still_digging(player, at)) {
        player->blows.at = at;
        player->blows.first = player->moves;
        player->blows.haste = body_condition(sim, player).dig;
    }
    player->blows.last = player->moves;
    StateId block = terrain_block(&player->place->world->terrain, at);
    view_send_happening(sim, player->place,
                        (Happening){HAPPEN_STRIKE, point, block, .puppet = player->puppet->id}, player);
}

// The client counts the tick of its first blow, and may not have heard that an effect has worn off.
static bool has_dug_enough(const Sim *sim, const Player *player, BlockEdit target) {
    if (player_is_creative(player)) return true;
    bool digging = is_still_digging(player, target.at);
    float haste = fmaxf(body_condition(sim, player).dig, digging ? player->blows.haste : 0);
    float seconds = gear_dig_seconds(&sim->content->items[player_held(player)->item].gear,
                                     &sim->content->blocks[target.state]);
    return (float)(digging ? player->moves - player->blows.first : 0) + 1.5F >=
           seconds * TICKS_PER_SECOND / haste;
}

void play_dig(Sim *sim, Player *player, const Command *command) {
    Builder builder = builder_of(player);
    StreamedWorld *place = player->place;
    const Terrain *terrain = &place->world->terrain;
    BlockEdit target = {command->target.block, terrain_block(terrain, command->target.block)};
    GameEvent event = block_event(sim, ON_BREAK, player, target, command->target.face);
    bool is_due = has_dug_enough(sim, player, target);
    player->blows.haste = 0;
    if (!is_due || !plan_dig(terrain, &builder, target.at).count || !wards_allow(player, target.at) ||
        !events_emit(sim, &event))
        return;
    if (terrain_block(terrain, target.at) != target.state) return; // A listener has put something else there.
    EditPlan plan = plan_dig(terrain, &builder, target.at);
    if (!plan.count) return;
    const BlockState *block = &sim->content->blocks[target.state];
    plan.broken[0] &= gear_harvests(&sim->content->items[player_held(player)->item].gear, block);
    edits_carry_out(sim, place, &plan, !builder.creative);
    tell_others(sim, player, HAPPEN_BREAK, target);
    handling_dug(sim, player, block);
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
    else loose_hand_over(sim, player, spent);
}

// Listeners find the block in place and the item spent, so that they can give it data and timers. Cancelling
// takes it all back.
static bool place_held(Sim *sim, Player *player, const Command *command) {
    StreamedWorld *place = player->place;
    Builder builder = builder_of(player);
    int slot = inventory_of(player)->selected;
    Click click = {command->target.block, command->target.face, command->target.point};
    EditPlan plan = plan_place(&place->world->terrain, &builder, click,
                               sim->content->items[player_held(player)->item].places);
    if (!plan.count) return false;
    for (size_t i = 0; i < plan.count; i++) {
        const BlockState *old = terrain_state(&place->world->terrain, plan.edits[i].at);
        bool only_joins = i && old->type == sim->content->blocks[plan.edits[i].state].type;
        if (!only_joins && !wards_allow(player, plan.edits[i].at)) return true;
    }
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
    if (!allowed) {
        take_back(sim, place, &undo, &notes);
        if (spent.count) refund(sim, player, slot, spent);
    } else if (!builder.creative) {
        for (size_t i = 0; i < plan.count; i++)
            if (plan.broken[i])
                edits_drop(sim, place, plan.edits[i].at, &sim->content->blocks[undo.edits[i].state]);
    }
    if (spent.count) player_inventory_changed(sim, player);
    if (allowed) tell_others(sim, player, HAPPEN_PLACE, plan.edits[0]);
    note_rows_deinit(&notes);
    return true;
}

static void toggle(Sim *sim, Player *player, BlockPos at) {
    Builder builder = builder_of(player);
    EditPlan plan = plan_toggle(&player->place->world->terrain, &builder, at);
    edits_carry_out(sim, player->place, &plan, !builder.creative);
    if (plan.count) tell_others(sim, player, HAPPEN_TOGGLE, plan.edits[0]);
}

// In a protected area anyone may talk, go through doors, ride, eat, and use what is public. `entity` may be
// NULL.
static bool may_use(const Sim *sim, const Player *player, const Command *command, const Entity *entity,
                    StateId state) {
    const BlockState *block = &sim->content->blocks[state];
    const ItemState *held = &sim->content->items[player_held(player)->item];
    if (entity) {
        const Components *parts = &entity->components;
        return parts->interactive || parts->door || parts->carrier || parts->item || parts->player ||
               wards_allow(player, position_block(entity->position));
    }
    if (!state || (block->is_public && !(command->target.sneaking && held->places))) return true;
    bool is_idle = !block->usable &&
                   (!player_held(player)->count || held->gear.food || held->gear.draw > 0) && !held->places;
    BlockPos at = command->target.block;
    if (!block->usable && held->places) at = block_beside(at, command->target.face);
    return is_idle || wards_allow(player, at);
}

void play_use(Sim *sim, Player *player, const Command *command) {
    StreamedWorld *place = player->place;
    BlockEdit target = {command->target.block, STATE_NONE};
    if (command->target.face != FACE_NONE && player_can_reach(player, middle_of(target.at)))
        target.state = terrain_block(&place->world->terrain, target.at);
    GameEvent event = block_event(sim, ON_USE, player, target, command->target.face);
    const Puppet *puppet = streamed_world_find(place, command->target.puppet);
    Entity *entity = puppet ? entities_resident(&sim->entities, puppet->ref) : NULL;
    if (entity && player_can_reach(player, entity->position)) {
        event.entity = entity->ref;
        event.subjects[0] = &entity->type->definition;
    } else entity = NULL;
    if (!may_use(sim, player, command, entity, target.state)) return;
    // Sneaking builds against what would otherwise be used.
    bool usable = sim->content->blocks[target.state].usable;
    bool builds = command->target.sneaking && sim->content->items[event.stack.item].places;
    if ((!(usable && builds) && !events_emit(sim, &event)) || player->place != place) return;
    if (entity && !entity->destroyed && entity->components.item)
        play_strike(sim, player, &(Command){.puppet = command->target.puppet});
    else if (!usable || builds) {
        if (entity || !target.state || !place_held(sim, player, command)) handling_begin(sim, player);
    } else if (terrain_block(&place->world->terrain, target.at) == target.state)
        toggle(sim, player, target.at);
}

void play_action(Sim *sim, Player *player, const Command *command) {
    const Registry *actions = &sim->content->registries[KIND_ACTION];
    if (!command->action.state || command->action.state >= actions->states.count) return;
    events_emit(sim, &(GameEvent){command->action.down ? ON_PRESS : ON_RELEASE,
                                  {actions->states.items[command->action.state].definition},
                                  player,
                                  player->place,
                                  .stack = *player_held(player)});
}

void play_pick_block(Sim *sim, Player *player, const Command *command) {
    Inventory *inventory = inventory_of(player);
    StateId item = terrain_state(&player->place->world->terrain, command->target.block)->item;
    if (!item || !player_can_reach(player, middle_of(command->target.block))) return;
    if (inventory_find(inventory, item) < 0 && player_is_creative(player))
        inventory_add(inventory, sim->content, (ItemStack){item, .count = 1});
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
    loose_throw(sim, player, stack);
    player_inventory_changed(sim, player);
}

void play_strike(Sim *sim, Player *player, const Command *command) {
    const Puppet *puppet = streamed_world_find(player->place, command->puppet);
    Entity *entity = puppet ? entities_resident(&sim->entities, puppet->ref) : NULL;
    if (!entity || entity == player->entity || !player_can_reach(player, entity->position)) return;
    if (entity->components.item && !entity->components.player) loose_pick_up(sim, player, entity);
    else handling_strike(sim, player, entity);
    population_follow(sim, player->place);
}
