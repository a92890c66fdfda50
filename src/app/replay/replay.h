// replay.h: --replay. It plays a recording in a copy of the save that it began with, and prints the hash.
#pragma once
#include "app/app.h"

bool app_replay(App *app, Error *err); // After app_boot. False unless it ends as the recorded game did.
