// tales.h: talk, barter and quests, as the rest of the simulation sees them. Each is data: conditions.h and
// effects.h are the words that they are written in, talk/ holds a talk, barter.h makes deals, and quests/
// follows each player's progress.
#pragma once
#include "sim/state.h"

void tales_command(Sim *sim, Player *player, const Command *command);
void tales_flush(Player *player); // Sends what the client has yet to hear.
