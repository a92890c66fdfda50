// chart.h: the simulation's side of chart.
#pragma once
#include "sim/state.h"

void chart_join(Sim *sim, Player *player); // Before the scripts hear of it.
void chart_command(Sim *sim, Player *player, const Command *command);
void chart_tick(Sim *sim, Player *player);
void chart_flush(Sim *sim, Player *player); // Sends what the client has yet to hear.
void chart_translate(Sim *sim, Player *player, const Translation *translation); // In a reload.
void chart_leave(Player *player);
