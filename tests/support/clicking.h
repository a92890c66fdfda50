// clicking.h: working a Game's screens by what their widgets say, through the `input` command.
#pragma once
#include "support/game.h"

void game_await_screen(Game *game, const char *name); // NULL for none.
Json game_widget(Game *game, const char *label);      // Waits for it. It lasts until the next reply.
void game_click(Game *game, const char *label);       // Near its right end, which steps a choice on.
