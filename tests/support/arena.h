// arena.h: a yard whose mod `m` has people of four covens, for tests of brains.
//   red hates blue, and players; blue hates nobody; green hates spiders and the tag `vermin`;
//   orange fines in coins, and says "cold", "neutral", "warm" and "thief".
// Each is also an entity type that stands still until it has a reason, and `post` is one with no brain.
// Commands:
//   put REF TYPE X,Y,Z [YAW]    spawns one, facing north unless told otherwise
//   opinion WHO OF             gives "opinion"
//   heard                      gives "events": the sights, activities and crimes since it was last asked
#pragma once
#include "support/yard.h"

// In `loading`, person(name, coven, brain, more_components) and command(name, arguments, run) are at hand.
Game *arena_create(const char *loading);
// Clears the ground round the origin of everyone and everything, at noon. The player has no past, and stands
// out of everyone's sight.
void arena_begin(Game *game);

const char *arena_brain(Game *game, const char *ref, const char *name); // A text among its fields.
double arena_opinion(Game *game, const char *who, const char *of);
double arena_distance(Game *game, const char *ref, double x, double z);
bool arena_lives(Game *game, const char *ref);
// Waits until its brain is doing that, for so many seconds at the most.
void arena_await(Game *game, const char *ref, const char *doing, double seconds);

#define check_doing(game, ref, doing) assert_string_equal(arena_brain(game, ref, "doing"), doing)
