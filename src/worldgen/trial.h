// trial.h: paints a little with every script that the mods' files name, and throws it away. A painter's
// plainer mistakes then show while mods load, when the old version can still go on, rather than as missing
// land.
#pragma once
#include "content/content.h"

void worldgen_try_scripts(const Content *content); // Failures go wherever its `worldgen_scripts` sends them.
