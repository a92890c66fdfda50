// Players joining, and getting about.
#include <inttypes.h>

#include "core/hash.h"
#include "entity/inventory.h"
#include "sim/bodies/bodies.h"
#include "sim/chart/chart.h"
#include "sim/forms/forms.h"
#include "sim/views/horizon.h"

static void on_wrap(void *user, WrapEvent event) {
    Player *player = user;
    player->wraps++;
    channel_send_change(player->channel, (Change){.kind = CHANGE_WRAP, .wrap = event});
    events_note_wrap(player->sim, player, event);
}

static void give_kit(const Sim *sim, Inventory *inventory) {
    for (size_t i = 0; i < sim->content->kits.count; i++) {
        const Kit *kit = &sim->content->kits.items[i];
        for (size_t k = 0; k < kit->count && text_equal(kit->preset, sim->preset); k++)
            inventory_add(inventory, sim->content, (ItemStack){kit->items[k], .count = 1});
    }
}

static Entity *create_character(Sim *sim, const char *ref, Error *err) {
    StreamedWorld *place = worlds_start(sim, err);
    if (!place) return NULL;
    Spawn spawn = layout_spawn(&place->world->layout);
    Entity *entity =
        entities_spawn(&sim->entities, sim->content->player, ref, place->world->id, feet_in(spawn.feet), err);
    if (!entity) return NULL;
    *entity->components.player = (PlayerData){.pose.yaw = spawn.yaw, .creative = sim->creative};
    if (sim->creative) give_kit(sim, entity->components.inventory);
    return entity;
}

static char *guest_ref(const char *name) {
    return text_format("player:%016" PRIx64, hash_bytes(TEXT_KEY(name)));
}

static ReadResult find_guest(Sim *sim, const char *name, Entity **out) {
    char *ref = guest_ref(name);
    ReadResult result = entities_find(&sim->entities, ref, out, &(Error){0});
    free(ref);
    return result;
}

bool players_have_played(Sim *sim, const char *name) {
    return find_guest(sim, name, &(Entity *){NULL}) != READ_ABSENT;
}

Entity *players_character(Sim *sim, const char *name) {
    const Caller *caller = callers_find(sim, name);
    Entity *entity = caller && caller->player ? caller->player->entity : NULL;
    if (!entity) find_guest(sim, name, &entity);
    return entity;
}

static Entity *find_character(Sim *sim, const char *name, bool host, bool *first, Error *err) {
    char *ref = host ? mem_copy_text("player:host") : guest_ref(name);
    Entity *entity = NULL;
    *first = entities_find(&sim->entities, ref, &entity, err) == READ_ABSENT;
    if (*first) entity = create_character(sim, ref, err);
    free(ref);
    if (!entity) return NULL;
    if (entity->puppet) error_set(err, "%s is already playing", name);
    else if (!entity->components.player || !entity->components.inventory ||
             !worlds_find_id(sim, entity->world))
        error_set(err, "%s: the record of %s is damaged", save_path(sim->save), entity->ref);
    else return entity;
    return NULL;
}

static void enter(Player *player, StreamedWorld *place) {
    player->place = place;
    player->entity->world = place->world->id;
    player->puppet = streamed_world_add(place, player->entity, PLAYER_SIZE);
    player->puppet->global = true;
    streamer_add_traveller(&place->world->streamer, &player->traveller);
    view_enter_world(player);
    horizon_enter_world(player);
}

static void leave(Player *player) {
    horizon_recall(player);
    streamer_remove_traveller(&player->place->world->streamer, &player->traveller);
    streamed_world_remove(player->place, player->puppet);
}

static int most_radius(const Sim *sim, const Player *player) {
    return player->channel->remote ? MAX(sim->hosting.rules.cell_radius, 1) : CELL_RADIUS_MAX;
}

Player *players_join(Sim *sim, Caller *caller, bool host, Error *err) {
    const char *name = caller->who.name;
    bool first = false;
    Entity *entity = find_character(sim, name, host, &first, err);
    if (!entity) return NULL;
    Player *player = caller->player = mem_alloc(1, sizeof *player);
    player->sim = sim;
    player->caller = caller;
    player->name = name;
    player->channel = caller->channel;
    player->entity = entity;
    player->traveller = (Traveller){.position = entity->position,
                                    .yaw = entity->components.player->pose.yaw,
                                    .radius = caller->channel->remote ? 1 : sim->cell_radius};
    traveller_listen(&player->traveller, (WrapListener){on_wrap, player});
    array_push(&sim->players, player);
    enter(player, worlds_find_id(sim, entity->world));
    player->view.player_stale = player->view.inventory_stale = player->view.placed = true;
    player->life.dead = entity->components.health && entity->components.health->current <= 0;
    forms_join(sim, player);
    chart_join(player);
    if (!sim->started) events_start(sim);
    bool welcome =
        events_emit(sim, &(GameEvent){ON_JOIN, .player = player, .place = player->place, .first = first});
    events_deliver(sim);
    if (!welcome && (!host || caller->channel->remote)) {
        players_leave(sim, player);
        return error_set(err, "a mod does not let %s join", name), NULL;
    }
    view_send_time(sim);
    view_flush(sim, player);
    saving_request(sim);
    return player;
}

void players_leave(Sim *sim, Player *player) {
    player->leaving = true;
    forms_close(sim, player);
    events_forget(sim, player);
    SYSTEMS_CALL(part, sim, player);
    console_forget(sim, player);
    for (size_t i = sim->players.count; i-- > 0;)
        if (sim->players.items[i] == player) array_remove(&sim->players, i);
    entities_touch(&sim->entities, player->entity);
    player_destroy(player);
    saving_request(sim);
}

