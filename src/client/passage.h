// passage.h: the loading screen behind a door. It comes at once, stays until the far side can be drawn, and
// fades.
#pragma once
#include "client/client.h"

void passage_begin(Client *client, const char *title);
void passage_frame(Client *client, float seconds);
// How much of the land round the player has come and can be drawn, from 0 to 1. It needs the meshes.
float passage_share_in_sight(const Client *client);
