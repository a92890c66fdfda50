// Tells each client what its player can see, and nothing twice.
#include "sim/bodies/bodies.h"
#include "sim/chart/chart.h"
#include "sim/forms/forms.h"
#include "sim/looks/looks.h"
#include "sim/tales/tales.h"

static void send(const Player *player, Change change) { channel_send_change(player->channel, change); }

void view_deinit(View *view) {
    map_deinit_freeing(&view->cells);
    map_deinit(&view->puppets);
    map_deinit(&view->stale_columns);
}

void view_enter_world(Player *player) {
    const World *world = player->place->world;
    view_deinit(&player->view);
    send(player,
         (Change){.kind = CHANGE_WORLD,
                  .world = {mem_copy_text(world->path), world->terrain.shape, player->traveller.radius}});
}

static bool has_column(const Player *player, ColumnPos at) {
    CellPos cell = cell_of(at);
    const ColumnSet *sent = map_get(&player->view.cells, VALUE_KEY(cell));
    return sent && *sent & column_bit(column_in_cell(at));
}

static void send_list(const Player *player, ColumnList list) {
    if (list.count) send(player, (Change){.kind = CHANGE_COLUMNS, .columns = list});
}

void view_send_columns(Player *player, const ColumnList *columns) {
    for (size_t i = 0; i < columns->count; i++) chart_note_change(player, columns->items[i]->at);
    ColumnList known = {0};
    for (size_t i = 0; i < columns->count; i++)
        if (has_column(player, columns->items[i]->at)) array_push(&known, column_retain(columns->items[i]));
    send_list(player, known);
}

// At the edge of its view a client lacks the columns to work out an edit's light, so it gets the result
// instead: once, however many edits there were.
void view_send_edit(Player *player, BlockEdit edit) {
    chart_note_change(player, column_of(edit.at));
    ColumnPos known[WINDOW_COLUMNS];
    int count = 0;
    for (int i = 0; i < WINDOW_COLUMNS; i++) {
        known[count] = window_column(column_of(edit.at), i);
        count += has_column(player, known[count]);
    }
    if (count == WINDOW_COLUMNS) send(player, (Change){.kind = CHANGE_BLOCK, .block = edit});
    else
        for (int i = 0; i < count; i++) map_insert(&player->view.stale_columns, VALUE_KEY(known[i]));
}

static void flush_stale_columns(Player *player) {
    Map *stale = &player->view.stale_columns;
    ColumnList columns = {0};
    for (size_t i = 0; i < stale->entries.count; i++) {
        Column *column =
            terrain_column(&player->place->world->terrain, *(ColumnPos *)stale->entries.items[i].key);
        if (column) array_push(&columns, column_retain(column));
    }
    map_deinit(stale);
    send_list(player, columns);
}

static void flush_cells(Player *player) {
    Map *cells = &player->view.cells;
    const World *world = player->place->world;
    for (size_t i = cells->entries.count; i-- > 0;) {
        CellPos at = *(CellPos *)cells->entries.items[i].key;
        const WorldCell *cell = streamer_cell(&world->streamer, at);
        if (traveller_keeps(&player->traveller, at) && cell &&
            !(*(ColumnSet *)cells->entries.items[i].pointer & ~cell->present))
            continue;
        free(cells->entries.items[i].pointer);
        map_remove(cells, VALUE_KEY(at));
        send(player, (Change){.kind = CHANGE_CELL_GONE, .cell = at});
    }
    ColumnList fresh = {0};
    for (size_t i = 0; i < world->streamer.cells.entries.count; i++) {
        const WorldCell *cell = world->streamer.cells.entries.items[i].pointer;
        if (!cell->present || !traveller_sees(&player->traveller, cell->at)) continue;
        MapEntry *entry = map_insert(cells, VALUE_KEY(cell->at));
        ColumnSet *sent = entry->pointer = entry->pointer ? entry->pointer : mem_alloc(1, sizeof *sent);
        for (ColumnSet unsent = cell->present & ~*sent; unsent; unsent &= unsent - 1)
            array_push(&fresh, column_retain(terrain_column(&world->terrain,
                                                            cell_column(cell->at, __builtin_ctzll(unsent)))));
        *sent = cell->present;
    }
    send_list(player, fresh);
}

static bool sees(const Player *player, const Puppet *puppet) {
    return puppet && puppet != player->puppet &&
           traveller_sees(&player->traveller, puppet->body.position.cell);
}

static void flush_puppets(const Sim *sim, Player *player) {
    Map *known = &player->view.puppets;
    for (size_t i = known->entries.count; i-- > 0;) {
        uint32_t id = *(uint32_t *)known->entries.items[i].key;
        if (sees(player, streamed_world_find(player->place, id))) continue;
        map_remove(known, VALUE_KEY(id));
        send(player, (Change){.kind = CHANGE_PUPPET_GONE, .puppet.id = id});
    }
    for (size_t i = 0; i < streamed_world_count(player->place); i++) {
        const Puppet *puppet = streamed_world_at(player->place, i);
        MapEntry *told = sees(player, puppet) ? map_insert(known, VALUE_KEY(puppet->id)) : NULL;
        const Entity *entity =
            told && told->number != puppet->revision ? entities_resident(&sim->entities, puppet->ref) : NULL;
        if (!entity) continue;
        told->number = puppet->revision;
        send(player, (Change){.kind = CHANGE_PUPPET, .puppet = looks_describe(sim, puppet, entity)});
    }
}

static void copy_without_data(ItemStack *to, int count, const Inventory *from) {
    for (int i = 0; from && i < MIN(from->slots, count); i++) to[i] = from->stacks[i], to[i].data = NULL;
}

void view_flush(Sim *sim, Player *player) {
    View *view = &player->view;
    const Components *parts = &player->entity->components;
    flush_stale_columns(player);
    flush_cells(player);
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
    tales_flush(sim, player);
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
                             ride};
        send(player, (Change){.kind = CHANGE_PLAYER, .player = mem_copy(&state, sizeof state)});
    }
    view->player_stale = view->inventory_stale = view->placed = view->turned = false;
}

void view_send_happening(const Sim *sim, const StreamedWorld *place, Happening happening,
                         const Player *raiser) {
    static const float EARSHOT = 96;
    for (size_t i = 0; i < sim->players.count; i++) {
        const Player *player = sim->players.items[i];
        if (player == raiser || player->place != place ||
            distance_between(player->entity->position, happening.position) > EARSHOT)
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
