// ingredients.h: what the two files that read recipes share.
#pragma once
#include "content/crafting.h"
#include "content/load/loader.h"

#define FAIL(json, ...) json_report(json, loader->problems, PROBLEM_ERROR, __VA_ARGS__)

static inline StateId read_item(const Loader *loader, Json id) { // STATE_NONE if it is absent.
    return json_exists(id) ? content_read_state(loader->content, KIND_ITEM, NULL, id, loader->problems)
                           : STATE_NONE;
}

// False, with an error or a warning, if it accepts no item. Tags must be complete by now.
bool loader_read_ingredient(const Loader *loader, Json json, Ingredient *out);
