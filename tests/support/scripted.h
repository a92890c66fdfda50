// scripted.h: a game with a mod `m` whose command `try N` runs the Nth of a test's snippets of Lua.
#pragma once
#include "support/game.h"

// `loading` runs in init.lua, before the snippets, and shares its locals with them. They end with NULL.
void scripted_write(const Game *game, const char *loading, const char *const *snippets);
#define SNIPPETS(...) ((const char *const[]){__VA_ARGS__, NULL})
Game *scripted_start(const char *loading, const char *const *snippets); // On the flat preset.
void scripted_mod(const Game *game, const char *id, const char *manifest_fields, const char *lua);

// What the snippet returns, as one line of JSON.
void scripted_expect(Game *game, int snippet, const char *json);