Player *players_find(const Sim *sim, const Entity *entity) {
    for (size_t i = 0; i < sim->players.count; i++)
        if (sim->players.items[i]->entity == entity) return sim->players.items[i];
    return NULL;
}

void player_destroy(Player *player) {
    player->caller->player = NULL;
    forms_leave(player);
    chart_leave(player);
    leave(player);
    horizon_leave(player);
    view_deinit(&player->view);
    traveller_deinit(&player->traveller);
    free(player);
}

void player_teleport(Sim *sim, Player *player, StreamedWorld *place, Position to) {
    if (place != player->place) {
        leave(player);
        enter(player, place);
    }
    player->puppet->body = (Body){.position = to};
    streamed_world_moved(player->place, player->puppet);
    traveller_move(&player->traveller, to);
    entities_touch(&sim->entities, player->entity);
    player->view.player_stale = player->view.placed = true;
}

static bool start_again(Sim *sim, Player *player, StreamedWorld *place) {
    Spawn spawn;
    if (!layout_find_footing(&place->world->layout, &spawn)) return false;
    player->entity->components.player->pose = (Pose){.yaw = spawn.yaw};
    player->view.turned = true;
    player_teleport(sim, player, place, feet_in(spawn.feet));
    return true;
}

void player_start_again(Sim *sim, Player *player) {
    if (!start_again(sim, player, sim->worlds.items[0]))
        player_teleport(sim, player, player->place, player->entity->position);
}

// Under a world there is nothing, so whoever falls that far starts again. With nowhere to go they stay, and
// since finding a start can be slow, it is looked for only on arrival.
static void catch_fall(Sim *sim, Player *player) {
    bool was_at_bottom = player->at_bottom;
    player->at_bottom =
        player->puppet->body.position.offset.y <= (float)player->place->world->terrain.shape.bottom + 0.01F &&
        !player->entity->components.player->pose.flying;
    if (player->at_bottom && !was_at_bottom &&
        (start_again(sim, player, player->place) || start_again(sim, player, sim->worlds.items[0])))
        view_send_message(player, "play.fell_out");
}

bool players_first_in_world(const Sim *sim, size_t index) {
    size_t first = 0;
    while (sim->players.items[first]->place != sim->players.items[index]->place) first++;
    return first == index;
}

// To send no moves would otherwise be a way to hang in the air.
static void move_if_silent(Sim *sim, Player *player) {
    enum { PATIENCE = 2 * MOST_MOVES_AHEAD };
    if (!player->channel->remote || ++player->ticks_unmoved <= PATIENCE) return;
    player_move(sim, player, &(Command){.move.pose = player->entity->components.player->pose});
    player->ticks_unmoved = PATIENCE;
    player->moves--;
}

void players_tick(Sim *sim) {
    for (size_t i = 0; i < sim->players.count; i++) {
        Player *player = sim->players.items[i];
        move_if_silent(sim, player);
        catch_fall(sim, player);
        body_hunger(sim, player);
        handling_tick(sim, player);
        forms_tick(sim, player);
        chart_tick(sim, player);
        player->view.player_stale = true;
    }
}

static Pose take_pose(Sim *sim, Player *player, Pose pose) {
    PlayerData *data = player->entity->components.player;
    pose.flying &= data->creative;
    if (pose.yaw != data->pose.yaw || pose.pitch != data->pose.pitch || pose.flying != data->pose.flying) {
        entities_touch(&sim->entities, player->entity);
        player->puppet->revision++;
    }
    player->traveller.yaw = pose.yaw;
    return data->pose = pose;
}

void player_pose(Sim *sim, Player *player, const Command *command) { take_pose(sim, player, command->pose); }

void player_move(Sim *sim, Player *player, const Command *command) {
    Condition condition = body_condition(sim, player);
    MoveInput input = move_allowed(command->move, &condition, player_is_creative(player));
    input.pose = take_pose(sim, player, input.pose);
    if (player->sneaking != input.sneak) player->puppet->revision++;
    player->sneaking = input.sneak;
    player->moves++;
    player->ticks_unmoved = 0;
    Body before = player->puppet->body;
    bodies_move_player(sim, player, &input);
    const Rider *rider = player->entity->components.rider;
    if (!rider || rider->hold == HOLD_STANDING) body_moved(sim, player, &before, &input);
}

void player_range(Sim *sim, Player *player, const Command *command) {
    player->traveller.radius = CLAMP(command->count, 1, most_radius(sim, player));
    channel_send_change(player->channel,
                        (Change){CHANGE_RANGE, .world.cell_radius = player->traveller.radius});
}

void player_dress(Sim *sim, Player *player, const Command *command) {
    (void)sim;
    player->look = command->look;
    player->puppet->revision++;
}

bool player_can_reach(const Player *player, Position position) {
    enum { LEEWAY = 3 }; // Reach is from the eyes to a surface, and this is from the feet to anywhere in it.
    return distance_between(player->entity->position, position) <= PLAYER_REACH + LEEWAY;
}

void player_inventory_changed(Sim *sim, Player *player) {
    entities_touch(&sim->entities, player->entity);
    player->view.inventory_stale = true;
    player->puppet->revision++; // Others see what is held and worn.
}

void sim_touch(Sim *sim, Entity *entity) {
    Player *player = players_find(sim, entity);
    entities_touch(&sim->entities, entity);
    if (player) {
        player->view.player_stale = true;
        player_inventory_changed(sim, player);
    }
}
