#include "client/chart.h"

enum { KEPT_MARGIN = 4 }; // In cells.

typedef struct ClientChart {
    Map tiles; // CellPos to ChartTile.
    Map asked; // The cells whose tiles are here and current, or on their way, or known to be unexplored.
    size_t unanswered;
    ChartMarks marks;
    uint64_t revision;
} ClientChart;

static ClientChart *chart_of(Client *client) {
    if (!client->chart) client->chart = mem_alloc(1, sizeof *client->chart);
    return client->chart;
}

static void forget_tile(ClientChart *chart, CellPos cell) {
    free(map_get(&chart->tiles, VALUE_KEY(cell)));
    map_remove(&chart->tiles, VALUE_KEY(cell));
}

static void forget_beyond(ClientChart *chart, const Map *map, CellPos middle, int64_t distance) {
    for (size_t i = map->entries.count; i-- > 0;) {
        CellPos cell = *(CellPos *)map->entries.items[i].key;
        if (cell_distance(cell, middle) <= distance) continue;
        forget_tile(chart, cell);
        map_remove(&chart->asked, VALUE_KEY(cell));
    }
}

void client_chart_look(Client *client, CellPos least, CellPos most) {
    ClientChart *chart = chart_of(client);
    CellPos middle = {floor_div(least.x + most.x, 2), floor_div(least.z + most.z, 2)};
    int64_t rings = MIN(cell_distance(middle, most), CHART_MOST_SPAN / 2 + 1);
    forget_beyond(chart, &chart->tiles, middle, rings + KEPT_MARGIN);
    forget_beyond(chart, &chart->asked, middle, rings + KEPT_MARGIN);
    if (chart->unanswered) return;
    ChartCommand command = {0};
    for (int64_t ring = 0; ring <= rings; ring++)
        for (int64_t x = -ring; x <= ring; x++)
            for (int64_t z = -ring; z <= ring; z += x == -ring || x == ring ? 1 : 2 * ring) {
                CellPos cell = {middle.x + x, middle.z + z};
                bool seen = cell.x >= least.x && cell.x <= most.x && cell.z >= least.z && cell.z <= most.z;
                if (!seen || command.count == CHART_MOST_ASKED || map_find(&chart->asked, VALUE_KEY(cell)))
                    continue;
                map_insert(&chart->asked, VALUE_KEY(cell));
                command.cells[command.count++] = cell;
            }
    chart->unanswered = command.count;
    if (command.count)
        client_send(client, (Command){.kind = COMMAND_CHART, .chart = mem_copy(&command, sizeof command)});
}

void client_chart_look_away(Client *client) {
    ClientChart *chart = chart_of(client);
    map_deinit_freeing(&chart->tiles);
    map_deinit(&chart->asked);
    chart->revision++;
}

const ChartTile *client_chart_tile(const Client *client, CellPos cell) {
    return client->chart ? map_get(&client->chart->tiles, VALUE_KEY(cell)) : NULL;
}

const ChartMarks *client_chart_marks(const Client *client) {
    static const ChartMarks NONE = {0};
    return client->chart ? &client->chart->marks : &NONE;
}

uint64_t client_chart_revision(const Client *client) { return client->chart ? client->chart->revision : 0; }

static void take_tile(ClientChart *chart, const ChartChange *change) {
    chart->unanswered -= chart->unanswered > 0;
    if (!change->text) return;
    MapEntry *entry = map_insert(&chart->tiles, VALUE_KEY(change->cell));
    if (!entry->pointer) entry->pointer = mem_alloc(1, sizeof(ChartTile));
    chart_tile_decode(change->text, entry->pointer);
    chart->revision++;
}

static void take_marks(ClientChart *chart, const ChartMarks *marks) {
    chart_marks_deinit(&chart->marks);
    for (size_t i = 0; i < marks->count; i++) {
        ChartMark mark = marks->items[i];
        mark.label = mem_copy_text(mark.label);
        array_push(&chart->marks, mark);
    }
}

void client_chart_take(Client *client, const Change *change) {
    ClientChart *chart = chart_of(client);
    switch (change->chart->kind) {
    case CHART_WORLD: client_chart_look_away(client); break;
    case CHART_TILE: take_tile(chart, change->chart); break;
    case CHART_STALE: map_remove(&chart->asked, VALUE_KEY(change->chart->cell)); break;
    case CHART_MARKS: take_marks(chart, &change->chart->marks); break;
    }
}

// The marks are sent again, with their icons' new numbers.
void client_chart_translate(Client *client) { chart_marks_deinit(&chart_of(client)->marks); }

void client_chart_deinit(Client *client) {
    if (!client->chart) return;
    client_chart_look_away(client);
    chart_marks_deinit(&client->chart->marks);
    free(client->chart);
}
