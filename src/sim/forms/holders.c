// What a form is open on.
#include <stdio.h>

#include "sim/forms/forms.h"

static StateId type_at(const StreamedWorld *place, BlockPos at) {
    const BlockType *type = terrain_state(&place->world->terrain, at)->type;
    return type ? type->definition.first_state : STATE_NONE;
}

bool holder_of(Sim *sim, const Target *target, FormHolder *out) {
    const Entity *entity = target->entity;
    *out = (FormHolder){0};
    if (!entity || entity->fixed)
        *out = (FormHolder){"", target->place, target->block, type_at(target->place, target->block)};
    if (!entity && !out->type) return false;
    if (!entity) entity = fixtures_find(sim, target->place, target->block);
    if (entity) snprintf(out->ref, sizeof out->ref, "%s", entity->ref);
    return true;
}

bool holder_equal(const FormHolder *a, const FormHolder *b) {
    if (*a->ref || *b->ref) return text_equal(a->ref, b->ref);
    return a->place == b->place && block_equal(a->at, b->at);
}

Entity *holder_entity(const Sim *sim, const FormHolder *holder) {
    return *holder->ref ? entities_resident(&sim->entities, holder->ref) : NULL;
}

bool holder_exists(const Sim *sim, const FormHolder *holder) {
    const Entity *entity = holder_entity(sim, holder);
    if (!holder->place) return entity || !*holder->ref;
    const BlockType *type = terrain_state(&holder->place->world->terrain, holder->at)->type;
    if (*holder->ref) return entity && type && type->entity == entity->type;
    return type && type->definition.first_state == holder->type;
}

bool holder_is_near(const Sim *sim, const FormHolder *holder, const Player *player) {
    const Entity *entity = holder_entity(sim, holder);
    if (entity)
        return entity->world == player->place->world->id && player_can_reach(player, entity->position);
    return !holder->place ||
           (holder->place == player->place && player_can_reach(player, feet_in(holder->at)));
}

GameEvent holder_event(const Sim *sim, const FormHolder *holder, GameEventKind kind, Player *player) {
    const Entity *entity = holder_entity(sim, holder);
    GameEvent event = {kind,
                       {entity ? &entity->type->definition : NULL},
                       player,
                       holder->place ? holder->place : player->place,
                       .at = holder->at,
                       .entity = *holder->ref ? holder->ref : NULL};
    if (holder->place) event.block = terrain_block(&holder->place->world->terrain, holder->at);
    event.subjects[1] = content_definition(sim->content, KIND_BLOCK, event.block);
    return event;
}

static Stacks stacks_of(const Inventory *inventory, int most) {
    return inventory ? (Stacks){inventory->stacks, MIN(inventory->slots, most)} : (Stacks){0};
}

Counter holder_counter(const Sim *sim, const Showing *showing, const Player *player) {
    const Entity *holder = holder_entity(sim, &showing->holder);
    const Components *own = &player->entity->components, *held = holder ? &holder->components : NULL;
    return (Counter){
        sim->content,
        content_form(sim->content, showing->form),
        {[STORE_CARRIED] = stacks_of(own->inventory, PLAYER_SLOTS),
         [STORE_WORN] = stacks_of(own->armour, WORN_PLACES),
         [STORE_WORKSPACE] = stacks_of(own->workspace, WORKSPACE_GRID + FORM_GRID_EDGE * FORM_GRID_EDGE),
         [STORE_HOLDER] = stacks_of(held ? held->inventory : NULL, INVENTORY_MAX_SLOTS),
         [STORE_HOLDER_WORN] = stacks_of(held ? held->armour : NULL, WORN_PLACES)},
        player_is_creative(player)};
}
