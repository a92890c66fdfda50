// forms.h: the simulation's side of forms.
#pragma once
#include "sim/state.h"

void forms_join(Sim *sim, Player *player); // Before the scripts hear of it.
void forms_command(Sim *sim, Player *player, const Command *command);
void forms_tick(Sim *sim, Player *player);
void forms_flush(Sim *sim, Player *player); // Sends what the client has yet to hear.
void forms_translate(Sim *sim, Player *player, const Translation *translation); // In a reload.
void forms_close(Sim *sim, Player *player); // Whatever is open; what is on the cursor and the grid goes back.
void forms_leave(Player *player);
