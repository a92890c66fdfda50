// horizon.h: sends each player the tiles of the far land round them, the coarsest first, and again when what
// is built there changes. Only a few are ever being made for one player, so flying too fast queues nothing.
#pragma once
#include "sim/state.h"

void horizon_command(Sim *sim, Player *player, const Command *command);
void horizon_enter_world(Player *player);
void horizon_update(Sim *sim, Player *player, bool wait); // Between ticks.
void horizon_note_change(Player *player, ColumnPos at);
// After a console line: a host's client hears which tiles are outdated by now, so that a script can wait for
// them.
void horizon_catch_up(Player *player);
void horizon_recall(Player *player);  // Its jobs, before their world or the content goes.
void horizon_outdate(Player *player); // Every tile, after a reload.
void horizon_leave(Player *player);
