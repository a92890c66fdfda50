// digest.h: one number for all that a save holds of the game. What tells of the file itself, or of the date,
// is left out. For the thread that runs the simulation.
#pragma once
#include "save/save.h"

bool save_digest(Save *save, uint64_t *out, Error *err); // Of what has been committed.
