// Keeps track of which columns round a player are due for a survey, and sends their tiles.
#include "sim/chart/chart.h"

#include <inttypes.h>

#include "sim/chart/marks.h"
#include "sim/chart/survey.h"

enum { TICKS_BETWEEN_STEPS = 4, COLUMNS_PER_STEP = 16, RING = 16 };
_Static_assert(RING > 2 * CHART_REACH, "the columns in reach must not share a place in the ring");

// No mod's id has a dash, so these are charged to none.
static const char TILE_KEY[] = "chart-tile";
#define AREA_KEY "chart-area-%" PRId64

typedef struct {
    ColumnPos at;
    bool current;
} Surveyed;

typedef struct PlayerChart {
    const StreamedWorld *place;
    ColumnPos middle;
    Surveyed ring[RING][RING]; // By the low bits of a column's position.
    Inks inks;
    bool has_work, world_stale, marks_stale;
    bool watched; // The client has asked for tiles.
} PlayerChart;

static void send(const Player *player, ChartChange change) {
    channel_send_change(player->channel,
                        (Change){.kind = CHANGE_CHART, .chart = mem_copy(&change, sizeof change)});
}

// NULL if there is none. Free the result.
static char *read_text(const Sim *sim, const Player *player, BookId book) {
    const char *ref = player->entity->ref, *text = notes_get(&sim->notes, book, ref, TILE_KEY);
    NoteRows rows = {0};
    Error err;
    if (!notes_has_book(&sim->notes, book) && !save_read_notes(sim->save, book, &rows, &err))
        log_line("%s", err.message);
    for (size_t i = 0; i < rows.count; i++)
        if (text_equal(rows.items[i].key, TILE_KEY) && text_equal(rows.items[i].subject, ref))
            text = rows.items[i].text;
    char *copy = text ? mem_copy_text(text) : NULL;
    note_rows_deinit(&rows);
    return copy;
}

void chart_read_tile(const Sim *sim, const Player *player, BookId cell, ChartTile *tile) {
    char *text = read_text(sim, player, cell);
    chart_tile_decode(text, tile);
    free(text);
}

int64_t chart_explored(const Sim *sim, const Player *player) {
    char *key = text_format(AREA_KEY, player->place->world->id);
    const char *text = notes_get(&sim->notes, GAME_BOOK, player->entity->ref, key);
    int64_t area = 0;
    free(key);
    return text && text_to_integer(text, &area) ? CLAMP(area, 0, INT64_MAX / 2) : 0;
}

static void add_explored(Sim *sim, const Player *player, int64_t more) {
    char *key = text_format(AREA_KEY, player->place->world->id);
    char *area = text_format("%" PRId64, chart_explored(sim, player) + more);
    notes_set(&sim->notes, GAME_BOOK, player->entity->ref, key, area);
    free(key);
    free(area);
}

static Surveyed *place_in_ring(PlayerChart *chart, ColumnPos at) {
    return &chart->ring[at.x & (RING - 1)][at.z & (RING - 1)];
}

static bool is_due(PlayerChart *chart, ColumnPos at) {
    int64_t x = at.x - chart->middle.x, z = at.z - chart->middle.z;
    const Surveyed *last = place_in_ring(chart, at);
    return x * x + z * z <= CHART_REACH * (CHART_REACH + 1) &&
           !(last->current && last->at.x == at.x && last->at.z == at.z);
}

static void survey_cell(Sim *sim, Player *player, const WorldCell *cell) {
    PlayerChart *chart = player->chart;
    BookId book = {player->place->world->id, cell->at};
    ChartTile tile;
    chart_tile_decode(notes_get(&sim->notes, book, player->entity->ref, TILE_KEY), &tile);
    ChartTile before = tile;
    for (int i = 0, count = 0; i < CELL_COLUMNS && count < COLUMNS_PER_STEP; i++) {
        ColumnPos at = cell_column(cell->at, i);
        if (!(cell->present & column_bit(i)) || !is_due(chart, at)) continue;
        survey_column(&chart->inks, sim->content, terrain_column(&player->place->world->terrain, at), &tile);
        *place_in_ring(chart, at) = (Surveyed){at, true};
        count++;
    }
    if (!memcmp(&before, &tile, sizeof tile)) return;
    int64_t new_samples = 0;
    for (int i = 0; i < CHART_AREA; i++) new_samples += tile.samples[i].color && !before.samples[i].color;
    add_explored(sim, player, new_samples * CHART_STEP * CHART_STEP);
    char *text = chart_tile_encode(&tile);
    notes_set(&sim->notes, book, player->entity->ref, TILE_KEY, text);
    free(text);
    if (chart->watched) send(player, (ChartChange){CHART_STALE, .cell = cell->at});
}

