// chart.h: the client's copy of the part of its player's map that is being looked at, and of the marks.
#pragma once
#include "client/client.h"
#include "protocol/chart.h"

enum { CHART_MOST_SPAN = 48 }; // Cells along either edge of what is looked at.

// Asks for what it lacks of those cells, a few at a time from the middle out, and forgets what is far from
// them. Call it for each frame that shows the map.
void client_chart_look(Client *client, CellPos least, CellPos most);
void client_chart_look_away(Client *client); // Forgets every tile.

// These two are borrowed until the client next receives or looks.
const ChartTile *client_chart_tile(const Client *client, CellPos cell); // NULL if unexplored or not here yet.
const ChartMarks *client_chart_marks(const Client *client);
uint64_t client_chart_revision(const Client *client); // Goes up when a tile changes.

// For the client itself.
void client_chart_take(Client *client, const Change *change);
void client_chart_translate(Client *client); // In a reload.
void client_chart_deinit(Client *client);
