// yard.h: one flat game in survival that a file's tests share, each on ground of its own, since starting and
// waiting are what take the time. Its mod `m` has these commands:
//   hold [ITEM [COUNT]]   replaces what is in hand; names are the base mod's
//   kill                  takes all the health of the player
//   reset                 leaves the player whole, with nothing, and too hungry to mend
#pragma once
#include "support/scripted.h"

Game *yard_create(const char *loading); // More Lua for the mod.
void yard_restart(Game *game);
void yard_destroy(Game *game); // Fails the test if a script had an error.

// Stands the player, empty-handed and whole, at 0.5,0,0.5 from there.
void yard_begin(Game *game, int x, int z);
void yard_use(Game *game, int x, int y, int z); // From two blocks south, aimed low in that block.

// How many of a base item there are in an inventory component, as the console gives it.
int yard_count(Json inventory, const char *item);
double yard_health(Game *game, const char *ref);

#define check_block(game, path, id) assert_string_equal(game_block(game, path), "base.block." id)
#define check_carries(game, item, count) assert_int_equal(game_carried(game, "base.item." item), count)
