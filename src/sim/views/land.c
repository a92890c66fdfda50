// Tells each client of the land round its player. One that is elsewhere gets no light, but works that out,
// and gets new columns only as fast as its connection takes them.
#include "sim/chart/chart.h"
#include "sim/views/horizon.h"

static bool has_column(const Player *player, ColumnPos at) {
    CellPos cell = cell_of(at);
    const ColumnSet *sent = map_get(&player->view.cells, VALUE_KEY(cell));
    return sent && *sent & column_bit(column_in_cell(at));
}

static void send_list(const Player *player, ColumnList list) {
    if (list.count) channel_send_change(player->channel, (Change){.kind = CHANGE_COLUMNS, .columns = list});
}

static void note_change(Player *player, ColumnPos at) {
    chart_note_change(player, at);
    horizon_note_change(player, at);
}

void view_send_columns(Player *player, const ColumnList *columns) {
    for (size_t i = 0; i < columns->count; i++) note_change(player, columns->items[i]->at);
    ColumnList known = {0};
    for (size_t i = 0; i < columns->count; i++)
        if (has_column(player, columns->items[i]->at)) array_push(&known, column_retain(columns->items[i]));
    send_list(player, known);
}

// At the edge of its view a client lacks the columns to work out an edit's light, so it gets the result
// instead: once, however many edits there were.
void view_send_edit(Player *player, BlockEdit edit) {
    note_change(player, column_of(edit.at));
    ColumnPos known[WINDOW_COLUMNS];
    int count = 0;
    for (int i = 0; i < WINDOW_COLUMNS; i++) {
        known[count] = window_column(column_of(edit.at), i);
        count += has_column(player, known[count]);
    }
    if (count == WINDOW_COLUMNS || (player->channel->remote && has_column(player, column_of(edit.at))))
        channel_send_change(player->channel, (Change){.kind = CHANGE_BLOCK, .block = edit});
    else
        for (int i = 0; i < count; i++) map_insert(&player->view.stale_columns, VALUE_KEY(known[i]));
}

static void flush_stale_columns(Player *player) {
    Map *stale = &player->view.stale_columns;
    ColumnList columns = {0};
    for (size_t i = 0; i < stale->entries.count; i++) {
        Column *column =
            terrain_column(&player->place->world->terrain, *(ColumnPos *)stale->entries.items[i].key);
        if (column && has_column(player, column->at)) array_push(&columns, column_retain(column));
    }
    map_deinit(stale);
    send_list(player, columns);
}

static void flush_gone_cells(Player *player) {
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
        channel_send_change(player->channel, (Change){.kind = CHANGE_CELL_GONE, .cell = at});
    }
}

typedef struct {
    ColumnPos at;
    float delay;
} Unsent;

static int by_delay(const void *a, const void *b) {
    return COMPARE(((const Unsent *)a)->delay, ((const Unsent *)b)->delay);
}

static void flush_new_columns(Player *player) {
    const World *world = player->place->world;
    Map *cells = &player->view.cells;
    bool remote = player->channel->remote;
    int room = remote ? atomic_exchange(&player->channel->column_room, 0) : INT32_MAX;
    ARRAY(Unsent) unsent = {0};
    for (size_t i = 0; room > 0 && i < world->streamer.cells.entries.count; i++) {
        const WorldCell *cell = world->streamer.cells.entries.items[i].pointer;
        if (!cell->present || !traveller_sees(&player->traveller, cell->at)) continue;
        const ColumnSet *sent = map_get(cells, VALUE_KEY(cell->at));
        for (ColumnSet left = cell->present & ~(sent ? *sent : 0); left; left &= left - 1) {
            ColumnPos at = cell_column(cell->at, __builtin_ctzll(left));
            array_push(&unsent, (Unsent){at, remote ? traveller_delay(&player->traveller, at) : 0});
        }
    }
    if (remote) array_sort(&unsent, by_delay);
    ColumnList fresh = {0};
    for (size_t i = 0; i < MIN(unsent.count, (size_t)room); i++) {
        CellPos cell = cell_of(unsent.items[i].at);
        MapEntry *entry = map_insert(cells, VALUE_KEY(cell));
        if (!entry->pointer) entry->pointer = mem_alloc(1, sizeof(ColumnSet));
        *(ColumnSet *)entry->pointer |= column_bit(column_in_cell(unsent.items[i].at));
        array_push(&fresh, column_retain(terrain_column(&world->terrain, unsent.items[i].at)));
    }
    array_deinit(&unsent);
    send_list(player, fresh);
}

void view_flush_land(const Sim *sim, Player *player) {
    if (!player->channel->remote || sim->ticks >= player->view.next_relight) {
        player->view.next_relight = sim->ticks + TICKS_PER_SECOND;
        flush_stale_columns(player);
    }
    flush_gone_cells(player);
    flush_new_columns(player);
}
