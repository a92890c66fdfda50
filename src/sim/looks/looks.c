// Describes puppets to clients, and shows their speech and gestures.
#include "sim/looks/looks.h"

#include "content/rig/rig.h"
#include "entity/parts/bodies/puppet_spawner.h"
#include "entity/parts/door.h"

static const Rig *rig_worn(const Sim *sim, const Entity *entity) {
    const PuppetSpawner *spawner = entity->components.puppet_spawner;
    return spawner ? content_rig(sim->content, spawner->rig) : NULL;
}

// A trader's wares stay in the pack.
static StateId weapon_of(const Sim *sim, const Inventory *inventory) {
    StateId item = inventory ? inventory->stacks[inventory->selected].item : STATE_NONE;
    const Gear *gear = &sim->content->items[item].gear;
    return gear->tool || gear->damage > 0 || gear->draw > 0 ? item : STATE_NONE;
}

static void describe_acting(const Rig *rig, const PuppetSpawner *spawner, PuppetState *state) {
    const Animation *kept = spawner->animation ? rig_animation(rig, spawner->animation, &(Error){0}) : NULL;
    state->animation = kept ? (uint32_t)(kept - rig->repertoire->animations) + 1 : 0;
    for (size_t i = 0; i < spawner->variables.entries.count; i++) {
        int slot = molang_find_variable(&rig->repertoire->names, spawner->variables.entries.items[i].key);
        if (slot >= 0)
            state->variables[state->variable_count++] =
                (PuppetVariable){(uint32_t)slot, spawner_variable(spawner, i)};
    }
}

// A door's rig can show its lock.
static void describe_lock(const Rig *rig, const Door *door, PuppetState *state) {
    int slot = molang_find_variable(&rig->repertoire->names, "locked");
    if (slot >= 0 && state->variable_count < SPAWNER_MAX_VARIABLES)
        state->variables[state->variable_count++] = (PuppetVariable){(uint32_t)slot, door->locked};
}

static void describe_looks(const Sim *sim, const Entity *entity, PuppetState *state) {
    const PuppetSpawner *spawner = entity->components.puppet_spawner;
    if (entity->components.item) {
        state->item = entity->components.item->stack.item;
        state->loose = true;
    } else if (entity->type->definition.placeholder || (spawner && spawner->lost_rig))
        state->block = sim->content->placeholder;
    else if (spawner && !entity->fixed) {
        state->rig = spawner->rig;
        state->block = spawner->block;
        state->item = spawner->item;
    }
    if (!spawner) return;
    state->scale = spawner->scale;
    state->particles = spawner->particles;
    state->held = spawner->held ? spawner->held : weapon_of(sim, entity->components.inventory);
    if (state->rig) describe_acting(rig_worn(sim, entity), spawner, state);
    if (state->rig && entity->components.door)
        describe_lock(rig_worn(sim, entity), entity->components.door, state);
}

PuppetState looks_describe(const Sim *sim, const Puppet *puppet, const Entity *entity) {
    const Components *parts = &entity->components;
    PuppetVariable variables[SPAWNER_MAX_VARIABLES];
    PuppetState state = {puppet->id,
                         puppet->ref,
                         puppet->body.position,
                         puppet->size,
                         entity->type->definition.first_state,
                         .scale = 1,
                         .heading = puppet->flight.stage ? puppet->flight.heading : glms_vec3_zero(),
                         .fixed = entity->fixed,
                         .label = parts->label ? parts->label->text : NULL,
                         .pose = {.yaw = entity->yaw, .pitch = puppet->head_pitch},
                         .head_yaw = puppet->head_yaw,
                         .posture = puppet->posture,
                         .parent = puppet->parent,
                         .health = 1,
                         .variables = variables};
    if (parts->health && parts->health->max > 0) state.health = parts->health->current / parts->health->max;
    describe_looks(sim, entity, &state);
    const Player *player = parts->player ? players_find(sim, entity) : NULL;
    if (player) {
        state.sneaking = player->sneaking;
        state.using = handling_progress(sim, player);
        state.is_player = true;
        state.label = player->caller->who.name;
        state.pose = parts->player->pose;
        state.look = player->look;
        state.held = player_held(player)->item;
    }
    for (WornOn place = 0; parts->armour && place < WORN_PLACES; place++)
        state.armour[place] = parts->armour->stacks[place].item;
    return puppet_state_copy(&state);
}

void looks_say(const Sim *sim, const Entity *entity, const char *phrase) {
    if (!entity->puppet || strlen(phrase) > SPEECH_MAX_BYTES) return;
    for (size_t i = 0; i < sim->players.count; i++) {
        const Player *player = sim->players.items[i];
        if (player->entity->world == entity->world &&
            distance_between(player->entity->position, entity->position) <= SPEECH_RANGE)
            channel_send_change(player->channel,
                                (Change){CHANGE_SPEECH, .speech = {entity->puppet, mem_copy_text(phrase)}});
    }
}

static void show(const Sim *sim, const Entity *entity, HappeningKind kind, StateId type) {
    if (entity->puppet)
        view_send_happening(sim, worlds_find_id(sim, entity->world),
                            (Happening){kind, entity->position, .type = type, .puppet = entity->puppet},
                            NULL);
}

void looks_swing(const Sim *sim, const Entity *entity) { show(sim, entity, HAPPEN_SWING, 0); }

bool looks_play(const Sim *sim, const Entity *entity, const char *animation, Error *err) {
    const Rig *rig = rig_worn(sim, entity);
    if (!rig) return error_set(err, "%s has no rig", entity->ref);
    const Animation *found = rig_animation(rig, animation, err);
    if (found) show(sim, entity, HAPPEN_ANIMATE, (StateId)(found - rig->repertoire->animations));
    return found != NULL;
}
