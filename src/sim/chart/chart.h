// chart.h: each player's map. The land near them is surveyed a few columns at a time, and again when it
// changes. A tile is a note in its cell's book, so it leaves memory with the cell, and travel costs only
// disk.
#pragma once
#include "protocol/chart.h"
#include "sim/state.h"

enum { CHART_REACH = 7 }; // Columns from the player's, in a circle.

void chart_join(Player *player); // Before the scripts hear of it.
void chart_command(Sim *sim, Player *player, const Command *command);
void chart_tick(Sim *sim, Player *player);
void chart_note_change(Player *player, ColumnPos at); // In the world that they are in.
void chart_flush(Sim *sim, Player *player);           // Sends what the client has yet to hear.
void chart_outdate(Player *player);                   // All of the survey, in a reload.
void chart_leave(Player *player);

// As far as that player has explored it; unexplored too if it cannot be read.
void chart_read_tile(const Sim *sim, const Player *player, BookId cell, ChartTile *tile);
int64_t chart_explored(const Sim *sim, const Player *player); // Square blocks of the world that they are in.
void chart_marks_changed(const Sim *sim, const Entity *entity);
