// Crafting.
#include "script/state.h"

const ApiFunction CRAFTING_API[] = {{0}};
