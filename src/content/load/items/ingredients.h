// ingredients.h: what the two files that read recipes share.
#pragma once
#include "content/crafting.h"
#include "content/load/loader.h"

#define FAIL(json, ...) json_report(json, loader->problems, PROBLEM_ERROR, __VA_ARGS__)

// False, with an error or a warning, if it accepts no item. Tags must be complete by now.
bool loader_read_ingredient(const Loader *loader, Json json, Ingredient *out);
