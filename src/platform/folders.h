// folders.h: where the game's own files and the player's are. Free the results.
#pragma once
#include "core/error.h"

// The one with assets/, shaders/ and mods/: found from the executable, in a checkout or installed.
char *folders_game(Error *err);
char *folders_user(Error *err); // $XDG_DATA_HOME/ninefold, which need not exist.

// Shows a folder in the desktop's file manager, and does not wait for it.
bool folders_show(const char *folder, Error *err);
