#include "script/state.h"

const ApiFunction POPULATION_API[] = {{0}}; // SKELETON
