// worlds.h: more about the save's worlds than state.h has.
#pragma once
#include "sim/state.h"

bool worlds_has(const Sim *sim, const char *path); // Without opening it.
