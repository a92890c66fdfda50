// hands.h: playing a Game in a window with a real keyboard and mouse, which xdotool works. The console only
// looks on. Each act is followed until it has had its effect, so a slow machine merely takes longer.
#pragma once
#include "support/clicking.h"

typedef struct {
    int x, y, z;
} Spot; // A block of the player's world.

void hands_run(char *const *arguments); // A program, which must succeed. The list ends with NULL.
void hands_do(const char *format, ...) PRINTF_LIKE(1); // xdotool's own words, with spaces between.

// On screens and forms. Each waits for its widget, and the caller for what comes of it.
void hands_point(Game *game, const char *label);
void hands_click(Game *game, const char *label);
void hands_shift_click(Game *game, const char *label);
void hands_move_to_hotbar(Game *game, const char *item, int key); // This one waits for its effect too.

// In the world.
const char *hands_block(Game *game, Spot spot); // Its id, until the next reply.
void hands_select(Game *game, int key);         // Of the hotbar, from 1 to 9.
void hands_aim(Game *game, Place target);
void hands_walk(Game *game, Spot spot); // In a straight line over level ground, to stand wholly within it.
void hands_dig(Game *game, Spot spot);
void hands_use(Game *game, Spot spot);
// Puts what is held into `spot`, against its neighbour `support`. For a top above the eyes it jumps.
void hands_place(Game *game, Spot spot, Spot support);