// That of the nearest column that is due and loaded, or NULL.
static const WorldCell *next_cell(PlayerChart *chart) {
    const WorldCell *nearest = NULL;
    int least = INT32_MAX;
    chart->has_work = false;
    for (int x = -CHART_REACH; x <= CHART_REACH; x++)
        for (int z = -CHART_REACH; z <= CHART_REACH; z++) {
            ColumnPos at = {chart->middle.x + x, chart->middle.z + z};
            if (x * x + z * z >= least || !is_due(chart, at)) continue;
            chart->has_work = true;
            const WorldCell *cell = streamer_cell(&chart->place->world->streamer, cell_of(at));
            if (cell && cell->has_data && cell->present & column_bit(column_in_cell(at))) {
                nearest = cell;
                least = x * x + z * z;
            }
        }
    return nearest;
}

static void start_afresh(PlayerChart *chart) {
    memset(chart->ring, 0, sizeof chart->ring);
    chart->has_work = chart->marks_stale = true;
}

static void follow(Player *player) {
    PlayerChart *chart = player->chart;
    if (chart->place != player->place) {
        start_afresh(chart);
        chart->world_stale = true;
    }
    chart->place = player->place;
    ColumnPos at = column_of(position_block(player->entity->position));
    if (at.x == chart->middle.x && at.z == chart->middle.z) return;
    chart->middle = at;
    chart->has_work = true;
    // What is out of reach may be unloaded, and then changed with no word of it.
    for (int i = 0; i < RING * RING; i++) {
        Surveyed *last = &chart->ring[i / RING][i % RING];
        last->current &= MAX(llabs(last->at.x - at.x), llabs(last->at.z - at.z)) <= CHART_REACH;
    }
}

void chart_join(Player *player) { player->chart = mem_alloc(1, sizeof *player->chart); }

void chart_tick(Sim *sim, Player *player) {
    if (sim->ticks % TICKS_BETWEEN_STEPS) return;
    follow(player);
    const WorldCell *cell = player->chart->has_work ? next_cell(player->chart) : NULL;
    if (cell) survey_cell(sim, player, cell);
}

void chart_note_change(Player *player, ColumnPos at) {
    Surveyed *last = player->chart ? place_in_ring(player->chart, at) : NULL;
    if (last && last->at.x == at.x && last->at.z == at.z) {
        last->current = false;
        player->chart->has_work = true;
    }
}

void chart_command(Sim *sim, Player *player, const Command *command) {
    player->chart->watched = true;
    for (size_t i = 0; i < MIN(command->chart->count, CHART_MOST_ASKED); i++) {
        BookId book = {player->place->world->id, command->chart->cells[i]};
        send(player, (ChartChange){CHART_TILE, book.cell, .text = read_text(sim, player, book)});
    }
}

void chart_marks_changed(const Sim *sim, const Entity *entity) {
    Player *player = players_find(sim, entity);
    if (player) player->chart->marks_stale = true;
}

static void send_marks(const Sim *sim, const Player *player) {
    Marks marks = marks_read(sim, player->entity);
    ChartChange change = {.kind = CHART_MARKS};
    for (size_t i = 0; i < marks.count; i++) {
        const Mark *mark = &marks.items[i].mark;
        if (mark->world != player->place->world->id) continue;
        StateId icon = *mark->icon ? content_item(sim->content, NULL, mark->icon, &(Error){0}) : STATE_NONE;
        array_push(&change.marks, (ChartMark){mark->at, mem_copy_text(mark->label), icon});
    }
    marks_deinit(&marks);
    send(player, change);
}

void chart_flush(Sim *sim, Player *player) {
    PlayerChart *chart = player->chart;
    if (chart->place != player->place) follow(player);
    if (chart->world_stale) send(player, (ChartChange){.kind = CHART_WORLD});
    if (chart->marks_stale) send_marks(sim, player);
    chart->world_stale = chart->marks_stale = false;
}

void chart_outdate(Player *player) {
    array_deinit(&player->chart->inks);
    start_afresh(player->chart);
}

void chart_leave(Player *player) {
    if (!player->chart) return;
    array_deinit(&player->chart->inks);
    free(player->chart);
}
