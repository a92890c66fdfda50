// editor.h: the editor's part in the running program.
#pragma once
#include "app/app.h"

// actions.c
void editor_add_actions(App *app);
void editor_follow(App *app);                      // Each frame of a game.
void editor_take_file(App *app, const char *path); // One that is dropped on the window goes on the clipboard.

// save_mod.c: the files come from the simulation, and are written here.
typedef enum { CHANGES_ASK, CHANGES_KEEP, CHANGES_OVERWRITE } OnChanges;
bool save_mod_check(const App *app, const char *id, Error *err);
bool save_mod_write(App *app, const char *id, OnChanges how, Json reply, JsonWriter *out, Error *err);
