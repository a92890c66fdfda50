// Tells each client what its player can see, and nothing twice.
#include "sim/bodies/bodies.h"
#include "sim/chart/chart.h"
#include "sim/forms/forms.h"
#include "sim/looks/looks.h"
#include "sim/tales/tales.h"

enum { REMOTE_FLUSH_TICKS = 2 };
static const float FAINT_EARSHOT = 32, EARSHOT = 96; // In blocks.

static void send(const Player *player, Change change) { channel_send_change(player->channel, change); }

void view_deinit(View *view) {
    map_deinit_freeing(&view->cells);
    map_deinit(&view->puppets);
    map_deinit(&view->stale_columns);
}

void view_forget_revisions(View *view) {
    for (size_t i = 0; i < view->puppets.entries.count; i++) view->puppets.entries.items[i].number = 0;
}

void view_enter_world(Player *player) {
    const World *world = player->place->world;
    view_deinit(&player->view);
    send(player,
         (Change){.kind = CHANGE_WORLD,
                  .world = {mem_copy_text(world->path), world->terrain.shape, player->traveller.radius}});
}

static bool sees(const Player *player, const Puppet *puppet) {
    return puppet && puppet != player->puppet &&
           traveller_sees(&player->traveller, puppet->body.position.cell);
}

// In flushes: seldom for what is far, and in a crowd for all but the nearest.
static uint32_t interval_for(const Player *player, const Puppet *puppet) {
    enum { AT_HAND = 8, NEAR = 32, FAR = 64, CROWD = 32, LONGEST = 10 };
    float distance = distance_between(player->puppet->body.position, puppet->body.position);
    if (distance < AT_HAND) return 1;
    uint32_t interval = 1;
    if (distance >= NEAR) interval *= 2;
    if (distance >= FAR) interval *= 2;
    return MIN(interval * (1 + player->view.crowd / CROWD), LONGEST);
}

static void flush_puppets(const Sim *sim, Player *player) {
    Map *known = &player->view.puppets;
    for (size_t i = known->entries.count; i-- > 0;) {
        uint32_t id = *(uint32_t *)known->entries.items[i].key;
        if (sees(player, streamed_world_find(player->place, id))) continue;
        map_remove(known, VALUE_KEY(id));
        send(player, (Change){.kind = CHANGE_PUPPET_GONE, .puppet.id = id});
    }
    uint32_t crowd = 0;
    for (size_t i = 0; i < streamed_world_count(player->place); i++) {
        const Puppet *puppet = streamed_world_at(player->place, i);
        MapEntry *told = sees(player, puppet) ? map_insert(known, VALUE_KEY(puppet->id)) : NULL;
        if (!told || told->number == puppet->revision) continue;
        crowd++;
        uint32_t interval = player->channel->remote ? interval_for(player, puppet) : 0;
        bool can_wait = interval && told->number && (player->view.flushes + puppet->id) % interval;
        const Entity *entity = can_wait ? NULL : entities_resident(&sim->entities, puppet->ref);
        if (!entity) continue;
        told->number = puppet->revision;
        Change change = {.kind = CHANGE_PUPPET, .puppet = looks_describe(sim, puppet, entity)};
        change.puppet.interval = interval * REMOTE_FLUSH_TICKS;
        send(player, change);
    }
    player->view.crowd = crowd;
}

static void copy_without_data(ItemStack *to, int count, const Inventory *from) {
    for (int i = 0; from && i < MIN(from->slots, count); i++) {
        to[i] = from->stacks[i];
        to[i].data = NULL;
    }
}

void view_flush(Sim *sim, Player *player) {
    View *view = &player->view;
    const Components *parts = &player->entity->components;
    view->next_flush = sim->ticks + REMOTE_FLUSH_TICKS;
    view->flushes++;
    view_flush_land(sim, player);
    flush_puppets(sim, player);
    if (view->inventory_stale) {
        InventoryState state = {.selected = MIN(parts->inventory->selected, HOTBAR_SLOTS - 1)};
        copy_without_data(state.slots, PLAYER_SLOTS, parts->inventory);
        copy_without_data(state.armour, WORN_PLACES, parts->armour);
        send(player, (Change){.kind = CHANGE_INVENTORY,
                              .sequence = player->sequence,
                              .inventory = mem_copy(&state, sizeof state)});
    }
    forms_flush(sim, player);
    chart_flush(sim, player);
    tales_flush(player);
    if (view->player_stale) {
        Ride ride = bodies_ride(sim, player); // First, as it may move them.
        PlayerState state = {player->sequence,
                             player->puppet->body,
                             parts->player->pose,
                             parts->player->creative,
                             view->placed,
                             view->turned,
                             sim->difficulty,
                             body_condition(sim, player),
                             ride,
                             player->caller->commands};
        send(player, (Change){.kind = CHANGE_PLAYER, .player = mem_copy(&state, sizeof state)});
    }
    view->player_stale = view->inventory_stale = view->placed = view->turned = false;
}

void view_send_happening(const Sim *sim, const StreamedWorld *place, Happening happening,
                         const Player *raiser) {
    float earshot =
        happening.kind == HAPPEN_STEP || happening.kind == HAPPEN_STRIKE ? FAINT_EARSHOT : EARSHOT;
    for (size_t i = 0; i < sim->players.count; i++) {
        const Player *player = sim->players.items[i];
        if (player == raiser || player->place != place ||
            distance_between(player->entity->position, happening.position) > earshot)
            continue;
        happening.own = happening.puppet == player->puppet->id;
        send(player, (Change){.kind = CHANGE_HAPPENING, .happening = happening});
    }
}

void view_send_time(const Sim *sim) {
    for (size_t i = 0; i < sim->players.count; i++)
        send(sim->players.items[i], (Change){.kind = CHANGE_TIME, .time = sim->time});
}

void view_send_notice(const Sim *sim, const char *text) {
    log_line("%s", text);
    view_send_alert(sim, text);
}

void view_send_alert(const Sim *sim, const char *text) {
    for (size_t i = 0; i < sim->players.count; i++)
        send(sim->players.items[i], (Change){.kind = CHANGE_NOTICE, .text = mem_copy_text(text)});
}

void view_send_message(const Player *player, const char *text) {
    send(player, (Change){.kind = CHANGE_MESSAGE, .text = mem_copy_text(text)});
}
